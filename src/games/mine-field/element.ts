import { defineGame } from '../../kit.js';
import { definition } from './definition.js';
import type { Difficulty } from './rules/options.js';
import type { MineFieldView } from './view.js';

/**
 * Mines: open every cell that hides no mine. By default, logic alone is always enough.
 *
 * @tag mine-field
 * @csspart cell - Every cell.
 * @csspart covered - A cell that is not open, flagged or not.
 * @csspart start - The marked start cell of a seeded game.
 * @csspart flag - A flagged cell.
 * @csspart question - A covered cell with a question mark.
 * @csspart wrong-flag - After a loss, a flag on a safe cell.
 * @csspart open - An open cell.
 * @csspart count-<n> - An open cell with `n` mines around it, from `count-0` to `count-8`.
 * @csspart mine - After a loss, a mine.
 * @csspart exploded - A mine that was hit.
 * @csspart hint - The cell that a hint suggests.
 * @csspart safe - After a loss, a cell that the player could have known to be safe.
 * @csspart explanation - After a loss, the sentence that says why that cell was safe, or that none was.
 * @csspart proof - A number that the hint's reason speaks of.
 * @csspart deduced - A mine that the hint's reason takes as known.
 * @csspart support - A number that proves such a mine.
 * @csspart difficulty - The choice of difficulty.
 * @csspart mines-left - Mines less flags, with its label.
 * @csspart flag-mode-button - Makes a tap or click flag a cell.
 * @csspart zoom-button - Under a field that does not fit: shows all of it, or zooms in.
 * @csspart reveal-all-button - Gives up and shows the field, after a question.
 * @cssprop --tile-arcade-tile-covered - The colour of covered cells.
 * @cssprop --tile-arcade-tile-open - The colour of open cells.
 * @cssprop --tile-arcade-tile-flag - The colour of flagged cells.
 * @cssprop --tile-arcade-tile-mine - The colour of cells that show a mine.
 * @cssprop --tile-arcade-tile-exploded - The colour of a mine that was hit.
 */
export class MineField extends defineGame(definition) {
  /** @internal Lit takes over a value that a page has set before the script arrived. */
  static properties = { flagMode: { attribute: false, noAccessor: true } };

  /**
   * A field to play, with rows split by `/` or line ends: `*` is a mine, `.` a covered cell and `o` an open one.
   * @attr position
   */
  declare position: string | null;

  /**
   * A preset: 9 × 9 with 10 mines, 16 × 16 with 40, or 16 × 30 with 99.
   * @attr difficulty
   */
  declare difficulty: Difficulty;

  /**
   * The big field, 25 × 50 with 250 mines and 50 more for each level. It beats `difficulty`.
   * @attr level
   */
  declare level: number | null;

  /**
   * The number of rows, in place of the preset's.
   * @attr rows
   */
  declare rows: number;

  /**
   * The number of columns, in place of the preset's.
   * @attr cols
   */
  declare cols: number;

  /**
   * The number of mines. Without it, the field is as dense as the preset.
   * @attr mines
   */
  declare mines: number;

  /**
   * Lays a field that logic alone clears.
   * @attr no-guess
   */
  declare noGuess: boolean;

  /**
   * With a `seed`, only the marked start cell can be opened first, so everyone has the same field.
   * @attr fixed-start
   */
  declare fixedStart: boolean;

  /**
   * Taking a flag off leaves a question mark.
   * @attr question-marks
   */
  declare questionMarks: boolean;

  /**
   * How long a finger must rest on a cell to flag it, in ms.
   * @attr long-press
   */
  declare longPress: number;

  /**
   * A long press that sets a flag makes the phone vibrate, if its browser can do that.
   * @attr vibration
   */
  declare vibration: boolean;

  /** A tap or a click flags a cell, as when the Flag button is pressed. It is kept with the save. */
  get flagMode(): boolean {
    return this.#view.flagMode;
  }

  set flagMode(flagMode: boolean) {
    this.#view.flagMode = !!flagMode;
  }

  /** Shows all of a field that does not fit, or zooms in again, as the button under it does. */
  toggleZoom(): void {
    if (this.#view.viewport?.isZoomable) this.#view.toggleZoom();
  }

  get #view(): MineFieldView {
    return this.liveView as MineFieldView;
  }
}
