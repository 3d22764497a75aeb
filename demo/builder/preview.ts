import catalogue from 'build:catalogue';
import type { GameElement } from 'tile-arcade/kit';
import { arrange, languageFile } from '../../integrations/arrange.js';
import type { Settings, Texts } from '../../integrations/settings.js';
import { forPreview, loadScript, showPieces } from '../../integrations/show-game.js';
import { namesIn } from '../../src/element/play/menus.js';
import { attributeName } from '../../src/element/base/settings.js';
import type { GivenValues } from '../../src/element/types/settings.js';
import { classOf, readAs } from './check.js';
import type { Design } from './design.js';

/** How long an address must stand before it is called, so that half a host's name is not. */
const TYPING_PAUSE = 800;

export function showPreview(box: Element, { game }: Design, settings: Settings): void {
  const language = languageFile(catalogue, settings.attributes.lang ?? '');
  if (language) loadScript(document, language);
  showPieces(box, arrange(catalogue, game, forPreview(settings)).pieces);
}

/** The fewest settings that would give the game that the visitor chose in the preview's own menus. */
function choicesIn(shown: GameElement, { game: { tag }, settings }: Design): Texts {
  const choices: Texts = {};
  for (const property of classOf(tag).definition.menus?.flatMap(namesIn) ?? []) {
    const { values } = readAs({ tag, attributes: { ...settings.attributes, ...choices } });
    const value = (shown as unknown as GivenValues)[property];
    if (value !== values[property]) choices[attributeName(property)] = `${value ?? ''}`;
  }
  return choices;
}

/** Gives a function that shows a design. `adopt` hears of what is chosen in the game itself. */
export function startPreview(
  box: Element,
  adopt: (values: Texts) => void,
): (design: Design) => void {
  let shown: Design | undefined;
  let timer: number | undefined;

  function show(design: Design): void {
    shown = design;
    showPreview(box, design, design.settings);
  }

  box.addEventListener('statechange', async ({ target }) => {
    // The event may come while `show` has set only some of the attributes.
    await (target as GameElement).updateComplete;
    // A leaderboard sets options of its own.
    if (!box.contains(target as Node) || shown!.settings.attributes.leaderboard) return;
    const choices = choicesIn(target as GameElement, shown!);
    if (Object.keys(choices).length === 0) return;
    // The old game would go back to its own choice once the field is emptied.
    box.replaceChildren();
    adopt(choices);
  });

  return (design) => {
    clearTimeout(timer);
    const board = design.settings.attributes.leaderboard;
    const isNewBoard = shown && board && board !== shown.settings.attributes.leaderboard;
    if (isNewBoard) timer = window.setTimeout(show, TYPING_PAUSE, design);
    else show(design);
  };
}
