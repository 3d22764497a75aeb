import type { ReactiveElement } from 'lit';
import { isOnShow } from './presence.js';
import { whileConnected } from './while-connected.js';

/**
 * What is drawn around a move, such as lights and figures. All of it in one frame would make a slow
 * phone miss the next, so each takes a frame of its own.
 */
export class Trimmings {
  readonly #mayWait: () => boolean;
  readonly #waiting = new Set<() => void>();
  #frame = 0;

  constructor(host: ReactiveElement, isRealTime: () => boolean) {
    this.#mayWait = () => isRealTime() && host.hasUpdated && isOnShow(host);
    whileConnected(host, (signal) => signal.addEventListener('abort', () => this.flush()));
  }

  /** A function that is already waiting keeps its place. */
  add(draw: () => void): void {
    this.#waiting.add(draw);
    if (this.#mayWait()) this.#awaitFrame();
    else this.flush();
  }

  flush(): void {
    if (this.#frame) cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    while (this.#waiting.size) this.#drawNext();
  }

  #drawNext(): void {
    const [draw] = this.#waiting;
    if (this.#waiting.delete(draw)) draw();
  }

  #awaitFrame(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#drawNext();
      if (this.#waiting.size) this.#awaitFrame();
    });
  }
}
