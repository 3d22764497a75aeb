import type { CSSResultGroup } from 'lit';
import type { SettingSpecs } from '../types/settings.js';
import type { GameDefinition } from '../types/definition.js';
import type { Words } from '../types/words.js';

/**
 * Bundles of two releases can meet on a page. This rises when one could no longer draw the other's
 * games: with a change to what a definition holds, to a scene, or to the markup around a board.
 */
export const DEFINITION_VERSION = 1;

/** What a game's class tells the elements around it. */
export interface GameStatics {
  readonly definitionVersion: number;
  readonly definition: GameDefinition;
  readonly settings: SettingSpecs;
  readonly dictionaries: readonly Words[];
  readonly styles: CSSResultGroup;
}

/** The games of this bundle, for when their tags belong to another release's. */
export const ownGames = new Map<string, GameStatics>();

/** The game of a tag, if its script has loaded. */
export function gameClassOf(tag: string): GameStatics | undefined {
  const registered = customElements.get(tag) as Partial<GameStatics> | undefined;
  return registered?.definitionVersion === DEFINITION_VERSION
    ? (registered as GameStatics)
    : ownGames.get(tag);
}
