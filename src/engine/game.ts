import type { UndoAction } from './actions.js';
import { fill } from './phrase.js';
import { writeReplay } from './replay-format.js';
import type { ActionOf, Ending, PlayOf, Rules, StateOf } from './rules.js';
import type { Session, SessionStatus } from './session.js';

/** The actions of a game: its play's, and undo if its rules have that. */
export type ActionIn<R extends Rules> =
  ActionOf<PlayOf<R>> | ('undo' extends keyof R ? UndoAction : never);

/** A game with no DOM. It shows only what a player may know. */
export class HeadlessGame<R extends Rules = Rules> {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get score(): number {
    return this.#session.score;
  }

  get status(): SessionStatus {
    return this.#session.status;
  }

  get won(): boolean {
    return this.#session.won;
  }

  /** Why play is over; `null` until it is. */
  get ending(): Ending | null {
    return this.#session.ending;
  }

  /** The count that `moveLimit` limits. */
  get moves(): number {
    return this.#session.moves;
  }

  /** Whole milliseconds of play. */
  get time(): number {
    return this.#session.time;
  }

  /** A plain JSON snapshot; changing it changes nothing. */
  get state(): StateOf<PlayOf<R>> {
    return this.#session.state as StateOf<PlayOf<R>>;
  }

  /** The game so far as one URL-safe string, built when it is read. */
  get replay(): string {
    return writeReplay(this.#session);
  }

  /** Returns whether anything changed, and throws on a malformed action. */
  act(action: ActionIn<R>): boolean {
    return this.#session.act(action);
  }

  /** Lets whole milliseconds pass. A ready or finished game ignores it. */
  advance(ms: number): void {
    this.#session.advance(ms);
  }

  /** Starts the clock of a ready turn-based game, as Start does on a covered board. */
  startClock(): boolean {
    return this.#session.startClock();
  }

  /** Ends a game in play with its score standing. Returns whether there was one to end. */
  end(): boolean {
    return this.#session.end();
  }

  /** A good next action and why, or `null`. It marks the game as assisted. */
  hint(): { action: ActionIn<R>; reason: string } | null {
    const hint = this.#session.hint();
    if (!hint) return null;
    const [key, values] = hint.reason;
    return {
      action: hint.action as ActionIn<R>,
      reason: fill(this.#session.rules.reasons?.[key] ?? key, values),
    };
  }
}
