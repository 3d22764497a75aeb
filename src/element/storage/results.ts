import { isCount, type Stored, type StoredRecord } from './record.js';

const KEPT_RESULTS = 100;

/** A game that was won, lost or given up. `won` and `counts`, for the mean, are 0 or 1. */
export type ResultRow = [
  startedAt: number,
  score: number,
  time: number,
  won: number,
  counts: number,
];

export type Tally = [played: number, won: number];

/** The games of one variant. */
export interface Results {
  /** Oldest first. */
  latest: ResultRow[];
  /** Names this browser's tally: the start of its first game. */
  own?: number;
  /** A tally for each browser, so that importing the same file twice counts no game twice. */
  tallies: Record<string, Tally>;
}

const isCounts = (value: unknown, length: number): boolean =>
  Array.isArray(value) && value.length === length && value.every(isCount);

export const resultsRecord = (variant: string): StoredRecord<Results> => ({
  key: `results:${variant}`,
  version: 1,
  read: ({ latest, own, tallies }: Stored<Results>) => ({
    latest: Array.isArray(latest) ? latest.filter((row) => isCounts(row, 5)) : [],
    own: isCount(own) ? own : undefined,
    tallies: Object.fromEntries(
      Object.entries(tallies ?? {}).filter(([, tally]) => isCounts(tally, 2)),
    ),
  }),
  write: (results) => ({ ...results, latest: results.latest.slice(-KEPT_RESULTS) }),
});

/** Whether a game is in the results, or is so old that it may have been. */
export const hasResult = ({ latest }: Results, startedAt: number): boolean =>
  latest.some(([start]) => start === startedAt) ||
  (latest.length >= KEPT_RESULTS && startedAt < latest[0][0]);

/** A game that goes on after its win is recorded again, and counted once. */
export function withResult({ latest, own, tallies }: Results, row: ResultRow): Results {
  const [startedAt, , , won] = row;
  const earlier = latest.find(([start]) => start === startedAt);
  own ??= startedAt;
  const [played, wins] = tallies[own] ?? [0, 0];
  const tally: Tally = [played + (earlier ? 0 : 1), wins + (won && !earlier?.[3] ? 1 : 0)];
  return {
    latest: [...latest.filter((other) => other !== earlier), row].slice(-KEPT_RESULTS),
    own,
    tallies: { ...tallies, [own]: tally },
  };
}
