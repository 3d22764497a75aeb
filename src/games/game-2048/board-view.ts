import { buildGrid, copyOf, create } from '../../element/view/grid.js';
import type { Move } from './move.js';
import type { Ranks } from './rules/slide.js';
import { createTile } from './tile.js';

/** The distance between neighbouring cells, in per cent of a tile. It matches the styles' gap. */
const PITCH = 112;

/**
 * The cells, which a screen reader reads, and the tiles above them. A tile keeps its element until
 * it merges, so a slide changes only its `translate`, and the styles do the animating.
 */
export class BoardView {
  readonly #size: number;
  readonly #nameOf: (rank: number) => string;
  readonly #cells: HTMLElement[];
  readonly #layer: HTMLElement;
  /** The rank that each cell shows, and its tile. */
  readonly #ranks: Ranks = [];
  readonly #tiles: (HTMLElement | undefined)[] = [];
  /** A tile of each rank to copy. */
  readonly #models: HTMLElement[] = [];
  #appearing: HTMLElement[] = [];
  /** Tiles that a merge has consumed, on their way under the new one. */
  #leaving: HTMLElement[] = [];

  /** `nameOf` gives a tile's text, and for rank 0 the word for an empty cell. */
  constructor(board: HTMLElement, size: number, nameOf: (rank: number) => string) {
    const [layer, rows] = board.children;
    const cell = create({ part: 'cell', role: 'gridcell' });
    this.#size = size;
    this.#nameOf = nameOf;
    this.#cells = buildGrid(rows, create({ role: 'row' }), cell, size, size);
    this.#layer = layer as HTMLElement;
    this.#layer.replaceChildren();
    this.#layer.onanimationend = () => this.#settle();
  }

  /** Shows `ranks`, with motion if `move` is what leads there from the last drawing. */
  draw(ranks: Ranks, move?: Move): void {
    const tiles = this.#tiles;
    this.#settle();
    for (const { from, to, merges } of move?.journeys ?? []) {
      const tile = tiles[from]!;
      this.#place(tile, to);
      if (merges) this.#retire(tile, tiles[to]!);
      tiles[from] = undefined;
      tiles[to] = merges ? undefined : tile;
    }
    ranks.forEach((rank, cell) => {
      if (rank !== this.#ranks[cell]) {
        this.#ranks[cell] = rank;
        this.#cells[cell].ariaLabel = this.#nameOf(rank);
        if (!move) tiles[cell] = void tiles[cell]?.remove();
      }
      if (rank && !tiles[cell]) this.#add(rank, cell, move);
    });
  }

  #add(rank: number, cell: number, move?: Move): void {
    const tile = copyOf((this.#models[rank] ??= createTile(rank, this.#nameOf(rank))));
    if (move) {
      tile.className = cell === move.added ? 'added' : 'merged';
      this.#appearing.push(tile);
    }
    this.#place(tile, cell);
    this.#tiles[cell] = this.#layer.appendChild(tile);
  }

  #place(tile: HTMLElement, cell: number): void {
    const row = Math.floor(cell / this.#size);
    const col = cell % this.#size;
    tile.setAttribute('data-row', `${row}`);
    tile.setAttribute('data-col', `${col}`);
    tile.style.translate = `${col * PITCH}% ${row * PITCH}%`;
  }

  #retire(...tiles: HTMLElement[]): void {
    for (const tile of tiles) {
      tile.removeAttribute('data-row');
      tile.removeAttribute('data-col');
      this.#leaving.push(tile);
    }
  }

  /** Ends the last move's merges, so that the next move starts at once. */
  #settle(): void {
    for (const tile of this.#leaving) tile.remove();
    for (const tile of this.#appearing) tile.className = '';
    this.#leaving = [];
    this.#appearing = [];
  }
}
