import type { GivenValues } from '../types/settings.js';
import type { Stored, StoredRecord } from './record.js';

/** Preferences that hold for every game of the site. The others are kept for each game. */
export const SITE_WIDE = ['sound', 'pad', 'theme', 'quickRestart'];
const ALL_GAMES = '*';

/** What the player has set, unchecked: by tag name, and under `*` for all games. */
export type StoredPreferences = Record<string, GivenValues | undefined>;

export const preferencesRecord: StoredRecord<StoredPreferences> = {
  key: 'player',
  version: 1,
  read: ({ games }: Stored<{ games: StoredPreferences }>) => ({ ...games }),
  write: (games) => ({ games }),
};

export const preferencesOf = (games: StoredPreferences, tag: string): GivenValues => ({
  ...games[ALL_GAMES],
  ...games[tag],
});

/** A value of `undefined` forgets the preference. */
export function withPreference(
  games: StoredPreferences,
  tag: string,
  name: string,
  value: unknown,
): StoredPreferences {
  const owner = SITE_WIDE.includes(name) ? ALL_GAMES : tag;
  return { ...games, [owner]: { ...games[owner], [name]: value } };
}
