import type { Move } from './rules/blocks.js';

export interface RepeatSettings {
  das: number;
  arr: number;
  softDrop: number | null;
}

/** The time between two repeats of a move. */
export const intervalOf = (move: Move, { arr, softDrop }: RepeatSettings): number =>
  move === 'down' ? (softDrop ?? arr) : arr;

export interface Held {
  readonly move: Move;
  /** The game time of its next repeat. */
  due: number;
}

/** Repeats held moves by game time. Of two held directions the later wins; Down runs beside it. */
export class AutoRepeat {
  /** The latest comes first. */
  #held: Held[] = [];

  /** The repeat that is due soonest. */
  get next(): Held | undefined {
    const sideways = this.#held.find(({ move }) => move !== 'down');
    const { down } = this;
    return down && (!sideways || down.due < sideways.due) ? down : sideways;
  }

  get down(): Held | undefined {
    return this.#held.find(({ move }) => move === 'down');
  }

  has(move: string): boolean {
    return this.#held.some((held) => held.move === move);
  }

  holds(held: Held): boolean {
    return this.#held.includes(held);
  }

  press(move: Move, time: number, settings: RepeatSettings): void {
    const { das, arr } = settings;
    if (move === 'down') this.#held.unshift({ move, due: time + intervalOf(move, settings) });
    if (move === 'left' || move === 'right') this.#held.unshift({ move, due: time + (das || arr) });
  }

  release(move: string, time: number, { arr }: RepeatSettings): void {
    this.#held = this.#held.filter((held) => held.move !== move);
    // A direction that had to wait goes on from here, and does not make up for the wait.
    for (const held of this.#held) if (held.due < time) held.due = time + arr;
  }

  releaseAll(): void {
    this.#held = [];
  }
}
