import type { CSSResultGroup } from 'lit';
import { writeReplay } from '../engine/replay-format.js';
import type {
  ActionOf,
  BaseOptions,
  Ending,
  Play,
  PlayerAction,
  StateOf,
} from '../engine/rules.js';
import { LiveGame } from './live-game.js';
import type { GameValues, Omission, KeyBindings } from './types/settings.js';
import { PORT, type GamePort } from './play/wrapper-rules.js';
import type { Status } from './types/events.js';
import { frameStyles } from './frame/styles/index.js';
import type { View } from './types/scene.js';
import type { GameDefinition } from './types/definition.js';
import { KitElement } from './base/kit-element.js';
import type { Best } from './storage/bests.js';
import type { Settings } from './base/settings.js';
import { renderProblems } from './view/pieces.js';

/**
 * The public face of every game. The work is done by its `LiveGame`.
 *
 * @fires {GameEventMap['gamestart']} gamestart - The first action of a game: `{ game, id }`.
 * @fires {GameEventMap['statuschange']} statuschange - `status` changed: `{ game, id, status }`.
 * @fires {GameEventMap['statechange']} statechange - `state` changed: `{ game, id }`.
 * @fires {GameEventMap['score']} score - The score changed: `{ game, id, score, delta, cause }`. `cause` is `play`, `undo`, `restart` or `restore`.
 * @fires {GameEventMap['win']} win - The goal was reached, once in a game: `{ game, id, score, time }`.
 * @fires {GameEventMap['gameover']} gameover - Play ended: `{ game, id, score, won, time, replay, ending, moves, seed, assisted, variant, counts, newBest, again }`. `counts` says that it counts for the best, and `again` that it had already ended once, before an undo.
 * @fires {GameEventMap['gamequit']} gamequit - A game in play was given up for another: `{ game, id, score, time }`.
 * @fires {GameEventMap['timechange']} timechange - Another second has passed in a timed game: `{ game, id, time }`.
 * @fires {GameEventMap['saved']} saved - The game, or an element around it, has written to storage: `{ game, id }`.
 * @fires {GameEventMap['hint']} hint - A hint was shown: `{ game, id, action, reason }`.
 * @fires {GameEventMap['share']} share - A text is about to be shared: `{ game, id, text }`. Cancel it to share in your own way.
 * @cssstate ready - No action has been played yet.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused, and its board hidden.
 * @cssstate over - Play has ended.
 * @cssstate won - The goal has been reached.
 * @slot header - Replaces the row above the board.
 * @slot toolbar - Replaces the row of buttons.
 * @slot result - Replaces the result, and shows whenever that would.
 * @slot gameover - Shown with the result.
 * @slot help - Replaces the steps of How to play.
 * @csspart frame - The whole game.
 * @csspart header - The row above the board.
 * @csspart title - The game's name.
 * @csspart menus - The line under the name, with the player's choices.
 * @csspart points - The points that rise beside the score.
 * @csspart score - The score, with its label.
 * @csspart best - The best result, with its label.
 * @csspart time - The time played or left, with its label, where time counts.
 * @csspart moves-left - The moves left under a `move-limit`, with their label.
 * @csspart board - The playing field.
 * @csspart footer - The message and the toolbar.
 * @csspart message - The line below the board, with help or a hint.
 * @csspart toolbar - The row of buttons.
 * @csspart more - The menu behind the last button.
 * @csspart dialog - The result, a question or a panel.
 * @csspart dialog-title - Its heading.
 * @csspart backdrop - Dims the game behind a question or a panel.
 * @csspart field - A field for a number, or a menu, in a panel.
 * @csspart switch - A switch in the settings. It is `pressed` while it is on.
 * @csspart key-button - Shows a command's keys in the settings. It is `pressed` while it waits for another.
 * @csspart confetti - The burst for a win or a new best.
 * @csspart offer - Holds the `copy-button` or the `share-text`.
 * @csspart result - A figure in the result.
 * @csspart curtain - The panel on a board that waits for its player.
 * @csspart countdown - The count before a real-time game goes on.
 * @csspart notice - Asks to confirm a restart where there are no dialogs.
 * @csspart button - Every button.
 * @csspart hint-button - Asks for a hint, in a game that has them.
 * @csspart pause-button - Pauses and resumes, where time counts.
 * @csspart restart-button - Restarts, after a question if a game is under way.
 * @csspart more-button - Opens the menu of other buttons.
 * @csspart sound-button - Turns sound on and off.
 * @csspart help-button - Opens How to play. It is in the menu, and for a new player beside it too.
 * @csspart help - The content of How to play.
 * @csspart help-step - One of its steps.
 * @csspart picture - A step's picture.
 * @csspart picture-mark - A number or a sign in a picture. With `color: inherit` it is black or white, to suit its cell.
 * @csspart settings-button - Opens the player's settings.
 * @csspart fullscreen-button - Enters and leaves full screen.
 * @csspart resume-button - Resumes, on the curtain.
 * @csspart retry-button - Plays again, in the result.
 * @csspart share-button - Shares the result.
 * @csspart copy-button - Copies the shared text, beside the system's share sheet.
 * @csspart share-text - The text to share, where it can't be copied for the player.
 * @csspart dismiss-button - Closes that text, or its Copy button.
 * @csspart finish-button - Hands in a game as it stands, inside a daily puzzle, a race or a leaderboard.
 * @csspart close-button - Closes the result or a panel.
 * @csspart continue-button - Closes a dialog and plays on.
 * @csspart confirm-button - Answers a question with yes.
 * @cssprop --tile-arcade-confetti - One colour for all the confetti.
 * @cssprop --tile-arcade-board - The colour of the board.
 * @cssprop --tile-arcade-cell - The colour of an empty cell.
 */
