import { completeOptions, differingOption, specsOf } from '../../engine/game-options.js';
import { refuse, sameValue, tidy } from '../../engine/options.js';
import { Playback } from '../../engine/playback.js';
import { changedOptions } from '../../engine/replay-format.js';
import { rulesAt, type BaseOptions, type Rules } from '../../engine/rules.js';
import { Session } from '../../engine/session.js';
import { readNumbers, writeNumbers } from '../../engine/varint.js';
import { isBlocked } from '../storage/browser-storage.js';
import { isSamePlace, type Place } from '../storage/place.js';
import type { SaveSlot } from '../storage/save-slot.js';
import type { Progress, SavedGame, Setup } from '../storage/saved-game.js';
import type { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import type { Status } from '../types/events.js';
import type { Layout } from '../types/scene.js';
import type { GivenValues } from '../types/settings.js';
import { Attempt } from './attempt.js';
import { LeftGames } from './left-games.js';

/** What the player should be told about their save. */
export type Notice = 'damaged' | 'storage-full';

export interface KeeperListener {
  notice(notice: Notice): void;
  /** A new game is about to take this one's place. */
  quit(attempt: Attempt): void;
}

/** The game that the element should show next. */
export interface Wanted {
  readonly rules: Rules;
  /** The seed may be `daily`, or unset. */
  readonly options: BaseOptions;
  /** The options were dealt by a wrapper, and never replace a game that has been touched. */
  readonly isDealt?: boolean;
}

/** How an element came to its place: it `stays`, `arrives` with nothing to lose, or `moves` on. */
export type Arrival = 'stays' | 'arrives' | 'moves';

const isDaily = (seed: string | null): boolean => seed !== null && tidy(seed) === 'daily';
const today = (): string => new Date().toISOString().slice(0, 10);

let lastStart = 0;
/** The time, but never the same twice, as it also names an attempt. */
const newStart = (): number => (lastStart = Math.max(Date.now(), lastStart + 1));

/** Holds an element's attempt: it starts one or takes one from the save, and saves it. */
export class AttemptKeeper {
  /** There is one from the first `pick` on. */
  attempt!: Attempt;
  paused = false;
  /** The options that the player has picked in the game's menus. */
  choices: GivenValues = {};
  readonly #game: GameDefinition;
  readonly #listener: KeeperListener;
  readonly #leftGames: LeftGames;
  #store!: Store;
  #place?: Place;
  #slot?: SaveSlot;
  #wanted!: Wanted;
  #layout: Layout = {};
  /** The attempt has changes that storage did not take. */
  #isUnsaved = false;
  #knowsStorageIsFull = false;

  constructor(game: GameDefinition, listener: KeeperListener) {
    this.#game = game;
    this.#listener = listener;
    this.#leftGames = new LeftGames(game.rules);
  }

  get status(): Status {
    return this.paused ? 'paused' : this.attempt.session.status;
  }

  /** The options in effect: those of the next game, unless the game on the board goes by its own. */
  get options(): BaseOptions {
    const { facts, isTouched, session } = this.attempt;
    const hasOwn = facts.loaded || (this.#wanted.isDealt && isTouched);
    return { ...this.#wanted.options, ...(hasOwn && session.options) };
  }

  /** What the view keeps with the save. It outlasts a restart, and setting it is no move. */
  get layout(): Layout {
    return this.#layout;
  }

  set layout(layout: Layout) {
    this.#layout = layout;
    this.#slot?.saveLayout(layout);
  }

  /** Whether `pick` would bring another attempt at this slot: a newer one, or today's. */
  isBehind(slot = this.#slot): boolean {
    return slot !== this.#slot || !!slot?.isBehind || this.#isPastPuzzle;
  }

  /** Takes a user's store and a place, with its slot if storage is on. That may bring `choices`. */
  moveTo(store: Store, place: Place | undefined, slot: SaveSlot | undefined): Arrival {
    const isNewSlot = !!slot && slot !== this.#slot;
    const isNewPlace = !!place && !!this.#place && !isSamePlace(place, this.#place);
    const moves = !!this.attempt && (store !== this.#store || isNewPlace);
    // Storage that is merely switched on must not replace a game that has begun.
    const hasBegun = this.attempt?.isTouched || this.attempt?.facts.loaded;
    const arrives = isNewSlot ? !hasBegun : !!slot?.isBehind;
    if (moves) this.#leave();
    else if (isNewSlot) this.#leftGames.flush();
    this.#store = store;
    this.#place = place;
    this.#slot = slot;
    const left = this.#leftGames.at(store, place);
    if (moves || arrives) this.choices = left?.progress.choices ?? slot?.choices ?? this.choices;
    else if (isNewSlot) this.#isUnsaved = this.attempt.facts.loaded || !slot.hasGameInPlay;
    return moves ? 'moves' : arrives ? 'arrives' : 'stays';
  }

  /**
   * Keeps the attempt, takes one from the save or starts one, and says which. With `isGentle`, a game
   * in play goes on, and new options wait for the next.
   */
  pick(wanted: Wanted, arrival: Arrival, isGentle: boolean): 'restart' | 'restore' | undefined {
    const before = this.#wanted;
    this.#wanted = wanted;
    const needsGame =
      !before || arrival === 'moves' || this.#isUnwanted(before, isGentle) || this.#isPastPuzzle;
    if (needsGame && this.#takeLeftGame()) return 'restore';
    if ((needsGame || arrival === 'arrives') && this.#restore(!needsGame)) return 'restore';
    // Another tab has given this game up, and the deal has moved on since.
    const isGivenUp = arrival === 'arrives' && wanted.isDealt && this.#slot!.hasSave;
    if (needsGame || isGivenUp) {
      if (before && arrival === 'stays') this.#listener.quit(this.attempt);
      this.#start();
      return 'restart';
    }
    if (this.#isUnsaved) this.save(true);
  }

  /** Gives up the attempt for a new one, which takes the save's place. */
  restart(): void {
    this.#giveUp();
    this.#start();
    this.save(true);
  }

  /** Gives it up for a game with other options, which the player has picked. */
  restartWith(choices: GivenValues, options: BaseOptions): void {
    this.choices = choices;
    this.#wanted = { ...this.#wanted, options };
    this.restart();
  }

  /** Gives it up for a replay's game. */
  load(playback: Playback): void {
    const { session } = playback;
    const marks = { unranked: 'loaded' } as const;
    const loaded = new Attempt(this.#game, this.#store, session, this.#setupOf(session), marks);
    loaded.playBack(playback);
    this.#giveUp();
    this.#adopt(loaded, false);
    this.save(true);
  }

  /** Only a new action or a new game may `overwrite` a save that is not the attempt's. */
  save(overwrite: boolean): void {
    const slot = this.#slot;
    const { session, setup, isTouched } = this.attempt;
    if (!slot) return;
    const progress = this.#progress;
    const mayReplace = !slot.isBehind && (this.#isUnsaved || (isTouched && !slot.hasSave));
    const isDue = slot.holds(session) ? !slot.isUpToDate(session, progress) : mayReplace;
    if (!overwrite && !isDue) return;
    this.#isUnsaved = !slot.save(session, setup, progress, this.#layout);
    if (!this.#isUnsaved || this.#knowsStorageIsFull) return;
    this.#knowsStorageIsFull = true;
    if (!isBlocked()) this.#listener.notice('storage-full');
  }

  /** Writes the time of a game in play, and whatever storage did not take before. */
  flush(): void {
    if (this.#isUnsaved || this.status === 'playing') this.save(false);
    this.#leftGames.flush();
    this.#store.flush();
  }

  get #progress(): Progress {
    const { session, marks } = this.attempt;
    const { paused, choices } = this;
    return { time: session.time, inPlay: session.status === 'playing', paused, ...marks, choices };
  }

  #leave(): void {
    this.flush();
    const { session, setup, isTouched } = this.attempt;
    const [store, place, slot, layout] = [this.#store, this.#place, this.#slot, this.#layout];
    if (place && (slot ? this.#isUnsaved : isTouched)) {
      this.#leftGames.add({ store, place, slot, session, setup, progress: this.#progress, layout });
    }
    this.choices = {};
    this.#layout = {};
  }

  #takeLeftGame(): boolean {
    const left = this.#leftGames.at(this.#store, this.#place);
    if (!left || !this.#open({ ...left, log: writeNumbers(left.session.log) }, false)) return false;
    this.#leftGames.delete(left);
    this.#layout = left.layout;
    this.#isUnsaved = !!left.slot;
    return true;
  }

  #giveUp(): void {
    this.attempt.giveUp();
    this.#listener.quit(this.attempt);
  }

  #isUnwanted(before: Wanted, isGentle: boolean): boolean {
    const { rules, options, isDealt } = this.#wanted;
    const { isTouched, session, facts } = this.attempt;
    if ((isDealt && isTouched) || (isGentle && session.status === 'playing')) return false;
    const hasOtherRules = !isTouched && !facts.loaded && session.rules !== rules;
    return hasOtherRules || !!differingOption(this.#game.rules, before.options, options);
  }

  /** An untouched game with `seed="daily"`, whose day has gone by. */
  get #isPastPuzzle(): boolean {
    const { session, facts } = this.attempt;
    const isOtherDay = isDaily(this.#wanted.options.seed) && session.options.seed !== today();
    return isOtherDay && !session.revision && !facts.loaded;
  }

  #start(): void {
    const { rules, options } = this.#wanted;
    const seed = isDaily(options.seed) ? today() : options.seed;
    const session = new Session(rules, completeOptions(rules, { ...options, seed }));
    this.#adopt(new Attempt(this.#game, this.#store, session, this.#setupOf(session)), false);
  }

  #setupOf(session: Session): Setup {
    const names = Object.keys(specsOf(this.#game.rules)) as (keyof BaseOptions)[];
    const wanted = this.#wanted.options;
    const differing = names.filter((name) => !sameValue(wanted[name], session.options[name]));
    return {
      rules: session.rules.version,
      options: changedOptions(session),
      asked: Object.fromEntries(differing.map((name) => [name, wanted[name]])),
      startedAt: newStart(),
    };
  }

  #adopt(attempt: Attempt, isSaved: boolean, wasPaused = false): void {
    this.attempt = attempt;
    this.#isUnsaved = false;
    // A game that time alone changes must not go on before its player is ready.
    const pauses = wasPaused || this.#game.clock === 'frames';
    this.paused = pauses && attempt.session.status === 'playing';
    attempt.begin(isSaved);
  }

  /** With `goesOn`, a later state of the present game is taken whatever the options are by now. */
  #restore(goesOn: boolean): boolean {
    try {
      if (!this.#slot?.load((saved) => this.#open(saved, goesOn))) return false;
      this.#layout = this.#slot.layout ?? this.#layout;
      return true;
    } catch {
      // A game that goes on has lost nothing, and mends the save with its next action.
      if (!goesOn || !this.attempt.session.revision) this.#listener.notice('damaged');
      return false;
    }
  }

  /** Plays a saved game again and takes it on, unless it is not the one that is wanted. */
  #open(
    { setup, progress, log }: Omit<SavedGame, 'savedAt'>,
    goesOn: boolean,
  ): Session | undefined {
    const wanted = this.#wanted;
    const rules = rulesAt(this.#game.rules, setup.rules) ?? refuse('damaged');
    const options = completeOptions(rules, setup.options);
    if (!options.seed) refuse('damaged');
    const asked = { ...options, ...setup.asked };
    const isLoaded = progress.unranked === 'loaded';
    const isSame = goesOn && setup.startedAt === this.attempt.id;
    const hasRightRules = !!log || isLoaded || rules === wanted.rules;
    const fits = hasRightRules && !differingOption(this.#game.rules, wanted.options, asked);
    if (!isSame && !fits && !(wanted.isDealt && log)) return;

    const recording = { options, log: readNumbers(log) ?? refuse('damaged'), time: progress.time };
    const playback = new Playback(rules, recording, isLoaded || asked.seed !== null);
    const attempt = new Attempt(this.#game, this.#store, playback.session, setup, progress);
    attempt.playBack(playback);
    const isPast = !isLoaded && isDaily(asked.seed) && options.seed !== today();
    if (isPast && !isSame && attempt.session.status !== 'playing') return;
    this.#adopt(attempt, true, progress.paused);
    return attempt.session;
  }
}
