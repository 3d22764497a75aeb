import { choice, randomFrom } from 'tile-arcade/engine';
import type { BaseOptions, Random, Rules } from 'tile-arcade/engine';
import { reasons } from './hints.js';
import { layPuzzle, type Difficulty } from './lay.js';
import { Sudoku } from './sudoku.js';

export interface SudokuOptions extends BaseOptions {
  difficulty: Difficulty;
}

export const rules = {
  game: 'sudoku-puzzle' as const,
  version: 1,
  options: { difficulty: choice('easy', 'medium', 'hard') },
  actions: () => ['write', 'note'].map((type) => ({ type, cell: 81, digit: 10 })),
  // With the seed alone, a day's easy puzzle would give away the solution of its hard one.
  start: ({ difficulty }: SudokuOptions, random: Random): Sudoku =>
    new Sudoku(layPuzzle(difficulty, randomFrom(`${difficulty} ${random.next()}`))),
  undo: () => true,
  isRace: () => true,
  reasons,
} satisfies Rules<SudokuOptions, Sudoku>;