export abstract class GameElement<P extends Play = Play> extends KitElement<GameValues> {
  /** What `defineGame` was given. */
  static definition: GameDefinition;
  static override styles: CSSResultGroup = frameStyles;

  /**
   * Any text: the same seed and moves give the same game everywhere. `daily` is today's UTC date.
   * @attr seed
   */
  declare seed: BaseOptions['seed'];

  /**
   * Play ends after this many seconds, up to a day: `90`, `90s`, `1:30` or `2m`.
   * @attr time-limit
   */
  declare timeLimit: number | null;

  /**
   * Play ends after this many moves.
   * @attr move-limit
   */
  declare moveLimit: number | null;

  /**
   * Reaching this score wins and ends play.
   * @attr score-goal
   */
  declare scoreGoal: number | null;

  /**
   * Plays sounds. The player's own choice wins over the value that the game starts with.
   * @attr sound
   */
  declare sound: boolean;

  /**
   * Off shows the board alone, for hosts that draw their own header, buttons and dialogs. With `pad="on"` the pad stays.
   * @attr controls
   */
  declare controls: boolean;

  /**
   * What the player is not offered: any of `restart`, `hint`, `sound`, `dialog`, `menu`, `help`, `settings`, `share` and `fullscreen`.
   * @attr omit
   */
  declare omit: readonly Omission[];

  /**
   * Other keys for actions, by `KeyboardEvent.code`, such as `restart: KeyN; left: KeyH ArrowLeft`.
   * @attr keys
   */
  declare keys: KeyBindings;

  /**
   * Whether a game that has a touch pad shows it. `auto` does on a device with a touch screen.
   * @attr pad
   */
  declare pad: 'auto' | 'on' | 'off';

  /**
   * Keeps the game, the best results and the player's settings in the browser. Off reads and writes nothing.
   * @attr storage
   */
  declare storage: boolean;

  /**
   * Names this game's save for the whole site. Without it, each page keeps its own.
   * @attr storage-key
   */
  declare storageKey: string | null;

  /**
   * Any id of the signed-in reader. All that is stored for them is kept apart from other users' data.
   * @attr user
   */
  declare user: string | null;

  /**
   * The address in a shared text, for a game in a frame on another site. Without it, that is the page's own.
   * @attr share-url
   */
  declare shareUrl: string | null;

  /**
   * `manual` is for tests: time passes only through `advance`, and the game never pauses itself.
   * @attr clock
   */
  declare clock: 'auto' | 'manual';

