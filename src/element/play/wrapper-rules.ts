/**
 * The protocol between a game and the elements that wrap it. It is internal, and bundles of two
 * releases can meet on a page, so `PORT_VERSION` rises with any change to what is in this file, or to
 * an `Attempt` or a `Store`.
 */
import type { BaseAction } from '../../engine/actions.js';
import type { Settings } from '../base/settings.js';
import type { Store } from '../storage/store.js';
import type { GameValues, GivenValues } from '../types/settings.js';
import type { Attempt } from './attempt.js';

export const PORT_VERSION = 1;

/** The key of a game's `GamePort`. It is the same in every bundle and release. */
export const PORT: unique symbol = Symbol.for('tile-arcade.port');

/** A game sends this when it enters a page or gets its script, before it deals a board. */
export const GAME_ARRIVED = 'tile-arcade-game';

/** A leaderboard fixes the options, a daily puzzle adds its seed, and a rival must fit in with both. */
export const RANKS = { leaderboard: 1, daily: 2, race: 3 };

/** A run of daily puzzles. */
export interface Series {
  readonly name: string;
  readonly timezone: string;
}

/** The daily puzzle on the board. */
export interface Puzzle {
  readonly seed: string;
  /** A `late` one is a past day's, and a `preview` a future day's, of which nothing is stored. */
  readonly kind: 'on-time' | 'late' | 'preview';
  /** Its date, if that was asked for. Otherwise it gives way to the next puzzle at midnight. */
  readonly asked?: string;
  /** Its date is still today's. */
  isToday(): boolean;
  /** Another attempt at it has counted, or the player has seen the board. */
  isPractice(attempt: Attempt): boolean;
}

/** The game to show, as the page and then each wrapper have asked for it. */
export interface Plan {
  /** The game's settings, as they were typed. */
  readonly given: GivenValues;
  /** The player gets no menu. */
  readonly isFixed?: boolean;
  /** The seed for the next game, and its place. Unlike `given`, it replaces no game that is touched. */
  readonly deal?: { readonly seed: string | null; readonly storageKey: string };
  /** The series that a daily puzzle must belong to. It is `null` while that is not known yet. */
  readonly series?: Series | null;
  readonly puzzle?: Puzzle;
  /** An untouched board is hidden behind this sentence, and the player's Start goes to the wrapper. */
  readonly cover?: { readonly text: string; start(): void };
  /** The recorded game that this one is played against. */
  readonly rival?: { readonly rules: number; readonly opening?: BaseAction };
}

/** What a wrapper may know while it adds to a plan. It must not read the game then. */
export interface Situation {
  /** Those of the plan's given values that the game can use. */
  readonly usable: GivenValues;
  readonly store: Store;
  /** The attempt that has been on the board so far. */
  readonly attempt?: Attempt;
  /** The seed of a game that the player has been challenged to. */
  readonly challengeSeed?: string;
}

/** What a wrapper has riding on an attempt that is not handed in yet. */
export interface Stake {
  /** The key of the sentence that says what a hint would cost. */
  readonly hintCost: string;
  /** The key of the question that says what giving up would cost. */
  readonly giveUpQuestion?: string;
  /** The score so far would count, so that question offers Finish. */
  readonly offersFinish?: boolean;
  /** There is no second try, so giving up hands the attempt in. */
  readonly isOnlyTry?: boolean;
}

export interface AttemptNews {
  /** It changed in this element, and did not come from the save. */
  readonly isLive: boolean;
  readonly isHandedIn: boolean;
}

/** What an element around a game, such as a daily puzzle, asks of it. */
export interface WrapperRules {
  /** Rules apply from the lowest rank up, however their elements are nested. */
  readonly rank: number;
  apply(plan: Plan, situation: Situation): Plan;
  /** Is asked before any rules apply, so that those of a lower rank can go along with it. */
  challengeSeed?(): string | undefined;
  /** Whether `apply` would now ask for another game, as after midnight. */
  isOutdated?(attempt: Attempt): boolean;
  /** Hears that the game's settings have been worked out again. */
  planned?(): void;
  /** Hears of each change, after it is saved and before the page does. */
  changed?(attempt: Attempt, news: AttemptNews): void;
  /** The attempt is about to give way to another. */
  beforeRestart?(attempt: Attempt): void;
  stakeIn?(attempt: Attempt): Stake | undefined;
  /** What every Share button shares, if not the game's own line. */
  shareText?(): string | undefined;
}

/** All that a wrapper may use of its game, besides the public interface. No getter sends an event. */
export interface GamePort {
  readonly version: number;
  readonly settings: Settings<GameValues>;
  readonly plan: Plan;
  readonly attempt: Attempt;
  readonly store: Store;
  /** Adds rules, or says that they have changed. `isGentle` leaves a game in play as it is. */
  setRules(rules: WrapperRules, isGentle?: boolean): void;
  removeRules(rules: WrapperRules): void;
  /** Takes up a newer game from the save, or the one that a wrapper would now ask for. */
  catchUp(): void;
  /** Sends a wrapper's event once the game's own have gone. */
  send(target: EventTarget, type: string, details: object): void;
}

/** The rules of all the wrappers around one game. */
export class Wrappers {
  #all: WrapperRules[] = [];

  get isEmpty(): boolean {
    return !this.#all.length;
  }

  get shareText(): string | undefined {
    return this.#all.map((rules) => rules.shareText?.()).find(Boolean);
  }

  get challengeSeed(): string | undefined {
    return this.#all.map((rules) => rules.challengeSeed?.()).find(Boolean);
  }

  [Symbol.iterator](): Iterator<WrapperRules> {
    return this.#all.values();
  }

  add(rules: WrapperRules): void {
    this.#all = [...new Set([...this.#all, rules])].sort((one, other) => one.rank - other.rank);
  }

  delete(rules: WrapperRules): void {
    this.#all = this.#all.filter((other) => other !== rules);
  }

  areOutdated(attempt: Attempt): boolean {
    return this.#all.some((rules) => rules.isOutdated?.(attempt));
  }

  stakesIn(attempt: Attempt): Stake[] {
    return attempt.result ? [] : this.#all.flatMap((rules) => rules.stakeIn?.(attempt) ?? []);
  }
}
