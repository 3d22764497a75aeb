import { render } from 'lit';
import { renderChips } from './chips.js';

const SKINS: [string, string][] = [
  ['original', 'Original'],
  ['newspaper', 'Newspaper'],
  ['neon', 'Neon'],
  ['corporate', 'Corporate'],
];

const ownControls = (): HTMLElement[] =>
  ['header', 'toolbar', 'result'].map((slot) =>
    Object.assign(document.createElement(`corporate-${slot}`), { slot }),
  );

/** Fills `pick` with the choice of a skin from examples/skins, for the `games` and every exhibit. */
export function startSkins(pick: HTMLElement, games: HTMLElement): void {
  function choose(chosen: string): void {
    for (const box of [games, ...document.querySelectorAll('.exhibit')]) {
      for (const [skin] of SKINS) box.classList.toggle(`skin-${skin}`, skin === chosen);
    }
    for (const own of games.querySelectorAll('[slot]:not([slot=gameover])')) own.remove();
    if (chosen === 'corporate') for (const game of games.children) game.append(...ownControls());
    render(renderChips({ name: 'skin', legend: 'Skin', options: SKINS, chosen, choose }), pick);
  }
  choose('original');
}
