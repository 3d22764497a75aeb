import type { ReactiveController, ReactiveElement } from 'lit';

/** Gives a text that changes in play. A template binds it as `.source` on an element of class `live`. */
export type Source = () => string | number;

type LiveText = HTMLElement & { source: Source; drawnText?: string };

/**
 * Draws what an action changes, the live texts and the board, without a render of all that is around
 * them. It also runs after each render.
 */
export class Painter implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #drawBoard?: () => void;
  #texts!: NodeListOf<LiveText>;
  #requested = false;

  constructor(host: ReactiveElement, drawBoard?: () => void) {
    (this.#host = host).addController(this);
    this.#drawBoard = drawBoard;
  }

  /** The drawing is done before anything that awaits `updateComplete` from now on. */
  async request(): Promise<void> {
    const host = this.#host;
    if (this.#requested || host.isUpdatePending) return;
    await (this.#requested = true);
    this.#requested = false;
    // A board must not be drawn into a frame that is out of date.
    if (host.isUpdatePending) host['performUpdate']();
    else this.#draw();
  }

  hostUpdated(): void {
    this.#texts = this.#host.renderRoot.querySelectorAll('.live');
    this.#draw();
  }

  #draw(): void {
    this.#drawBoard?.();
    for (const element of this.#texts) {
      const text = `${element.source()}`;
      if (text === element.drawnText) continue;
      // With a width of its own, a figure can change without a layout of its surroundings.
      if (!element.role && text.length !== element.drawnText?.length) {
        element.style.width = `${text.length - (text.split(/[:.]/).length - 1) / 2}ch`;
      }
      const node = element.firstChild;
      // There is no text node at first, nor once a browser has translated the page.
      if (node instanceof Text) node.data = text;
      else element.textContent = text;
      element.drawnText = text;
    }
  }
}
