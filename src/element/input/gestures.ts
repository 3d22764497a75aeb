import { followPointer } from './follow-pointer.js';
import type { PointerListener } from '../types/input.js';

/** The events by which carousels, sortable lists and the like follow a drag. */
const DRAG_EVENTS = ['pointermove', 'mousedown', 'mousemove', 'touchstart', 'touchmove'];

/** Keeps the gestures that a game uses from the page around it. */
export class Gestures {
  #followed = 0;

  /** While `holdsPage`, no finger on the game scrolls the page, even beside the board. */
  constructor(host: HTMLElement, holdsPage: () => boolean) {
    for (const type of DRAG_EVENTS) {
      host.addEventListener(type, (event) => this.#followed && event.stopPropagation(), {
        passive: true,
      });
    }
    host.addEventListener(
      'touchmove',
      (event) => event.target === host && event.cancelable && holdsPage() && event.preventDefault(),
      { passive: false },
    );
  }

  follow(down: PointerEvent, moved: PointerListener): void {
    down.stopPropagation();
    this.#followed++;
    followPointer(down, (x, y, event) => {
      if (event.type !== 'pointermove') this.#followed--;
      moved(x, y, event);
    });
  }
}
