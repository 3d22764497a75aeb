import { shuffle, type Random } from 'tile-arcade/engine';
import { ALL_DIGITS, CELLS, digitsIn, PEERS, setOf, unionOf, type Grid } from './grid.js';
import { canFill, findSingle, findWithPattern, scan, type Technique } from './solver.js';

/** Printed puzzles often look the same when they are turned half round. */
const SYMMETRIC = CELLS.slice(0, 41).map((cell) => [...new Set([cell, 80 - cell])]);
/** A hard puzzle is found in a third as many tries without symmetry. */
const FREE = CELLS.map((cell) => [cell]);

interface Level {
  /** The cells that are all clues or all empty. */
  readonly groups: readonly number[][];
  readonly fewestClues: number;
  /** This solves every puzzle of the level. */
  readonly enough: Technique;
  /** This solves none of them. */
  readonly notEnough?: Technique;
}

const LEVELS = {
  easy: { groups: SYMMETRIC, fewestClues: 38, enough: scan },
  medium: { groups: SYMMETRIC, fewestClues: 30, enough: findSingle, notEnough: scan },
  hard: { groups: FREE, fewestClues: 24, enough: findWithPattern, notEnough: findSingle },
} satisfies Record<string, Level>;

export type Difficulty = keyof typeof LEVELS;

export interface Puzzle {
  readonly clues: Readonly<Grid>;
  readonly solution: Readonly<Grid>;
}

function randomSolution(random: Random): Grid {
  const grid = CELLS.map(() => 0);
  const sets = CELLS.map(() => 0);
  const fillFrom = (cell: number): boolean => {
    if (cell === CELLS.length) return true;
    for (const digit of shuffle(random, digitsIn(ALL_DIGITS & ~unionOf(sets, PEERS[cell])))) {
      grid[cell] = digit;
      sets[cell] = setOf(digit);
      if (fillFrom(cell + 1)) return true;
    }
    sets[cell] = 0;
    return false;
  };
  fillFrom(0);
  return grid;
}

/**
 * Takes clues away for as long as they can be deduced again. Each deduction is forced, so the
 * puzzle keeps exactly one solution.
 */
function removeClues(solution: Grid, { groups, fewestClues, enough }: Level, random: Random): Grid {
  const clues = [...solution];
  let count = clues.length;
  for (const cells of shuffle(random, [...groups])) {
    if (count - cells.length < fewestClues) break;
    for (const cell of cells) clues[cell] = 0;
    if (canFill(clues, cells, enough)) count -= cells.length;
    else for (const cell of cells) clues[cell] = solution[cell];
  }
  return clues;
}

export function layPuzzle(difficulty: Difficulty, random: Random): Puzzle {
  const level: Level = LEVELS[difficulty];
  const solution = randomSolution(random);
  let clues: Grid;
  do clues = removeClues(solution, level, random);
  while (level.notEnough && canFill(clues, CELLS, level.notEnough));
  return { clues, solution };
}
