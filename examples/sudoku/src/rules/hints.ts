import type { Hint } from 'tile-arcade/engine';
import { candidatesOf, CELLS, digitsIn, PEERS, UNITS_OF, type Grid } from './grid.js';
import { findWithPattern } from './solver.js';

export type Write = { type: 'write'; cell: number; digit: number };

export interface SudokuHint extends Hint<Write> {
  /** The cells to look through. */
  area: readonly number[];
  /** The cells that the reason calls marked. */
  marked: readonly number[];
}

type Sentences = Readonly<Record<string, string>>;

/** Each conclusion by itself, and after each pattern: as in `pair+only-digit`. */
export function joinReasons(patterns: Sentences, conclusions: Sentences): Sentences {
  const reasons = { ...conclusions };
  for (const [pattern, premise] of Object.entries(patterns)) {
    for (const [key, conclusion] of Object.entries(conclusions)) {
      reasons[`${pattern}+${key}`] = premise.replace('{conclusion}', conclusion);
    }
  }
  return reasons;
}

export const reasons = {
  clash: 'Erase this {digit}. It clashes with the marked {digit}.',
  'dead-end': 'Erase this {digit}. The puzzle can’t be finished with it here.',
  ...joinReasons(
    {
      'locked-box': 'In their box, only the marked cells can take the {one}. Now {conclusion}',
      'locked-row': 'In their row, only the marked cells can take the {one}. Now {conclusion}',
      'locked-column':
        'In their column, only the marked cells can take the {one}. Now {conclusion}',
      pair: 'The marked cells must hold the {one} and the {other}. Now {conclusion}',
    },
    {
      'only-in-box': '{digit} fits nowhere else in this box.',
      'only-in-row': '{digit} fits nowhere else in this row.',
      'only-in-column': '{digit} fits nowhere else in this column.',
      'only-digit': '{digit} is the only digit that this cell’s row, column and box allow.',
    },
  ),
};

/** Nothing can be deduced from a wrong digit, so one of those goes first. */
function hintOfMistake(grid: Grid, solution: Readonly<Grid>): SudokuHint | undefined {
  const clashesOf = (cell: number): number[] =>
    PEERS[cell].filter((peer) => grid[peer] === grid[cell]);
  const wrong = CELLS.filter((cell) => grid[cell] && grid[cell] !== solution[cell]);
  if (!wrong.length) return;
  const cell = wrong.find((cell) => clashesOf(cell).length) ?? wrong[0];
  const marked = clashesOf(cell);
  return {
    action: { type: 'write', cell, digit: 0 },
    reason: [marked.length ? 'clash' : 'dead-end', { digit: grid[cell] }],
    area: [],
    marked,
  };
}

function hintOfDeduction(grid: Grid): SudokuHint | undefined {
  const found = findWithPattern(candidatesOf(grid));
  if (!found) return;
  const { cell, digit, unit, pattern } = found;
  const conclusion = unit ? `only-in-${unit.kind}` : 'only-digit';
  const [one = 0, other = 0] = digitsIn(pattern?.digits ?? 0);
  return {
    action: { type: 'write', cell, digit },
    reason: [pattern ? `${pattern.kind}+${conclusion}` : conclusion, { digit, one, other }],
    area: unit?.cells ?? UNITS_OF[cell].flatMap(({ cells }) => cells),
    marked: pattern?.cells ?? [],
  };
}

export const hintFor = (grid: Grid, solution: Readonly<Grid>): SudokuHint | null =>
  hintOfMistake(grid, solution) ?? hintOfDeduction(grid) ?? null;
