import { html, nothing, tune } from 'tile-arcade/kit';
import type { Change, Report, Scene, View } from 'tile-arcade/kit';
import { columnOf, DIGITS, PEERS, rowOf, ROWS } from './rules/grid.js';
import type { SudokuHint } from './rules/hints.js';
import type { SudokuOptions } from './rules/index.js';
import type { Sudoku, SudokuState } from './rules/sudoku.js';

const TONES = { write: tune([660], 0), clash: tune([220, 196], 0.08) };

const namesOf = (names: Record<string, unknown>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');

export class SudokuView implements View<Sudoku> {
  /** The cell that digits go into. */
  cursor = 0;
  readonly #scene: Scene<SudokuOptions, Sudoku>;

  constructor(scene: Scene<SudokuOptions, Sudoku>) {
    this.#scene = scene;
  }

  render(): unknown {
    const { session, wording, live } = this.#scene;
    const { state } = session;
    return html`<div
      part="board"
      role="grid"
      tabindex="0"
      translate="no"
      aria-label=${wording.text('name')}
      aria-activedescendant=${live ? `cell-${this.cursor}` : nothing}
    >
      ${ROWS.map(
        ({ cells }) =>
          html`<div role="row">${cells.map((cell) => this.#renderCell(state, cell))}</div>`,
      )}
    </div>`;
  }

  changed({ action, cause }: Change<Sudoku>): Report | void {
    const { session, wording } = this.#scene;
    const { state } = session;
    if (cause === 'restart' || cause === 'restore') this.cursor = state.clues.indexOf(0);
    if (!action) return;
    if (action.type === 'undo') return { said: wording.text('undone') };
    this.cursor = action.cell;
    const tones = state.clashes.includes(action.cell) ? TONES.clash : TONES.write;
    if (!session.play.emptyCells && !session.over) return { tones, message: ['full'] };
    return { tones, said: this.#describe(state, action.cell) };
  }

  hinted({ action, marked }: SudokuHint): string {
    const { text, list } = this.#scene.wording;
    const placeOf = (cell: number): string =>
      text('place', { row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
    this.cursor = action.cell;
    return text(marked.length ? 'hint-at-marked' : 'hint-at', {
      place: placeOf(action.cell),
      marked: list(marked.map(placeOf)),
    });
  }

  #renderCell(state: SudokuState, cell: number): unknown {
    const { session, hint, live } = this.#scene;
    const digit = state.digits[cell];
    const isClue = state.clues[cell] > 0;
    const showsCursor = !session.over && (live || session.moves > 0);
    const guides = showsCursor && !hint;
    const parts = namesOf({
      cell: true,
      clue: isClue,
      clash: state.clashes.includes(cell),
      cursor: showsCursor && cell === this.cursor,
      related: hint ? hint.area.includes(cell) : guides && PEERS[this.cursor].includes(cell),
      same: guides && digit && digit === state.digits[this.cursor],
      marked: hint?.marked.includes(cell),
    });
    return html`<div
      part=${parts}
      id="cell-${cell}"
      data-cell=${cell}
      role="gridcell"
      aria-readonly=${isClue}
      aria-label=${this.#describe(state, cell)}
    >
      ${digit || this.#renderNotes(state.notes[cell])}
    </div>`;
  }

  #renderNotes(notes: readonly number[]): unknown {
    if (!notes.length) return nothing;
    return html`<div part="notes">
      ${DIGITS.map((digit) => html`<span>${notes.includes(digit) ? digit : nothing}</span>`)}
    </div>`;
  }

  /** A cell in words. A screen reader adds its row and column. */
  #describe({ clues, digits, notes, clashes }: SudokuState, cell: number): string {
    const { text, list } = this.#scene.wording;
    const digit = digits[cell];
    if (digit) {
      const name = clues[cell] ? text('clue', { digit }) : `${digit}`;
      return clashes.includes(cell) ? text('clashing', { name }) : name;
    }
    if (!notes[cell].length) return text('empty');
    return text('noted', { digits: list(notes[cell].map(String)) });
  }
}
