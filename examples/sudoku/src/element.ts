import { define, defineGame } from 'tile-arcade/kit';
import { help, picture } from './help.js';
import { createInput } from './input.js';
import { DIGITS } from './rules/grid.js';
import { rules } from './rules/index.js';
import { styles } from './styles.js';
import { SudokuView } from './view.js';
import { words } from './words.js';

const SQUARES = { clean: '🟩', corrected: '🟨', unsolved: '⬜' };

export class SudokuPuzzle extends defineGame({
  rules,
  clock: 'turns',
  words,
  styles,
  help,
  picture,
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    ...Object.fromEntries(DIGITS.map((n) => [`digit-${n}`, [`Digit${n}`, `Numpad${n}`]])),
    erase: ['Backspace', 'Delete', 'Digit0', 'Numpad0'],
    notes: ['KeyN'],
    undo: ['KeyZ'],
    hint: ['KeyH'],
    pause: ['KeyP'],
    // A slip of the finger must not put half an hour's work in question.
    restart: [],
  },
  startsCovered: true,
  hidesBoard: true,
  needsPad: true,
  variant: ({ difficulty }) => difficulty,
  menus: [
    {
      name: 'difficulty',
      unless: ['difficulty'],
      entries: (['easy', 'medium', 'hard'] as const).map((name) => ({
        name,
        options: { difficulty: name },
      })),
    },
  ],
  // The score only counts the filled cells, which the board shows already.
  scoreOnBoard: true,
  instructions: ({ layout }) => [layout.notes ? 'instructions-notes' : 'instructions'],
  summary({ play }) {
    if (!play.won) return { figures: [['cells-left', { count: play.emptyCells }]] };
    const count = play.boxResults.filter((result) => result === 'clean').length;
    return { cause: ['solved'], figures: [['clean-boxes', { count }]] };
  },
  // One square for each box, which gives no digit away.
  share({ play }) {
    const squares = play.boxResults.map((result) => SQUARES[result]);
    return [0, 3, 6].map((first) => squares.slice(first, first + 3).join(''));
  },
  view: (scene) => new SudokuView(scene),
  input: createInput,
}) {}

define(rules.game, SudokuPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-puzzle': SudokuPuzzle;
  }
}
