// What the elements would accept, but readers would suffer from.
import type { LitElement } from 'lit';
import { isHub, isOff, type Settings, type Texts } from '../../integrations/settings.js';
import { showPieces } from '../../integrations/show-game.js';
import { channelsOf, contrastOf } from './colour.js';
import type { Design } from './design.js';
import { fruitAt, picturesOf } from './pictures.js';
import { isLocal } from './place.js';
import { withHiddenBox } from './hidden-box.js';

/** WCAG's least contrast for text. */
const READABLE = 4.5;

/** Themes that are light for some readers and dark for others. */
const CHANGING_THEMES = ['auto', 'page'];

const contrastIn = (theme: string, styles: Texts): Promise<number> =>
  withHiddenBox(async (box) => {
    showPieces(box, [{ tag: 'game-2048', attributes: { theme, storage: 'off' }, styles }]);
    const game = box.firstElementChild as LitElement;
    await game.updateComplete;
    const frame = getComputedStyle(game.shadowRoot!.querySelector('[part~=frame]')!);
    return contrastOf(channelsOf(frame.color), channelsOf(frame.backgroundColor));
  });

async function colourWarning({ attributes, styles }: Settings): Promise<string | undefined> {
  if (!styles['--tile-arcade-background'] && !styles['--tile-arcade-text']) return;
  const { theme = 'original' } = attributes;
  const themes = CHANGING_THEMES.includes(theme) ? ['original', 'dark'] : [theme];
  const contrasts = await Promise.all(themes.map((it) => contrastIn(it, styles)));
  if (Math.min(...contrasts) >= READABLE) return;
  const where = themes.length > 1 ? ' on a light screen or on a dark one' : '';
  return `The text will be hard to read${where}. Set both Background and Text, one light and one dark.`;
}

const unreachable = (address?: string): string | undefined =>
  address && `Readers can't reach ${address}, which is on your own computer or network.`;

function puzzleWarnings({ game, settings }: Design): Texts {
  if (!isHub(game) || game.puzzles.some(({ tag }) => !isOff(settings.attributes[tag]))) return {};
  return { [game.puzzles[0].tag]: 'The games page is empty. Switch at least one puzzle on.' };
}

/** Each warning, by the name of the setting that it concerns. */
export async function warningsOf(design: Design): Promise<Texts> {
  const { leaderboard = '' } = design.settings.attributes;
  const warnings = {
    ...puzzleWarnings(design),
    background: await colourWarning(design.settings),
    images: unreachable(picturesOf(design).find((it) => isLocal(it) && !fruitAt(it))),
    leaderboard: unreachable([leaderboard].find(isLocal)),
  };
  return Object.fromEntries(Object.entries(warnings).filter(([, text]) => text)) as Texts;
}
