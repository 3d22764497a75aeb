import { isFirstName, readFirstSave } from '../element/storage/first-saves.js';
import { saveName } from '../element/storage/save-slot.js';
import type { SavedGame } from '../element/storage/saved-game.js';
import { headingOf, readSave, SAVE_VERSION } from '../element/storage/saves.js';
import { isNewer } from '../element/storage/record.js';
import type { BrowserStorage } from '../element/storage/browser-storage.js';

/** Every save that can be read, in one piece and under the name that it has in today's format. */
export function wholeSaves(storage: BrowserStorage): Map<string, SavedGame> {
  const saves = new Map<string, SavedGame>();
  for (const name of storage.keysAfter('save:')) {
    try {
      if (isFirstName(name)) {
        if (!saves.has(saveName(name))) saves.set(saveName(name), readFirstSave(storage, name));
      } else if (!isNewer(headingOf(storage, name), SAVE_VERSION)) {
        const { setup, progress, log, savedAt } = readSave(storage, name);
        saves.set(name, { setup, progress, log, savedAt });
      }
    } catch {
      // A damaged save is no reason to hold back the others.
    }
  }
  return saves;
}
