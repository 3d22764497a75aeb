import type { Scene } from '../../kit.js';
import type { Field } from './rules/field.js';
import type { MineFieldOptions } from './rules/options.js';

/** Sizes of a cell, in px: the least that can be hit for sure, and what zooming in gives. */
export const SIZES = { finger: { least: 23.5, near: 32 }, mouse: { least: 14, near: 24 } };
const LARGEST = 64;
/** How many more cells stay in view beside one that is shown. */
const MARGIN = 2;
/** The view is stored once it has been still for this many ms. */
const SETTLED = 200;

export type Sizes = (typeof SIZES)['finger'];
/** A place in the field, in cells from its top left corner, or one on the board in px. */
export type Point = readonly [x: number, y: number];

export const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/**
 * The part of the field that is in view. The styles fit the field to the stage unless `--ta-least`
 * asks for larger cells, and the browser does the panning, so that a swipe goes on to the page.
 */
export class Viewport {
  readonly board: HTMLElement;
  readonly cells: HTMLElement;
  readonly #scene: Scene<MineFieldOptions, Field>;
  readonly #edges: HTMLElement;
  readonly #guide: HTMLElement;
  /** The size of a cell that the player has asked for; 0 for the whole field. */
  #zoom?: number;
  #isZoomed = false;
  /** The stored view is to be shown as soon as the board has a size. */
  #awaitsRoom = false;
  #glide?: Animation;
  #settling?: ReturnType<typeof setTimeout>;

  constructor(board: HTMLElement, scene: Scene<MineFieldOptions, Field>) {
    this.board = board;
    this.cells = board.firstElementChild as HTMLElement;
    this.#edges = board.nextElementSibling as HTMLElement;
    this.#guide = this.#edges.nextElementSibling as HTMLElement;
    this.#scene = scene;
    board.addEventListener('scroll', () => {
      this.#drawGuide();
      this.#keepSoon();
    });
    // A unit test's DOM has no layout.
    const observer = globalThis.ResizeObserver && new ResizeObserver(this.#resized);
    for (const element of [board, this.cells]) observer?.observe(element);
  }

  /** The field does not fit with cells of 24 px. */
  get isZoomable(): boolean {
    return this.board.classList.contains('zoomable');
  }

  /** Part of the field is out of view. */
  get isZoomed(): boolean {
    return this.#isZoomed;
  }

  get cellSize(): number {
    return this.cells.offsetWidth / this.#scene.session.play.cols;
  }

  /** Where a place in the window lies on the board. */
  pointAt(clientX: number, clientY: number): Point {
    const { board } = this;
    const { left, top, width } = board.getBoundingClientRect();
    const scale = width / board.offsetWidth;
    return [(clientX - left) / scale - board.clientLeft, (clientY - top) / scale - board.clientTop];
  }

  /** The place in the field that lies under a point of the board. */
  placeAt([x, y]: Point): Point {
    const { board, cells, cellSize } = this;
    return [
      (x + board.scrollLeft - cells.offsetLeft) / cellSize,
      (y + board.scrollTop - cells.offsetTop) / cellSize,
    ];
  }

  /** Sets the size of a cell, and brings a place in the field as near to a point as it can go. */
  zoomTo(size: number, place: Point, point?: Point): void {
    this.#setZoom(size);
    this.#keepSoon();
    this.#panTo(place, point);
  }

  /** The same, in motion. The place stays under `press`, or without one goes to the middle. */
  glideTo(size: number, place: Point, press?: MouseEvent): void {
    const { cells } = this;
    const from = cells.getBoundingClientRect();
    this.zoomTo(size, place);
    if (press) this.#pin(place, this.pointAt(press.clientX, press.clientY));
    if (this.#scene.reducedMotion) return;
    const to = cells.getBoundingClientRect();
    const translate = `${from.x - to.x}px ${from.y - to.y}px`;
    const start = { offset: 0, translate, scale: from.width / to.width };
    this.#glide = cells.animate([start], { duration: 200, easing: 'ease-out' });
  }

  isTooSmall({ least }: Sizes): boolean {
    return this.isZoomable && this.cellSize < least;
  }

  /** Scrolls just enough to show a cell. Not by `scrollIntoView`, which would also move the page. */
  show(cell: number): void {
    // While the field glides, a cell is not yet where it will be.
    this.#glide?.finish();
    const { board, cellSize } = this;
    const [col, row] = this.centreOf(cell);
    const nearest = (place: number, position: number, length: number): number => {
      const margin = Math.min((MARGIN + 0.5) * cellSize, length / 2);
      return clamp(place * cellSize + margin - length, position, place * cellSize - margin);
    };
    const { offsetLeft: left, offsetTop: top } = this.cells;
    board.scrollLeft = left + nearest(col, board.scrollLeft - left, board.clientWidth);
    board.scrollTop = top + nearest(row, board.scrollTop - top, board.clientHeight);
  }

  centreOf(cell: number): Point {
    const [row, col] = this.#scene.session.play.placeOf(cell);
    return [col + 0.5, row + 0.5];
  }

  /** Takes up the stored view if it is of a field of this size, and returns whether it was. */
  restore(): boolean {
    const { field, zoom, x, y } = this.#scene.layout;
    const fits = field === this.#field;
    this.#setZoom(fits && typeof zoom === 'number' ? zoom : undefined);
    this.#awaitsRoom = fits && !this.cellSize;
    if (fits) this.#panTo([Number(x), Number(y)]);
    return fits;
  }

  get #field(): string {
    const { rows, cols } = this.#scene.session.play;
    return `${rows}x${cols}`;
  }

  get #middle(): Point {
    return [this.board.clientWidth / 2, this.board.clientHeight / 2];
  }

