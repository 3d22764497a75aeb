// The game that the visitor last picked in each section. A browser may refuse all storage.
import type { Game } from '../integrations/catalogue.js';

const keyOf = ({ id }: HTMLElement): string => `tile-arcade-demo:1:${id}`;

export function pickedIn(section: HTMLElement, games: Game[]): string | undefined {
  try {
    return games.find(({ tag }) => tag === localStorage.getItem(keyOf(section)))?.tag;
  } catch {
    return undefined;
  }
}

export function rememberPick(section: HTMLElement, tag: string): void {
  try {
    localStorage.setItem(keyOf(section), tag);
  } catch {
    // The pick then lasts for this visit.
  }
}
