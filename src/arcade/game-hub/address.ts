import type { ReactiveElement } from 'lit';
import { windowOf } from '../../element/base/ancestors.js';
import { pageWindowOf, puzzleIn, withPuzzle } from '../../element/base/page-address.js';
import { whileConnected } from '../../element/base/while-connected.js';
import { gameOf } from '../../engine/replay-format.js';
import { replayIn } from '../replay-link.js';
import type { HubPuzzle } from './puzzles.js';

/** Marks an entry of the history whose previous entry shows the cards. */
const AFTER_CARDS = 'tileArcadeAfterCards';

/** Keeps a hub's open puzzle in the address, so that Back, a reload and a link all work. */
export class HubAddress {
  readonly #host: ReactiveElement;
  /** The address that says what is open. At first, a frame goes by the page around it. */
  #href = '';

  constructor(host: ReactiveElement, changed: () => void) {
    this.#host = host;
    whileConnected(host, (signal) => {
      const own = windowOf(host);
      this.#href = (own.location.hash ? own : pageWindowOf(host)).location.href;
      for (const type of ['popstate', 'hashchange']) {
        own.addEventListener(
          type,
          () => {
            this.#href = own.location.href;
            changed();
          },
          { signal },
        );
      }
    });
  }

  /** The puzzle that is named, or else the one that a bare challenge is for. */
  openAmong(puzzles: readonly HubPuzzle[]): HubPuzzle | undefined {
    if (!this.#href) return;
    const id = puzzleIn(this.#href);
    if (id) return puzzles.find((puzzle) => puzzle.id === id);
    const replay = replayIn(new URL(this.#href).hash);
    if (!replay) return;
    const races = (child: Element): boolean =>
      child.matches('game-race') || !!child.querySelector('game-race');
    return puzzles.find(({ tag, child }) => tag === gameOf(replay) && races(child));
  }

  /** From the cards it adds an entry to the history. From a puzzle it takes that one's place. */
  open(id: string, isFromCards: boolean): void {
    const { history, location } = windowOf(this.#host);
    this.#href = withPuzzle(location.href, id);
    if (isFromCards) history.pushState({ ...history.state, [AFTER_CARDS]: true }, '', this.#href);
    else history.replaceState(history.state, '', this.#href);
  }

  close(): void {
    const { history, location } = windowOf(this.#host);
    this.#href = withPuzzle(location.href);
    if (history.state?.[AFTER_CARDS]) history.back();
    else history.replaceState(history.state, '', this.#href);
  }
}
