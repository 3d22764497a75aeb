import { writeReplay } from '../engine/replay-format.js';
import type { ActionOf, BaseOptions, Play, StateOf } from '../engine/rules.js';
import { formIndex, type BaseAction } from '../engine/actions.js';
import { checkDuration, type Session } from '../engine/session.js';
import { watchPage } from './controllers/presence.js';
import { EventQueue, type ScoreCause, type Status } from './events.js';
import type { GameDefinition, GameSettings } from './game-definition.js';
import { KitElement } from './kit-element.js';
import { Match } from './match.js';
import { readForgivingly, type GivenValues } from './settings.js';
import { NO_GAME, queueEvents, standingOf, type Standing } from './standing.js';
import type { Best } from './storage/bests.js';
import { pageSaveName } from './storage/save-key.js';
import { SaveSlot } from './storage/save-slot.js';

/** Turns the page's time into play time, which it hands to `passTime`. */
export interface Clock {
  running: boolean;
  /** Counts the time up to now, unless that must wait for a frame. */
  catchUp?(): void;
}

/** One step of a game: an action, the clock, a pause, or another game altogether. */
export interface Change<Action> {
  /** `restart` and `restore` bring a new session. */
  readonly cause: ScoreCause;
  readonly action?: Action;
  /** Absent for an element's first game. */
  readonly before?: Standing;
  /** False for a mere pause or resume. */
  readonly isNewState: boolean;
}

const causeOf = (action?: BaseAction): ScoreCause => (action?.type === 'undo' ? 'undo' : 'play');

/**
 * A game as a page's scripts see it: its properties, methods and events. It draws nothing.
 *
 * @fires {GameEventMap['gamestart']} gamestart - The first action of a game: `{ game }`.
 * @fires {GameEventMap['statuschange']} statuschange - `status` changed: `{ game, status }`.
 * @fires {GameEventMap['statechange']} statechange - `state` changed: `{ game }`.
 * @fires {GameEventMap['score']} score - The score changed: `{ game, score, delta, cause }`. `cause` is `play`, `undo`, `restart` or `restore`.
 * @fires {GameEventMap['win']} win - The goal was reached, once in a game: `{ game, score, time }`.
 * @fires {GameEventMap['gameover']} gameover - Play ended: `{ game, score, won, time, replay }`.
 * @cssstate ready - No action has been played yet.
 * @cssstate playing - The game is under way.
 * @cssstate paused - The game is paused, and its board hidden.
 * @cssstate over - Play has ended.
 * @cssstate won - The goal has been reached.
 */
