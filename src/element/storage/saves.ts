/**
 * Saves as they are stored. Tabs can't lock storage, and see each other's writes late, so a save is
 * laid out to be whole after any order of writes, cut off anywhere:
 *
 * - `save:<name>`, the heading, is written once for each game, last, and gives it a fresh id.
 * - `game:<id>` is all that a move rewrites. It holds the log's tail, and names the chunk before.
 * - `game:<id>:<chunk>` has a fresh name too, is never rewritten, and names the chunk before it.
 * - A game's keys are removed only after its heading has gone.
 * - `save:<name>:<startedAt>` is the heading of a game in play that had to make way for another.
 */
import { refuse } from '../../engine/options.js';
import { newSeed } from '../../engine/random.js';
import type { Progress, SavedGame, Setup } from './saved-game.js';
import type { BrowserStorage } from './browser-storage.js';
import { isCount, parse, type Stored } from './record.js';

export const SAVE_VERSION = 2;

/** A longer tail becomes a chunk, so a move costs the same however long the game. */
const LONGEST_TAIL = 300;

export interface Heading extends Setup {
  id: string;
}

/** The end of a log, and the way back to its start. */
interface LogEnd {
  chunks: number;
  /** The name of the last chunk. */
  last: string;
  tail: string;
}

export interface Body extends LogEnd {
  progress: Progress;
  savedAt: number;
}

/** Where a stored game goes on. */
export interface Cursor extends LogEnd {
  id: string;
}

export const headingKey = (name: string): string => `save:${name}`;
export const bodyKey = (id: string): string => `game:${id}`;
export const layoutKey = (id: string): string => `game:${id}:layout`;
const chunkKey = (id: string, index: number, name: string): string => `game:${id}:${index}-${name}`;

export const headingOf = (storage: BrowserStorage, name: string): Stored<Heading> =>
  parse(storage.read(headingKey(name)));
export const bodyOf = (storage: BrowserStorage, id?: string): Stored<Body> =>
  parse(id && storage.read(bodyKey(id)));

/** An id begins with the time at which it was made. */
const newId = (): string => `${Date.now()}-${newSeed()}`;
export const ageOf = (id: string): number => Math.abs(Date.now() - parseInt(id));

/** Throws if the save is damaged. */
export function readSave(storage: BrowserStorage, name: string): SavedGame & { cursor: Cursor } {
  const { id, rules, options, asked, startedAt } = headingOf(storage, name) as Heading;
  const { chunks, last, tail, progress, savedAt } = bodyOf(storage, id) as Body;
  if (!isCount(chunks) || typeof tail !== 'string' || !progress) refuse('damaged');
  let log = tail;
  for (let index = chunks - 1, chunk = last; index >= 0; index--) {
    const [before, text] = (storage.read(chunkKey(id, index, chunk)) ?? refuse('damaged')).split(
      ' ',
    );
    log = text + log;
    chunk = before;
  }
  const setup = { rules, options, asked, startedAt };
  return { setup, progress, log, savedAt, cursor: { id, chunks, last, tail } };
}

export const needsChunk = ({ tail }: Cursor, log: string): boolean =>
  tail.length + log.length > LONGEST_TAIL;

/** Adds to a stored game's log. It returns nothing, and has changed nothing, if it can't. */
export function extendSave(
  storage: BrowserStorage,
  cursor: Cursor,
  { log, progress, savedAt }: Omit<SavedGame, 'setup'>,
): Cursor | undefined {
  const { id, chunks, last } = cursor;
  const tail = cursor.tail + log;
  const writeBody = (end: LogEnd): Cursor | undefined =>
    storage.write(bodyKey(id), JSON.stringify({ ...end, progress, savedAt }))
      ? { id, ...end }
      : undefined;
  if (!needsChunk(cursor, log)) return writeBody({ chunks, last, tail });

  const name = newSeed();
  const key = chunkKey(id, chunks, name);
  const written =
    storage.write(key, `${last} ${tail}`) &&
    writeBody({ chunks: chunks + 1, last: name, tail: '' });
  if (written) return written;
  storage.remove(key);
}

export function removeGame(storage: BrowserStorage, id?: string): void {
  if (id) for (const part of storage.keysAfter(bodyKey(id))) storage.remove(bodyKey(id) + part);
}

/**
 * Puts a game in the place of any other, which it removes or else `setsAside`. It returns nothing,
 * and keeps the other where it was, if it can't.
 */
export function createSave(
  storage: BrowserStorage,
  name: string,
  game: SavedGame,
  setsAside = false,
): Cursor | undefined {
  const id = newId();
  const replaced = headingOf(storage, name);
  const aside = headingKey(`${name}:${replaced.startedAt}`);
  const cursor = extendSave(storage, { id, chunks: 0, last: '', tail: '' }, game);
  const isStored =
    cursor &&
    (!setsAside || storage.write(aside, JSON.stringify(replaced))) &&
    storage.write(headingKey(name), JSON.stringify({ version: SAVE_VERSION, id, ...game.setup }));
  if (!isStored) {
    if (setsAside) storage.remove(aside);
    removeGame(storage, id);
    return;
  }
  if (!setsAside) removeGame(storage, replaced.id);
  return cursor;
}

/** The saves that were set aside at a place, the latest game first. */
export const asideNames = (storage: BrowserStorage, name: string): string[] =>
  storage
    .keysAfter(headingKey(`${name}:`))
    .sort((one, other) => +other - +one)
    .map((startedAt) => `${name}:${startedAt}`);

export const isInPlay = (storage: BrowserStorage, name: string): boolean =>
  !!bodyOf(storage, headingOf(storage, name).id).progress?.inPlay;

export function removeSave(storage: BrowserStorage, name: string): void {
  const { id } = headingOf(storage, name);
  storage.remove(headingKey(name));
  removeGame(storage, id);
}
