import type { BaseAction } from '../../engine/actions.js';
import type { Ending } from '../../engine/rules.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';
export type ScoreCause = 'play' | 'undo' | 'restart' | 'restore';

export interface EventDetails {
  gamestart: unknown;
  statuschange: { status: Status };
  statechange: unknown;
  score: { score: number; delta: number; cause: ScoreCause };
  win: { score: number; time: number };
  gameover: {
    score: number;
    won: boolean;
    time: number;
    replay: string;
    ending: Ending;
    moves: number;
    seed: string;
    assisted: boolean;
    /** The name that its best is kept under; `null` on a set board. */
    variant: string | null;
    /** It counts for the best. */
    counts: boolean;
    newBest: boolean;
    /** The game had already ended once, before an undo. */
    again: boolean;
  };
  gamequit: { score: number; time: number };
  timechange: { time: number };
  saved: unknown;
  hint: { action: BaseAction; reason: string };
  share: { text: string };
}

/** What the detail of every event holds. */
export interface GameDetail {
  /** The game's tag name. */
  game: string;
  /** Its `gameId`. */
  id: string;
}

/** The events of a game. */
export type GameEventMap = {
  [Type in keyof EventDetails]: CustomEvent<GameDetail & EventDetails[Type]>;
};

declare global {
  // Elements, `document` and `window` all take their event types from this one.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
