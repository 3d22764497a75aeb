import type { ReactiveController, ReactiveElement } from 'lit';
import { LiveTexts } from '../view/live-texts.js';

/**
 * Draws what an action changes, the live texts and the board, without a render of all that is around
 * them. It also runs after each render.
 */
export class Painter implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #drawBoard?: () => void;
  readonly #drawSoon: (draw: () => void) => void;
  readonly #texts = new LiveTexts();
  #requested = false;

  /** `drawSoon` may put off the texts of an action, though not those of a render. */
  constructor(
    host: ReactiveElement,
    drawBoard?: () => void,
    drawSoon = (draw: () => void) => draw(),
  ) {
    this.#host = host;
    this.#drawBoard = drawBoard;
    this.#drawSoon = drawSoon;
    host.addController(this);
  }

  /** The drawing is done before anything that awaits `updateComplete` from now on. */
  request(): void {
    const host = this.#host;
    if (this.#requested || host.isUpdatePending) return;
    this.#requested = true;
    queueMicrotask(() => {
      this.#requested = false;
      // A board must not be drawn into a frame that is out of date.
      if (host.isUpdatePending) return host['performUpdate']();
      this.#drawBoard?.();
      this.#drawSoon(this.#drawTexts);
    });
  }

  hostUpdated(): void {
    this.#texts.find(this.#host.renderRoot);
    this.#drawBoard?.();
    this.#drawTexts();
  }

  readonly #drawTexts = (): void => this.#texts.draw();
}
