import { html, nothing } from 'lit';
import { icon } from '../../element/view/icons.js';
import { renderButton, renderText } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';

/** The server's limit, which it is left to check, as only it knows how it counts. */
const LONGEST_NAME = 24;

const PENCIL = 'M5 19l1-4L16 5l3 3L9 18z';

export interface NameForm {
  wording: Wording;
  name: string;
  /** A result is waiting for the name. */
  sends: boolean;
  isRefused: boolean;
  submit(name: string): void;
  dismiss(): void;
}

export const renderNameButton = ({ text }: Wording, name: string, open: () => void): unknown =>
  html`<button
    type="button"
    part="button name-button"
    translate="no"
    aria-label="${text('name-ask')}: ${name}"
    @click=${open}
  >
    ${icon(PENCIL)}${renderText(name)}
  </button>`;

export function renderNameForm(form: NameForm): unknown {
  const { sends, isRefused, dismiss } = form;
  const { text } = form.wording;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    form.submit((event.target as HTMLFormElement).querySelector('input')!.value.trim());
  };
  const escape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && !sends && dismiss();
  return html`<form part="name-form" @submit=${submit} @keydown=${escape}>
    <label for="name" .textContent=${text('name-ask')}></label>
    <input
      id="name"
      part="name-input"
      type="text"
      dir="auto"
      maxlength="200"
      autocomplete="nickname"
      enterkeyhint="send"
      spellcheck="false"
      aria-invalid=${isRefused || nothing}
      aria-describedby="name-fault"
      value=${form.name}
    />
    <button part="button send-button" class="primary">
      ${renderText(text(sends ? 'name-send' : 'name-save'))}
    </button>
    <p
      id="name-fault"
      role="alert"
      .textContent=${isRefused ? text('name-bad', { count: LONGEST_NAME }) : ''}
    ></p>
    ${renderButton({ name: 'cancel', label: text(sends ? 'name-skip' : 'name-cancel'), click: dismiss })}
  </form>`;
}
