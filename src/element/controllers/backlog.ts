import type { ReactiveElement } from 'lit';
import { windowOf } from '../ancestors.js';
import { isOnShow } from './presence.js';
import { whileConnected } from './while-connected.js';

/** Keeps what a player can't see of a move, saving and announcing it, until it is painted. */
export class Backlog {
  readonly #jobs: (() => void)[] = [];
  readonly #mayWait: () => boolean;
  #isCollecting = false;
  #frame = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** Jobs wait while `isInMotion`, and within `collect`, if there is a paint to wait for. */
  constructor(host: ReactiveElement, isInMotion: () => boolean) {
    this.#mayWait = () => (this.#isCollecting || isInMotion()) && isOnShow(host);
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('pagehide', this.flush, { signal });
      signal.addEventListener('abort', this.flush);
    });
  }

  get isWaiting(): boolean {
    return this.#jobs.length > 0;
  }

  collect<Result>(play: () => Result): Result {
    this.#isCollecting = true;
    try {
      return play();
    } finally {
      this.#isCollecting = false;
    }
  }

  add(job: () => void): void {
    this.#jobs.push(job);
    if (this.#mayWait()) this.#awaitPaint();
    else this.flush();
  }

  /** Does all that waits, in order. */
  readonly flush = (): void => {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    if (this.#timer) clearTimeout(this.#timer);
    this.#frame = 0;
    this.#timer = undefined;
    while (this.isWaiting) this.#jobs.shift()!();
  };

  #awaitPaint(): void {
    this.#frame ||= requestAnimationFrame(() => (this.#timer = setTimeout(this.flush)));
  }
}
