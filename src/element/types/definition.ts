import type { CSSResultGroup } from 'lit';
import type { OptionSpecs } from '../../engine/options.js';
import type { Phrase } from '../../engine/phrase.js';
import type { ActionOf, BaseOptions, Play, Rules } from '../../engine/rules.js';
import type { GamepadButtonName, Input, Player } from './input.js';
import type { KeyBindings } from './settings.js';
import type { Menu } from './menu.js';
import type { HelpStep, Picture } from './picture.js';
import type { Scene, SessionView, View } from './scene.js';
import type { Words } from './words.js';

/** A figure in the header. Its name is its part, and the key of its label. */
export interface Stat {
  readonly name: string;
  value(): string | number;
}

/** What the result says of a game that is won or over. */
export interface Summary {
  /** Why play ended, if there is more to say than the frame would. */
  readonly cause?: Phrase | false;
  /** One or two telling figures. Without them, it gives the moves and the time. */
  readonly figures?: readonly Phrase[];
}

/** Text as it stands, or a phrase to look up in the game's words. */
export type Line = string | Phrase;

/** What is kept of a result, in the statistics, a daily puzzle and a leaderboard alike. */
export interface Standing {
  readonly score: number;
  /** In milliseconds. */
  readonly time: number;
  /** For a best and a leaderboard's entry, it only says that the score is above 0. */
  readonly won: boolean;
}

/** A game: its rules, what the frame shows of it, a view that draws it and an input that plays it. */
export interface GameDefinition<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = object,
  V extends View<P> = View<P>,
> {
  readonly rules: Rules<Options, P>;
  /** With `frames`, time alone changes the game, so it pauses whenever its player is away. */
  readonly clock: 'turns' | 'frames';
  /** `name` and `instructions` at the least, and a label for each command. */
  readonly words: Words;
  readonly styles?: CSSResultGroup;
  /** Attributes that don't shape the game. Those that do are the rules' options. */
  readonly settings?: OptionSpecs<Extras>;
  /** Those of `settings`, each a whole number or a switch, that the player may change in the settings panel. */
  readonly preferences?: readonly string[];

  /**
   * The default keys. The frame carries out `hint` and `pause` if they are here, and `restart`, which
   * is on R unless it is here.
   */
  readonly keys: KeyBindings;
  /** Letter keys that were chosen for where they lie, as WASD is. Others go by their letter. */
  readonly placedKeys?: readonly string[];
  /** The input's pad is a keyboard: each group is a row, and it shows with a mouse too. */
  readonly needsPad?: boolean;
  /** Commands by the buttons of a gamepad. Without one, the D-pad is the arrow keys, and A is Space. */
  readonly gamepad?: Partial<Record<GamepadButtonName, string>>;
  /** Types of action that never resume a paused game, and are saved with the next other one. */
  readonly passiveActions?: readonly string[];
  /** Passive actions that let go of whatever is held. They are played around every pause. */
  readonly letGo?: readonly ActionOf<P>[];

  /** Names the kind of game that a best result is kept for. It is part of a storage key. */
  variant?(options: Options): string;
  /** Never counts for the best, as a game with a `position` doesn't. */
  isUnranked?(options: Options): boolean;
  /**
   * Play uncovers what the seed has hidden. Only a player's first game on a board counts, and a race
   * does not show the rival's board.
   */
  readonly hidesBoard?: boolean;
  /** The board is hidden until the player presses Start, which starts the clock. */
  readonly startsCovered?: boolean;
  /** The milliseconds after which the rules themselves end play, if they do. */
  duration?(options: Options): number | undefined;

  /** What the player may choose, under the title. */
  readonly menus?: readonly Menu<Options>[];
  /** Figures to show before the frame's own. */
  stats?(session: SessionView<Options, P>): readonly Stat[];
  /** Figures that a replay shows beside the score and the time. */
  replayStats?(session: SessionView<Options, P>): readonly Stat[];
  /** Sound is much of the game, so its button is in the footer and not in the menu. */
  readonly showsSoundButton?: boolean;
  /** The view draws the `score` part, so the header leaves it out. */
  readonly scoreOnBoard?: boolean;
  /** The line of help. Without it, that is the word `instructions`. */
  instructions?(scene: Scene<Options, P, Extras>): Phrase;
  /** About three steps for How to play. Without them, that panel shows the line of help. */
  help?(scene: Scene<Options, P, Extras>): readonly HelpStep[];
  /** Stands for the game on a hub's card. */
  readonly picture?: Picture;
  /** `isWin` is false for a game that was won earlier, was played on, and has now been lost. */
  summary?(session: SessionView<Options, P>, isWin: boolean): Summary;
  /** The words for a result, such as "3/6". They stand wherever its score or time would. */
  describeResult?(result: Standing): Line;
  /** The lines that are shared of a game that is won or over, between its result and the address. */
  share?(session: SessionView<Options, P>): readonly Line[] | string;
  /** Sentences that explain how a game ended. They lie over the header until they are tapped. */
  explanation?(session: SessionView<Options, P>): readonly Phrase[];

  /** Sees a game, be it live, a replay or a rival's, and can't act. */
  view(scene: Scene<Options, P, Extras>): V;
  /** Acts, and draws nothing. */
  input(player: Player<Options, P, Extras>, view: V): Input;
}
