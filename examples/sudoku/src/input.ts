import { UNDO, type Input, type PadButton, type Player } from 'tile-arcade/kit';
import { columnOf, DIGITS, rowOf } from './rules/grid.js';
import type { SudokuOptions } from './rules/index.js';
import type { Sudoku } from './rules/sudoku.js';
import type { SudokuView } from './view.js';

const PENCIL = 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';
const ERASER = 'M9 19 4 14l10-10 6 6-9 9zm-1-9 6 6m-5 3h11';

const STEPS: Record<string, [down: number, across: number] | undefined> = {
  left: [0, -1],
  right: [0, 1],
  up: [-1, 0],
  down: [1, 0],
};

const within = (line: number): number => Math.min(8, Math.max(0, line));

export function createInput(player: Player<SudokuOptions, Sudoku>, view: SudokuView): Input {
  const { scene } = player;
  const takesNotes = (): boolean => scene.layout.notes === true;

  function select(cell: number): void {
    view.cursor = cell;
    scene.requestRender();
  }

  function toggleNotes(): void {
    scene.keepLayout({ notes: !takesNotes() });
    player.announce(scene.wording.text(takesNotes() ? 'notes-on' : 'notes-off'));
    scene.requestRender();
  }

  function enter(digit: number): void {
    const cell = view.cursor;
    if (scene.session.state.clues[cell]) return player.say(['is-clue']);
    // The digit that a hint has just given is never meant as a note.
    const isHinted = scene.hint?.action.cell === cell && scene.hint.action.digit === digit;
    const isNote = digit > 0 && takesNotes() && !isHinted;
    const isPlayed = player.act({ type: isNote ? 'note' : 'write', cell, digit });
    if (isNote && !isPlayed) player.say(['is-filled']);
  }

  return {
    press(command, repeats) {
      if (scene.session.over) return false;
      const step = STEPS[command];
      if (step) {
        select(9 * within(rowOf(view.cursor) + step[0]) + within(columnOf(view.cursor) + step[1]));
      } else if (command === 'undo') player.act({ type: 'undo' });
      else if (repeats) return;
      else if (command === 'notes') toggleNotes();
      else enter(command === 'erase' ? 0 : Number(command.at(-1)));
    },

    attach(board) {
      board.addEventListener('click', ({ target }) => {
        const cell = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
        if (cell) select(Number(cell));
      });
    },

    pad: (): PadButton[][] => [
      DIGITS.map((digit) => ({ command: `digit-${digit}` })),
      [
        { command: 'notes', icon: PENCIL, showsLabel: true, pressed: takesNotes() },
        { command: 'erase', icon: ERASER, showsLabel: true },
        { command: 'undo', icon: UNDO, showsLabel: true, disabled: !scene.session.canUndo },
      ],
    ],
  };
}
