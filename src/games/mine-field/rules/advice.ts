import type { Phrase } from '../../../engine/phrase.js';
import type { Neighbours } from './grid.js';
import { mineOdds, type Clue } from './odds.js';

export interface Advice {
  cell: number;
  reason: Phrase;
  /** The numbers that the reason speaks of, and the mines that it takes as known. */
  numbers: number[];
  deduced: number[];
  /** Those numbers, and the ones that prove those mines. */
  proof: number[];
  /** The search ran out of work, so it may have missed a safe cell. */
  isEstimate?: boolean;
}

/** What one search of all arrangements may cost. */
const WORK = 1_000_000;

const without = (cells: readonly number[], others: readonly number[] = []): number[] =>
  cells.filter((cell) => !others.includes(cell));

/**
 * Finds a safe cell from the numbers that the player sees: by one number if that can be done, else
 * by two that overlap, else by all arrangements, and each time with as few numbers as it can.
 * `effort`, from 0 to 1, settles ties between cells. `trimming` is the work for shortening a proof.
 */
export function advise(
  shown: readonly string[],
  around: Neighbours,
  mineCount: number,
  effort: (cell: number) => number,
  trimming = WORK / 4,
): Advice {
  const clues = new Map<number, Clue>();
  /** The certain mines, each with the numbers that prove it. */
  const mines = new Map<number, number[]>();
  let best: Advice | undefined;

  const isCovered = (cell: number): boolean => isNaN(+shown[cell]);
  const isMine = (cell: number): boolean => mines.has(cell);
  const isUnknown = (cell: number): boolean => isCovered(cell) && !isMine(cell);
  const proofOf = (numbers: number[], deduced: number[]): number[] => [
    ...new Set([...numbers, ...deduced.flatMap((cell) => mines.get(cell)!)]),
  ];

  function offer(cell: number, reason: Phrase, numbers: number[], deduced: number[]): void {
    const proof = proofOf(numbers, deduced);
    if (!best || proof.length + effort(cell) < best.proof.length + effort(best.cell)) {
      best = { cell, reason, numbers, deduced, proof };
    }
  }

  /** A number has no mine left for its own cells once known mines and `other` have supplied all. */
  function compare({ cell, count, cells }: Clue, other?: Clue): void {
    const own = without(cells, other?.cells);
    const othersOwn = without(other?.cells ?? [], cells);
    const shared = other ? other.count - othersOwn.length : 0;
    const deduced = own.filter(isMine);
    if (shared + deduced.length !== count || (other && !shared)) return;
    const numbers = other ? [cell, other.cell] : [cell];
    const key = other ? 'hint-pair' : count ? 'hint-one' : 'hint-zero';
    const values = { number: count, other: other?.count ?? 0, shared };
    for (const safe of without(own, deduced)) offer(safe, [key, values], numbers, deduced);
    for (const mine of othersOwn) if (!isMine(mine)) mines.set(mine, proofOf(numbers, deduced));
  }

  // High numbers last, so that where several prove a mine, the one that proves most is kept.
  const open = [...shown.keys()].filter((cell) => !isCovered(cell) && around[cell].some(isCovered));
  for (const cell of open.sort((a, b) => +shown[a] - +shown[b])) {
    const cells = around[cell].filter(isCovered);
    if (cells.length > +shown[cell]) clues.set(cell, { cell, count: +shown[cell], cells });
    else for (const mine of cells) mines.set(mine, [cell]);
  }

  let known = -1;
  while (true) {
    for (const clue of clues.values()) compare(clue);
    if (best) return best;
    if (known === mines.size) break;
    known = mines.size;
    for (const clue of clues.values()) {
      for (const cell of new Set(clue.cells.filter(isUnknown).flatMap((cell) => around[cell]))) {
        if (clues.has(cell)) compare(clue, clues.get(cell));
      }
    }
  }

  const unknown = [...shown.keys()].filter(isUnknown).sort((a, b) => effort(a) - effort(b));
  const inland = unknown.find((cell) => around[cell].every(isCovered)) ?? unknown[0];
  let unsettled: Clue[] = [...clues.values()]
    .map(({ cell, count, cells }) => ({
      cell,
      count: count - cells.filter(isMine).length,
      cells: cells.filter(isUnknown),
    }))
    .filter(({ count }) => count);
  const budget = { work: WORK };
  const oddsBy = (some: Clue[], extra: number): Map<number, number> | undefined =>
    mineOdds(some, extra, mineCount - mines.size, unknown.length, budget);

  let odds = oddsBy(unsettled, inland);
  const isEstimate = !odds;
  // Leaving numbers out can miss a proof, but never makes a false one.
  while (!odds) {
    unsettled = unsettled.slice(0, Math.floor(unsettled.length / 4));
    budget.work = WORK;
    odds = oddsBy(unsettled, inland);
  }
  const least = Math.min(...odds.values());
  const safest = unknown.filter((cell) => odds.get(cell)! <= least * 1.000001);
  if (least) {
    offer(safest[0], ['hint-guess', { percent: Math.round(least * 100) || 1 }], [], []);
    return { ...best!, isEstimate };
  }

  budget.work = trimming;
  for (const cell of safest) {
    // Drops ever shorter runs of numbers, wherever the cell stays safe without them.
    let needed = unsettled;
    for (let run = needed.length; run > 0; run = Math.floor(run / 2)) {
      for (let end = needed.length; end > 0 && budget.work > 0; end -= run) {
        const fewer = needed.filter((_, index) => index >= end || index < end - run);
        if (oddsBy(fewer, cell)?.get(cell) === 0) needed = fewer;
      }
    }
    const numbers = needed.map((clue) => clue.cell);
    const deduced = numbers.flatMap((number) => around[number]).filter(isMine);
    offer(cell, [numbers.length ? 'hint-all' : 'hint-count'], numbers, deduced);
  }
  return best!;
}
