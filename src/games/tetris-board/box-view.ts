import { copyOf, create } from '../../kit.js';
import type { Mode } from './rules/mode.js';
import { cornerOf, type Dealt, type Kind, type Shape } from './rules/piece.js';
import { partOf } from './well-view.js';

function createPiece(kind: Kind, shape: Shape): HTMLElement {
  const [top, left] = cornerOf(shape);
  const piece = create({ class: 'piece' });
  for (const [row, col] of shape) {
    piece.append(
      create({ part: partOf(kind), style: `grid-area:${row - top + 1}/${col - left + 1}` }),
    );
  }
  return piece;
}

/** The small pieces of the next or the hold box, and the box's spoken name. */
export class BoxView {
  readonly #box: Element;
  readonly #holder: Element;
  readonly #mode: Mode;
  /** A piece of each kind and turn to copy. */
  readonly #models: Record<string, HTMLElement> = {};
  #drawn: Dealt[] = [];
  #label?: string;

  constructor(box: Element, mode: Mode) {
    this.#box = box;
    this.#mode = mode;
    this.#holder = box.lastElementChild!;
    this.#holder.replaceChildren();
  }

  /** As a queue moves on, only its first piece goes and only its last is made. */
  draw(label: string, pieces: Dealt[], spent = false): void {
    const drawn = this.#drawn;
    this.#box.classList.toggle('spent', spent);
    if (label === this.#label && pieces[0] === drawn[0]) return;
    while (drawn.length && drawn[0] !== pieces[0]) {
      drawn.shift();
      this.#holder.firstChild!.remove();
    }
    for (const { kind, turn } of pieces.slice(drawn.length)) {
      this.#models[kind + turn] ??= createPiece(kind, this.#mode.shapes[kind][turn]);
      this.#holder.append(copyOf(this.#models[kind + turn]));
    }
    this.#box.setAttribute('aria-label', [label, ...pieces.map(({ kind }) => kind)].join(', '));
    this.#drawn = pieces;
    this.#label = label;
  }
}
