import type { Random } from '../../../engine/random.js';
import type { Play } from '../../../engine/rules.js';
import { LockDelay } from './lock-delay.js';
import { TOP_LEVEL, type Mode, type Quarters } from './mode.js';
import { MODES, piecesOf, type TetrisBoardOptions } from './options.js';
import { cellsOf, type Cell, type Dealt, type Kind, type Piece } from './piece.js';
import { Queue } from './queue.js';
import { POINTS, spinOf, Streak, type Award } from './scoring.js';
import { Well } from './well.js';

export const MOVES = [
  'start',
  'left',
  'right',
  'rotate',
  'down',
  'drop',
  'rotate-back',
  'hold',
  'rotate-180',
] as const;

export type Move = (typeof MOVES)[number];

export interface TetrisBoardAction {
  type: Move;
}

export interface TetrisBoardState {
  /** The visible well without the falling piece: `.` is empty, a letter or `#` filled. */
  grid: string[];
  /** A cell above the well has a negative row. `null` once the game is over. */
  piece: { kind: Kind; cells: Cell[] } | null;
  next: Kind[];
  hold: Kind | null;
  lines: number;
  level: number;
}

/** A piece that has locked, for an element to show and name. */
export interface Landing {
  piece: Piece;
  /** The rows that it cleared, where they were. */
  cleared: number[];
  award: Award;
  time: number;
  /** How many rows it was dropped. One that locked by itself has none. */
  dropped?: number;
}

/** The moves that do nothing in classic mode. */
export const MODERN_MOVES: readonly string[] = ['hold', 'rotate-back', 'rotate-180'];

const NO_KICK = -1;
const LINES_A_LEVEL = 10;

/** One game of falling blocks, in either mode. */
export class Blocks implements Play<TetrisBoardAction, TetrisBoardState> {
  score = 0;
  readonly won = false;
  over = false;
  deadline = 0;
  lines = 0;
  /** Pieces locked. */
  moves = 0;
  readonly mode: Mode;
  readonly modern: boolean;
  readonly well: Well;
  readonly queue: Queue;
  piece!: Piece;
  held?: Dealt;
  canHold = true;
  landing?: Landing;
  readonly #options: TetrisBoardOptions;
  readonly #streak = new Streak();
  #lockDelay!: LockDelay;
  #started = false;
  #grounded = false;
  #blocked = false;
  /** The shift that the piece's last movement used, if that was a rotation. */
  #kick = NO_KICK;

  constructor(options: TetrisBoardOptions, random: Random) {
    this.#options = options;
    this.mode = MODES[options.mode];
    this.modern = options.mode === 'modern';
    this.well = new Well(this.mode.height, options.position?.split('/') ?? []);
    this.queue = new Queue(this.mode, random, piecesOf(options.pieces));
    this.#enter(this.queue.take(), 0);
    // A position that leaves no room ends the game at its first action, not before it.
    this.over = false;
  }

