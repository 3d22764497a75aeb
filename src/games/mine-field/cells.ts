import { buildGrid, create, type Wording } from '../../kit.js';
import type { Advice } from './rules/advice.js';
import type { Field } from './rules/field.js';

/** The parts of each symbol that is no number. The last part is also its spoken word. */
const PARTS: Record<string, string | undefined> = {
  '#': 'covered',
  '?': 'covered question',
  F: 'covered flag',
  '!': 'wrong-flag',
  '*': 'mine',
  X: 'mine exploded',
};

/** Fields up to the size of a `level` are drawn at once. On larger ones a frame takes a batch. */
const MOST_AT_ONCE = 1250;
const BATCH = 100;
/** The milliseconds that a change takes to reach the next cell. Further out it gains speed. */
const FIRST_RING = 80;

export const nameOf = (symbol: string, { text }: Wording): string =>
  PARTS[symbol] ? text(PARTS[symbol].split(' ').at(-1)!) : symbol;

const marksOf = (hint: Advice | null): number[] =>
  hint ? [hint.cell, ...hint.proof, ...hint.deduced] : [];

function markOf(cell: number, hint: Advice | null, isOver: boolean): string | undefined {
  if (cell === hint?.cell) return isOver ? 'safe' : 'hint';
  if (hint?.deduced.includes(cell)) return 'deduced';
  if (hint?.proof.includes(cell)) return hint.numbers.includes(cell) ? 'proof' : 'support';
}

/**
 * The cells of a field of one size. They are patched one by one and not through a template, so that
 * an action or a seek costs what it changed, however large the field is.
 */
export class Cells {
  /** Row by row, as the rules number them. */
  readonly elements: HTMLElement[];
  /** The symbol that each element shows. */
  readonly #drawn: string[];
  readonly #questions: ReadonlySet<number>;
  #field: Field;
  #wording: Wording;
  #hint: Advice | null = null;
  #start = -1;
  /** The cells that are still to be drawn, the next one last. */
  #queue: number[] = [];
  #awaitsFrame = false;
  /** The cells that the last move set in motion. */
  #moving: HTMLElement[] = [];

  constructor(holder: HTMLElement, field: Field, wording: Wording, questions: ReadonlySet<number>) {
    const { rows, cols } = field;
    const label = nameOf('#', wording);
    const covered = create({ role: 'gridcell', part: 'cell covered', 'aria-label': label });
    this.elements = buildGrid(holder, create({ role: 'row' }), covered, rows, cols);
    holder.classList.toggle('vast', rows * cols > MOST_AT_ONCE);
    this.#drawn = field.shown.map(() => '#');
    field.shown.forEach((symbol, cell) => symbol !== '#' && field.changed.add(cell));
    this.#questions = questions;
    this.#field = field;
    this.#wording = wording;
  }

  fits({ rows, cols }: Field): boolean {
    return rows === this.#field.rows && cols === this.#field.cols;
  }

  /** With `isMove`, what changed comes in as a wave from the cell that was played. */
  draw(field: Field, start: number, hint: Advice | null, wording: Wording, isMove: boolean): void {
    const { changed, shown } = field;
    const due = new Set(changed);
    changed.clear();
    if (field !== this.#field) {
      shown.forEach((symbol, cell) => symbol !== this.#drawn[cell] && due.add(cell));
    }
    if (wording !== this.#wording && nameOf('#', wording) !== nameOf('#', this.#wording)) {
      for (const cell of shown.keys()) due.add(cell);
    }
    if (hint !== this.#hint) [this.#hint, hint].flatMap(marksOf).forEach((cell) => due.add(cell));
    if (start !== this.#start) due.add(start).add(this.#start).delete(-1);
    this.#field = field;
    this.#wording = wording;
    this.#hint = hint;
    this.#start = start;
    if (!due.size) return;

    if (shown.length > MOST_AT_ONCE && due.size > BATCH) return this.#enqueue(due);
    if (isMove) for (const element of this.#moving.splice(0)) element.classList.remove('moving');
    for (const cell of due) {
      if (isMove && shown[cell] !== this.#drawn[cell]) this.#setInMotion(cell);
      this.#paint(cell);
    }
  }

  #setInMotion(cell: number): void {
    const field = this.#field;
    const [[row, col], [fromRow, fromCol]] = [field.placeOf(cell), field.placeOf(field.latest)];
    const distance = Math.hypot(row - fromRow, col - fromCol);
    const element = this.elements[cell];
    element.classList.add('moving');
    element.style.animationDelay = `${Math.sqrt(distance) * FIRST_RING}ms`;
    this.#moving.push(element);
  }

  /** Row by row, outwards from the move: a browser paints a whole row again for any cell of it. */
  #enqueue(due: Set<number>): void {
    const { cols, latest } = this.#field;
    const from = Math.floor(latest / cols);
    const rows: number[][] = [];
    for (const cell of this.#queue) due.add(cell);
    for (const cell of due) {
      const down = Math.floor(cell / cols) - from;
      (rows[down < 0 ? -2 * down - 1 : 2 * down] ??= []).push(cell);
    }
    this.#queue = rows.flat().reverse();
    this.#awaitFrame();
  }

  #awaitFrame(): void {
    if (this.#awaitsFrame || !this.#queue.length) return;
    this.#awaitsFrame = true;
    requestAnimationFrame(() => {
      this.#awaitsFrame = false;
      for (const cell of this.#queue.splice(-BATCH)) this.#paint(cell);
      this.#awaitFrame();
    });
  }

  #paint(cell: number): void {
    const element = this.elements[cell];
    const { shown, over } = this.#field;
    const isQuestion = shown[cell] === '#' && this.#questions.has(cell);
    const symbol = (this.#drawn[cell] = isQuestion ? '?' : shown[cell]);
    const start = cell === this.#start && 'start';
    const hinted = markOf(cell, this.#hint, over);
    const mark = hinted ?? start;
    const parts = ['cell', PARTS[symbol] ?? `open count-${symbol}`, hinted, start];
    const name = nameOf(symbol, this.#wording);
    const isGuess = hinted === 'hint' && this.#hint!.reason[0] === 'hint-guess';
    element.setAttribute('part', parts.filter(Boolean).join(' '));
    element.setAttribute('aria-label', mark ? `${name}, ${this.#wording.text(mark)}` : name);
    element.textContent = isGuess || (isQuestion && !hinted) ? '?' : `${+symbol || ''}`;
  }
}
