import { html, nothing, type ReactiveElement } from 'lit';
import { rootOf } from '../element/base/ancestors.js';
import type { PageValues } from '../element/base/page-values.js';
import { GAME_ARRIVED } from '../element/play/wrapper-rules.js';
import { whileConnected } from '../element/base/while-connected.js';
import type { GameElement } from '../element/game-element.js';
import { findGames } from './find-games.js';

/** The games that an element reports on: those that its `for` names, or else those around it. */
export class NearbyGames {
  readonly #host: ReactiveElement;
  readonly #page: PageValues<{ for: string | null }>;
  readonly #around: () => Element | undefined;
  /** Absent when they must be looked for again. */
  #games?: GameElement[];

  /** `changed` hears of each change of any game near the host, be it one of these or not. */
  constructor(
    host: ReactiveElement,
    page: PageValues<{ for: string | null }>,
    around: () => Element | undefined,
    changed: (event: Event) => void,
  ) {
    this.#host = host;
    this.#page = page;
    this.#around = around;
    const lookAgain = (): void => {
      this.#games = undefined;
      host.requestUpdate();
    };
    page.onChange(lookAgain);
    whileConnected(host, (signal) => {
      const root = rootOf(around() ?? host);
      const options = { capture: true, signal };
      for (const type of ['gamestart', 'statechange', 'statuschange', 'timechange', 'gameover']) {
        root.addEventListener(type, changed, options);
      }
      root.addEventListener(GAME_ARRIVED, lookAgain, options);
      // Another tab or an import may store a record, also while this page waits in the history.
      const stored = ({ key }: StorageEvent): void => {
        if (!key || /:(results|best):/.test(key)) host.requestUpdate();
      };
      addEventListener('storage', stored, { signal });
      addEventListener('pageshow', () => host.requestUpdate(), { signal });
      const removals = new MutationObserver(() => {
        if (this.#games?.some((game) => !game.isConnected)) lookAgain();
      });
      removals.observe(root, { childList: true, subtree: true });
      signal.addEventListener('abort', () => {
        removals.disconnect();
        this.#games = undefined;
      });
    });
  }

  /** A game that the page has put inside the host shows. Fallback text alone does not. */
  renderSlot(): unknown {
    return [...this.#host.children].flatMap(findGames).length ? html`<slot></slot>` : nothing;
  }

  get games(): GameElement[] {
    const id = this.#page.settings.values.for?.replace(/^#/, '');
    if (!this.#host.isConnected) return [];
    return (this.#games ??= findGames(id ? rootOf(this.#host).getElementById(id) : this.#around()));
  }
}
