import type { Phrase } from '../../engine/phrase.js';
import type { ActionOf, BaseOptions, HintOf, Play, PlayerAction } from '../../engine/rules.js';
import type { Session } from '../../engine/session.js';
import type { ScoreCause, Status } from './events.js';
import type { GameSettings } from './settings.js';
import type { Wording } from './words.js';

/** A session, without the means to change it. */
export type SessionView<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
> = Readonly<
  Pick<
    Session<Options, P>,
    | 'play'
    | 'options'
    | 'state'
    | 'time'
    | 'score'
    | 'moves'
    | 'won'
    | 'over'
    | 'ending'
    | 'goals'
    | 'isRace'
    | 'canUndo'
  >
>;

/** A game at one moment. Events are the differences between two of these. */
export interface GameProgress {
  readonly session: Session;
  readonly status: Status;
  readonly revision: number;
  readonly score: number;
  readonly won: boolean;
}

/** What a view keeps with its save, such as how far it is scrolled. Check it as you read it. */
export type Layout = Record<string, unknown>;

/** Numbers that styles read as custom properties of the host, such as `{ rows: 9 }` for `--ta-rows`. */
export type Shape = Readonly<Record<string, number>>;

/** One step of a game: an action, the clock, a pause, or another game altogether. */
export interface Change<P extends Play = Play> {
  /** `restart` and `restore` bring a new session. */
  readonly cause: ScoreCause;
  readonly action?: PlayerAction<P>;
  /** Absent for an element's first game. */
  readonly before?: GameProgress;
  /** False for a mere pause or resume. */
  readonly isNewState: boolean;
}

/** All that a view may know. Each member is read afresh, as any of them may change. */
export interface Scene<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = object,
> {
  readonly session: SessionView<Options, P>;
  readonly status: Status;
  readonly settings: GameSettings & Extras;
  /** It is a new object whenever the settings or the language may have changed. */
  readonly wording: Wording;
  /** The hint on show. */
  readonly hint: HintOf<P> | null;
  /** In a race, the first action that the rival played, which the player's first is changed to. */
  readonly opening?: ActionOf<P>;
  /** False in a replay, where nobody plays. */
  readonly live: boolean;
  readonly reducedMotion: boolean;
  /** The main pointer is a finger. */
  readonly touch: boolean;
  /** The page or the player has moved keys, so help must not name the default ones. */
  readonly hasMovedKeys: boolean;
  /** The keys of a command, named as they are printed on the player's keyboard. */
  keysOf(command: string): string[];
  /** What `keepLayout` was last given, in this page or with the save that was restored. Check it. */
  readonly layout: Layout;
  /** Keeps a little JSON with the save, such as a scroll position. It writes to storage at once. */
  keepLayout(layout: Layout): void;
  /** Has `render` and then `draw` called soon. */
  requestRender(): void;
  /** Has `draw` called soon. Every change does so too. */
  requestDrawing(): void;
  /** For what `draw` need not show at once, such as a light. It may be called at once or later. */
  drawSoon(draw: () => void): void;
}

/** One oscillator with a quick attack and a natural decay. Times are in seconds. */
export interface Tone {
  hertz: number;
  /** The pitch that it glides to. */
  toHertz?: number;
  length: number;
  delay?: number;
  /** From 0 to 1. */
  volume?: number;
  wave?: OscillatorType;
}

/** What a change sounds like. A replay keeps quiet. */
export interface Report {
  /** For screen readers. A function is called once the change is drawn, and never in a replay. */
  said?: string | (() => string);
  /** Shown in place of the help until the next change, and said. */
  message?: Phrase;
  /** The hint on show is still true, so it stays. */
  keepsHint?: boolean;
  tones?: readonly Tone[];
}

/** Draws a game. */
export interface View<P extends Play = Play> {
  /** A Lit template that holds an element with `part="board"` and `tabindex="0"`. */
  render(): unknown;
  /** Patches the board after each change and render. With it, an action causes no render. */
  draw?(board: HTMLElement): void;
  /** Hears of each change at once, before any drawing. */
  changed?(change: Change<P>): Report | void;
  /** Play time has passed, which in a real-time game it does in every frame. */
  timePassed?(board: HTMLElement): void;
  /** A hint has just come on show. What it returns is said before the hint's reason. */
  hinted?(hint: HintOf<P>): string | void;
  /** Custom properties for the host, if its size depends on the options. */
  shape?(): Shape;
}
