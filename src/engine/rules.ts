import type { ActionForm, BaseAction, UndoAction } from './actions.js';
import type { OptionSpecs } from './options.js';
import type { Random } from './random.js';
import type { Phrase } from './phrase.js';

/** The options that the engine gives to every game. */
export interface EngineOptions {
  seed: string | null;
  /** Seconds after which play ends. */
  timeLimit: number | null;
  /** Moves after which play ends. */
  moveLimit: number | null;
  /** The score that wins and ends play. */
  scoreGoal: number | null;
}

/** What the options of a game extend. */
export interface BaseOptions extends EngineOptions {
  /** A starting board in its canonical text form, rows split by `/`, if the game has such. */
  position?: string | null;
}

/**
 * How a game's own options are read. Without `object`, TypeScript would refuse a game that has no
 * `position` wherever any rules will do, for having nothing in common with a type that is all optional.
 */
export type OwnSpecs<Options> = OptionSpecs<Omit<Options, keyof EngineOptions>> & object;

/** Why play is over. A game that is won ends by `goal`, whatever stopped it. */
export type Ending = 'goal' | 'time' | 'moves' | 'stopped' | 'lost';

/** A game may add what it needs to draw the hint. */
export interface Hint<Action> {
  action: Action;
  /** A key of `Rules.reasons`, so that an element can say it in the page's language. */
  reason: Phrase;
}

/**
 * One game in progress. It changes only through `act` and `tick`, and learns the time only from
 * their arguments, so the same options and timed actions always give the same game.
 */
export interface Play<Action extends BaseAction = BaseAction, State = unknown> {
  readonly score: number;
  readonly won: boolean;
  readonly over: boolean;
  /** What a move limit counts. Without it, every action that changes something is a move. */
  readonly moves?: number;
  /** Why the rules ended a game that is not won, if it was not simply lost. */
  readonly ending?: Exclude<Ending, 'goal'>;
  /** The next whole millisecond at which time alone changes something; `Infinity` for never. */
  readonly deadline?: number;
  /** Plays a well-formed action. When it returns false, nothing at all may have changed. */
  act(action: Action, time: number): boolean;
  /** Does what is due at `deadline`, and then moves the deadline on or ends the game. */
  tick?(time: number): void;
  /** Hears that a limit, a goal or `end()` has ended play, to show the board as a finished one. */
  stop?(time: number): void;
  /** What the player may know, as fresh plain JSON. */
  snapshot(time: number, canUndo: boolean): State;
  hint?(): Hint<Action> | null;
  /**
   * A copy that shares nothing changeable, the random state included. Undo needs it, and a long
   * replay seeks faster with it.
   */
  clone?(): Play<Action, State>;
}

export type ActionOf<P extends Play> = Parameters<P['act']>[0];
/** What a player can do: the play's own actions, and undo if the engine can take those back. */
export type PlayerAction<P extends Play> =
  | ActionOf<P>
  | (P extends { tick: unknown } ? never : P extends { clone: unknown } ? UndoAction : never);
export type StateOf<P extends Play> = ReturnType<P['snapshot']>;
export type HintOf<P extends Play> = Hint<ActionOf<P>> &
  NonNullable<ReturnType<NonNullable<P['hint']>>>;

/** All that the engine needs to know about a game. */
export interface Rules<Options extends BaseOptions = BaseOptions, P extends Play = Play> {
  /** The tag name. */
  readonly game: string;
  /** Rises whenever a recorded replay would play out differently, and when an action is added. */
  readonly version: number;
  /** The rules of the version before, by which its replays and saves go on playing. */
  readonly previous?: Rules;
  /** The game's own options. A new one goes last, and its default is the old behaviour. */
  readonly options: OwnSpecs<Options>;
  /**
   * Checks options against each other, throwing `OptionError`, and fills in those that follow from
   * others. Completing complete options changes nothing.
   */
  complete?(options: Options): Options;
  /** Options that only stand for others, and so don't tell two games apart once completed. */
  readonly shorthands?: readonly string[];
  /** Every form of action. Replays refer to a form by its index, so the order is fixed. */
  actions(options: Options): readonly ActionForm[];
  /** `seeded` says whether someone chose the seed, so that others may be playing it too. */
  start(options: Options, random: Random, seeded: boolean): P;
  /**
   * Whether `{ type: 'undo' }` takes back an action. The engine adds that action and does the work,
   * for a play that has `clone` and no `tick`.
   */
  undo?(options: Options): boolean;
  /** Goals besides `scoreGoal`: for each option that holds one, how far a play has come. */
  progress?(play: P): Readonly<Record<string, number>>;
  /** Only wins count, and the shortest time is best. So it is in any game that has a goal. */
  isRace?(options: Options): boolean;
  /** The English sentences that hints give as reasons. */
  readonly reasons?: Readonly<Record<string, string>>;
}

export type OptionsOf<R extends Rules> = Parameters<R['start']>[0] & EngineOptions;
export type PlayOf<R extends Rules> = Extract<ReturnType<R['start']>, Play>;

/** The rules as they were at a version; nothing if that is newer, or was not kept. */
export function rulesAt<R extends Rules>(rules: R, version: number): R | undefined {
  if (rules.version === version) return rules;
  return rules.previous && (rulesAt(rules.previous, version) as R | undefined);
}
