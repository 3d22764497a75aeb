import catalogue from 'build:catalogue';
import type { GameElement } from 'tile-arcade/kit';
import { arrange, languageFile, piecesIn } from '../../integrations/arrange.js';
import { isHub, type Texts } from '../../integrations/settings.js';
import { forPreview, loadScript, showPieces } from '../../integrations/show-game.js';
import { namesIn } from '../../src/element/play/menus.js';
import { attributeName } from '../../src/element/base/settings.js';
import type { GivenValues } from '../../src/element/types/settings.js';
import { classOf, readAs } from './check.js';
import type { Design } from './design.js';

export function showPreview(box: Element, { game, settings }: Design): void {
  const language = languageFile(catalogue, settings.attributes.lang ?? '');
  if (language) loadScript(document, language);
  const { pieces } = arrange(catalogue, game, forPreview(settings));
  // The page has another hub, and an address opens the puzzle of that id in both.
  if (isHub(game)) {
    pieces[0].children!.forEach(
      ({ attributes }, index) => (attributes.id = `preview-${index + 1}`),
    );
  }
  showPieces(box, pieces);
}

/** The game alone, without what is around it or below it. Of a hub, that is the first, if it has one. */
export function showSample(box: Element, { game, settings }: Design): void {
  const { pieces } = arrange(catalogue, game, forPreview(settings));
  const first = piecesIn(pieces[0]).find(({ children }) => !children);
  showPieces(box, first ? [first] : []);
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

  box.addEventListener('statechange', async ({ target }) => {
    // The event may come while only some of the attributes are set.
    await (target as GameElement).updateComplete;
    // The games of a hub have no menus.
    if (!box.contains(target as Node) || isHub(shown!.game)) return;
    const choices = choicesIn(target as GameElement, shown!);
    if (Object.keys(choices).length === 0) return;
    // The old game would go back to its own choice once the field is emptied.
    box.replaceChildren();
    adopt(choices);
  });

  return (design) => {
    shown = design;
    showPreview(box, design);
  };
}
