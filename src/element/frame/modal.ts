import { html, nothing, type TemplateResult } from 'lit';
import { button, type Labelled } from './buttons.js';
import type { Frame } from './frame-state.js';

export interface Modal {
  title: string;
  /** A form's rows. Under them stands the game's message, which tells what became of an entry. */
  rows?: unknown;
  /** Something to read, in an element with the id `content`. */
  content?: unknown;
  buttons: Labelled[];
}

/** A dialog that dims the whole frame and blocks it. */
export function renderModal(
  frame: Frame,
  { title, rows, content, buttons }: Modal,
): TemplateResult {
  const { message, scene, commands } = frame;
  const note = message ? scene.wording.text(...message) : '';
  const form = html`<div class="rows">${rows}</div>
    <p part="note" .textContent=${note}></p>`;
  return html`<div part="backdrop" class="backdrop dim">
    <div
      part="dialog"
      class="panel modal takes-focus ${rows ? 'form' : ''} ${content ? 'reading' : ''}"
      role="dialog"
      tabindex="-1"
      aria-label=${title}
      aria-describedby=${content ? 'content' : nothing}
    >
      <b part="dialog-title" .textContent=${title}></b>
      ${rows ? form : content}
      <div class="buttons">
        ${buttons.map((tool) => button(frame, { ...tool, click: commands.once(tool.click) }))}
      </div>
    </div>
  </div>`;
}

/** A form's row for a setting that is a whole number. */
export const renderNumberField = (
  { scene }: Frame,
  name: string,
  value: unknown,
  changed?: (event: Event) => void,
): TemplateResult =>
  html`<label>
    <span .textContent=${scene.wording.text(name)}></span>
    <input
      part="field"
      name=${name}
      inputmode="numeric"
      autocomplete="off"
      .value=${`${value ?? ''}`}
      @change=${changed}
    />
  </label>`;
