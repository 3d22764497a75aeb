import { create } from '../../kit.js';
import { pictureStyleOf } from './images.js';
import { fontShare } from './labels.js';
import { valueOf } from './rules/slide.js';

/** The original's colours for 2 to 2048. The dark theme swaps the first two. */
export const COLOURS = [
  'var(--ta-pale-2,#eee4da)',
  'var(--ta-pale-4,#ede0c8)',
  '#f2b179',
  '#f59563',
  '#f67c5f',
  '#f65e3b',
  '#edcf72',
  '#edcc61',
  '#9c0',
  '#83af9b',
  '#09c',
];
const SUPER_COLOUR = 'var(--tile-arcade-tile-super,#5b3f8f)';

export function createTile(rank: number, text: string, hasPicture: boolean): HTMLElement {
  const name = `tile-${valueOf(rank)}`;
  const colour = COLOURS[rank - 1];
  const picture = hasPicture ? pictureStyleOf(rank) : '';
  const attributes = {
    part: `tile ${name}${colour ? '' : ' tile-super'}`,
    style: `font-size:${fontShare(text)}em;--ta-colour:var(--tile-arcade-${name},${colour ?? SUPER_COLOUR});${picture}`,
  };
  return create(attributes, text);
}
