import type { ReactiveElement } from 'lit';
import { windowOf } from '../element/ancestors.js';
import type { Settings } from '../element/controllers/settings.js';
import { TERMS, type Terms } from '../element/controllers/terms.js';
import { whileConnected } from '../element/controllers/while-connected.js';
import type { GameEventMap } from '../element/events.js';
import type { GameStatics } from '../element/game-classes.js';
import type { GameElement } from '../element/game-element.js';
import { readForgivingly, type GivenValues } from '../element/settings.js';
import type { Shape } from '../element/style-sheets.js';
import { completeOptions } from '../engine/game-options.js';
import { readOptions } from '../engine/options.js';
import { findGames } from './find-games.js';

/** A board fixes the options, a daily puzzle adds its seed, and a rival must fit in with both. */
export const RANKS = { leaderboard: 1, daily: 2, race: 3 };

const DEFAULT_WIDTH = 480;
const ANY_WIDTH = 100_000;

type HostSettings = Pick<Settings<unknown>, 'given' | 'rewrite' | 'onWritten' | 'invalidate'>;

type GameListeners = {
  [Type in keyof GameEventMap]?: (detail: GameEventMap[Type]['detail']) => void;
};

export interface Wrapper extends Omit<Terms, 'defaults' | 'settled'> {
  /** There is another game, or none. It may be too early to read it. */
  gameChanged?(): void;
  /** They hear the game's events before the page does. */
  readonly on?: GameListeners;
}

/**
 * Finds the game inside an element, whenever either arrives, and holds it to that element's terms.
 * Whichever of the two has a `theme` shares it with the other.
 */
export class WrappedGame {
  game?: GameElement;
  readonly #host: ReactiveElement;
  readonly #wrapper: Wrapper;
  readonly #terms: Terms;
  /** The most that the game takes, in pixels, so that what stands by it can be as wide. */
  #width = DEFAULT_WIDTH;
  #ownTheme: unknown;
  #gamesTheme: unknown;

  constructor(host: ReactiveElement, settings: HostSettings, wrapper: Wrapper) {
    this.#host = host;
    this.#wrapper = wrapper;
    this.#terms = {
      ...wrapper,
      defaults: () =>
        'theme' in settings.given && this.#ownTheme ? { theme: this.#ownTheme } : {},
      settled: ({ theme }: GivenValues) => {
        void this.#measure();
        if (theme === this.#gamesTheme) return;
        this.#gamesTheme = theme;
        settings.invalidate(false);
      },
    };
    settings.rewrite((given) => {
      this.#ownTheme = given.theme;
      return this.#gamesTheme ? { theme: this.#gamesTheme, ...given } : given;
    });
    settings.onWritten(() => this.termsChanged());
    for (const [type, listener] of Object.entries(wrapper.on ?? {})) {
      const hear = (event: Event): void => {
        if (event.composedPath()[0] === this.game) listener((event as CustomEvent).detail);
      };
      host.addEventListener(type, hear, { capture: true });
    }
    // A game asks for its arcade on entering the page or getting its script, before it deals a board.
    host.addEventListener('context-request', () => this.#find(), { capture: true });
    whileConnected(host, (signal) => {
      const observer = new MutationObserver(() => this.#find());
      observer.observe(host, { childList: true, subtree: true });
      signal.addEventListener('abort', () => observer.disconnect());
      this.#find();
    });
  }

  /** The game's class, with its definition. */
  get statics(): GameStatics | undefined {
    return this.game?.constructor as GameStatics | undefined;
  }

  /** Has the game ask for the terms again. If its options then differ, it starts afresh. */
  termsChanged(): void {
    this.game?.[TERMS].set(this.#terms);
  }

  /** Those of the given values that the game can use. */
  usable(given: GivenValues): GivenValues {
    const { settings, definition } = this.statics!;
    const usable = { ...given };
    const read = (values: GivenValues): unknown => [
      readOptions(settings, values),
      completeOptions(definition.rules, values),
    ];
    readForgivingly(read, usable, []);
    return usable;
  }

  /** Whether the given values let the game, and so its wrapper, use storage. */
  mayStore(given: GivenValues): boolean {
    const { storage } = this.statics!.settings;
    return !!readOptions({ storage }, this.usable({ storage: given.storage })).storage;
  }

  /** Numbers for the wrapper's styles. One that holds a rival or a list of scores may need any width. */
  get shape(): Shape {
    const isAlone = !this.#host.querySelector('game-race, game-leaderboard');
    return { 'game-width': this.#width, 'inner-width': isAlone ? this.#width : ANY_WIDTH };
  }

  async #measure(): Promise<void> {
    const game = this.game!;
    await game.updateComplete;
    if (!game.isConnected) return;
    const { maxWidth } = windowOf(game).getComputedStyle(game);
    const width = maxWidth.endsWith('px') ? parseFloat(maxWidth) : ANY_WIDTH;
    if (width === this.#width) return;
    this.#width = width;
    this.#host.requestUpdate();
  }

  #find(): void {
    const game = [...this.#host.children].flatMap(findGames).find((found) => found[TERMS]);
    if (game === this.game) return;
    this.game?.[TERMS].delete(this.#terms);
    this.game = game;
    this.#wrapper.gameChanged?.();
    this.termsChanged();
    this.#host.requestUpdate();
  }
}
