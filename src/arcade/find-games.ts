import type { GameElement } from '../element/game-element.js';

/** By its methods, since a game may come from another bundle. */
const isGame = (node: ParentNode): node is GameElement => 'act' in node && 'displayName' in node;

/** A game itself, or the games below a node, through open shadow roots too. */
export function findGames(node: ParentNode | null | undefined): GameElement[] {
  if (!node || (node as Element).localName === 'game-replay') return [];
  if (isGame(node)) return [node];
  return [(node as Element).shadowRoot, ...node.children].flatMap(findGames);
}
