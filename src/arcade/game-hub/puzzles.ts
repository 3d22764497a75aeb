import type { GameElement } from '../../element/game-element.js';
import { findGames, otherRelease, portOf } from '../find-games.js';
import type { GameDaily } from '../game-daily/element.js';

/** One child of a hub. */
export interface HubPuzzle {
  /** Names it in the address. */
  readonly id: string;
  readonly child: Element;
  /** The game's tag, which is known before its script has arrived. */
  readonly tag: string;
  /** The tags in it whose scripts have not arrived. */
  readonly awaited: readonly string[];
  /** These two are there once none is awaited. */
  readonly game?: GameElement;
  readonly daily?: GameDaily;
}

const AROUND_GAMES = /^game-(arcade|daily|leaderboard|race|replay|scoreboard|stats)$/;

/** What a page or its editor may leave between the puzzles. */
const isFiller = (child: Element): boolean =>
  child.matches('script, style, template, noscript, br') ||
  (child.localName === 'p' && !child.children.length && !child.textContent.trim());

function puzzleOf(child: Element): HubPuzzle | undefined {
  const elements = [child, ...child.querySelectorAll('*')];
  const tags = elements.map(({ localName }) => localName).filter((tag) => tag.includes('-'));
  const missing = tags.filter((tag) => !customElements.get(tag));
  const [game] = findGames(child);
  const tag = game?.localName ?? missing.find((tag) => !AROUND_GAMES.test(tag));
  if (!tag) return;
  const awaited = missing.filter((other) => !game || AROUND_GAMES.test(other));
  const puzzle = { id: child.id || tag, child, tag, awaited };
  if (awaited.length || !portOf(game)) return puzzle;
  const daily = elements.find(({ localName }) => localName === 'game-daily');
  return { ...puzzle, game, daily: daily as GameDaily | undefined };
}

/** A hub's puzzles, and for the page's author what is wrong with its other children. */
export function puzzlesOf(hub: Element): { puzzles: HubPuzzle[]; problems: string[] } {
  const puzzles: HubPuzzle[] = [];
  const problems: string[] = [];
  [...hub.children]
    .filter((child) => !isFiller(child))
    .forEach((child, index) => {
      const puzzle = puzzleOf(child);
      const games = findGames(child);
      const name = `Child ${index + 1} of <game-hub>, a <${child.localName}>,`;
      if (!puzzle) {
        problems.push(`${name} holds no game.`);
      } else if (games.length > 1) {
        problems.push(`${name} holds ${games.length} games. Make each game a child of its own.`);
      } else if (games.length && !portOf(games[0])) {
        problems.push(otherRelease(games[0], hub));
      } else if (puzzles.some(({ id }) => id === puzzle.id)) {
        problems.push(
          `${name} is a second puzzle called "${puzzle.id}". Give it an id of its own.`,
        );
      } else {
        puzzles.push(puzzle);
      }
    });
  return { puzzles, problems };
}

/** A game shows only once each element around it has drawn its slot. */
export const whenDrawn = ({ child }: HubPuzzle): Promise<unknown> =>
  Promise.all(
    [child, ...child.querySelectorAll('*')].map((one) => (one as GameElement).updateComplete),
  );
