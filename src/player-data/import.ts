import { isBlocked } from '../element/storage/browser-storage.js';
import {
  LEADERBOARD_KEYS,
  type HeldTicket,
  type Identity,
} from '../element/storage/leaderboard.js';
import { isNewer, parse } from '../element/storage/record.js';
import type { SavedGame } from '../element/storage/saved-game.js';
import { headingKey } from '../element/storage/saves.js';
import { storageOf, type DataOwner } from './export.js';
import { DataError, readFile } from './file.js';
import { SaveImporter } from './import-saves.js';
import { check, isMergeable, kindOf, merge } from './merge.js';
import { Transaction } from './transaction.js';

/** The keys of a file's records. One that this browser had already is in neither list. */
export interface ImportReport {
  /** It was stored, or merged with the browser's own. */
  taken: string[];
  /** The browser's own stayed in its place, or there was no room for the save. */
  left: string[];
}

/** Whether a leaderboard's record gives way to the file's, as other records do not. */
function givesWay(
  key: string,
  stored: string,
  incoming: string,
  takenSeeds: Set<unknown>,
): boolean {
  if (isNewer(parse(stored))) return false;
  // A player who has no name has never sent a score.
  if (key.startsWith(LEADERBOARD_KEYS.identity)) return !parse<Identity>(stored).name;
  // A ticket goes with its game.
  return (
    key.startsWith(LEADERBOARD_KEYS.ticket) && takenSeeds.has(parse<HeldTicket>(incoming).seed)
  );
}

/** A ticket is for the player who asked for it, so a new identity needs new ones. */
function dropFreshTickets(storage: Transaction, identityKey: string): void {
  const start = `${LEADERBOARD_KEYS.ticket}${identityKey.slice(LEADERBOARD_KEYS.identity.length)}/`;
  for (const key of storage.keysAfter(start).map((end) => start + end)) {
    const held = parse<HeldTicket>(storage.read(key));
    if (held.progress !== 'fresh' || isNewer(held)) continue;
    storage.write(key, JSON.stringify({ ...held, ticket: undefined, seed: undefined }));
  }
}

function takeRecords(storage: Transaction, records: [string, string][]): ImportReport {
  const report: ImportReport = { taken: [], left: [] };
  const importer = new SaveImporter(storage);
  const store = (key: string, text: string): void => {
    if (!storage.write(key, text)) {
      importer.makeRoom(text.length);
      if (!storage.write(key, text)) throw new DataError('no-room');
    }
    report.taken.push(key);
  };

  // Bests and histories come before saves, which can make way for them.
  for (const [key, text] of records.filter(([key]) => isMergeable(key))) {
    const stored = storage.read(key);
    const merged = merge(key, stored, text);
    if (merged !== stored) store(key, merged);
  }

  const saves = new Map<string, SavedGame>();
  for (const [key, text] of records) {
    if (kindOf(key) === 'save') saves.set(key.slice('save:'.length), JSON.parse(text) as SavedGame);
  }
  const takenSeeds = new Set<unknown>();
  for (const [name, isTaken] of importer.takeAll([...saves])) {
    report[isTaken ? 'taken' : 'left'].push(headingKey(name));
    if (isTaken) takenSeeds.add(saves.get(name)!.setup.options.seed);
  }

  for (const [key, text] of records.sort()) {
    const stored = storage.read(key);
    if (kindOf(key) === 'save' || isMergeable(key) || stored === text) continue;
    // A file from an older script may hold the records of other users.
    const isTaken =
      kindOf(key) !== 'user' && (stored === undefined || givesWay(key, stored, text, takenSeeds));
    if (isTaken) store(key, text);
    else report.left.push(key);
    if (isTaken && key.startsWith(LEADERBOARD_KEYS.identity)) dropFreshTickets(storage, key);
  }
  return report;
}

/**
 * Merges what `exportData` gave into this browser's data: the better best, the longer game in play
 * and every result stay. It throws a `DataError`, and then nothing has changed.
 */
export function importData(text: string, owner: DataOwner = {}): ImportReport {
  const records = Object.entries(readFile(text));
  for (const [key, record] of records) check(key, record);
  if (isBlocked()) throw new DataError('blocked');

  const storage = new Transaction(storageOf(owner).prefix);
  try {
    const report = takeRecords(storage, records);
    storage.announce();
    return report;
  } catch (error) {
    storage.rollBack();
    throw error;
  }
}
