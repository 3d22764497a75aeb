import { html } from 'lit';
import type { Game } from '../integrations/catalogue.js';
import { replayIn } from '../src/arcade/replay-link.js';
import { createPlayable } from './playable.js';
import { startShowcase } from './showcase.js';

const SHORTEST_GAME = 'white-tiles';

/** A game to challenge a friend with. A friend's link opens the page here, on the link's game. */
export function startRace(section: HTMLElement, games: Game[]): void {
  const choose = startShowcase(
    section,
    games,
    SHORTEST_GAME,
    (tag) => html`<game-race>${createPlayable(tag, `race ${tag}`)}</game-race>`,
  );
  const challenged = (): string =>
    games.find(({ tag }) => replayIn(location.hash)?.includes(`.${tag}.`))?.tag ?? SHORTEST_GAME;

  function followLink(): void {
    if (replayIn(location.hash) === undefined) return;
    choose(challenged());
    requestAnimationFrame(() => section.scrollIntoView());
  }
  followLink();
  addEventListener('hashchange', followLink);
}
