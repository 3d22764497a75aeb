import type { Session } from '../../engine/session.js';
import type { GameDefinition } from '../types/definition.js';
import { FrameClock } from './frame-clock.js';
import { Stopwatch } from './stopwatch.js';

const COUNTDOWN_STEP = 400;

/** The milliseconds after which play ends; `Infinity` for never. */
export const durationOf = (game: GameDefinition, { options }: Session): number =>
  Math.min((options.timeLimit ?? Infinity) * 1000, game.duration?.(options) ?? Infinity);

/** Whether the clock matters to the result, so that the board may show only while it runs. */
export const isTimed = (game: GameDefinition, session: Session): boolean =>
  session.isRace || durationOf(game, session) < Infinity;

export interface ClockListener {
  pass(ms: number): void;
  /** The ms after which time must pass unasked in a turn-based game, or `Infinity`. */
  untilWake(): number;
  /** The page stood still for so long that the player saw nothing of that time. */
  stalled(): void;
  countChanged(): void;
}

/** Turns the page's time into play time, after a countdown if the player needs a moment. */
export class Clock {
  readonly #listener: ClockListener;
  readonly #timer: { running: boolean; catchUp?(): void };
  #countdown = 0;

  constructor(kind: GameDefinition['clock'], listener: ClockListener) {
    this.#listener = listener;
    this.#timer =
      kind === 'frames'
        ? new FrameClock((ms) => this.#passFrame(ms), listener.stalled)
        : new Stopwatch(listener.pass, listener.untilWake);
  }

  get running(): boolean {
    return this.#timer.running;
  }

  set running(running: boolean) {
    this.#timer.running = running;
  }

  /** 3, 2 or 1 during a countdown, and otherwise 0. */
  get count(): number {
    return Math.ceil(this.#countdown / COUNTDOWN_STEP);
  }

  /** Counts the time up to now, unless that must wait for a frame. */
  catchUp(): void {
    this.#timer.catchUp?.();
  }

  startCountdown(): void {
    this.#setCountdown(3 * COUNTDOWN_STEP);
  }

  endCountdown(): void {
    this.#setCountdown(0);
  }

  #passFrame(ms: number): void {
    if (this.#countdown) this.#setCountdown(Math.max(0, this.#countdown - ms));
    else this.#listener.pass(ms);
  }

  #setCountdown(ms: number): void {
    const { count } = this;
    this.#countdown = ms;
    if (this.count !== count) this.#listener.countChanged();
  }
}
