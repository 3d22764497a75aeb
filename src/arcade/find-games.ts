import type { GameElement } from '../element/game-element.js';
import { PORT, PORT_VERSION, type GamePort } from '../element/play/wrapper-rules.js';

/** By its methods, since a game may come from another bundle. */
const isGame = (node: ParentNode): node is GameElement => 'act' in node && 'displayName' in node;

/** A game itself, or the games below a node, through open shadow roots too. */
export function findGames(node: ParentNode | null | undefined): GameElement[] {
  if (!node || (node as Element).localName === 'game-replay') return [];
  if (isGame(node)) return [node];
  return [(node as Element).shadowRoot, ...node.children].flatMap(findGames);
}

/** A game's port, unless the game is of a release that has another. */
export const portOf = (game: GameElement): GamePort | undefined =>
  game[PORT]?.version === PORT_VERSION ? game[PORT] : undefined;

export const otherRelease = (game: Element, around: Element): string =>
  `<${game.localName}> and <${around.localName}> are of different releases. Load both from one.`;
