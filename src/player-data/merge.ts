import { beats, bestIn, type Best } from '../element/storage/bests.js';
import {
  dailyRecord,
  isStoredDay,
  mergeHistories,
  type DailyFields,
} from '../element/storage/daily.js';
import {
  isCount,
  isNewer,
  parse,
  textFor,
  valueIn,
  type StoredRecord,
} from '../element/storage/record.js';
import { resultsRecord, type Results } from '../element/storage/results.js';
import type { SavedGame } from '../element/storage/saved-game.js';
import { SAVE_VERSION } from '../element/storage/saves.js';
import { seenRecord } from '../element/storage/seen-boards.js';
import { isDate } from '../engine/calendar.js';
import { readNumbers } from '../engine/varint.js';
import { DataError } from './file.js';

/** Gives the text to store. It throws if the incoming one is damaged. */
type Merge = (stored: string | undefined, incoming: string) => string;

function damaged(): never {
  throw new DataError('damaged');
}

const byValues =
  <Value>(record: StoredRecord<Value>, merge: (ours: Value, theirs: Value) => Value): Merge =>
  (stored, incoming) =>
    textFor(record, merge(valueIn(record, stored), valueIn(record, incoming)))!;

const betterBest: Merge = (stored, incoming) => {
  const [ours, theirs] = [stored, incoming].map((text) => parse<Best & { race: boolean }>(text));
  const isBetter = beats(bestIn(theirs) ?? damaged(), bestIn(ours), !!(ours.race || theirs.race));
  return isBetter ? incoming : stored!;
};

function allResults(ours: Results, theirs: Results): Results {
  if (!theirs.latest.length) damaged();
  // Of two records of one game, the later state comes last, and so stays.
  const byTime = [...theirs.latest, ...ours.latest].sort((one, other) => one[2] - other[2]);
  const games = new Map(byTime.map((row) => [row[0], row]));
  const latest = [...games.values()].sort((one, other) => one[0] - other[0]);
  const { own, tallies } = ours;
  for (const [browser, [played, won]] of Object.entries(theirs.tallies)) {
    const [knownPlayed, knownWon] = Object.hasOwn(tallies, browser) ? tallies[browser] : [0, 0];
    tallies[browser] = [Math.max(played, knownPlayed), Math.max(won, knownWon)];
  }
  return { latest, own, tallies };
}

function allBoards(ours: string[], theirs: string[]): string[] {
  const known = new Set(ours);
  return [...theirs.filter((board) => !known.has(board)), ...ours];
}

const allDays: Merge = (stored, incoming) => {
  const { version, runs } = parse<DailyFields>(incoming);
  const isWhole = ([first, run]: [string, unknown]): boolean =>
    isDate(first) && Array.isArray(run) && run.every(isStoredDay);
  if (!version || Object(runs) !== runs || !Object.entries(runs!).every(isWhole)) damaged();
  return byValues(dailyRecord(''), mergeHistories)(stored, incoming);
};

function checkSave(text: string): void {
  const { setup, progress, log, savedAt } = parse<SavedGame>(text);
  const counts = [savedAt, setup?.rules, setup?.startedAt, progress?.time];
  const hasLog = typeof log === 'string' && readNumbers(log);
  if (!hasLog || !counts.every(isCount) || !setup?.options?.seed) damaged();
}

const MERGES = new Map<string, Merge>([
  ['best', betterBest],
  ['results', byValues(resultsRecord(''), allResults)],
  ['seen', byValues(seenRecord, allBoards)],
  ['daily', allDays],
  ['late', allDays],
]);

export const kindOf = (key: string): string => key.split(':', 1)[0];

export const isMergeable = (key: string): boolean => MERGES.has(kindOf(key));

/** Of any other kind of record, such as the player's settings, the stored one stays. */
export function merge(key: string, stored: string | undefined, incoming: string): string {
  const mergeKind = MERGES.get(kindOf(key));
  return mergeKind && !isNewer(parse(stored)) ? mergeKind(stored, incoming) : (stored ?? incoming);
}

/** Throws `DataError` unless this release can import a record. */
export function check(key: string, text: string): void {
  const kind = kindOf(key);
  if (kind === 'game' || kind === 'log') damaged();
  if (kind !== 'save' && !MERGES.has(kind)) return;
  if (isNewer(parse(text), kind === 'save' ? SAVE_VERSION : 1))
    throw new DataError('newer-version');
  try {
    if (kind === 'save') checkSave(text);
    else merge(key, undefined, text);
  } catch {
    damaged();
  }
}

export function isSound(key: string, text: string): boolean {
  try {
    check(key, text);
    return true;
  } catch {
    return false;
  }
}
