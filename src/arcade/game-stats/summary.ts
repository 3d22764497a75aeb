import type { Results } from '../../element/storage/results.js';

/** One game, as the plot and the table show it. */
export interface Entry {
  /** Its number among all the games played. */
  number: number;
  startedAt: number;
  score: number;
  time: number;
  won: boolean;
  /** It counted for the best. */
  counts: boolean;
  /** The figure that ranks it: the score or the time. A loss has none where time ranks. */
  value?: number;
}

export interface Summary {
  played: number;
  won: number;
  /** Of the latest games that count and have a value. */
  mean?: number;
  /** The latest games, oldest first. */
  entries: Entry[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export function summaryOf({ latest, tallies }: Results, byTime: boolean): Summary {
  const played = Math.max(latest.length, sum(Object.values(tallies).map(([count]) => count)));
  const entries = latest.map(([startedAt, score, time, won, counts], index): Entry => {
    const value = byTime ? (won ? time : undefined) : score;
    const number = played - latest.length + index + 1;
    return { number, startedAt, score, time, won: !!won, counts: !!counts, value };
  });
  const values = entries.flatMap(({ counts, value }) => (counts ? (value ?? []) : []));
  return {
    played,
    won: sum(Object.values(tallies).map(([, count]) => count)),
    mean: values.length ? Math.round(sum(values) / values.length) : undefined,
    entries,
  };
}
