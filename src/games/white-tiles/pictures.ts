import { CHEVRONS, type Picture, type PictureCell } from '../../kit.js';

const TAP = 'M12 8a4 4 0 1 0 .01 0';
const CROSS = 'm6 6 12 12m0-12L6 18';

const white: PictureCell = { background: 'var(--tile-arcade-tile-white, #fff)' };
const black: PictureCell = { background: 'var(--tile-arcade-tile-black, #000)', color: '#fff' };

const cells = {
  '.': white,
  '#': black,
  o: { ...black, icon: TAP, filled: true },
  v: { ...black, icon: CHEVRONS.down },
  x: { icon: CROSS, color: '#fff', background: 'var(--tile-arcade-tile-wrong, #c4004f)' },
};

export const pictureOf = (...rows: string[]): Picture => ({
  rows,
  cells,
  background: 'var(--tile-arcade-cell, #d0d0d6)',
});

export const picture = pictureOf('. # . .', '. . . #', '# . . .', '. . # .');
