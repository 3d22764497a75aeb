import { defineGame } from '../../kit.js';
import { definition } from './definition.js';

/**
 * Falling blocks: fill rows to clear them, by classic or modern rules.
 *
 * @tag tetris-board
 * @csspart cell - An empty place in the well.
 * @csspart tile - Every block, in the well and in the boxes beside it.
 * @csspart tile-<kind> - The blocks of one piece: `tile-i`, `tile-j`, `tile-l`, `tile-o`, `tile-s`, `tile-t` or `tile-z`.
 * @csspart tile-filled - A block that `position` gave as `#`.
 * @csspart active - The blocks of the falling piece.
 * @csspart blocked - The blocks of the piece that ended the game by finding no room.
 * @csspart ghost - Where the falling piece would land, in modern mode.
 * @csspart ghost-<kind> - The ghost of one piece, such as `ghost-t`.
 * @csspart cabinet - Holds the well and all that is beside it.
 * @csspart next - The box of pieces to come.
 * @csspart hold - The box of the held piece, in modern mode.
 * @csspart level - The level, with its label.
 * @csspart lines - The number of cleared rows, with its label.
 * @csspart lines-left - Takes the place of `lines` under a `line-goal`.
 * @csspart pace - The pieces placed a second, in a modern game that is played against the clock.
 * @csspart mode - The menu of modes.
 * @csspart start-level - The menu of starting levels.
 * @csspart flash - The light on a row that has just cleared.
 * @csspart warning - The glow while the stack is near the top.
 * @csspart callout - Names a clear, such as "T-spin double".
 * @csspart pad - The buttons that play the game.
 * @csspart start-button - Starts a ready game.
 * @csspart left-button - Moves left, and repeats while held.
 * @csspart right-button - Moves right, and repeats while held.
 * @csspart down-button - Moves down, and repeats while held.
 * @csspart drop-button - Drops and locks the piece.
 * @csspart rotate-button - Rotates clockwise.
 * @csspart rotate-back-button - Rotates the other way, in modern mode.
 * @csspart hold-button - Holds the piece, in modern mode.
 * @cssprop --tile-arcade-tile-<kind> - The colour of one piece, such as `--tile-arcade-tile-t`.
 * @cssprop --tile-arcade-tile-filled - The colour of a block that `position` gave as `#`.
 */
export class TetrisBoard extends defineGame(definition) {
  /**
   * The lowest rows of the well, split by `/` or line ends: `####.#####`.
   * @attr position
   */
  declare position: string | null;

  /**
   * The rules. `modern` has twenty rows, bags of seven, hold, a ghost, lock delay and T-spins.
   * @attr mode
   */
  declare mode: 'classic' | 'modern';

  /**
   * The starting level.
   * @attr level
   */
  declare level: number;

  /**
   * Pieces fall faster with each level. Off keeps the starting level's pace.
   * @attr speed-up
   */
  declare speedUp: boolean;

  /**
   * How long Left or Right is held before it repeats, in ms.
   * @attr das
   */
  declare das: number;

  /**
   * The time between repeats, in ms. 0 goes all the way at once.
   * @attr arr
   */
  declare arr: number;

  /**
   * The time that a row takes while Down is held, in ms. 0 goes to the floor at once. Without it, `arr` applies.
   * @attr soft-drop
   */
  declare softDrop: number | null;

  /**
   * The first pieces to deal, such as `T I O`. In classic mode a digit picks the orientation: `T3`.
   * @attr pieces
   */
  declare pieces: string | null;

  /**
   * Clearing this many lines wins and ends play.
   * @attr line-goal
   */
  declare lineGoal: number | null;
}
