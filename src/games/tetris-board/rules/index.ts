import type { Rules } from '../../../engine/rules.js';
import { Blocks, MOVES } from './blocks.js';
import { complete, options, type TetrisBoardOptions } from './options.js';

const ACTIONS = MOVES.map((type) => ({ type }));

const FIRST_ACTIONS = ACTIONS.filter(({ type }) => type !== 'rotate-180');

/** The rules before the half turn. */
const first = {
  game: 'tetris-board' as const,
  version: 1,
  options,
  complete,
  actions: () => FIRST_ACTIONS,
  start: (given: TetrisBoardOptions, random): Blocks => new Blocks(given, random),
  progress: ({ lines }: Blocks) => ({ lineGoal: lines }),
} satisfies Rules<TetrisBoardOptions, Blocks>;

export const rules = {
  ...first,
  version: 2,
  previous: first,
  actions: () => ACTIONS,
} satisfies Rules<TetrisBoardOptions, Blocks>;
