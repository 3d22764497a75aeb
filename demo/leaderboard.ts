import { html } from 'lit';
import type { Game } from '../integrations/catalogue.js';
import { startShowcase } from './showcase.js';

/** A board for each game, where the page's server says that it has some. An upload has none. */
export function startLeaderboard(section: HTMLElement, games: Game[]): void {
  const boards = document.querySelector<HTMLMetaElement>('meta[name=leaderboard]')?.content;
  if (!boards) return;
  section.hidden = false;
  startShowcase(
    section,
    games,
    games[0].tag,
    (tag) =>
      html`<game-leaderboard src=${boards + tag}>${document.createElement(tag)}</game-leaderboard>`,
  );
}