  get level(): number {
    return Math.min(TOP_LEVEL, this.#options.level + Math.floor(this.lines / LINES_A_LEVEL));
  }

  /** The piece that ended the game by finding no room to enter, where it would have been. */
  get blockedPiece(): Piece | undefined {
    return this.over && this.#blocked ? this.piece : undefined;
  }

  act({ type }: TetrisBoardAction, time: number): boolean {
    if (!this.modern && MODERN_MOVES.includes(type)) return false;
    if (this.#started) return this.#play(type, time);
    this.#started = true;
    this.over = this.#blocked;
    if (!this.over) this.#play(type, time);
    return true;
  }

  tick(time: number): void {
    if (this.#grounded) return this.#lock(time);
    this.#awaitFall(time);
    this.#shift(1, 0, time);
  }

  stop(): void {
    this.over = true;
  }

  snapshot(): TetrisBoardState {
    return {
      grid: this.well.grid,
      piece: this.over ? null : { kind: this.piece.kind, cells: cellsOf(this.piece) },
      next: this.queue.preview.map(({ kind }) => kind),
      hold: this.held?.kind ?? null,
      lines: this.lines,
      level: this.level,
    };
  }

  #play(move: Move, time: number): boolean {
    switch (move) {
      case 'start':
        return false;
      case 'left':
        return this.#shift(0, -1, time);
      case 'right':
        return this.#shift(0, 1, time);
      case 'rotate':
        return this.#rotate(1, time);
      case 'rotate-180':
        return this.#rotate(2, time);
      case 'rotate-back':
        return this.#rotate(3, time);
      case 'down':
        if (this.#grounded) return false;
        this.score++;
        return this.#shift(1, 0, time);
      case 'drop':
        return this.#drop(time);
      case 'hold':
        return this.#hold(time);
    }
  }

  #shift(down: number, right: number, time: number): boolean {
    const { kind, turn, shape, row, col } = this.piece;
    return this.#moveTo({ kind, turn, shape, row: row + down, col: col + right }, NO_KICK, time);
  }

  #rotate(quarters: Quarters, time: number): boolean {
    const { kind, turn: from, row, col } = this.piece;
    const shapes = this.mode.shapes[kind];
    const turn = (from + quarters) % shapes.length;
    const shape = shapes[turn];
    if (turn === from) return false;
    return this.mode.kicks(this.piece, quarters).some(([right, up], kick) => {
      const turned = { kind, turn, shape, row: row - up, col: col + right };
      // No kick of a half turn makes a mini T-spin a full one.
      return this.#moveTo(turned, quarters === 2 ? 0 : kick, time);
    });
  }

  #drop(time: number): true {
    const depth = this.well.depthBelow(this.piece);
    if (depth) this.#shift(depth, 0, time);
    this.score += 2 * depth;
    this.#lock(time, depth);
    return true;
  }

  #hold(time: number): boolean {
    if (!this.canHold) return false;
    const { kind } = this.piece;
    this.#enter(this.held ?? this.queue.take(), time);
    this.held = { kind, turn: 0 };
    this.canHold = false;
    return true;
  }

  #enter({ kind, turn }: Dealt, time: number): void {
    const shape = this.mode.shapes[kind][turn];
    this.#lockDelay = new LockDelay();
    this.#grounded = false;
    this.#awaitFall(time);
    this.piece = { kind, turn, shape, row: this.modern ? -2 : 0, col: 0 };
    this.#blocked = !this.#moveTo(this.piece, NO_KICK, time);
    this.over = this.#blocked;
    if (this.modern && !this.over) this.#shift(1, 0, time);
  }

  /** Puts the piece there if it fits. In modern play, the ground swaps gravity for lock delay. */
  #moveTo(piece: Piece, kick: number, time: number): boolean {
    if (!this.well.fits(piece)) return false;
    const wasGrounded = this.#grounded;
    this.piece = piece;
    this.#kick = kick;
    this.#grounded = !this.well.fits(piece, 1);
    if (this.modern) {
      const delay = this.#lockDelay;
      if (wasGrounded) delay.reset();
      for (const cell of piece.shape) delay.reach(piece.row + cell[0]);
      if (this.#grounded) this.deadline = delay.lockTime(time);
      else if (wasGrounded) this.#awaitFall(time);
    }
    return true;
  }

  #awaitFall(time: number): void {
    const { speedUp, level } = this.#options;
    this.deadline = time + this.mode.gravity[(speedUp ? this.level : level) - 1];
  }

  #lock(time: number, dropped?: number): void {
    const { piece, well } = this;
    const spin = spinOf(well, piece, this.#kick);
    const cleared = well.place(piece);
    const award = this.modern
      ? this.#streak.award(cleared.length, spin, well.isEmpty)
      : { points: POINTS.clear[cleared.length] };
    this.score += award.points * this.level;
    this.lines += cleared.length;
    this.moves++;
    this.landing = { piece, cleared, award, time, dropped };
    this.canHold = true;
    this.over = piece.shape.every(([row]) => piece.row + row < 0);
    if (!this.over) this.#enter(this.queue.take(), time);
  }
}
