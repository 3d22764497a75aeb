import type { Phrase } from '../../../engine/phrase.js';
import { below, type Random } from '../../../engine/random.js';
import type { Hint, Play } from '../../../engine/rules.js';
import { advise, type Advice } from './advice.js';
import { leastClicks, minesAmong, neighboursOf, type Mines, type Neighbours } from './grid.js';
import { layNoGuess, layPlain } from './lay.js';
import type { MineFieldOptions } from './options.js';

export type MineFieldAction =
  { type: 'reveal' | 'flag' | 'chord'; row: number; col: number } | { type: 'reveal-all' };

export interface MineFieldState {
  /** `#` covered, `F` flagged, `0` to `8` open; once lost, `*` a mine, `X` a hit, `!` a wrong flag. */
  grid: string[];
  /** Mines less flags. */
  minesLeft: number;
  /** Whether logic alone is sure to clear this field. */
  noGuess: boolean;
  /** The marked start cell of a seeded game, until the first reveal. */
  start: [row: number, col: number] | null;
}

export class Field implements Play<MineFieldAction, MineFieldState> {
  score = 0;
  won = false;
  over = false;
  /** Reveals and chords. */
  moves = 0;
  ending?: 'stopped';
  minesLeft: number;
  noGuess: boolean;
  /** The marked start cell, or -1. */
  start = -1;
  /** Whether the first reveal must be of the start cell. */
  readonly fixedStart: boolean;
  readonly rows: number;
  readonly cols: number;
  /** What the player sees in each cell, as in the state's `grid`. */
  readonly shown: string[];
  /** The cells that changed since a view last emptied this set. */
  readonly changed = new Set<number>();
  readonly around: Neighbours;
  /** Where the player last acted, or the mine that this hit. Hints stay near it. */
  latest: number;
  /** What the player saw before the move that hit a mine. */
  beforeHit?: readonly string[];
  readonly mineCount: number;
  readonly #options: MineFieldOptions;
  #random: Random;
  #mines?: Mines;
  #safeLeft: number;

  constructor(
    options: MineFieldOptions,
    random: Random,
    seeded: boolean,
    around = neighboursOf(options.rows!, options.cols!),
  ) {
    this.#options = options;
    this.rows = options.rows!;
    this.cols = options.cols!;
    const cells = options.rows! * this.cols;
    this.around = around;
    this.shown = Array<string>(cells).fill('#');
    this.minesLeft = this.mineCount = options.mines!;
    this.#safeLeft = cells - this.mineCount;
    this.#random = random;
    // The start cell is drawn in every game, because a replay does not say whether its seed was
    // chosen. It lies in the first nine rows and columns, which show without scrolling.
    const [row, col] = [options.rows!, this.cols].map((side) => below(random, Math.min(side, 9)));
    this.latest = options.position ? 0 : row * this.cols + col;
    this.noGuess = options.noGuess && !options.position;
    this.fixedStart = options.fixedStart && !options.position;
    if (options.position) {
      const symbols = options.position.replaceAll('/', '');
      this.#mines = new Uint8Array([...symbols].map((symbol) => (symbol === '*' ? 1 : 0)));
      for (const { index } of symbols.matchAll(/o/g)) this.#uncover(index);
      this.#safeLeft = symbols.split('.').length - 1;
    } else if (seeded || this.fixedStart) {
      this.start = this.latest;
    }
  }

  get canGiveUp(): boolean {
    return !!this.#mines && !this.over;
  }

