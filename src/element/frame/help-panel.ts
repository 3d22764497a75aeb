import { html, nothing, type TemplateResult } from 'lit';
import { offers } from '../base/game-settings.js';
import { labelOf } from '../input/key-binder.js';
import type { HelpStep } from '../types/picture.js';
import type { Omission } from '../types/settings.js';
import { renderPicture } from '../view/picture.js';
import type { Frame } from './frame-state.js';
import { renderModal } from './modal.js';

/** For a game that has no steps: its line of help, and its keys where there is a keyboard. */
function renderPlainHelp({ game, scene }: Frame): TemplateResult {
  const { settings, wording, touch } = scene;
  const [key, values] = game.instructions?.(scene) ?? ['instructions'];
  const bindings = Object.entries(settings.keys).filter(
    ([command, codes]) => !touch && codes.length && offers(settings, command as Omission),
  );
  return html`<p part="help-step" .textContent=${wording.text([key, 'instructions'], values)}></p>
    <dl>
      ${bindings.map(
        ([command]) =>
          html`<dt .textContent=${labelOf(command, wording)}></dt>
            <dd><kbd .textContent=${scene.keysOf(command)[0]}></kbd></dd>`,
      )}
    </dl>`;
}

const renderSteps = ({ scene }: Frame, steps: readonly HelpStep[]): TemplateResult =>
  html`<ol role="list">
    ${steps.map(
      ({ text, picture }) =>
        html`<li part="help-step">
          ${picture ? renderPicture(picture) : nothing}
          <p .textContent=${scene.wording.text(...text)}></p>
        </li>`,
    )}
  </ol>`;

/** How to play. In a low frame its content scrolls, so keys must be able to reach that. */
export function renderHelpPanel(frame: Frame): TemplateResult {
  const { game, scene, commands } = frame;
  const { text } = scene.wording;
  const steps = game.help?.(scene);
  return renderModal(frame, {
    title: text('help'),
    content: html`<div part="help" id="content" tabindex="0">
      <slot name="help">${steps?.length ? renderSteps(frame, steps) : renderPlainHelp(frame)}</slot>
    </div>`,
    buttons: [{ name: 'close', label: text('got-it'), primary: true, click: commands.closePanel }],
  });
}
