import type { ReactiveController, ReactiveElement } from 'lit';
import { isInClosedPuzzle } from '../base/presence.js';
import { LiveTexts } from './live-texts.js';

/**
 * Draws what an action changes, the live texts and the board, without a render of all that is around
 * them. It also runs after each render.
 */
export class Painter implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #drawBoard?: () => void;
  readonly #texts = new LiveTexts();
  #requested = false;

  constructor(host: ReactiveElement, drawBoard?: () => void) {
    this.#host = host;
    this.#drawBoard = drawBoard;
    host.addController(this);
  }

  /** The drawing is done before anything that awaits `updateComplete` from now on. */
  request(): void {
    const host = this.#host;
    if (this.#requested || host.isUpdatePending) return;
    this.#requested = true;
    queueMicrotask(() => {
      this.#requested = false;
      if (isInClosedPuzzle(host)) return host.requestUpdate();
      // A board must not be drawn into a frame that is out of date.
      if (host.isUpdatePending) return host['performUpdate']();
      this.#draw();
    });
  }

  hostUpdated(): void {
    this.#texts.find(this.#host.renderRoot);
    this.#draw();
  }

  #draw(): void {
    this.#drawBoard?.();
    this.#texts.draw();
  }
}
