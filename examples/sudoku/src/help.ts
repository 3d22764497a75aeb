import type { HelpStep, Picture } from 'tile-arcade/kit';

const cells: Picture['cells'] = {
  '.': {},
  '[5]': { text: '5', marked: true },
  notes: { text: '2 4', marked: true },
};

const boxOf = (...rows: string[]): Picture => ({ rows, cells });

export const picture = boxOf('8 . 3', '. [5] .', '6 9 .');

export const help = (): HelpStep[] => [
  { text: ['help-goal'], picture: boxOf('8 1 3', '2 5 7', '6 9 4') },
  { text: ['help-digits'], picture: boxOf('8 1 3', '2 [5] 7', '6 9 4') },
  { text: ['help-notes'], picture: boxOf('8 1 3', 'notes 5 7', '6 9 .') },
];
