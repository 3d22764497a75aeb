import type { Random } from '../../../engine/random.js';
import type { Dealt, Kind, Shape } from './piece.js';

export type Shift = readonly [right: number, up: number];

/** A rotation, in clockwise quarter turns. */
export type Quarters = 1 | 2 | 3;

/** The tables in which classic and modern play differ. */
export interface Mode {
  readonly height: number;
  /** How many pieces are shown ahead. */
  readonly preview: number;
  /** Milliseconds a row, from level 1. */
  readonly gravity: readonly number[];
  /** Each piece's orientations, clockwise. */
  readonly shapes: Readonly<Record<Kind, readonly Shape[]>>;
  /** One or more new pieces. */
  deal(random: Random): Dealt[];
  /** The places that a rotation tries, in order. */
  kicks(piece: Dealt, quarters: Quarters): readonly Shift[];
}

export const TOP_LEVEL = 20;
