import type { ReactiveElement } from 'lit';
import { windowOf } from '../ancestors.js';
import { whileConnected } from './while-connected.js';

/** Two frames, in ms: the move is on screen by then, and no hand has reached another tab. */
const DELAY = 34;

/** Keeps what a player can't see of their move, saving and announcing it, until it is painted. */
export class Backlog {
  readonly #jobs: (() => void)[] = [];
  #isCollecting = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement) {
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('pagehide', this.flush, { signal });
      signal.addEventListener('abort', this.flush);
    });
  }

  get isWaiting(): boolean {
    return this.#jobs.length > 0;
  }

  /** The jobs that `play` brings about wait. At any other time a job is done at once. */
  collect<Result>(play: () => Result): Result {
    this.#isCollecting = true;
    try {
      return play();
    } finally {
      this.#isCollecting = false;
      if (this.isWaiting) this.#timer ??= setTimeout(this.flush, DELAY);
    }
  }

  add(job: () => void): void {
    this.#jobs.push(job);
    if (!this.#isCollecting) this.flush();
  }

  /** Does all that waits, in order. */
  readonly flush = (): void => {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = undefined;
    while (this.isWaiting) this.#jobs.shift()!();
  };
}
