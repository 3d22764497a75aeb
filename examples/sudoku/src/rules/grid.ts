// The shape of a sudoku. Cells are numbered from 0 to 80, row by row.

/** A digit for each cell, or 0 where it is empty. */
export type Grid = number[];

/** A set of digits as bits: 1 is the lowest, and 9 the highest. */
export type DigitSet = number;

/** Nine cells that hold each digit once. */
export interface Unit {
  readonly kind: 'box' | 'row' | 'column';
  readonly cells: readonly number[];
}

export const CELLS = [...Array(81).keys()];
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS: DigitSet = 0b111_111_111;

export const setOf = (digit: number): DigitSet => (digit ? 1 << (digit - 1) : 0);
export const digitsIn = (set: DigitSet): number[] => DIGITS.filter((digit) => set & setOf(digit));
export const highestIn = (set: DigitSet): number => 32 - Math.clz32(set);
export const isSingle = (set: DigitSet): boolean => set !== 0 && (set & (set - 1)) === 0;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number =>
  3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

const unitsBy = (kind: Unit['kind'], numberOf: (cell: number) => number): Unit[] =>
  DIGITS.map((_, number) => ({ kind, cells: CELLS.filter((cell) => numberOf(cell) === number) }));

export const BOXES = unitsBy('box', boxOf);
export const ROWS = unitsBy('row', rowOf);
export const LINES = [...ROWS, ...unitsBy('column', columnOf)];
export const UNITS = [...BOXES, ...LINES];

/** For each cell, its box, its row and its column. */
export const UNITS_OF = CELLS.map((cell) => UNITS.filter(({ cells }) => cells.includes(cell)));

/** For each cell, the 20 others that can't hold the same digit. */
export const PEERS = CELLS.map((cell) =>
  [...new Set(UNITS_OF[cell].flatMap(({ cells }) => cells))].filter((peer) => peer !== cell),
);

/** All the digits that some cells hold or could hold. */
export function unionOf(sets: readonly DigitSet[], cells: readonly number[]): DigitSet {
  let union = 0;
  for (const cell of cells) union |= sets[cell];
  return union;
}

/** For each empty cell, the digits that none of its peers has. */
export function candidatesOf(grid: Grid): DigitSet[] {
  const sets = grid.map(setOf);
  const candidates = grid.map((digit) => (digit ? 0 : ALL_DIGITS));
  for (const { cells } of UNITS) {
    const taken = unionOf(sets, cells);
    for (const cell of cells) candidates[cell] &= ~taken;
  }
  return candidates;
}
