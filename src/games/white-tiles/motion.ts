import { motionOf } from '../../kit.js';

/** A place on the board, in shares of its width and height from the top left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export function spotOf({ clientX, clientY }: PointerEvent, board: Element): Spot {
  const { left, top, width, height } = board.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

const spread = motionOf(
  { scale: [0.3, 1], opacity: [1, 0] },
  { duration: 380, easing: 'ease-out' },
);

/** The ring is on the board and not on its tile, so it stays under the finger as the strip moves. */
export function ripple(ring: HTMLElement, { x, y }: Spot): void {
  ring.style.translate = `${x * 100}cqw ${y * 100}cqh`;
  spread(ring);
}

export const pop = motionOf({ scale: [1.22, 1] }, { duration: 160, easing: 'ease-out' });
