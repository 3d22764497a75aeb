import type { ReactiveElement } from 'lit';
import { whileConnected } from '../../element/base/while-connected.js';

const FIRST_WAIT = 2000;
const LONGEST_WAIT = 120_000;

/** Tries again after ever longer waits, and at once when the network or the page comes back. */
export class Retry {
  readonly #host: ReactiveElement;
  readonly #attempt: () => void;
  readonly #leastWait: () => number;
  #wait = FIRST_WAIT;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, attempt: () => void, leastWait: () => number) {
    this.#leastWait = leastWait;
    this.#host = host;
    this.#attempt = attempt;
    whileConnected(host, (signal) => {
      addEventListener('online', attempt, { signal });
      document.addEventListener('visibilitychange', () => document.hidden || attempt(), { signal });
      signal.addEventListener('abort', () => (this.needed = false));
    });
  }

  set needed(needed: boolean) {
    if (needed && this.#host.isConnected) {
      // Readers behind one address are told the same time, and should not all come back at once.
      this.#timer ??= setTimeout(
        this.#due,
        Math.max(this.#wait, this.#leastWait() + Math.random() * FIRST_WAIT),
      );
    } else {
      clearTimeout(this.#timer);
      this.#timer = undefined;
      this.#wait = FIRST_WAIT;
    }
  }

  readonly #due = (): void => {
    this.#timer = undefined;
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
    this.#attempt();
  };
}
