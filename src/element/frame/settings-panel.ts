import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { offers } from '../base/game-settings.js';
import type { Omission, GivenValues } from '../types/settings.js';
import { keyName } from '../base/key-bindings.js';
import { renderText } from '../view/pieces.js';
import { renderModal, renderNumberField } from './modal.js';
import { labelOf } from '../input/key-binder.js';
import type { Frame } from './frame-state.js';

const renderSwitch = (label: string, isOn: boolean, toggle: () => void): TemplateResult =>
  html`<label>
    ${renderText(label)}
    <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${toggle} />
  </label>`;

function renderNumber(frame: Frame, name: string): TemplateResult {
  const values: GivenValues = { ...frame.scene.settings };
  const changed = ({ target }: Event): void => frame.commands.setNumber(target as HTMLInputElement);
  return renderNumberField(frame, name, values[name], changed);
}

function renderKey({ scene, commands, awaitedCommand }: Frame, command: string): TemplateResult {
  const label = labelOf(command, scene.wording);
  const isAwaited = awaitedCommand === command;
  const keys = scene.settings.keys[command].slice(0, 2).map((code) => keyName(code));
  return html`<div>
    ${renderText(label)}
    <button
      type="button"
      part="button"
      data-command=${command}
      class=${isAwaited ? 'awaited' : ''}
      aria-label="${label}: ${keys.join(', ')}"
      .textContent=${isAwaited ? '…' : keys.join(' · ') || '–'}
      @click=${() => commands.awaitKey(command)}
    ></button>
  </div>`;
}

/** Sound, the touch pad, the game's own preferences and its keys. */
export function renderSettingsPanel(frame: Frame): TemplateResult {
  const { game, scene, commands } = frame;
  const { settings } = scene;
  const { text } = scene.wording;
  const offered = Object.keys(settings.keys).filter((name) => offers(settings, name as Omission));
  return renderModal(frame, {
    title: text('settings'),
    rows: [
      offers(settings, 'sound')
        ? renderSwitch(text('sound'), settings.sound, commands.toggleSound)
        : nothing,
      frame.pad ? renderSwitch(text('pad'), commands.showsPad, commands.togglePad) : nothing,
      game.preferences?.map((name) => renderNumber(frame, name)),
      html`<small .textContent=${text('keys')}></small>`,
      offered.map((command) => renderKey(frame, command)),
    ],
    buttons: [
      { name: 'reset', click: commands.resetPreferences },
      { name: 'close', label: text('done'), primary: true, click: commands.closePanel },
    ],
  });
}
