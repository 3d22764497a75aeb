import { dateIn } from '../../engine/calendar.js';
import type { Phrase } from '../../engine/phrase.js';
import { exportData } from '../../player-data/export.js';
import { DataError, LARGEST_FILE } from '../../player-data/file.js';
import { importData } from '../../player-data/import.js';

/** Safari reads a download's address some time after the click. */
const DOWNLOAD_TIME = 60_000;

export function downloadData(user: string | null): void {
  const href = URL.createObjectURL(new Blob([exportData({ user })], { type: 'application/json' }));
  const download = `games-${location.hostname || 'data'}-${dateIn('local', Date.now())}.json`;
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/** Resolves to the words that say how it went. */
export async function loadData(file: File, user: string | null): Promise<Phrase> {
  try {
    if (file.size > LARGEST_FILE) throw new DataError('too-large');
    const { left } = importData(await file.text(), { user });
    const games = left.filter((key) => key.startsWith('save:')).length;
    return games ? ['imported-some', { games }] : ['imported'];
  } catch (error) {
    return [`data-${error instanceof DataError ? error.code : 'unreadable'}`];
  }
}
