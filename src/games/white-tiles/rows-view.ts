import { buildGrid, create } from '../../kit.js';
import { COLUMNS } from './rules/rows.js';
import type { Strip, Tile } from './rules/strip.js';

/** The five rows that can be in view, and the one below, which a slide still shows. */
const SLOTS = 6;

/** A tile's name, and then the marks that join the rows of a long one. */
function lookOf(strip: Strip, row: number, col: number): string {
  const tile = strip.tileAt(row, col);
  if (!tile) return row === strip.length ? 'white finish' : 'white';
  const { bottom, top, reached } = tile;
  const marks = [row < top && 'goes-on', row > bottom && 'tail', row > reached && 'unearned'];
  return [strip.nameAt(row, col), ...marks].filter(Boolean).join(' ');
}

/**
 * Each row keeps its elements for as long as it shows, and then hands them to a row at the top. Only
 * colours and transforms change, so scrolling needs no layout.
 */
export class RowsView {
  readonly #tiles: HTMLElement[];
  /** The row in each slot, and the look of each tile. */
  readonly #rows: number[] = [];
  readonly #looks: string[] = [];
  /** Of each long tile that is held, the row that is being earned. */
  #filling = new Map<HTMLElement, Tile>();
  #startTile?: HTMLElement;
  #startText?: string;

  constructor(holder: Element) {
    const line = create({ class: 'tiles' });
    this.#tiles = buildGrid(holder, line, create({}), SLOTS, COLUMNS.length);
  }

  draw(strip: Strip, offset: number, startText: string): void {
    const top = Math.max(Math.floor(offset), 1) + SLOTS - 2;
    let startTile: HTMLElement | undefined;
    for (const tile of this.#filling.keys()) tile.style.removeProperty('--ta-fill');
    this.#filling.clear();
    for (let row = top + 1 - SLOTS; row <= top; row++) {
      const slot = row % SLOTS;
      const isNewRow = row !== this.#rows[slot];
      this.#rows[slot] = row;
      for (let col = 0; col < COLUMNS.length; col++) {
        const index = slot * COLUMNS.length + col;
        const tile = this.#tiles[index];
        const look = lookOf(strip, row, col);
        if (isNewRow) tile.setAttribute('data-row', `${row}`);
        // In per cent, the rounding of a row's height would add up over the rows.
        if (isNewRow && !col) tile.parentElement!.style.transform = `translateY(${row * -25}cqh)`;
        if (look.startsWith('start')) startTile = tile;
        const held = look.startsWith('pressed') && strip.tileAt(row, col);
        if (held && row === held.reached + 1) this.#filling.set(tile, held);
        if (look === this.#looks[index]) continue;
        tile.className = this.#looks[index] = look;
        tile.setAttribute('part', `tile ${strip.nameAt(row, col)}`);
      }
    }
    if (startTile !== this.#startTile || startText !== this.#startText) {
      this.#startTile?.replaceChildren();
      startTile?.append(startText);
      this.#startTile = startTile;
      this.#startText = startText;
    }
  }

  fill(offset: number): void {
    for (const [tile, { since, reached, bottom }] of this.#filling) {
      tile.style.setProperty('--ta-fill', `${offset - since! - (reached - bottom)}`);
    }
  }
}
