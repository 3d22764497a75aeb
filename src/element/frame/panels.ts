import { html, nothing, type TemplateResult } from 'lit';
import type { Menu } from '../types/menu.js';
import type { GivenValues } from '../types/settings.js';
import { present, type Labelled } from './buttons.js';
import { questionOf, type Question } from './dialogs.js';
import type { Frame } from './frame-state.js';
import { renderHelpPanel } from './help-panel.js';
import { renderModal, renderNumberField } from './modal.js';
import { renderSettingsPanel } from './settings-panel.js';

function renderQuestion(frame: Frame, question: Question): TemplateResult {
  const { scene, commands } = frame;
  return renderModal(frame, {
    title: questionOf(question, scene.wording),
    buttons: present<Labelled>(
      { name: 'continue', primary: !question.isMild, click: commands.playOn },
      question.offersFinish && { name: 'finish', click: commands.finish },
      {
        name: 'confirm',
        label: scene.wording.text(question.name),
        primary: question.isMild,
        click: () => commands.answerYes(question),
      },
    ),
  });
}

/** Lets the player type in a game that the menu does not list. */
function renderCustomPanel(frame: Frame, menu: Menu): TemplateResult {
  const { scene, commands } = frame;
  const { text } = scene.wording;
  const options: GivenValues = { ...scene.session.options };
  return renderModal(frame, {
    title: text(menu.name),
    rows: menu.custom!.fields.map((name) => renderNumberField(frame, name, options[name])),
    buttons: [
      { name: 'close', click: commands.closePanel },
      {
        name: 'confirm',
        label: text('start'),
        primary: true,
        click: () => commands.forms.chooseCustom(menu),
      },
    ],
  });
}

/** Whatever blocks the frame. The menu itself stands beside its button, over this backdrop. */
export function renderPanel(frame: Frame): unknown {
  const { panel, commands } = frame;
  switch (panel?.kind) {
    case 'question':
      return renderQuestion(frame, panel);
    case 'custom':
      return renderCustomPanel(frame, panel.menu);
    case 'settings':
      return renderSettingsPanel(frame);
    case 'help':
      return renderHelpPanel(frame);
    case 'more':
      return html`<div class="backdrop" @click=${commands.once(commands.closePanel)}></div>`;
    default:
      return nothing;
  }
}
