import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Desk, Question } from './desk.js';
import { resultOf } from './words.js';

/** `ref` is called before the dialog is in the page. */
const showModal = (dialog?: Element): void =>
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());

/** The second click of a double one may land on the answer, and must not give it. */
const closeWith = (answer: string) => (event: MouseEvent) => {
  if (event.detail < 2) (event.target as Element).closest('dialog')!.close(answer);
};

const renderQuestion = ({ title, name, consequence, answer }: Question) => html`
  <h2 id="dialog-title">${title}</h2>
  <p class="name"><bdi translate="no">${name}</bdi></p>
  <p>${consequence}</p>
  <div class="actions">
    <button autofocus @click=${closeWith('no')}>Cancel</button>
    <button class="primary" @click=${closeWith('yes')}>${answer}</button>
  </div>
`;

const renderReplay = (desk: Desk, { entry, replay }: NonNullable<Desk['watching']>) => html`
  <header>
    <h2 id="dialog-title">
      <bdi translate="no">${entry.name}</bdi>
      <small>${resultOf(entry, desk.boardNamed(entry.board))}</small>
    </h2>
    <button @click=${closeWith('no')}>Close</button>
  </header>
  <game-replay theme="auto" autoplay replay=${replay}></game-replay>
`;

export function renderDialog(desk: Desk): unknown {
  const { question, watching } = desk;
  if (!question && !watching) return nothing;
  const closed = ({ target }: Event) =>
    desk.closeDialog((target as HTMLDialogElement).returnValue === 'yes');
  return html`<dialog aria-labelledby="dialog-title" @close=${closed} ${ref(showModal)}>
    ${question ? renderQuestion(question) : renderReplay(desk, watching!)}
  </dialog>`;
}
