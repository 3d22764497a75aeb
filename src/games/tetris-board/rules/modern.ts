import { shuffle } from '../../../engine/random.js';
import type { Mode, Shift } from './mode.js';
import { KINDS, shapeOf, type Shape } from './piece.js';

/** A shape and its three turns inside a square box that starts at column 3. */
function turnsOf(text: string, box = 3): Shape[] {
  const turns = [shapeOf(text)];
  while (turns.length < 4) turns.push(turns.at(-1)!.map(([row, col]) => [col - 3, box + 2 - row]));
  return turns;
}

const shiftsOf = (text: string): Shift[] =>
  `0,0 ${text}`.split(' ').map((shift) => shift.split(',').map(Number) as [number, number]);

/** The Super Rotation System's shifts for a clockwise turn from the states 0, R, 2 and L. */
const KICKS = [
  '-1,0 -1,1 0,-2 -1,-2',
  '1,0 1,-1 0,2 1,2',
  '1,0 1,1 0,-2 1,-2',
  '-1,0 -1,-1 0,2 -1,2',
].map(shiftsOf);

const I_KICKS = [
  '-2,0 1,0 -2,-1 1,2',
  '-1,0 2,0 -1,2 2,-1',
  '2,0 -1,0 2,1 -1,-2',
  '1,0 -2,0 1,-2 -2,1',
].map(shiftsOf);

/** The shifts that SRS+ adds, for a half turn from the same states. */
const HALF_KICKS = [
  '0,1 1,1 -1,1 1,0 -1,0',
  '1,0 1,2 1,1 0,2 0,1',
  '0,-1 -1,-1 1,-1 -1,0 1,0',
  '-1,0 -1,2 -1,1 0,2 0,1',
].map(shiftsOf);

const I_HALF_KICKS = ['0,1', '1,0', '0,-1', '-1,0'].map(shiftsOf);

export const modern: Mode = {
  height: 20,
  preview: 5,
  gravity: [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1, 1],
  shapes: {
    I: turnsOf('13 14 15 16', 4),
    J: turnsOf('03 13 14 15'),
    L: turnsOf('05 13 14 15'),
    O: [shapeOf('04 05 14 15')],
    S: turnsOf('04 05 13 14'),
    T: turnsOf('04 13 14 15'),
    Z: turnsOf('03 04 14 15'),
  },
  deal: (random) => shuffle(random, [...KINDS]).map((kind) => ({ kind, turn: 0 })),
  kicks({ kind, turn }, quarters) {
    if (quarters === 2) return (kind === 'I' ? I_HALF_KICKS : HALF_KICKS)[turn];
    const table = kind === 'I' ? I_KICKS : KICKS;
    // Turning back tries the opposite of each shift of the clockwise turn that it undoes.
    return quarters === 1 ? table[turn] : table[(turn + 3) % 4].map(([right, up]) => [-right, -up]);
  },
};
