import type { Play } from 'tile-arcade/engine';
import { BOXES, CELLS, digitsIn, PEERS, setOf, type DigitSet, type Grid } from './grid.js';
import { hintFor, type SudokuHint } from './hints.js';
import type { Puzzle } from './lay.js';

/** Writing 0 erases a cell's digit, or else its notes. A note is switched on and off. */
export type SudokuAction = { type: 'write' | 'note'; cell: number; digit: number };

/** Cells are numbered row by row, and 0 is an empty one. The solution is not in it. */
export interface SudokuState {
  clues: number[];
  digits: number[];
  notes: number[][];
  /** The cells whose digit is also in their row, column or box. */
  clashes: number[];
}

export type BoxResult = 'clean' | 'corrected' | 'unsolved';

export class Sudoku implements Play<SudokuAction, SudokuState> {
  /** Digits that were written or erased. Notes are free. */
  moves = 0;
  readonly #puzzle: Puzzle;
  #digits: Grid;
  #notes: DigitSet[] = CELLS.map(() => 0);
  /** The cells that have held a wrong digit. */
  #slips = new Set<number>();

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#digits = [...puzzle.clues];
  }

  /** The cells that the player has filled. To count only the right ones would give them away. */
  get score(): number {
    return CELLS.filter((cell) => this.#digits[cell] && !this.#puzzle.clues[cell]).length;
  }

  get emptyCells(): number {
    return this.#digits.filter((digit) => !digit).length;
  }

  get won(): boolean {
    return this.#isSolved(CELLS);
  }

  get over(): boolean {
    return this.won;
  }

  /** How each box went. It tells right from wrong, so show it only when play is over. */
  get boxResults(): BoxResult[] {
    return BOXES.map(({ cells }) => {
      if (!this.#isSolved(cells)) return 'unsolved';
      return cells.some((cell) => this.#slips.has(cell)) ? 'corrected' : 'clean';
    });
  }

  act({ type, cell, digit }: SudokuAction): boolean {
    if (this.#puzzle.clues[cell]) return false;
    if (type === 'note') return this.#toggleNotes(cell, setOf(digit));
    if (digit !== this.#digits[cell]) return this.#write(cell, digit);
    return !digit && this.#toggleNotes(cell, this.#notes[cell]);
  }

  hint(): SudokuHint | null {
    return hintFor(this.#digits, this.#puzzle.solution);
  }

  snapshot(): SudokuState {
    const digits = [...this.#digits];
    const clashes = (cell: number): boolean =>
      digits[cell] > 0 && PEERS[cell].some((peer) => digits[peer] === digits[cell]);
    return {
      clues: [...this.#puzzle.clues],
      digits,
      notes: this.#notes.map((notes, cell) => (digits[cell] ? [] : digitsIn(notes))),
      clashes: CELLS.filter(clashes),
    };
  }

  clone(): Sudoku {
    const copy = new Sudoku(this.#puzzle);
    copy.moves = this.moves;
    copy.#digits = [...this.#digits];
    copy.#notes = [...this.#notes];
    copy.#slips = new Set(this.#slips);
    return copy;
  }

  #isSolved(cells: readonly number[]): boolean {
    return cells.every((cell) => this.#digits[cell] === this.#puzzle.solution[cell]);
  }

  /** The cell's own notes stay under its digit, and come back when that is erased. */
  #write(cell: number, digit: number): true {
    this.#digits[cell] = digit;
    for (const peer of PEERS[cell]) this.#notes[peer] &= ~setOf(digit);
    if (digit && digit !== this.#puzzle.solution[cell]) this.#slips.add(cell);
    this.moves++;
    return true;
  }

  #toggleNotes(cell: number, digits: DigitSet): boolean {
    if (!digits || this.#digits[cell]) return false;
    this.#notes[cell] ^= digits;
    return true;
  }
}
