import { CHEVRONS, type Picture, type PictureCell } from '../../kit.js';
import { valueOf } from './rules/slide.js';
import { COLOURS } from './tile.js';

const tile = (colour: string, index: number): [string, PictureCell] => {
  const text = `${valueOf(index + 1)}`;
  return [text, { text, background: `var(--tile-arcade-tile-${text},${colour})` }];
};

const arrow = (icon: string): PictureCell => ({
  icon,
  color: 'var(--ta-on-accent)',
  background: 'var(--ta-accent)',
});

const cells = {
  ...Object.fromEntries(COLOURS.map(tile)),
  '>': arrow(CHEVRONS.right),
  v: arrow(CHEVRONS.down),
};

export const pictureOf = (...rows: string[]): Picture => ({ rows, cells });

export const picture = pictureOf('128 64 32 8', '4 16 8 2', '. 4 2 .', '. . . 2');
