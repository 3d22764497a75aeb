import type { ReactiveElement } from 'lit';
import { formIndex, isAmong, type BaseAction } from '../../engine/actions.js';
import { finderOf } from '../../engine/find-rules.js';
import { openReplay } from '../../engine/open-replay.js';
import { Playback } from '../../engine/playback.js';
import type { BaseOptions, Hint } from '../../engine/rules.js';
import { checkDuration, formsOf, type Session } from '../../engine/session.js';
import { EventQueue, type ScoreCause, type Status } from '../events.js';
import type { GameDefinition } from '../game-definition.js';
import type { GameSettings } from '../game-settings.js';
import type { Input } from '../input/input.js';
import { Match, type Notice } from '../match.js';
import { optionsFor } from '../options-for.js';
import type { Change } from '../scene.js';
import type { GivenValues } from '../settings.js';
import { causeOf, NO_GAME, queueEvents, standingOf, type Standing } from '../standing.js';
import type { Unranked } from '../storage/saved-game.js';
import { isTimed } from '../timing.js';
import type { Backlog } from './backlog.js';
import { Clock } from './clock.js';
import { watchPage } from './presence.js';
import { SaveLink } from './save-link.js';
import type { Settings } from './settings.js';
import { TermsKeeper } from './terms.js';

export type GameValues = BaseOptions & GameSettings;

export interface RunnerListener {
  /** Runs at once after each change, before its events. */
  changed(change: Change): void;
  timePassed(): void;
  /** Something that the player must be told, as the key of its words. */
  notice(key: Notice): void;
  /** Whatever the player is holding down. */
  input(): Pick<Input, 'deadline' | 'tick' | 'releaseAll'>;
}

/** The one writer to a game's session. It keeps storage, the clock and the page in step with it. */
export class Runner {
  readonly terms: TermsKeeper;
  readonly #host: ReactiveElement;
  readonly #game: GameDefinition;
  readonly #settings: Settings<GameValues>;
  readonly #backlog: Backlog;
  readonly #listener: RunnerListener;
  readonly #match: Match<BaseOptions, Session['play']>;
  readonly #events: EventQueue;
  readonly #clock: Clock;
  readonly #link: SaveLink;
  #standing?: Standing;
  #visible = false;
  /** A restored turn-based game is in play, but its clock waits for the player. */
  #waits = false;