  /** The field's 3BV. */
  get leastClicks(): number {
    return leastClicks(this.#mines!, this.around);
  }

  /** How much of what the player had to open is open, from 0 to 1. */
  get cleared(): number {
    return this.score / (this.score + this.#safeLeft);
  }

  placeOf(cell: number): [row: number, col: number] {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  stepsFromLatest(cell: number): number {
    const [[row, col], [lastRow, lastCol]] = [this.placeOf(cell), this.placeOf(this.latest)];
    return Math.abs(row - lastRow) + Math.abs(col - lastCol);
  }

  act(action: MineFieldAction): boolean {
    if (!this.#mines && action.type !== 'reveal') return false;
    if (action.type === 'reveal-all') {
      this.ending = 'stopped';
      this.#end(true);
      return true;
    }
    const { shown } = this;
    const cell = action.row * this.cols + action.col;
    if (this.fixedStart && !this.#mines && cell !== this.start) return false;
    if (action.type === 'flag') {
      const flagged = shown[cell] === 'F';
      if (!flagged && shown[cell] !== '#') return false;
      this.#show(cell, flagged ? '#' : 'F');
      this.minesLeft += flagged ? 1 : -1;
      this.latest = cell;
    } else {
      const chord = action.type === 'chord';
      const cells = chord ? this.around[cell] : [cell];
      const covered = cells.filter((next) => shown[next] === '#');
      const flags = cells.filter((next) => shown[next] === 'F').length;
      if (!covered.length || (chord && flags !== +shown[cell])) return false;
      this.#mines ??= this.#lay(cell);
      if (minesAmong(this.#mines, covered)) this.beforeHit = shown.slice();
      this.moves++;
      this.latest = cell;
      this.#reveal(covered);
    }
    return true;
  }

  stop(): void {
    this.#end(false);
  }

  /** The mines never move once they are laid, so copies share them. */
  clone(): Field {
    const blank = { ...this.#options, position: null };
    const copy = new Field(blank, this.#random.clone(), false, this.around);
    copy.#random = this.#random.clone();
    copy.#mines = this.#mines;
    copy.#safeLeft = this.#safeLeft;
    return Object.assign(copy, this, { shown: this.shown.slice(), changed: new Set() });
  }

  snapshot(): MineFieldState {
    return {
      grid: this.shown.join('').match(RegExp(`.{${this.cols}}`, 'g'))!,
      minesLeft: this.minesLeft,
      noGuess: this.noGuess,
      start: this.start < 0 ? null : this.placeOf(this.start),
    };
  }

  hint(): Hint<MineFieldAction> & Advice {
    const isFlagged = (cell: number): boolean => this.shown[cell] === 'F';
    // Always under 1, so that it never outweighs a shorter proof.
    const effort = (cell: number): number =>
      (isFlagged(cell) ? 0.5 : 0) + this.stepsFromLatest(cell) / 400;
    const advice: Advice = this.#mines
      ? advise(this.shown, this.around, this.mineCount, effort)
      : { cell: this.latest, reason: ['hint-first'], numbers: [], deduced: [], proof: [] };
    const [row, col] = this.placeOf(advice.cell);
    if (!isFlagged(advice.cell)) return { ...advice, action: { type: 'reveal', row, col } };
    // A flag must come off before its cell can be revealed.
    const [key, values] = advice.reason;
    const reason: Phrase = key === 'hint-guess' ? ['hint-unflag-guess', values] : ['hint-unflag'];
    return { ...advice, reason, action: { type: 'flag', row, col } };
  }

  #lay(first: number): Mines {
    const setting = [this.around, this.mineCount, first, this.#random] as const;
    const solvable = this.noGuess && layNoGuess(...setting);
    this.noGuess = !!solvable;
    if (this.start >= 0) this.changed.add(this.start);
    this.start = -1;
    return solvable || layPlain(...setting);
  }

  /** The list grows as zeros add their neighbours, so no area is too large for the stack. */
  #reveal(cells: number[]): void {
    let hit = false;
    for (const cell of cells) {
      if (this.shown[cell] !== '#') continue;
      if (this.#mines![cell]) {
        hit = true;
        this.latest = cell;
        this.#show(cell, 'X');
      } else {
        this.score++;
        this.#safeLeft--;
        if (!this.#uncover(cell)) cells.push(...this.around[cell]);
      }
    }
    this.won = !this.#safeLeft;
    if (hit || this.won) this.#end(false);
  }

  #uncover(cell: number): number {
    const count = minesAmong(this.#mines!, this.around[cell]);
    this.#show(cell, `${count}`);
    return count;
  }

  #end(uncoverAll: boolean): void {
    this.over = true;
    if (this.won) this.minesLeft = 0;
    this.shown.forEach((symbol, cell) => {
      if (this.#mines![cell]) {
        if (symbol !== 'X') this.#show(cell, this.won ? 'F' : '*');
      } else if (symbol === 'F') this.#show(cell, '!');
      else if (uncoverAll && symbol === '#') this.#uncover(cell);
    });
  }

  #show(cell: number, symbol: string): void {
    this.shown[cell] = symbol;
    this.changed.add(cell);
  }
}
