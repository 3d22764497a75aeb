/** A number on the field: `count` of its `cells` are mines. */
export interface Clue {
  cell: number;
  count: number;
  cells: readonly number[];
}

/** All ways to fill the cells so far that leave the same task for the rest. */
interface Branch {
  minesLeft: number;
  /** What each clue that is begun but not finished still needs. */
  needs: number[];
  /** The chance of getting here, and of meeting every clue from here on. */
  before: number;
  after: number;
}

/** A clue that is begun, as one cell is dealt. `room` counts its cells that come after that one. */
interface Task {
  count: number;
  room: number;
  isTouched: boolean;
}

/** What the unfinished clues need once the cell is dealt; nothing if one can no longer be met. */
function needsAfter(from: Branch, mine: number, tasks: readonly Task[]): number[] | undefined {
  const needs: number[] = [];
  for (let index = 0; index < tasks.length; index++) {
    const { count, room, isTouched } = tasks[index];
    const need = (from.needs[index] ?? count) - (isTouched ? mine : 0);
    if (need < 0 || need > room) return;
    if (room) needs.push(need);
  }
  return needs;
}

/** Keeps a possible event from being rounded to an impossible one. */
const TINY = Number.MIN_VALUE;

/**
 * The exact chance of a mine in `extra` and in each cell of the clues, when `mines` lie among
 * `unknown` cells. It deals the cells one by one, merging equal branches, and then sums backwards.
 * It spends `budget.work`, and returns nothing if that runs out.
 */
export function mineOdds(
  clues: readonly Clue[],
  extra: number,
  mines: number,
  unknown: number,
  budget: { work: number },
): Map<number, number> | undefined {
  const cluesAt = new Map<number, Clue[]>([[extra, []]]);
  for (const clue of clues) {
    for (const cell of clue.cells) cluesAt.set(cell, [...(cluesAt.get(cell) ?? []), clue]);
  }
  const odds = new Map<number, number>();
  const undealt = (clue: Clue): number[] => clue.cells.filter((cell) => !odds.has(cell));
  const steps: [from: Branch, to: Branch, cell: number, mine: number, chance: number][] = [];
  let branches: Branch[] = [{ minesLeft: mines, needs: [], before: 1, after: 0 }];
  let begun: Clue[] = [];

  for (const start of cluesAt.keys()) {
    while (begun.length || !odds.has(start)) {
      // Finishing the oldest clue first keeps few clues open, and so few branches.
      const cell = begun.length ? undealt(begun[0])[0] : start;
      const touched = cluesAt.get(cell)!;
      const total = branches.reduce((sum, { before }) => sum + before, 0);
      const merged = new Map<string, Branch>();
      odds.set(cell, 0);
      begun = [...new Set([...begun, ...touched])];
      const tasks = begun.map((clue) => ({
        count: clue.count,
        room: undealt(clue).length,
        isTouched: touched.includes(clue),
      }));
      for (const from of branches) {
        budget.work -= begun.length + 4;
        if (budget.work < 0) return;
        for (const mine of [0, 1]) {
          const ways = mine ? from.minesLeft : unknown - from.minesLeft;
          const needs = ways ? needsAfter(from, mine, tasks) : undefined;
          if (!needs) continue;
          const minesLeft = from.minesLeft - mine;
          const key = String.fromCharCode(minesLeft, ...needs);
          const to = merged.get(key) ?? { minesLeft, needs, before: 0, after: 0 };
          const chance = ways / unknown / total;
          merged.set(key, to);
          to.before += from.before * chance;
          steps.push([from, to, cell, mine, chance]);
        }
      }
      begun = begun.filter((_, index) => tasks[index].room);
      branches = [...merged.values()];
      unknown--;
    }
  }

  const total = branches.reduce((sum, { before }) => sum + before, 0);
  for (const last of branches) last.after = 1 / total;
  for (const [from, to, cell, mine, chance] of steps.reverse()) {
    if (!to.after) continue;
    from.after += chance * to.after + TINY;
    if (mine) odds.set(cell, odds.get(cell)! + from.before * chance * to.after + TINY);
  }
  return odds;
}
