export type Kind = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';

export type Cell = [row: number, col: number];

/** The four cells of one orientation, in the columns where it enters. */
export type Shape = readonly Cell[];

/** A piece that waits to enter. `turn` counts orientations from 0. */
export interface Dealt {
  readonly kind: Kind;
  readonly turn: number;
}

/** A falling piece: its shape, moved by `row` and `col`. */
export interface Piece extends Dealt {
  readonly shape: Shape;
  readonly row: number;
  readonly col: number;
}

export const KINDS = [...'IJLOSTZ'] as Kind[];

/** Reads cells written as a row digit and a column digit each. */
export const shapeOf = (text: string): Shape => text.split(' ').map(([row, col]) => [+row, +col]);

export const cellsOf = ({ shape, row, col }: Piece): Cell[] =>
  shape.map((cell) => [cell[0] + row, cell[1] + col]);

/** The top left corner of the box round some cells. */
export const cornerOf = (cells: Shape): Cell => [
  Math.min(...cells.map(([row]) => row)),
  Math.min(...cells.map(([, col]) => col)),
];
