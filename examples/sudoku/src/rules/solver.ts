// Solves as a person does, one digit at a time and never by a guess. It grades puzzles and gives hints.
import { BOXES, candidatesOf, highestIn, isSingle, LINES, PEERS, setOf } from './grid.js';
import { unionOf, UNITS, type DigitSet, type Grid, type Unit } from './grid.js';

/** Cells that must hold some digits, which rules those digits out of other cells. */
export interface Pattern {
  readonly kind: `locked-${Unit['kind']}` | 'pair';
  readonly cells: readonly number[];
  readonly digits: DigitSet;
  readonly ruledOut: readonly number[];
}

/** A digit that must go in a cell. */
export interface Deduction {
  readonly cell: number;
  readonly digit: number;
  /** The unit that has no other place for the digit. Without it, the cell can take no other digit. */
  readonly unit?: Unit;
  /** What the player must see first, if anything. */
  readonly pattern?: Pattern;
}

export type Technique = (candidates: readonly DigitSet[]) => Deduction | undefined;

const onlyPlaceIn =
  (units: readonly Unit[]): Technique =>
  (candidates) => {
    for (const unit of units) {
      let once = 0;
      let twice = 0;
      for (const cell of unit.cells) {
        twice |= once & candidates[cell];
        once |= candidates[cell];
      }
      if (once === twice) continue;
      const digit = highestIn(once & ~twice);
      return { cell: unit.cells.find((cell) => candidates[cell] & setOf(digit))!, digit, unit };
    }
  };

const onlyPlaceInLine = onlyPlaceIn(LINES);

const onlyDigit: Technique = (candidates) => {
  const cell = candidates.findIndex(isSingle);
  return cell < 0 ? undefined : { cell, digit: highestIn(candidates[cell]) };
};

/** Each box with each line through it, seen from both sides. */
const CROSSINGS = BOXES.flatMap((box) =>
  LINES.flatMap((line) => {
    const shared = box.cells.filter((cell) => line.cells.includes(cell));
    const restOf = ({ cells }: Unit): number[] => cells.filter((cell) => !shared.includes(cell));
    const crossing = (unit: Unit, other: Unit) =>
      ({ kind: `locked-${unit.kind}`, shared, rest: restOf(unit), beyond: restOf(other) }) as const;
    return shared.length ? [crossing(box, line), crossing(line, box)] : [];
  }),
);

function patternsIn(candidates: readonly DigitSet[]): Pattern[] {
  const patterns: Pattern[] = [];
  // A digit whose places in one unit all lie in a second unit can't be elsewhere in the second.
  for (const { kind, shared, rest, beyond } of CROSSINGS) {
    let locked = unionOf(candidates, shared) & ~unionOf(candidates, rest);
    for (locked &= unionOf(candidates, beyond); locked; locked &= locked - 1) {
      const digits = locked & -locked;
      const cells = shared.filter((cell) => candidates[cell] & digits);
      patterns.push({ kind, cells, digits, ruledOut: beyond });
    }
  }
  // Two cells of a unit that can take only the same two digits use both of them up.
  for (const unit of UNITS) {
    for (const first of unit.cells) {
      const digits = candidates[first];
      if (!isSingle(digits & (digits - 1))) continue;
      const second = unit.cells.find((cell) => cell > first && candidates[cell] === digits);
      if (second === undefined) continue;
      const ruledOut = unit.cells.filter((cell) => cell !== first && cell !== second);
      if (!(unionOf(candidates, ruledOut) & digits)) continue;
      patterns.push({ kind: 'pair', cells: [first, second], digits, ruledOut });
    }
  }
  return patterns;
}

/** Scanning the boxes, which is what a beginner does. */
export const scan: Technique = onlyPlaceIn(BOXES);

/** Any digit that has one place left, or any cell that has one digit left. */
export const findSingle: Technique = (candidates) =>
  scan(candidates) ?? onlyPlaceInLine(candidates) ?? onlyDigit(candidates);

/** A single, after one pattern at most, so that a hint can give the whole reason in two sentences. */
export const findWithPattern: Technique = (candidates) => {
  const single = findSingle(candidates);
  if (single) return single;
  for (const pattern of patternsIn(candidates)) {
    const narrowed = [...candidates];
    for (const cell of pattern.ruledOut) narrowed[cell] &= ~pattern.digits;
    const found = findSingle(narrowed);
    if (found) return { ...found, pattern };
  }
};

/** Whether a technique fills these cells of a grid, with as many others as it needs on the way. */
export function canFill(grid: Grid, cells: readonly number[], technique: Technique): boolean {
  const candidates = candidatesOf(grid);
  while (cells.some((cell) => candidates[cell])) {
    const found = technique(candidates);
    if (!found) return false;
    const others = ~setOf(found.digit);
    candidates[found.cell] = 0;
    for (const peer of PEERS[found.cell]) candidates[peer] &= others;
  }
  return true;
}
