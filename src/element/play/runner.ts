import type { ReactiveElement } from 'lit';
import { formIndex, isAmong, type BaseAction } from '../../engine/actions.js';
import { finderOf } from '../../engine/find-rules.js';
import { openReplay } from '../../engine/open-replay.js';
import { Playback } from '../../engine/playback.js';
import type { Hint } from '../../engine/rules.js';
import { checkDuration, formsOf, type Session } from '../../engine/session.js';
import type { PageValues } from '../base/page-values.js';
import { watchPage } from '../base/presence.js';
import type { Settings } from '../base/settings.js';
import { whileConnected } from '../base/while-connected.js';
import { PagePlace } from '../storage/place.js';
import type { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import type { ScoreCause, Status } from '../types/events.js';
import type { Input } from '../types/input.js';
import type { Menu } from '../types/menu.js';
import type { Change, GameProgress, Layout } from '../types/scene.js';
import type { GameValues, GivenValues } from '../types/settings.js';
import { AttemptKeeper, type Notice } from './attempt-keeper.js';
import type { Attempt } from './attempt.js';
import { Clock, isTimed } from './clock.js';
import {
  causeOf,
  EventQueue,
  kitEvent,
  NO_GAME,
  progressOf,
  queueEvents,
  queueQuit,
} from './game-events.js';
import { GamePicker } from './game-picker.js';
import { optionsFor, replaceChoice } from './menus.js';
import type { Preferences } from './preferences.js';
import { watchSave } from './save-watcher.js';
import {
  GAME_ARRIVED,
  PORT_VERSION,
  type GamePort,
  type Plan,
  type Stake,
  type WrapperRules,
} from './wrapper-rules.js';

export interface RunnerListener {
  /** Runs at once after each change, before its events. */
  changed(change: Change): void;
  timePassed(): void;
  notice(notice: Notice): void;
  /** Whatever the player is holding down. */
  input(): Pick<Input, 'deadline' | 'tick' | 'releaseAll'>;
}

/**
 * The one writer to a game's session. A getter may pick the game again, so that a value can be read
 * straight after it was set, but only commands, updates and the clock send events.
 */
export class Runner implements GamePort {
  readonly version = PORT_VERSION;
  readonly events: EventQueue;
  readonly #host: ReactiveElement;
  readonly #game: GameDefinition;
  readonly #listener: RunnerListener;
  readonly #keeper: AttemptKeeper;
  readonly #picker: GamePicker;
  readonly #clock: Clock;
  /** The game must be picked again. Only a change by the page ends a game in play. */
  #stale?: 'by-page' | 'gently' = 'by-page';
  #progress?: GameProgress;
  /** It is passed on after the change that it came with. */
  #notice?: Notice;
  #visible = false;
  /** A restored turn-based game is in play, but its clock waits for the player. */
  #waits = false;
  #isBehindPanel = false;
  /** The player has pressed Start on a wrapper's cover, which serves for the game's own too. */
  #hasAskedToStart = false;

  constructor(
    host: ReactiveElement,
    game: GameDefinition,
    page: PageValues<GameValues>,
    listener: RunnerListener,
  ) {
    const place = new PagePlace(host);
    this.events = new EventQueue(host, () => ({
      game: game.rules.game,
      id: this.#keeper.attempt.gameId,
    }));
    this.#host = host;
    this.#game = game;
    this.#listener = listener;
    this.#keeper = new AttemptKeeper(game, {
      notice: (notice) => (this.#notice = notice),
      quit: (attempt) => queueQuit(this.events, attempt),
    });
    this.#picker = new GamePicker(game, page, place, this.#keeper, this.events.noteWrite);
    this.#clock = new Clock(game.clock, {
      pass: (ms) => this.#tick(ms),
      untilWake: () => this.#untilWake(),
      stalled: () => this.pause(),
      countChanged: () => host.requestUpdate(),
    });
    page.onChange((names) => {
      if (host.hasUpdated) this.#picker.preferences.overrule(names);
      this.#invalidate(!names.length);
    });
    whileConnected(host, () => host.dispatchEvent(kitEvent(GAME_ARRIVED, {})));
    host.addController({ hostUpdate: () => this.#update() });
    host.addEventListener('focusin', () => {
      if (this.preferences.areOutdated(this.store)) this.#invalidate(true);
    });
    watchSave(host, game.rules.game, place, {
      catchUp: () => this.#prepare(),
      refresh: () => this.#refresh(),
      flush: () => this.#flush(),
      erased: (prefix) => {
        if (this.#picker.forget(prefix)) this.#invalidate(false);
      },
    });
    watchPage(host, (visible) => this.#setVisible(visible));
  }

  get settings(): Settings<GameValues> {
    return this.#picked.settings;
  }

  get plan(): Plan {
    return this.#picked.plan;
  }

  get store(): Store {
    return this.#picked.store;
  }

  get preferences(): Preferences {
    return this.#picked.preferences;
  }

  get attempt(): Attempt {
    this.#pickIfStale();
    return this.#keeper.attempt;
  }

  get session(): Session {
    return this.attempt.session;
  }

  /** The session, with its time counted up to this moment. */
  get sessionNow(): Session {
    this.events.defer(() => this.#clock.catchUp());
    return this.session;
  }

  get status(): Status {
    this.#pickIfStale();
    return this.#keeper.status;
  }

  get layout(): Layout {
    this.#pickIfStale();
    return this.#keeper.layout;
  }

  set layout(layout: Layout) {
    this.#keeper.layout = layout;
  }

  /** 3, 2 or 1 while a player who has resumed is given a moment, and otherwise 0. */
  get count(): number {
    return this.#clock.count;
  }

  /** The game's definition keeps its board hidden until the clock starts. */
  get awaitsStart(): boolean {
    return !!this.#game.startsCovered && this.status === 'ready' && !this.cover;
  }

  /** A wrapper keeps the board hidden until the player presses Start. */
  get cover(): Plan['cover'] {
    return this.attempt.isTouched || this.plan.rival ? undefined : this.plan.cover;
  }

  /** The game stands still, its board hidden, until the player resumes it. */
  get awaitsPlayer(): boolean {
    const awaitsStart = this.awaitsStart || !!this.cover;
    return this.status === 'paused' || awaitsStart || (this.#waits && this.#isTimed);
  }

  /** A timed board can be read only while its clock runs. */
  get hidesBoard(): boolean {
    const isHeld = this.count > 0 || (this.#isBehindPanel && this.status === 'playing');
    return this.awaitsPlayer || (isHeld && this.#isTimed);
  }

  /** What the wrappers have riding on the attempt. */
  get stakes(): Stake[] {
    return this.#picked.wrappers.stakesIn(this.attempt);
  }

  /** The attempt is won and goes on, inside a wrapper that waits for its hand-in. */
  get hasOpenWin(): boolean {
    const { facts, result } = this.attempt;
    return facts.won && !result && this.isWrapped;
  }

  get isWrapped(): boolean {
    return !this.#picked.wrappers.isEmpty;
  }

  /** The text that a wrapper has for every Share button. */
  get wrappersShareText(): string | undefined {
    return this.#picked.wrappers.shareText;
  }

  setRules(rules: WrapperRules, isGentle = false): void {
    this.#picker.wrappers.add(rules);
    this.#invalidate(isGentle);
  }

  removeRules(rules: WrapperRules): void {
    this.#picker.wrappers.delete(rules);
    this.#invalidate(false);
  }

  catchUp(): void {
    if (!this.#picked.isBehind) return;
    this.#invalidate(true);
    this.#pickIfStale();
  }

  send(target: EventTarget, type: string, details: object): void {
    this.events.defer(() => this.events.addFor(target, type, details));
  }

  /** `undefined` goes back to the page's value. */
  setPreference(name: string, value: unknown): void {
    this.preferences.set(this.store, name, value);
    this.#invalidate(true);
  }

  act(action: BaseAction): boolean {
    this.#prepare();
    if (!this.#knows(action) || this.cover) return false;
    const opening = this.plan.rival?.opening;
    if (this.status === 'ready' && opening?.type === action.type) action = opening;
    const isPassive = this.#isPassive(action);
    const resumes = this.#keeper.paused && !isPassive;
    if (resumes || (this.#waits && !isPassive)) this.resume();
    this.#clock.catchUp();
    if (!this.session.act(action)) return resumes;
    this.#commit(causeOf(action), action);
    return true;
  }

  restart(): void {
    this.#prepare();
    // The same board would come again, and as one that the player has seen it would not count.
    if (this.#isOnlyTry && this.status === 'ready' && this.session.hinted) return;
    this.#replace('restart', () => this.#keeper.restart());
  }

  /** Starts a game with options that the player has picked in a menu. They are saved with it. */
  choose(menu: Menu, chosen: GivenValues): void {
    this.#prepare();
    const choices = replaceChoice(menu, this.#keeper.choices, chosen);
    const options = optionsFor(this.#game, this.settings.given, choices);
    this.#replace('restart', () => this.#keeper.restartWith(choices, options));
  }

  load(replay: string): void {
    const { rules, recording } = openReplay(replay, finderOf([this.#game.rules]));
    // A replay that can't be played must throw before anything is given up for it.
    new Playback(rules, recording).finish();
    this.#prepare();
    this.#replace('restore', () => this.#keeper.load(new Playback(rules, recording)));
  }

  startClock(): void {
    this.#prepare();
    if (!this.cover && this.session.startClock()) this.#commit('play');
  }

  /** Ends a game in play, which hands it in. */
  end(): void {
    this.#prepare();
    this.#clock.catchUp();
    if (!this.session.end()) return;
    this.#keeper.paused = false;
    this.#commit('play');
  }

  pause(): void {
    this.#prepare();
    if (this.status !== 'playing') return;
    this.#clock.catchUp();
    this.#listener.input().releaseAll?.();
    this.#letGo();
    this.#waits = false;
    this.#keeper.paused = this.session.status === 'playing';
    this.#commit('play');
  }

  /** Pauses a real-time game whose player's attention is elsewhere. */
  playerLeft(): void {
    if (this.#game.clock === 'frames' && this.settings.values.clock === 'auto') this.pause();
  }

  /** No clock runs behind a panel. A turn-based game goes on by itself when the panel closes. */
  setBehindPanel(isBehindPanel: boolean): void {
    if (isBehindPanel) this.events.defer(() => this.#clock.catchUp());
    this.#isBehindPanel = isBehindPanel;
    this.#setClock();
  }

  /** Pauses a timed game that the page has hidden. */
  boardHidden(): void {
    if (this.#clock.running && this.#isTimed) this.pause();
  }

  resume(): void {
    this.#prepare();
    this.#hasAskedToStart = !!this.cover;
    this.cover?.start();
    if (this.#keeper.paused) {
      // A game may have been saved with something still held.
      this.#letGo();
      this.#keeper.paused = false;
      this.#commit('play');
    } else if (this.#waits) {
      this.#waits = false;
      this.#setClock();
      if (!this.#isTimed) return;
      // This puts any copy in another window behind, so that only one clock runs.
      this.#keeper.save(true);
      this.#host.requestUpdate();
    }
  }

  /** Gives a player who has just resumed a real-time game a moment to find the board. */
  countDown(): void {
    if (this.#game.clock === 'frames' && this.#clock.running) this.#clock.startCountdown();
  }

  advance(ms: number): void {
    checkDuration(ms);
    this.#prepare();
    if (this.status !== 'playing') return;
    this.attempt.setManualClock(true);
    this.#passTime(ms);
  }

  hint(): Hint<BaseAction> | null {
    this.#prepare();
    if (this.awaitsStart) this.startClock();
    this.#clock.catchUp();
    const { attempt } = this;
    const hint = !this.cover && attempt.session.hint();
    if (!hint) return null;
    attempt.update();
    this.#keeper.save(false);
    this.#tellWrappers(true, false);
    return hint;
  }

  get #picked(): GamePicker {
    this.#pickIfStale();
    return this.#picker;
  }

  get #isTimed(): boolean {
    return isTimed(this.#game, this.#keeper.attempt.session);
  }

  get #isOnlyTry(): boolean {
    return this.stakes.some(({ isOnlyTry }) => isOnlyTry);
  }

  #invalidate(isGentle: boolean): void {
    this.#stale = isGentle ? (this.#stale ?? 'gently') : 'by-page';
    this.#host.requestUpdate();
  }

  /** With `cause`, a command has just put another attempt on the board. */
  #pickIfStale(cause?: ScoreCause): void {
    if (!this.#stale) return;
    const isGentle = this.#stale === 'gently';
    const picker = this.#picker;
    this.#stale = undefined;
    this.events.defer(() => {
      if (this.#progress && !cause && !this.#keeper.isBehind()) this.#clock.catchUp();
      cause = picker.pick(isGentle) ?? cause;
      // A wrapper can tell only from the saved game whether it wants that one, or a newer.
      if (picker.wrappers.areOutdated(this.#keeper.attempt)) cause = picker.pick(true) ?? cause;
      for (const wrapper of picker.wrappers) wrapper.planned?.();
      if (cause) this.#commit(cause);
      else this.#setClock();
    });
  }

  #update(): void {
    this.#publish();
    if (!this.#hasAskedToStart || this.cover) return;
    this.#hasAskedToStart = false;
    if (this.awaitsStart) this.startClock();
  }

  #publish(): void {
    this.#pickIfStale();
    this.events.send();
  }

  /** Brings the game and the page up to date, before a command touches the game. */
  #prepare(): void {
    this.catchUp();
    this.#publish();
  }

  /** Puts another attempt on the board. One that a wrapper would not want lost is handed in first. */
  #replace(cause: ScoreCause, swap: () => void): void {
    if (this.hasOpenWin || this.#isOnlyTry) this.end();
    this.#clock.catchUp();
    for (const wrapper of this.#picker.wrappers) wrapper.beforeRestart?.(this.attempt);
    this.#pickIfStale();
    swap();
    this.#invalidate(true);
    this.#pickIfStale(cause);
    this.events.send();
  }

  /** A game that goes on by earlier rules has no use for a later action. Throws on a malformed one. */
  #knows(action: BaseAction): boolean {
    const { rules, forms, options } = this.session;
    if (isAmong(forms, action)) return true;
    formIndex(rules === this.#game.rules ? forms : formsOf(this.#game.rules, options), action);
    return false;
  }

  #isPassive({ type }: BaseAction): boolean {
    return this.#game.passiveActions?.includes(type) ?? false;
  }

  #letGo(): void {
    for (const action of this.#game.letGo ?? []) this.act(action);
  }

  #refresh(): void {
    this.attempt.checkSeen();
    this.store.flush();
    this.#tellWrappers(false, false);
    this.#host.requestUpdate();
  }

  #flush(): void {
    if (!this.#progress) return;
    this.events.defer(() => this.#clock.catchUp());
    this.#keeper.flush();
  }

  /** A copy that is behind must not run into an ending that the real game never had. */
  #tick(ms: number): void {
    const { session } = this.#keeper.attempt;
    const { deadline, time } = session;
    const savesTime = this.#game.clock === 'turns' && this.#isTimed;
    const isNextSecond = (time % 1000) + ms >= 1000;
    const mustLook = deadline <= time + ms || (savesTime && isNextSecond);
    if (mustLook && this.#keeper.isBehind()) this.#prepare();
    if (session !== this.session) return;
    this.#passTime(ms);
    // Time spent thinking must reach a copy in another window too.
    if (savesTime && isNextSecond) this.#keeper.save(false);
  }

  /** Plays each repeat of a held key at its own millisecond, whatever the frame rate. */
  #passTime(ms: number): void {
    const { session } = this;
    const input = this.#listener.input();
    const end = session.time + ms;
    const nextSecond = session.time - (session.time % 1000) + 1000;
    // A listener may pause or restart at any step.
    const goesOn = (): boolean => this.session === session && this.status === 'playing';
    while (goesOn()) {
      const due = input.deadline ?? Infinity;
      session.advance(Math.max(0, Math.min(due, end) - session.time));
      if (session.revision !== this.#progress!.revision) this.#commit('play');
      if (due > end) break;
      if (goesOn() && input.deadline === due) input.tick!();
    }
    this.#listener.timePassed();
    if (end < nextSecond || !goesOn() || !this.#isTimed) return;
    this.events.add('timechange', { time: session.time });
    this.events.send();
  }

  #untilWake(): number {
    const { deadline, time } = this.#keeper.attempt.session;
    return Math.min(deadline - time, this.#isTimed ? 1000 - (time % 1000) : Infinity);
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    if (!this.#progress) return;
    if (!visible) {
      this.playerLeft();
      this.#flush();
    }
    this.#setClock();
  }

  #setClock(): void {
    const isRunnable = this.settings.values.clock === 'auto' && this.#keeper.status === 'playing';
    this.#waits &&= isRunnable;
    this.#clock.running = isRunnable && this.#visible && !this.#waits && !this.#isBehindPanel;
  }

  #tellWrappers(isLive: boolean, isHandedIn: boolean): void {
    const { attempt } = this.#keeper;
    for (const wrapper of this.#picker.wrappers) wrapper.changed?.(attempt, { isLive, isHandedIn });
  }

  /** Passes a change on: to the records and the save, the clock, the wrappers, the view, the page. */
  #commit(cause: ScoreCause, action?: BaseAction): void {
    const { attempt, status } = this.#keeper;
    const { session } = attempt;
    const before = this.#progress;
    const now = (this.#progress = progressOf(session, status));
    const isNewGame = session !== before?.session;
    const { unranked } = attempt;
    const isHandedIn = !isNewGame && attempt.update();
    // The footer says why a game does not count.
    if (attempt.unranked !== unranked) this.#host.requestUpdate();
    if (isNewGame) {
      this.#clock.running = false;
      this.#waits = cause === 'restore';
    } else {
      const isPlayed = action ? !this.#isPassive(action) : now.revision > 0 && !before.revision;
      const isNews = status !== before.status || now.score !== before.score;
      if (isPlayed || isNews) this.#keeper.save(isPlayed);
      if (isPlayed) this.#picker.store.flush();
    }
    this.#clock.endCountdown();
    this.#setClock();
    if (before || cause === 'restore')
      queueEvents(this.events, attempt, before ?? NO_GAME, now, cause);
    this.#tellWrappers(!isNewGame, isHandedIn);
    const isNewState = isNewGame || now.revision !== before.revision;
    this.#listener.changed({ cause, action, before, isNewState });
    if (this.#notice) this.#listener.notice(this.#notice);
    this.#notice = undefined;
    this.events.send();
  }
}
