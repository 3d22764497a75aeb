import type { Phrase } from '../../engine/phrase.js';
import type { Wording } from '../types/words.js';

/** Long enough to read a warning, in ms. */
const READING_TIME = 8000;

/** Long enough to read a short piece of news, in ms. */
export const GLANCE = 4000;

export interface AnnouncerListener {
  wording(): Wording;
  messageChanged(): void;
  announcementChanged(): void;
}

/** What a game tells its player in words: a message on screen, and news for screen readers. */
export class Announcer {
  /** Shown in place of the help. */
  message?: Phrase;
  /** Why a game ended as it did. */
  explanation: readonly Phrase[] = [];
  readonly #listener: AnnouncerListener;
  #keptUntil = 0;
  #announced = '';
  #due?: string | (() => string);

  constructor(listener: AnnouncerListener) {
    this.#listener = listener;
  }

  get explanationText(): string {
    return this.explanation.map((phrase) => this.#listener.wording().text(...phrase)).join(' ');
  }

  /** Shows a sentence until the next change, and announces it after `lead`. */
  say(phrase: Phrase, lead = ''): void {
    this.message = phrase;
    this.#keptUntil = 0;
    this.announce(`${lead.trim()} ${this.#listener.wording().text(...phrase)}`.trim());
    this.#listener.messageChanged();
  }

  /** Says something in the middle of play, where the next change may be only a moment away. */
  warn(phrase: Phrase): void {
    this.say(phrase);
    this.#keptUntil = performance.now() + READING_TIME;
  }

  /** Says something that passes by itself. */
  mention(phrase: Phrase): void {
    this.say(phrase);
    setTimeout(() => this.message === phrase && this.clearMessage(), GLANCE);
  }

  /** The text for the live region, which is drawn after the board. */
  readonly announcement = (): string => {
    if (this.#due === undefined) return this.#announced;
    const text = typeof this.#due === 'string' ? this.#due : this.#due();
    this.#due = undefined;
    // A live region speaks only when its text changes.
    return (this.#announced = text === this.#announced ? `${text}\u00a0` : text);
  };

  /** Tells screen readers, politely. */
  announce(text: string | (() => string)): void {
    this.#due = text;
    this.#listener.announcementChanged();
  }

  /** The player has read what is on show. */
  dismiss(): void {
    this.message = undefined;
    this.explanation = [];
    this.#listener.messageChanged();
  }

  clearMessage(): void {
    if (!this.message || performance.now() < this.#keptUntil) return;
    this.message = undefined;
    this.#listener.messageChanged();
  }
}
