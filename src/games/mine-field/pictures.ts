import type { Picture, PictureCell } from '../../kit.js';
import { FLAG } from './icons.js';

const MINE = 'M12 7a5 5 0 1 0 .01 0M12 3v18M3 12h18M6 6l12 12m0-12L6 18';
const TICK = 'm5 13 4.5 4.5L19 7';

const OPEN = 'var(--tile-arcade-tile-open, var(--ta-paper))';
const covered = { background: 'var(--tile-arcade-tile-covered, #83af9b)' };

const number = (text: string, hue: string): PictureCell => ({
  text,
  color: `color-mix(in srgb, ${hue} 65%, var(--ta-ink))`,
  background: OPEN,
});

const cells: Picture['cells'] = {
  '#': covered,
  '*': { ...covered, icon: MINE, filled: true },
  F: { ...covered, icon: FLAG, filled: true, color: '#a81c08' },
  safe: { ...covered, icon: TICK },
  0: { background: OPEN },
  1: number('1', '#06f'),
  2: number('2', '#0a3'),
  '[1]': { ...number('1', '#06f'), marked: true },
  '[2]': { ...number('2', '#0a3'), marked: true },
};

export const pictureOf = (...rows: string[]): Picture => ({ rows, cells });

export const picture = pictureOf('0 1 # #', '0 1 F #', '0 1 1 2', '0 0 0 1');