  readonly #live: LiveGame = new LiveGame(
    this,
    (this.constructor as typeof GameElement).definition,
    {
      page: this.page,
      locale: this.locale,
      appearance: this.appearance,
    },
  );
  readonly #runner = this.#live.runner;
  /** @internal For the elements around a game. */
  readonly [PORT]: GamePort = this.#runner;

  /** The game's name, in the language on screen. */
  get displayName(): string {
    return this.locale.wording.text('name');
  }

  /** Names this one game, through reloads once it has begun. Every event's detail has it as `id`. */
  get gameId(): string {
    return this.#runner.attempt.gameId;
  }

  /** A whole number. */
  get score(): number {
    return this.#runner.session.score;
  }

  /** The best result of this kind of game: the higher score, or of equal ones the shorter time. */
  get best(): Best | null {
    const { best } = this.#runner.attempt;
    return best && { ...best };
  }

  /** The name that this kind of game's best and results are kept under; `null` on a set board. */
  get variant(): string | null {
    return this.#runner.attempt.variant?.name ?? null;
  }

  /** What makes a result better: the higher `score`, or the shorter `time` of a win. */
  get ranking(): 'score' | 'time' {
    return this.#runner.session.isRace ? 'time' : 'score';
  }

  /** `ready` until the first action that changes something, then `playing`, `paused` or `over`. */
  get status(): Status {
    return this.#runner.status;
  }

  /** Whether the game's goal was reached. */
  get won(): boolean {
    return this.#runner.session.won;
  }

  /** Why play is over: `goal`, `time`, `moves`, `stopped` or `lost`. Until then it is `null`. */
  get ending(): Ending | null {
    return this.#runner.session.ending;
  }

  /** The moves made, as `move-limit` counts them. */
  get moves(): number {
    return this.#runner.session.moves;
  }

  /** Whole milliseconds of play, pauses left out. */
  get time(): number {
    return this.#runner.sessionNow.time;
  }

  /** A plain JSON snapshot; changing it changes nothing. */
  get state(): StateOf<P> {
    return this.#runner.session.state as StateOf<P>;
  }

  /** The game so far as one URL-safe string, for `verify` and `<game-replay>`. */
  get replay(): string {
    return writeReplay(this.#runner.sessionNow);
  }

  /**
   * Plays one action and returns whether anything changed. It resumes a paused game, and throws on
   * a malformed action.
   */
  act(action: PlayerAction<P>): boolean {
    return this.#runner.act(action);
  }

  /** Goes back to `ready`, with the same board if `seed` or `position` is set. */
  restart(): void {
    this.#runner.restart();
  }

  /**
   * Carries on from a replay of this game, with its options until the next restart. The game is
   * saved, and never counts for a best. A bad replay throws a `ReplayError` and changes nothing.
   */
  load(replay: string): void {
    this.#runner.load(replay);
  }

  /** Starts the clock of a ready turn-based game before its first action, which uncovers its board. */
  startClock(): void {
    this.#runner.startClock();
  }

  /** Ends a game in play for good, with its score standing. */
  end(): void {
    this.#runner.end();
  }

  /** Stops the clock and hides the board of a game in play. */
  pause(): void {
    this.#runner.pause();
  }

  /** Goes on with a paused game, at once. */
  resume(): void {
    this.#runner.resume();
  }

  /** Lets whole milliseconds pass in a game in play. It is meant for `clock="manual"`. */
  advance(ms: number): void {
    this.#runner.advance(ms);
  }

  /** Shows a hint and resolves to it, or to `null` where there is none. */
  async hint(): Promise<{ action: ActionOf<P>; reason: string } | null> {
    const hint = this.#live.showHint();
    if (hint && this.isConnected) await this.updateComplete;
    return hint;
  }

  /** Does what the Share button does. Call it in a click, as browsers share and copy only then. */
  share(): Promise<void> {
    return this.#live.share();
  }

  /** Opens How to play, as its button does. The clock stands still until the player closes it. */
  showHelp(): void {
    this.#live.showHelp();
  }

  /** Opens the player's settings, also where the page has left their button out. */
  showSettings(): void {
    this.#live.showSettings();
  }

  /** Closes the result, as its Close and Keep going buttons do. */
  closeResult(): void {
    this.#live.closeResult();
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#live.focus.take(options);
  }

  /** Takes the keys from the game. */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** The game's view, for a subclass that makes a command of it public. */
  protected get liveView(): View<P> {
    return this.#live.view as View<P>;
  }

  protected override get settings(): Settings<GameValues> {
    return this.#runner.settings;
  }

  protected override render(): unknown {
    const shape = this.#live.view.shape?.();
    if (shape) this.styleSheets?.setShape(shape);
    return [renderProblems(this.settings.problems), this.#live.render()];
  }
}
