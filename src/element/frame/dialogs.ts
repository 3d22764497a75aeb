import type { ReactiveElement } from 'lit';
import type { Menu } from '../types/menu.js';
import type { Wording } from '../types/words.js';

/** Something with a cost, waiting for the player to confirm it. */
export interface Question {
  readonly kind: 'question';
  /** The keys of the sentences that are asked. */
  readonly asks: readonly string[];
  /** The key of the word for yes. */
  readonly name: string;
  /** Yes loses no game, and so is the main answer. */
  readonly isMild?: boolean;
  /** The game can be handed in as it stands instead. */
  readonly offersFinish?: boolean;
  proceed(): void;
}

export const questionOf = ({ asks }: Pick<Question, 'asks'>, { text }: Wording): string =>
  asks.map((key) => text(key)).join(' ');

/** The question as it is put where there are no dialogs. */
export const noticeOf = (question: Pick<Question, 'asks'>, wording: Wording): string =>
  `${questionOf(question, wording)} ${wording.text('press-again')}`;

export type Panel =
  | Question
  | { readonly kind: 'more' | 'settings' | 'help' }
  | { readonly kind: 'custom'; readonly menu: Menu };

export interface DialogListener {
  /** The player is about to look away from the board. */
  interrupted(): void;
  /** A panel has come to cover the board, or none does any longer. A menu covers nothing. */
  covered(isCovered: boolean): void;
  /** Whether the page lets questions and results show. */
  isOffered(): boolean;
}

/** Knows what stands between the player and the board: a question, a panel or the result. */
export class Dialogs {
  /** The result came about in front of the player, and was not restored. */
  isFreshResult = false;
  readonly #host: ReactiveElement;
  readonly #listener: DialogListener;
  #panel?: Panel;
  #result?: 'over' | 'won';

  constructor(host: ReactiveElement, listener: DialogListener) {
    this.#host = host;
    this.#listener = listener;
  }

  /** The panel on show. Nothing reaches the board while there is one. */
  get panel(): Panel | undefined {
    return this.notice ? undefined : this.#panel;
  }

  /** A question that has no dialog to be asked in, and waits for the same key again. */
  get notice(): Question | undefined {
    const panel = this.#panel;
    return panel?.kind === 'question' && !this.#listener.isOffered() ? panel : undefined;
  }

  /** The result on show. `won` is a win that can be played on from. */
  get result(): 'over' | 'won' | undefined {
    return this.#listener.isOffered() && !this.#panel ? this.#result : undefined;
  }

  get isAsking(): boolean {
    return this.#panel?.kind === 'question';
  }

  open(panel: Panel): void {
    this.#listener.interrupted();
    this.#setPanel(panel);
  }

  /** Asking the same again counts as yes. */
  ask(question: Omit<Question, 'kind'>): void {
    if (this.#panel?.kind === 'question' && this.#panel.proceed === question.proceed) {
      this.close();
      question.proceed();
    } else {
      this.open({ kind: 'question', ...question });
    }
  }

  closePanel(): void {
    if (this.#panel) this.#setPanel(undefined);
  }

  /** Closes the result too. */
  close(): void {
    this.closePanel();
    this.showResult(undefined);
  }

  showResult(result: 'over' | 'won' | undefined, isFresh = false): void {
    this.isFreshResult = isFresh;
    if (result || this.isAsking) this.closePanel();
    if (result ?? this.#result) this.#host.requestUpdate();
    this.#result = result;
  }

  #setPanel(panel: Panel | undefined): void {
    this.#panel = panel;
    this.#listener.covered(!!this.panel && this.panel.kind !== 'more');
    this.#host.requestUpdate();
  }
}
