/**
 * Saves of version 1, whose names spell out their place. They are read where they lie, and removed
 * only once their game has been stored in today's format.
 */
import { refuse } from '../../engine/options.js';
import type { GivenValues } from '../types/settings.js';
import type { SavedGame } from './saved-game.js';
import { headingKey } from './saves.js';
import type { BrowserStorage } from './browser-storage.js';
import { parse } from './record.js';

interface FirstSave {
  rules: number;
  chunks: number;
  tail: string;
  time: number;
  seed: string | null;
  practice: boolean;
  choices: GivenValues;
  savedAt: number;
}

export const isFirstName = (name: string): boolean => /^[^:]+:(key|page):/.test(name);

const recordOf = (storage: BrowserStorage, name: string): FirstSave =>
  parse(storage.read(headingKey(name))) as FirstSave;

/** The options as JSON, and then the log. */
function textOf(storage: BrowserStorage, name: string, { chunks, tail }: FirstSave): string {
  let text = '';
  for (let index = 0; index < chunks; index++) {
    text += storage.read(`log:${index}:${name}`) ?? refuse('damaged');
  }
  return text + tail;
}

/** Throws if the save is damaged. */
export function readFirstSave(storage: BrowserStorage, name: string): SavedGame {
  const record = recordOf(storage, name);
  const { rules, time, seed, practice, choices, savedAt } = record;
  const text = textOf(storage, name, record);
  const logStart = text.lastIndexOf('}') + 1;
  const options = JSON.parse(text.slice(0, logStart)) as GivenValues;
  const log = text.slice(logStart);
  const unranked = practice ? 'clock' : undefined;
  return {
    setup: { rules, options, asked: { seed }, startedAt: savedAt },
    progress: { time, inPlay: !!log, paused: false, unranked, choices },
    log,
    savedAt,
  };
}

function removeChunks(storage: BrowserStorage, name: string): void {
  for (const key of storage.keysAfter('log:')) {
    if (key.replace(/^\d+:/, '') === name) storage.remove(`log:${key}`);
  }
}

export function removeFirstSave(storage: BrowserStorage, name: string): void {
  storage.remove(headingKey(name));
  removeChunks(storage, name);
}

/** Frees the room that the chunks' long keys take, and returns whether there was any to free. */
export function joinChunks(storage: BrowserStorage, name: string): boolean {
  const record = recordOf(storage, name);
  if (!record.chunks) return false;
  try {
    const joined = { ...record, chunks: 0, tail: textOf(storage, name, record) };
    if (!storage.writeUncounted(headingKey(name), JSON.stringify(joined))) return false;
  } catch {
    return false;
  }
  removeChunks(storage, name);
  return true;
}
