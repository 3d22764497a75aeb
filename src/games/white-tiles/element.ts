import { defineGame } from '../../kit.js';
import { definition } from './definition.js';
import type { WhiteTilesMode } from './rules/options.js';
import type { SongName } from './rules/songs.js';

/**
 * White tiles: play the black tiles as they pass, and never a white one.
 *
 * @tag white-tiles
 * @csspart tile - Every tile.
 * @csspart white - A tile that must not be pressed.
 * @csspart black - A tile to play, or the first row of a long one.
 * @csspart start - The tile that starts the game.
 * @csspart hold - The later rows of a long tile.
 * @csspart pressed - A tile that is held down.
 * @csspart done - A tile that has been played.
 * @csspart wrong - The tile that ended the game.
 * @csspart progress - The bar that shows how much of a sprint, a zen game or a chart is behind.
 * @csspart ripple - The ring that spreads from a press.
 * @csspart key - The name of a column's key, which shows unless the main pointer is a finger.
 * @csspart mode - The menu of modes and songs.
 * @cssprop --tile-arcade-tile-finish - The colour of the finishing line.
 * @cssprop --tile-arcade-tile-<name> - The colour of one kind of tile, such as `--tile-arcade-tile-black`.
 */
export class WhiteTiles extends defineGame(definition) {
  /**
   * A chart, lowest row first, split by `/` or line ends: `#` is a tile, and `|` makes the one before it longer.
   * @attr position
   */
  declare position: string | null;

  /**
   * `arcade` scrolls until the first mistake, `sprint` times 50 tiles, and `zen` counts the tiles
   * of 30 seconds.
   * @attr mode
   */
  declare mode: WhiteTilesMode;

  /**
   * Makes an arcade game faster with each row.
   * @attr speed-up
   */
  declare speedUp: boolean;

  /**
   * Deals long tiles in an arcade game, which score more for being held.
   * @attr holds
   */
  declare holds: boolean;

  /**
   * A built-in tune, played in its own rhythm to its end. `position` wins over it.
   * @attr song
   */
  declare song: SongName | null;

  /**
   * Note names such as `E4 D#4 Bb3`, played one for each tile when sound is on. A `song` has its own.
   * @attr melody
   */
  declare melody: readonly string[];
}
