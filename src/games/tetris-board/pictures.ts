import { CHEVRONS, type Picture, type PictureCell } from '../../kit.js';

const COLOURS = { i: '#0ff', j: '#57f', l: '#fff', o: '#ff0', s: '#0f0', t: '#f0f', z: '#f00' };
const EMPTY = 'var(--tile-arcade-cell, #17151d)';

const block = ([kind, colour]: [string, string]): [string, PictureCell] => [
  kind,
  { background: `var(--tile-arcade-tile-${kind}, ${colour})` },
];

const arrow = (icon: string): PictureCell => ({ icon, color: '#fff', background: EMPTY });

const cells = {
  ...Object.fromEntries(Object.entries(COLOURS).map(block)),
  '.': { background: EMPTY },
  '<': arrow(CHEVRONS.left),
  '>': arrow(CHEVRONS.right),
  v: arrow(CHEVRONS.down),
};

export const pictureOf = (...rows: string[]): Picture => ({
  rows,
  cells,
  background: 'var(--tile-arcade-board, #26232e)',
});

export const picture = pictureOf(
  '. . t . . .',
  '. t t t . .',
  'i . . . . .',
  'i . . . . z',
  'i o o . z z',
  'i o o . z j',
);
