import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Game } from '../integrations/catalogue.js';
import { gameOptions, renderChips } from './chips.js';
import { pickedIn, rememberPick } from './picks.js';

/**
 * Fills a section's `.pick` with the choice of a game, and its `.exhibit` with what `show` makes of
 * that game. It starts with the visitor's last choice, or else with `first`, and gives the function
 * that chooses.
 */
export function startShowcase(
  section: HTMLElement,
  games: Game[],
  first: string,
  show: (tag: string) => unknown,
): (tag: string) => void {
  const [pick, exhibit] = section.querySelectorAll<HTMLElement>('.pick, .exhibit');
  const options = gameOptions(games);
  function draw(chosen: string): void {
    render(renderChips({ name: section.id, legend: 'Game', options, chosen, choose }), pick);
    render(html`${keyed(chosen, show(chosen))}`, exhibit);
  }
  function choose(tag: string): void {
    rememberPick(section, tag);
    draw(tag);
  }
  draw(pickedIn(section, games) ?? first);
  return choose;
}
