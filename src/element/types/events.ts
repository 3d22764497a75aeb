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
  };
  hint: { action: BaseAction; reason: string };
  share: { text: string };
}

/** The events of a game. `detail.game` is its tag name. */
export type GameEventMap = {
  [Type in keyof EventDetails]: CustomEvent<{ game: string } & EventDetails[Type]>;
};

declare global {
  // Elements, `document` and `window` all take their event types from this one.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}
