import { html, nothing, type ReactiveElement } from 'lit';
import type { Wording } from '../../element/types/words.js';
import { icon } from '../../element/view/icons.js';
import { renderButton, renderText } from '../../element/view/pieces.js';
import type { BoardConnection } from './board-connection.js';
import type { Fault } from './fault.js';
import type { ScoreSubmitter } from './score-submitter.js';

const LONGEST_NAME = 24;
const PENCIL = 'M5 19l1-4L16 5l3 3L9 18z';

/** It comes close to the server's count, which has the last word. Firefox 115 has no segmenter. */
const isTooLong = (name: string): boolean =>
  [...name.replace(/\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}]/gu, '')].length > LONGEST_NAME;

/** A page's shortcuts spare text fields, but can't see that this one, in a shadow root, is one. */
function keepKey(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

type State = 'as-needed' | 'open' | 'refused' | 'removing' | 'not-removed';

/** Asks for a guest's name, and lets any player remove their entries. */
export class NameForm {
  readonly #submitter: ScoreSubmitter;
  readonly #host: ReactiveElement;
  readonly #connection: BoardConnection;
  #state: State = 'as-needed';
  /** It stays in the field if it is refused. */
  #typed?: string;

  constructor(host: ReactiveElement, connection: BoardConnection, submitter: ScoreSubmitter) {
    this.#submitter = submitter;
    this.#host = host;
    this.#connection = connection;
  }

  renderButton({ text }: Wording): unknown {
    const { name } = this.#submitter.player;
    if (!name) return nothing;
    return html`<button
      type="button"
      part="button name-button"
      translate="no"
      aria-label="${text('name-ask')}: ${name}"
      @click=${() => this.#show('open')}
    >
      ${icon(PENCIL)}${renderText(name)}
    </button>`;
  }

  render(wording: Wording): unknown {
    const { player, dealer } = this.#submitter;
    const isNameless = player.signIn.isKnown && !player.canSend;
    const isNeeded = this.#sends || (dealer.isTimedByServer && isNameless);
    if (this.#state === 'as-needed' && !isNeeded) return nothing;
    const isQuestion = this.#state === 'removing' || this.#state === 'not-removed';
    // A sandboxed frame may forbid forms to submit, so nothing here waits for that event.
    return html`<form
      part="name-form"
      @submit=${(event: Event) => event.preventDefault()}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && !isNeeded && this.#dismiss()}
    >
      ${isQuestion ? this.#renderQuestion(wording) : this.#renderChoices(wording, isNeeded)}
    </form>`;
  }

  /** A result is waiting for the name. */
  get #sends(): boolean {
    const { outbox, player } = this.#submitter;
    return outbox.size > 0 && !player.canSend;
  }

  #renderChoices(wording: Wording, isNeeded: boolean): unknown {
    const { text } = wording;
    const { account, name } = this.#submitter.player;
    const remove = {
      name: 'remove',
      label: text('name-remove'),
      click: () => this.#show('removing'),
    };
    const label = text(this.#sends ? 'name-skip' : 'name-cancel');
    const cancel = { name: 'cancel', label, click: () => this.#dismiss() };
    return html`${account ? renderText(text('name-of-account')) : this.#renderField(wording)}
      <div class="choices">
        ${name ? renderButton(remove) : nothing}
        ${this.#sends || !isNeeded ? renderButton(cancel) : nothing}
      </div>`;
  }

  #renderField({ text }: Wording): unknown {
    const { player, outbox } = this.#submitter;
    const name = this.#typed ?? player.name;
    const isRefused = this.#state === 'refused' || (outbox.outcome as Fault)?.code === 'bad-name';
    const cause = name && !isTooLong(name) ? 'name-unfit' : 'name-bad';
    return html`<label part="label" for="name" .textContent=${text('name-ask')}></label>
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
        value=${name}
        @keydown=${this.#onKey}
        @keypress=${keepKey}
        @keyup=${keepKey}
      />
      <button
        type="button"
        part="button send-button primary"
        class="primary"
        @click=${() => this.#save()}
      >
        ${renderText(text(this.#sends ? 'name-send' : 'name-save'))}
      </button>
      <p
        id="name-fault"
        role="alert"
        .textContent=${isRefused ? text(cause, { count: LONGEST_NAME }) : ''}
      ></p>`;
  }

  #renderQuestion({ text }: Wording): unknown {
    const key = this.#state === 'removing' ? 'name-remove-ask' : 'name-not-removed';
    // The second click of a double one on the button before it must not answer the question.
    const confirm = ({ detail }: MouseEvent): unknown => detail < 2 && this.#remove();
    return html`<span role="alert" .textContent=${text(key)}></span>
      <div class="choices">
        <button
          type="button"
          part="button confirm-button primary"
          class="primary"
          @click=${confirm}
        >
          ${renderText(text('name-remove'))}
        </button>
        ${renderButton({ name: 'cancel', label: text('name-cancel'), click: () => this.#dismiss() })}
      </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    keepKey(event);
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the key would go on to press the button that takes the focus.
    event.preventDefault();
    void this.#save();
  };

  #part<Found extends HTMLElement>(name: string): Found | null {
    return this.#host.renderRoot.querySelector<Found>(`[part~='${name}']`);
  }

  async #show(state: State): Promise<void> {
    this.#state = state;
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const field = this.#part<HTMLInputElement>('name-input');
    const game = this.#host.querySelector<HTMLElement>(this.#submitter.entrant.tag);
    (field ?? this.#part('cancel-button') ?? this.#part('name-button') ?? game)?.focus();
    if (state === 'open') field?.select();
  }

  #dismiss(): void {
    if (this.#sends) this.#submitter.withhold();
    this.#typed = undefined;
    void this.#show('as-needed');
  }

  async #save(): Promise<void> {
    const { player, outbox } = this.#submitter;
    const name = (this.#typed = this.#part<HTMLInputElement>('name-input')!.value.trim());
    // A waiting result takes the name to the server itself, and a `serverClock` may be running.
    const isRefused = !name || (this.#sends ? false : !(await this.#isAccepted(name)));
    if (isRefused) return this.#show('refused');
    player.name = name;
    if (outbox.size) outbox.outcome = undefined;
    void this.#connection.loadList();
    await Promise.all([this.#show('as-needed'), outbox.flush()]);
    if (outbox.isStalled && isTooLong(name)) player.name = '';
    if (!player.name) await this.#show('refused');
  }

  /** With the server away, a name that looks right is kept, and is told to it later. */
  #isAccepted(name: string): Promise<boolean> {
    return this.#connection.api.rename(this.#submitter.player, name).then(
      () => true,
      ({ code }: Fault) => code !== 'bad-name' && !isTooLong(name),
    );
  }

  async #remove(): Promise<void> {
    const [answer] = await Promise.allSettled([this.#connection.removeEntries()]);
    await this.#show(answer.status === 'fulfilled' ? 'as-needed' : 'not-removed');
  }
}
