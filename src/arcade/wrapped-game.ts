import type { ReactiveElement } from 'lit';
import { windowOf } from '../element/base/ancestors.js';
import { givenTheme, type Appearance } from '../element/base/appearance.js';
import type { GameStatics } from '../element/base/game-classes.js';
import type { PageValues } from '../element/base/page-values.js';
import { isInClosedPuzzle, watchPage } from '../element/base/presence.js';
import { whileConnected } from '../element/base/while-connected.js';
import type { GameElement } from '../element/game-element.js';
import { GAME_ARRIVED, type GamePort, type WrapperRules } from '../element/play/wrapper-rules.js';
import type { GameDefinition } from '../element/types/definition.js';
import type { Shape } from '../element/types/scene.js';
import type { KitSettings } from '../element/types/settings.js';
import { findGames, otherRelease, portOf } from './find-games.js';

const DEFAULT_WIDTH = 480;
const ANY_WIDTH = 100_000;

export interface Wrapper extends WrapperRules {
  /** There is another game, or none. It may be too early to read it. */
  gameChanged?(): void;
}

/**
 * Finds the game inside an element, whenever either arrives, and holds it to that element's rules.
 * Whichever of the two has a `theme` shares it with the other.
 */
export class WrappedGame {
  game?: GameElement;
  /** For the page's author: there is a game, but it can't be wrapped. */
  problems: string[] = [];
  readonly #host: ReactiveElement;
  readonly #wrapper: Wrapper;
  readonly #rules: WrapperRules;
  /** The most that the game takes, in pixels, so that what stands by it can be as wide. */
  #width = DEFAULT_WIDTH;

  constructor(
    host: ReactiveElement,
    page: PageValues<KitSettings>,
    appearance: Appearance,
    wrapper: Wrapper,
  ) {
    this.#host = host;
    this.#wrapper = wrapper;
    this.#rules = {
      ...wrapper,
      apply(plan, situation) {
        const theme = givenTheme(page.settings);
        return wrapper.apply(
          { ...plan, given: { ...(theme && { theme }), ...plan.given } },
          situation,
        );
      },
      planned: () => {
        void this.#measure();
        host.requestUpdate();
        wrapper.planned?.();
      },
    };
    appearance.borrowThemeFrom(() => this.port?.settings);
    page.onChange((names) => this.rulesChanged(!names.length));
    host.addEventListener(GAME_ARRIVED, () => this.#find(), { capture: true });
    // A game in a hub has a width only once it is opened.
    watchPage(host, (visible) => visible && queueMicrotask(() => void this.#measure()));
    whileConnected(host, (signal) => {
      const observer = new MutationObserver(() => this.#find());
      observer.observe(host, { childList: true, subtree: true });
      signal.addEventListener('abort', () => observer.disconnect());
      this.#find();
    });
  }

  get port(): GamePort | undefined {
    return this.game && portOf(this.game);
  }

  /** The game's class. Read it, and `definition`, only while there is a game. */
  get statics(): GameStatics {
    return this.game!.constructor as unknown as GameStatics;
  }

  get definition(): GameDefinition {
    return this.statics.definition;
  }

  /** Numbers for the wrapper's styles. One that holds a rival or a list of scores may need any width. */
  get shape(): Shape {
    const isAlone = !this.#host.querySelector('game-race, game-leaderboard');
    return { 'game-width': this.#width, 'inner-width': isAlone ? this.#width : ANY_WIDTH };
  }

  /** Has the game apply the rules again. Other options start it afresh, unless that `isGentle`. */
  rulesChanged(isGentle = false): void {
    this.port?.setRules(this.#rules, isGentle);
  }

  async #measure(): Promise<void> {
    const { game } = this;
    await game?.updateComplete;
    if (!game?.isConnected || isInClosedPuzzle(game)) return;
    const { maxWidth } = windowOf(game).getComputedStyle(game);
    const width = maxWidth.endsWith('px') ? parseFloat(maxWidth) : ANY_WIDTH;
    if (width === this.#width) return;
    this.#width = width;
    this.#host.requestUpdate();
  }

  #find(): void {
    const found = [...this.#host.children].flatMap(findGames);
    const game = found.find(portOf);
    const problems = game ? [] : found.slice(0, 1).map((other) => otherRelease(other, this.#host));
    if (game === this.game && problems.length === this.problems.length) return;
    this.port?.removeRules(this.#rules);
    this.game = game;
    this.problems = problems;
    this.#wrapper.gameChanged?.();
    this.rulesChanged();
    this.#host.requestUpdate();
  }
}
