import { advise, type Advice } from './advice.js';
import type { Field } from './field.js';

/** The result must not wait, so a proof by all arrangements may mark more numbers than it needs. */
const TRIMMING = 10_000;

/** A cell that was provably safe, or `guess` if there was none. */
export type Hindsight = Advice | 'guess';

const known = new WeakMap<readonly string[], Hindsight | undefined>();

function lookBack(field: Field, seen: readonly string[]): Hindsight | undefined {
  // A chord may have opened some of the safe cells, and a covered one tells more.
  const effort = (cell: number): number =>
    (field.shown[cell] === '#' ? 0 : 0.5) + field.stepsFromLatest(cell) / 400;
  const advice = advise(seen, field.around, field.mineCount, effort, TRIMMING);
  if (advice.reason[0] !== 'hint-guess') return advice;
  return advice.isEstimate ? undefined : 'guess';
}

/** What the player could have known before hitting a mine. Nothing, if that is too hard to tell. */
export function hindsightOf(field: Field): Hindsight | undefined {
  const seen = field.beforeHit;
  if (!seen) return;
  if (!known.has(seen)) known.set(seen, lookBack(field, seen));
  return known.get(seen);
}
