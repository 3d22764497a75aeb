import { choice, optional, refuse, rowsOf, tidy, toggle } from '../../../engine/options.js';
import type { BaseOptions, OwnSpecs } from '../../../engine/rules.js';
import { SONG_NAMES, type SongName } from './songs.js';

export type WhiteTilesMode = 'arcade' | 'sprint' | 'zen';

export interface WhiteTilesOptions extends BaseOptions {
  position: string | null;
  mode: WhiteTilesMode;
  speedUp: boolean;
  holds: boolean;
  song: SongName | null;
}

function readChart(value: unknown): string {
  const rows = rowsOf(value).map((row) => row.replace(/[\s,]/g, ''));
  const fail = (row: number, problem: string): never =>
    refuse(`row ${row + 1} ${problem}; it takes rows such as "#.../.#../.|.#"`);
  rows.forEach((cells, row) => {
    if (!/^[.#|]{4}$/.test(cells)) fail(row, 'is not four of . # |');
    if ([...cells].some((cell, col) => cell === '|' && (!row || rows[row - 1][col] === '.'))) {
      fail(row, 'has a | that continues no tile');
    }
  });
  if (!/^\.*#\.*$/.test(rows[0])) fail(0, 'needs exactly one #');
  return rows.join('/');
}

/** Takes a name as people write it, such as `Für Elise` or `Ode_to_Joy`. */
function readSong(value: unknown): SongName {
  const lettersOf = (text: string): string => text.replaceAll('ü', 'u').replace(/[^\p{L}\d]/gu, '');
  const letters = lettersOf(tidy(value));
  const song = SONG_NAMES.find((name) => lettersOf(name) === letters);
  return song ?? refuse(`it takes ${SONG_NAMES.join(', ')}`);
}

export const options: OwnSpecs<WhiteTilesOptions> = {
  position: optional(readChart),
  mode: choice('arcade', 'sprint', 'zen'),
  speedUp: toggle(true),
  holds: toggle(false),
  song: { default: null, choices: SONG_NAMES, read: readSong },
};

export const complete = (given: WhiteTilesOptions): WhiteTilesOptions =>
  given.position ? { ...given, song: null } : given;
