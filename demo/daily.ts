import { html } from 'lit';
import type { Game } from '../integrations/catalogue.js';
import { startShowcase } from './showcase.js';

const DAY = 86_400_000;

/** Today's puzzle of each game, with the visitor's statistics. The games take turns to come first. */
export function startDaily(section: HTMLElement, games: Game[]): void {
  startShowcase(
    section,
    games,
    games[Math.floor(Date.now() / DAY) % games.length].tag,
    (tag) =>
      html`<game-daily id="puzzle" start="2026-01-01" timezone="UTC"
          >${document.createElement(tag)}</game-daily
        >
        <div class="beside">
          <game-scoreboard for="puzzle"></game-scoreboard>
          <game-stats for="puzzle"></game-stats>
        </div>`,
  );
}
