import { html, render } from 'lit';
import type { GameHub } from 'tile-arcade';
import type { Game } from '../integrations/catalogue.js';
import { puzzleIn, withPuzzle } from '../src/element/base/page-address.js';
import { PUZZLE_SWITCHED } from '../src/element/base/presence.js';
import { pickedIn, rememberPick } from './picks.js';

const renderPuzzle = ({ tag }: Game): unknown =>
  html`<game-daily id=${tag} start="2026-01-01" timezone="UTC" archive
    >${document.createElement(tag)}</game-daily
  >`;

const renderFigures = (puzzle: string): unknown =>
  html`<game-scoreboard for=${puzzle}></game-scoreboard> <game-stats for=${puzzle}></game-stats>`;

/** Brings a shared link to this section, and a visitor who comes back to the puzzle that they left open. */
function followAddress(section: HTMLElement, games: Game[]): void {
  const picked = pickedIn(section, games);
  const isLink = games.some(({ tag }) => tag === puzzleIn(location.href)) && !history.state;
  if (isLink) requestAnimationFrame(() => section.scrollIntoView());
  if (picked && ['', `#${section.id}`].includes(location.hash)) {
    if (location.hash) requestAnimationFrame(() => section.scrollIntoView());
    history.replaceState({}, '', withPuzzle(location.href, picked));
  }
}

/** A hub with today's puzzle of each game. The open one has the visitor's statistics beside it. */
export function startDaily(section: HTMLElement, games: Game[]): void {
  followAddress(section, games);
  const exhibit = section.querySelector<HTMLElement>('.exhibit')!;
  render(
    html`<game-hub>${games.map(renderPuzzle)}</game-hub>
      <div class="beside"></div>`,
    exhibit,
  );
  const hub = exhibit.querySelector<GameHub>('game-hub')!;
  const beside = exhibit.querySelector<HTMLElement>('.beside')!;
  beside.hidden = true;
  hub.addEventListener(PUZZLE_SWITCHED, () => {
    const { puzzle } = hub;
    rememberPick(section, puzzle ?? '');
    beside.hidden = !puzzle;
    render(puzzle && renderFigures(puzzle), beside);
  });
}