export abstract class GameHost<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = unknown,
> extends KitElement<Options & GameSettings & Extras> {
  static game: GameDefinition;
  /** Time alone changes the game, so a restored one comes back paused. */
  static realTime = false;

  /**
   * Any text: the same seed and moves give the same game everywhere. `daily` is today's UTC date.
   * @attr seed
   */
  declare seed: string | null;

  /**
   * A starting board, with rows split by `/` or line ends.
   * @attr position
   */
  declare position: string | null;

  /**
   * Keeps the game and the best results in the browser. Off reads and writes nothing.
   * @attr storage
   */
  declare storage: boolean;

  /**
   * Names this game's save for the whole site. Without it, each page keeps its own.
   * @attr storage-key
   */
  declare storageKey: string | null;

  /**
   * `manual` is for tests: time passes only through `advance`, and the game never pauses itself.
   * @attr clock
   */
  declare clock: 'auto' | 'manual';

  protected readonly game = (this.constructor as typeof GameHost).game as GameDefinition<
    Options,
    P
  >;
  protected abstract readonly timer: Clock;
  readonly #match = new Match(this.game);
  readonly #events = new EventQueue(this, this.game.rules.game);
  readonly #states = this.attachInternals().states;
  #standing?: Standing;
  #pageSaveName?: string;
  #visible = false;

  constructor() {
    super();
    watchPage(this, (visible) => {
      this.#visible = visible;
      if (!this.#standing) return;
      if (!visible) {
        this.timer.catchUp?.();
        this.playerLeft?.();
        if (this.#match.status === 'playing') this.#match.save(false);
      }
      this.#setTimer();
      // Another tab may have raised the best meanwhile.
      this.requestUpdate();
    });
  }

  /** A whole number. */
  get score(): number {
    return this.session.play.score;
  }

  /** The best result of this kind of game: the higher score, or of equal ones the shorter time. */
  get best(): Best | null {
    return this.match.readBest();
  }

  /** `ready` until the first action that changes something, then `playing`, `paused` or `over`. */
  get status(): Status {
    return this.match.status;
  }

  /** Whether the game's goal was reached. */
  get won(): boolean {
    return this.session.play.won;
  }

  /** Whole milliseconds of play, pauses left out. */
  get time(): number {
    return this.#sessionNow.time;
  }

  /** A plain JSON snapshot; changing it changes nothing. */
  get state(): StateOf<P> {
    return this.session.state;
  }

  /** The game so far as one URL-safe string, for `verify` and `<game-replay>`. */
  get replay(): string {
    return writeReplay(this.#sessionNow);
  }

  /**
   * Plays one action and returns whether anything changed. It resumes a paused game, and throws on
   * a malformed action.
   */
  act(action: ActionOf<P>): boolean {
    formIndex(this.session.forms, action);
    const resumes = this.#match.paused && !this.#isPassive(action);
    if (resumes) this.resume();
    if (!this.#sessionNow.act(action)) return resumes;
    this.#commit(causeOf(action), action);
    return true;
  }

  /** Goes back to `ready`, with the same board if `seed` or `position` is set. */
  restart(): void {
    this.match.restart();
    this.#match.save(true);
    this.#commit('restart');
  }

  /** Stops the clock and hides the board of a game in play. */
  pause(): void {
    if (this.status !== 'playing') return;
    this.timer.catchUp?.();
    this.releaseInput?.();
    this.#match.paused = this.session.status === 'playing';
    this.#commit('play');
  }

  /** Goes on with a paused game, at once. */
  resume(): void {
    if (!this.match.paused) return;
    this.#match.paused = false;
    this.#commit('play');
  }

  /** Lets whole milliseconds pass in a game in play. It is meant for `clock="manual"`. */
  advance(ms: number): void {
    checkDuration(ms);
    if (this.status !== 'playing') return;
    this.#match.practice = true;
    this.passTime(ms);
  }

  protected get match(): Match<Options, P> {
    return this.settings && this.#match;
  }

  protected get session(): Session<Options, P> {
    return this.match.session;
  }

  /** Every stretch of play time comes through here, also under a manual clock. */
  protected passTime(ms: number): void {
    const { session } = this;
    if (this.#match.paused) return;
    session.advance(ms);
    if (session.revision !== this.#standing!.revision) this.#commit('play');
  }

  /** Runs at once after each change, before its events. */
  protected abstract afterChange(change: Change<ActionOf<P>>): void;

  /** Lets go of held keys and fingers. It runs before a pause, and when focus leaves. */
  protected releaseInput?(): void;

  /** The clock may have started or stopped. */
  protected clockChanged?(): void;

  /** The page is hidden, or the player's attention is elsewhere. */
  protected playerLeft?(): void;

  /** Whether the page has left the game's `choiceUnless` options to the player. */
  protected get offersChoice(): boolean {
    return this.#leavesChoice(this.given);
  }

  /** Starts a game with options that the player picked. They are saved with it. */
  protected choose(choices: GivenValues): void {
    this.#match.choices = choices;
    this.invalidate();
    this.match.save(true);
  }

  /** Shows a session that something else plays, after its `action` if it has just taken one. */
  protected watch(session: Session<Options, P>, action?: ActionOf<P>): void {
    const isNew = session !== this.session;
    if (isNew) this.#match.adopt(session);
    if (isNew || session.revision !== this.#standing!.revision) {
      this.#commit(isNew ? 'restore' : causeOf(action), action);
    }
    this.passTime(0);
  }

  protected override readSettings(given: GivenValues): Options & GameSettings & Extras {
    const choices = this.#leavesChoice(given) && this.#match.choices;
    // A damaged save's choices are dropped without a word, as the page did not set them.
    const settings = choices
      ? readForgivingly((all) => super.readSettings({ ...all, ...given }), { ...choices }, [])
      : super.readSettings(given);
    return { ...settings, ...this.game.rules.complete?.(settings) };
  }

  protected override settingsResolved(byPage: boolean): void {
    const match = this.#match;
    const slot = this.#findSlot();
    const savedChoices = slot !== match.slot && !match.session?.revision && slot?.notes.choices;
    if (savedChoices) {
      match.choices = savedChoices;
      Object.assign(this.settings, this.readSettings(this.given));
    }
    match.bests.persistent = this.settings.storage;
    this.timer.catchUp?.();
    const cause = match.configure(this.settings, slot, !byPage);
    const { realTime } = this.constructor as typeof GameHost;
    if (cause === 'restore') match.paused = realTime && match.status === 'playing';
    if (cause) this.#commit(cause);
    else this.#setTimer();
  }

  get #sessionNow(): Session<Options, P> {
    this.timer.catchUp?.();
    return this.session;
  }

  #isPassive({ type }: BaseAction): boolean | undefined {
    return this.game.passiveActions?.includes(type);
  }

  #leavesChoice(given: GivenValues): boolean {
    return this.game.choiceUnless?.every((name) => !(name in given)) ?? false;
  }

  #findSlot(): SaveSlot | undefined {
    const { storage, storageKey } = this.settings;
    if (!storage) return;
    if (!storageKey && this.isConnected) this.#pageSaveName ??= pageSaveName(this);
    const place = storageKey ? `key:${storageKey}` : this.#pageSaveName;
    const name = `${this.game.rules.game}:${place}`;
    if (place) return name === this.#match.slot?.name ? this.#match.slot : new SaveSlot(name);
  }

  #setTimer(): void {
    this.timer.running =
      this.#visible && this.settings.clock === 'auto' && this.#match.status === 'playing';
    this.clockChanged?.();
  }

  /** Brings storage, the clock, the view and the page up to date with the match. */
  #commit(cause: ScoreCause, action?: ActionOf<P>): void {
    const match = this.#match;
    const { session, status } = match;
    const before = this.#standing;
    const now = (this.#standing = standingOf(session, status));
    if (session === before?.session) {
      match.practice ||= this.settings.clock === 'manual';
      if (now.score !== before.score || status === 'over') match.offerResult();
      const played = !!action && !this.#isPassive(action);
      if (played || now.score !== before.score || status !== before.status) match.save(played);
    } else {
      this.timer.running = false;
    }
    if (session !== before?.session || status !== before.status || now.won !== before.won) {
      this.#setTimer();
      this.#states.clear();
      this.#states.add(status);
      if (now.won) this.#states.add('won');
      this.requestUpdate();
    }
    if (before || cause === 'restore') queueEvents(this.#events, before ?? NO_GAME, now, cause);
    const isNewState = session !== before?.session || now.revision !== before.revision;
    this.afterChange({ cause, action, before, isNewState });
    this.#events.send();
  }
}
