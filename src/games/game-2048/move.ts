import { linesOf, slide, type Direction, type Ranks } from './rules/slide.js';

/** What a move did to the tiles, by cell index. */
export interface Move {
  /** Of the tiles that changed place, nearest to the wall first. */
  journeys: { from: number; to: number; merges: boolean }[];
  added: number;
}

export function traceMove(before: Ranks, after: Ranks, size: number, direction: Direction): Move {
  const slid = before.slice();
  const move: Move = { journeys: [], added: 0 };
  slide(slid, linesOf(size)[direction], (from, to, merges) => {
    if (from !== to) move.journeys.push({ from, to, merges });
  });
  while (after[move.added] === slid[move.added]) move.added++;
  return move;
}
