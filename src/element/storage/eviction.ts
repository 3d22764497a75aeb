import { unknownOption } from '../../engine/game-options.js';
import type { Rules } from '../../engine/rules.js';
import { BrowserStorage, TOTAL, used } from './browser-storage.js';
import { isFirstName, joinChunks, removeFirstSave } from './first-saves.js';
import { isNewer, type Stored } from './record.js';
import { ageOf, bodyOf, headingOf, removeSave, SAVE_VERSION, type Heading } from './saves.js';

/** Past this many saves, games that are not in play make way. */
export const KEPT_GAMES = 50;
/** Saves give way before the total is reached, which leaves room for bests and histories. */
export const FULL = 0.9 * TOTAL;
/** Another tab's heading may still be on its way for a game that is younger than this. */
const ORPHAN_AGE = 60_000;

interface Candidate {
  readonly storage: BrowserStorage;
  readonly name: string;
  readonly savedAt: number;
  readonly inPlay: boolean;
}

/** What room is to be made for. */
export interface Need {
  /** In characters. */
  readonly size: number;
  /** The saves of this user that must stay. */
  readonly kept: readonly string[];
  readonly rules?: Rules;
}

/** Whether a newer release made a save. Of another game than `rules`, only version 1 is known. */
export function isFromLater(storage: BrowserStorage, name: string, rules?: Rules): boolean {
  const heading = headingOf(storage, name);
  if (isNewer(heading, isFirstName(name) ? 1 : SAVE_VERSION)) return true;
  if (!rules || !name.startsWith(`${rules.game}:`)) return heading.rules! > 1;
  return heading.rules! > rules.version || !!unknownOption(rules, heading.options ?? {});
}

/** Removes what writes that were cut short, or overtaken by another tab's, have left behind. */
function removeOrphans(storage: BrowserStorage): void {
  const ids = new Set(storage.keysAfter('save:').map((name) => headingOf(storage, name).id));
  for (const key of storage.keysAfter('game:')) {
    const [id] = key.split(':');
    if (!ids.has(id) && ageOf(id) > ORPHAN_AGE) storage.remove(`game:${key}`);
  }
  for (const key of storage.keysAfter('log:')) {
    if (storage.read(key.replace(/^\d+/, 'save')) === undefined) storage.remove(`log:${key}`);
  }
}

function candidatesIn(storage: BrowserStorage, rules?: Rules): Candidate[] {
  return storage.keysAfter('save:').flatMap((name) => {
    if (isFromLater(storage, name, rules)) return [];
    const heading: Stored<Heading & { savedAt: number }> = headingOf(storage, name);
    const { savedAt = heading.savedAt ?? 0, progress } = bodyOf(storage, heading.id);
    // Version 1 does not say whether a game is over.
    return { storage, name, savedAt, inPlay: isFirstName(name) || !!progress?.inPlay };
  });
}

const evict = ({ storage, name }: Candidate): void =>
  isFirstName(name) ? removeFirstSave(storage, name) : removeSave(storage, name);

/** Removes saves: first those that are not in play, and of each kind the oldest first. */
export function makeRoom(own: BrowserStorage, { size, kept, rules }: Need): void {
  const isTooLarge = (): boolean => used() + size > FULL;
  if (own.keysAfter('save:').length < KEPT_GAMES && !isTooLarge()) return;
  const everyones = BrowserStorage.all();
  everyones.forEach(removeOrphans);
  const isOwn = ({ storage }: Candidate): boolean => storage.prefix === own.prefix;
  const order = everyones
    .flatMap((storage) => candidatesIn(storage, rules))
    .filter((save) => !(isOwn(save) && kept.includes(save.name)))
    .sort((one, other) => +one.inPlay - +other.inPlay || one.savedAt - other.savedAt);

  // Saves of version 1 have kept to a count of their own.
  const counted = order.filter((save) => isOwn(save) && !isFirstName(save.name));
  const surplus = counted.slice(0, 1 - KEPT_GAMES).filter(({ inPlay }) => !inPlay);
  surplus.forEach(evict);

  const left = order.filter((save) => !surplus.includes(save));
  while (left.length && size <= FULL && isTooLarge()) {
    if (left.some(({ storage, name }) => isFirstName(name) && joinChunks(storage, name))) continue;
    evict(left.shift()!);
  }
}
