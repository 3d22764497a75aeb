import type { BaseAction } from '../../engine/actions.js';
import type { GameSettings } from '../game-settings.js';
import type { GivenValues } from '../settings.js';
import type { Settings } from './settings.js';

/** What an element around a game, such as a daily puzzle, asks of it. */
export interface Terms {
  /** Terms apply from the lowest rank up, however their elements are nested. */
  readonly rank: number;
  /** Settings for a game that has none of its own. */
  defaults?(): GivenValues;
  /**
   * The settings that win over `given`, which holds the page's and those of lower ranks, as they
   * were typed. With any, the player has no menu. It must not read the game.
   */
  settle?(given: GivenValues): GivenValues | undefined;
  /** Hears the usable settings that the game ended up with. */
  settled?(given: GivenValues): void;
  /** The first action is about to be played. It may name another to play in its place. */
  beforeStart?(action: BaseAction): BaseAction | undefined;
  /** The game on the board is about to give way to another. */
  beforeRestart?(): void;
  /** The key of what to ask before a game is given up, if that costs more than the game. */
  giveUpQuestion?(): string | undefined;
  /** What the game's own Share button shares, if not the usual line. */
  shareText?(): string | undefined;
}

/** The key of a game's `TermsKeeper`. It is the same in every bundle. */
export const TERMS: unique symbol = Symbol.for('tile-arcade-terms');

/** Holds a game to the terms of the elements around it. */
export class TermsKeeper {
  readonly #settings: Settings<GameSettings>;
  #all: Terms[] = [];
  #isSettled = false;

  constructor(settings: Settings<GameSettings>) {
    this.#settings = settings;
    settings.rewrite((given) => this.#apply(given));
    settings.refine((values) =>
      this.#isSettled
        ? { ...values, omit: [...new Set([...values.omit, 'menu' as const])] }
        : values,
    );
    settings.onResolved(() => this.#all.forEach((terms) => terms.settled?.(settings.given)));
  }

  get shareText(): string | undefined {
    return this.#all.map((terms) => terms.shareText?.()).find(Boolean);
  }

  get giveUpQuestion(): string {
    return this.#all.map((terms) => terms.giveUpQuestion?.()).find(Boolean) ?? 'give-up';
  }

  /** Adds terms, or hears that they have changed. */
  set(terms: Terms): void {
    this.#all = [...new Set([...this.#all, terms])].sort((one, other) => one.rank - other.rank);
    this.#settings.invalidate();
  }

  delete(terms: Terms): void {
    this.#all = this.#all.filter((other) => other !== terms);
    this.#settings.invalidate();
  }

  /** The action to open the game with. */
  beforeStart(action: BaseAction): BaseAction {
    return this.#all.reduce((first, terms) => terms.beforeStart?.(first) ?? first, action);
  }

  beforeRestart(): void {
    for (const terms of this.#all) terms.beforeRestart?.();
  }

  #apply(pages: GivenValues): GivenValues {
    const given = Object.assign({}, ...this.#all.map((terms) => terms.defaults?.()), pages);
    this.#isSettled = false;
    for (const terms of this.#all) {
      const settled = terms.settle?.({ ...given });
      this.#isSettled ||= !!settled;
      Object.assign(given, settled);
    }
    return given;
  }
}
