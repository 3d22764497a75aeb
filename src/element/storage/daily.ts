import { dateOf, dayOf, isDate } from '../../engine/calendar.js';
import type { Stored, StoredRecord } from './record.js';

/** Only the latest days keep their replays, so that ten years of history stay under 200 kB. */
const KEPT_REPLAYS = 7;
const REPLAY_CHARACTERS = 30_000;

export interface DailyResult {
  score: number;
  won: boolean;
  time: number;
  /** An undo or a hint was used. */
  assisted: boolean;
  /** `null` once it is no longer kept. */
  replay: string | null;
}

/** What is known of one series of puzzles. */
export interface DailyHistory {
  /** By date. */
  readonly results: ReadonlyMap<string, DailyResult>;
  /** The date of the puzzle that was begun last. */
  readonly begun?: string;
  /** The attempt at that puzzle, if it is won and goes on. Its result is not final yet. */
  readonly open?: number;
  /** The first date that was played while the leaderboard that names the series was not known. */
  readonly offlineSince?: string;
}

const WON = 1;
const ASSISTED = 2;

type StoredDay = [score: number, time: number, flags: number];

export interface DailyFields extends Omit<DailyHistory, 'results'> {
  /** The results of days in a row, under the date of the first. */
  runs: Record<string, StoredDay[]>;
  replays: Record<string, string>;
}

export const isStoredDay = (day: unknown): day is StoredDay =>
  Array.isArray(day) && day.length === 3 && day.every(Number.isFinite);

const dateOrNone = (date: unknown): string | undefined =>
  typeof date === 'string' && isDate(date) ? date : undefined;

/** Reads every day that can be read, so damage to one costs no other. */
function readHistory(fields: Stored<DailyFields>): DailyHistory {
  const { runs, replays, begun, open, offlineSince } = fields;
  const results = new Map<string, DailyResult>();
  for (const [first, run] of Object.entries(runs ?? {})) {
    if (!isDate(first) || !Array.isArray(run)) continue;
    run.forEach((day, index) => {
      if (!isStoredDay(day)) return;
      const [score, time, flags] = day;
      const date = dateOf(dayOf(first) + index);
      const replay = typeof replays?.[date] === 'string' ? replays[date] : null;
      results.set(date, {
        score,
        won: !!(flags & WON),
        time,
        assisted: !!(flags & ASSISTED),
        replay,
      });
    });
  }
  return { results, begun: dateOrNone(begun), open, offlineSince: dateOrNone(offlineSince) };
}

function runsOf(results: DailyHistory['results']): DailyFields['runs'] {
  const runs: DailyFields['runs'] = {};
  let run: StoredDay[] = [];
  for (const date of [...results.keys()].sort()) {
    const { score, time, won, assisted } = results.get(date)!;
    if (!results.has(dateOf(dayOf(date) - 1))) run = runs[date] = [];
    run.push([score, time, (won ? WON : 0) | (assisted ? ASSISTED : 0)]);
  }
  return runs;
}

function recentReplays({ results, begun }: DailyHistory): DailyFields['replays'] {
  const latest = [...results.keys()].sort().reverse().slice(0, KEPT_REPLAYS);
  const replays: DailyFields['replays'] = {};
  let room = REPLAY_CHARACTERS;
  // The puzzle that was played last is not the latest if the clock has gone back.
  for (const date of new Set(begun ? [begun, ...latest] : latest)) {
    const replay = results.get(date)?.replay;
    if (!replay || replay.length > room) continue;
    replays[date] = replay;
    room -= replay.length;
  }
  return replays;
}

export const dailyRecord = (series: string): StoredRecord<DailyHistory> => ({
  key: `daily:${series}`,
  version: 1,
  read: readHistory,
  write: (history) => ({
    runs: runsOf(history.results),
    replays: recentReplays(history),
    begun: history.begun,
    open: history.open,
    offlineSince: history.offlineSince,
  }),
});

/** Days that were played late. Under a key of their own, no earlier release counts or rewrites them. */
export const lateRecord = (series: string): StoredRecord<DailyHistory> => ({
  ...dailyRecord(series),
  key: `late:${series}`,
});

/** One history with the days of both. A day that both have keeps our result. */
export function mergeHistories(ours: DailyHistory, theirs: DailyHistory): DailyHistory {
  const { begun, open } = (theirs.begun ?? '') > (ours.begun ?? '') ? theirs : ours;
  return { ...ours, results: new Map([...theirs.results, ...ours.results]), begun, open };
}