  constructor(
    host: ReactiveElement,
    game: GameDefinition,
    settings: Settings<GameValues>,
    backlog: Backlog,
    listener: RunnerListener,
  ) {
    this.#host = host;
    this.#game = game;
    this.#settings = settings;
    this.#backlog = backlog;
    this.#listener = listener;
    this.#match = new Match(game);
    this.#events = new EventQueue(host, game.rules.game);
    this.#clock = new Clock(game.clock, {
      pass: (ms) => this.#tick(ms),
      untilWake: () => this.#untilWake(),
      stalled: () => this.pause(),
      countChanged: () => host.requestUpdate(),
    });
    this.terms = new TermsKeeper(settings as unknown as Settings<GameSettings>);
    this.#link = new SaveLink(host, game.rules, {
      catchUp: () => this.#catchUp(),
      refresh: () => this.#refresh(),
    });
    settings.refine((values, given) => ({
      ...values,
      ...optionsFor(this.#game, values, given, this.#match.choices),
    }));
    settings.onResolved((byPage) => this.#configure(byPage));
    watchPage(host, (visible) => this.#setVisible(visible));
  }

  get match(): Match<BaseOptions, Session['play']> {
    this.#settings.resolve();
    return this.#match;
  }

  get session(): Session {
    return this.match.session;
  }

  /** The session, with its time counted up to this moment. */
  get sessionNow(): Session {
    this.#clock.catchUp();
    return this.session;
  }

  get status(): Status {
    return this.match.status;
  }

  /** 3, 2 or 1 while a player who has resumed is given a moment, and otherwise 0. */
  get count(): number {
    return this.#clock.count;
  }

  /** The game stands still, its board hidden, until the player resumes it. */
  get awaitsPlayer(): boolean {
    return this.status === 'paused' || (this.#waits && this.#isTimed);
  }

  /** A timed board can be read only while its clock runs. */
  get hidesBoard(): boolean {
    return this.awaitsPlayer || (this.count > 0 && this.#isTimed);
  }

  /** Why this game does not count for the best. */
  get unranked(): Unranked | undefined {
    return this.match.unranked;
  }

  act(action: BaseAction): boolean {
    this.#catchUp();
    if (!this.#knows(action)) return false;
    if (this.status === 'ready') action = this.terms.beforeStart(action);
    const isPassive = this.#isPassive(action);
    const resumes = this.#match.paused && !isPassive;
    if (resumes || (this.#waits && !isPassive)) this.resume();
    if (!this.sessionNow.act(action)) return resumes;
    this.#commit(causeOf(action), action);
    return true;
  }

  restart(): void {
    this.#catchUp();
    this.terms.beforeRestart();
    this.match.restart();
    this.#commit('restart');
  }

  load(replay: string): void {
    const { rules, recording } = openReplay(replay, finderOf([this.#game.rules]));
    const session = new Playback(rules, recording).finish();
    this.#catchUp();
    this.terms.beforeRestart();
    this.match.load(session);
    this.#commit('restore');
  }

  end(): void {
    this.#catchUp();
    if (!this.sessionNow.end()) return;
    this.#match.paused = false;
    this.#commit('play');
  }

  pause(): void {
    this.#catchUp();
    if (this.status !== 'playing') return;
    this.#clock.catchUp();
    this.#listener.input().releaseAll?.();
    this.#letGo();
    this.#waits = false;
    this.#match.paused = this.session.status === 'playing';
    this.#commit('play');
  }

  /** Pauses a real-time game whose player's attention is elsewhere. */
  playerLeft(): void {
    if (this.#game.clock === 'frames' && this.#settings.values.clock === 'auto') this.pause();
  }

  resume(): void {
    this.#catchUp();
    if (this.match.paused) {
      // A game may have been saved with something still held.
      this.#letGo();
      this.#match.paused = false;
      this.#commit('play');
    } else if (this.#waits) {
      this.#waits = false;
      this.#setClock();
      if (this.#isTimed) this.#host.requestUpdate();
    }
  }

  /** Gives a player who has just resumed a real-time game a moment to find the board. */
  countDown(): void {
    if (this.#game.clock === 'frames' && this.#clock.running) this.#clock.startCountdown();
  }

  advance(ms: number): void {
    checkDuration(ms);
    this.#catchUp();
    if (this.status !== 'playing') return;
    this.#match.moveClockByHand();
    this.#passTime(ms);
  }

  /** Finds a hint, which costs the game its place among the bests. */
  hint(): Hint<BaseAction> | null {
    this.#catchUp();
    const hint = this.sessionNow.hint();
    this.#match.keepScore();
    if (hint) this.#match.save(false);
    return hint;
  }

  /** Sends an event that tells of no change. */
  send: EventQueue['add'] = (type, details) => {
    this.#events.add(type, details);
    this.#events.send();
  };

  /** Starts a game with options that the player picked. They are saved with it. */
  choose(choices: GivenValues): void {
    this.#catchUp();
    this.#match.choices = choices;
    this.#settings.invalidate();
    if (this.match.isLoaded) this.restart();
    else this.#match.save(true);
  }

  get #isTimed(): boolean {
    return isTimed(this.#game, this.#match.session);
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

  /** Takes up a newer game from the save, or from another place's, before this one is touched. */
  #catchUp(): void {
    this.#backlog.flush();
    const slot = this.#link.slotFor(this.#settings.values);
    if (slot !== this.#match.slot || this.#match.isBehind) this.#configure(false);
  }

  #refresh(): void {
    this.match.refresh();
    this.#host.requestUpdate();
  }

  /** A copy that is behind must not run into an ending that the real game never had. */
  #tick(ms: number): void {
    const { session, slot } = this.#match;
    if (session.deadline <= session.time + ms && slot?.isBehind) this.#catchUp();
    else this.#passTime(ms);
  }

  /** Plays each repeat of a held key at its own millisecond, whatever the frame rate. */
  #passTime(ms: number): void {
    const { session } = this;
    const input = this.#listener.input();
    const end = session.time + ms;
    // A listener may pause or restart at any step.
    const goesOn = (): boolean => this.session === session && this.status === 'playing';
    while (goesOn()) {
      const due = input.deadline ?? Infinity;
      session.advance(Math.max(0, Math.min(due, end) - session.time));
      if (session.revision !== this.#standing!.revision) this.#commit('play');
      if (due > end) break;
      if (goesOn() && input.deadline === due) input.tick!();
    }
    this.#listener.timePassed();
  }

  #untilWake(): number {
    const { deadline, time } = this.#match.session;
    return Math.min(deadline - time, this.#isTimed ? 1000 - (time % 1000) : Infinity);
  }

  #configure(byPage: boolean): void {
    this.#backlog.flush();
    const match = this.#match;
    const { values, given } = this.#settings;
    match.persistent = values.storage;
    if (!match.slot?.isBehind) this.#clock.catchUp();
    const slot = this.#link.slotFor(values);
    const cause = match.configure(
      slot,
      () => optionsFor(this.#game, values, given, this.#match.choices),
      !byPage,
    );
    if (cause) return this.#commit(cause);
    Object.assign(values, match.options);
    this.#setClock();
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    if (!this.#standing) return;
    if (!visible) {
      this.#backlog.flush();
      this.#clock.catchUp();
      this.playerLeft();
      if (this.#match.status === 'playing') this.#match.save(false);
    }
    this.#setClock();
  }

  #setClock(): void {
    const isAuto = this.#settings.values.clock === 'auto';
    this.#waits &&= isAuto && this.#match.status === 'playing';
    this.#clock.running =
      isAuto && this.#visible && !this.#waits && this.#match.status === 'playing';
  }

  /** Brings storage, the clock, the view and the page up to date with the match. */
  #commit(cause: ScoreCause, action?: BaseAction): void {
    const match = this.#match;
    const { session, status } = match;
    const before = this.#standing;
    const now = (this.#standing = standingOf(session, status));
    const isNewGame = session !== before?.session;
    if (isNewGame) {
      this.#clock.running = false;
      this.#waits = cause === 'restore';
      Object.assign(this.#settings.values, match.options);
    } else {
      if (this.#settings.values.clock === 'manual') match.moveClockByHand();
      this.#keep(before, now, !!action && !this.#isPassive(action));
    }
    this.#clock.endCountdown();
    this.#setClock();
    if (before || cause === 'restore') queueEvents(this.#events, before ?? NO_GAME, now, cause);
    const isNewState = isNewGame || now.revision !== before.revision;
    this.#listener.changed({ cause, action, before, isNewState });
    // A save that waits may yet find that storage is full.
    if (match.notice || this.#backlog.isWaiting) this.#backlog.add(this.#passNotice);
    this.#events.send();
  }

  #keep(before: Standing, now: Standing, played: boolean): void {
    const isMilestone = now.status !== before.status || now.won !== before.won;
    if (!played && !isMilestone && now.score === before.score) return;
    this.#backlog.add(() => {
      this.#match.keepScore();
      this.#match.save(played);
    });
    // Those who hear of a start or a result may look for it in storage.
    if (isMilestone) this.#backlog.flush();
  }

  readonly #passNotice = (): void => {
    const { notice } = this.#match;
    this.#match.notice = undefined;
    if (notice) this.#listener.notice(notice);
  };
}