  #setZoom(size?: number): void {
    this.#zoom = size && Math.min(size, LARGEST);
    this.board.style.setProperty('--ta-least', size === undefined ? '' : `${this.#zoom}px`);
    this.board.style.removeProperty('--ta-slack');
  }

  /** Puts a place at a point. Near an edge of the field, that takes empty room beyond the edge. */
  #pin(place: Point, point: Point): void {
    this.#panTo(place, point);
    const reached = this.placeAt(point);
    const [x, y] = place.map((wanted, axis) => (reached[axis] - wanted) * this.cellSize);
    if (Math.hypot(x, y) < 2) return;
    const slack = [y, -x, -y, x].map((side) => `${Math.max(0, side)}px`);
    this.board.style.setProperty('--ta-slack', slack.join(' '));
    this.#panTo(place, point);
  }

  #panTo([col, row]: Point, [x, y] = this.#middle): void {
    const { board, cells, cellSize } = this;
    board.scrollLeft = cells.offsetLeft + col * cellSize - x;
    board.scrollTop = cells.offsetTop + row * cellSize - y;
  }

  #keepSoon(): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      if (!this.cellSize) return;
      const [x, y] = this.placeAt(this.#middle);
      this.#scene.keepLayout({ ...this.#scene.layout, field: this.#field, zoom: this.#zoom, x, y });
    }, SETTLED);
  }

  readonly #resized = (): void => {
    if (this.#awaitsRoom) this.restore();
    // Drawing can make Firefox drop a scrollbar, and a resize from here is an error in the page.
    requestAnimationFrame(() => this.#drawGuide());
  };

  /** Gives the edges and the map the share of the field that is hidden on each side. */
  #drawGuide(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, classList } = this.board;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.cells;
    const [left, top] = [scrollLeft - offsetLeft, scrollTop - offsetTop];
    const share = (hidden: number, whole: number): number => (hidden > 1 ? hidden / whole : 0);
    const sides = Object.entries({
      left: share(left, offsetWidth),
      right: share(offsetWidth - left - clientWidth, offsetWidth),
      top: share(top, offsetHeight),
      bottom: share(offsetHeight - top - clientHeight, offsetHeight),
    });
    const isZoomed = sides.some(([, hidden]) => hidden);
    classList.toggle('zoomable', this.#guide.offsetHeight > 0);
    for (const { style } of [this.#edges, this.#guide]) {
      for (const [side, hidden] of sides) style.setProperty(`--ta-${side}`, `${hidden}`);
    }
    if (isZoomed !== this.#isZoomed) this.#scene.requestRender();
    this.#isZoomed = isZoomed;
  }
}
