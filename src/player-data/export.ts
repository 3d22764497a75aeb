import { BrowserStorage } from '../element/storage/browser-storage.js';
import { headingKey, SAVE_VERSION } from '../element/storage/saves.js';
import { writeFile } from './file.js';
import { isSound } from './merge.js';
import { wholeSaves } from './whole-saves.js';

/** Saves are stored in pieces, and exported whole. */
const PART_OF_A_SAVE = /^(save|game|log):/;

export interface DataOwner {
  /** As in a game's `user`. Without it, the data is the guest's. */
  user?: string | null;
}

export const storageOf = ({ user }: DataOwner): BrowserStorage =>
  BrowserStorage.of(`${user ?? ''}`.trim());

/** All that the games keep in this browser for this site and user, as the text of a JSON file. */
export function exportData(owner: DataOwner = {}): string {
  const storage = storageOf(owner);
  const others = storage
    .keysAfter('')
    .filter((key) => !PART_OF_A_SAVE.test(key))
    .map((key) => [key, storage.read(key) ?? '']);
  const saves = [...wholeSaves(storage)].map(([name, game]) => [
    headingKey(name),
    JSON.stringify({ version: SAVE_VERSION, ...game }),
  ]);
  const records = [...others, ...saves].filter(([key, text]) => isSound(key, text));
  return writeFile(Object.fromEntries(records));
}
