import { create, motionOf } from '../../kit.js';
import type { Landing } from './rules/blocks.js';
import { cellsOf, cornerOf } from './rules/piece.js';

/** The side of a square of cells that any piece fits in. */
const PIECE_BOX = 4;

const fadeTrail = motionOf({ opacity: [0.45, 0] }, { duration: 280, easing: 'ease-out' });
const fadeLock = motionOf({ opacity: [0.8, 0] }, { duration: 220, easing: 'ease-out' });

/** By depth, in px: a drop gives two, and each cleared row one. */
const NUDGES = [1, 2, 3, 4, 5, 6].map((depth) =>
  motionOf({ translate: [`0 ${depth}px`, '0 0'] }, { duration: 120 }),
);

/** The well gives a little under a piece that is dropped, and more under one that clears. */
export function nudge(board: Element, { cleared, dropped }: Landing): void {
  NUDGES[cleared.length + (dropped ? 2 : 0) - 1]?.(board);
}

/**
 * The lights of a landing, over a well that has already moved on. Trail and lock come with every
 * piece, so they are the same two elements each time, moved by transforms.
 */
export class LightsView {
  readonly #trail = create({ class: 'trail' });
  readonly #lock = create({ class: 'lock' });
  #flashes: HTMLElement[] = [];

  constructor(holder: Element) {
    holder.replaceChildren(this.#trail, this.#lock);
  }

  /** Without a landing, the rows' lights go out. */
  show(landing: Landing | undefined, reducedMotion: boolean): void {
    for (const flash of this.#flashes) flash.remove();
    this.#flashes =
      landing?.cleared.map((row) => create({ part: 'flash', style: `--ta-row:${row}` })) ?? [];
    if (this.#flashes.length) this.#lock.after(...this.#flashes);
    if (!landing || reducedMotion) return;
    const { piece, cleared, dropped } = landing;
    const cells = cellsOf(piece);
    const [top, left] = cornerOf(cells);
    if (dropped) {
      const cols = new Set(cells.map(([, col]) => col));
      this.#trail.className = `trail of-${piece.kind.toLowerCase()}`;
      this.#trail.style.transform = `translate(${left * 100}%, ${(top - dropped) * 100}%) scale(${cols.size}, ${dropped})`;
      fadeTrail(this.#trail);
    }
    if (cleared.length) return;
    // Each block is one of the lock's four backgrounds.
    const share = (offset: number): string => `${(offset * 100) / (PIECE_BOX - 1)}%`;
    const { style } = this.#lock;
    style.transform = `translate(${(left * 100) / PIECE_BOX}%, ${(top * 100) / PIECE_BOX}%)`;
    style.backgroundPosition = cells
      .map(([row, col]) => `${share(col - left)} ${share(row - top)}`)
      .join();
    fadeLock(this.#lock);
  }
}
