import type { Recording } from '../../engine/playback.js';
import { refuse } from '../../engine/options.js';
import { changedOptions } from '../../engine/replay-format.js';
import type { Rules } from '../../engine/rules.js';
import type { Session } from '../../engine/session.js';
import { readNumbers, writeNumbers } from '../../engine/varint.js';
import type { GivenValues } from '../settings.js';
import {
  isNewer,
  keysAfter,
  parse,
  read,
  remove,
  STORAGE_VERSION,
  write,
  type Stored,
} from './store.js';

/**
 * A game is written as its options in JSON and then its log. A longer tail of that text becomes a
 * chunk, which is never rewritten, so neither a long game nor a large `position` slows saving.
 */
const LONGEST_TAIL = 300;
const KEPT_GAMES = 50;

/** What a save holds besides the recording. */
export interface SaveNotes {
  /** The `seed` setting, which is not the game's seed when it is `daily` or unset. */
  seed: string | null;
  /** The game can't count for the best. */
  practice: boolean;
  /** Options that the player chose. */
  choices: GivenValues;
}

interface SaveRecord extends SaveNotes {
  version: number;
  savedAt: number;
  rules: number;
  chunks: number;
  tail: string;
  time: number;
}

/** A save as this slot last read or wrote it. */
interface OwnSave {
  /** If storage has another, someone else has written since. */
  text: string;
  record: SaveRecord;
  session: Session;
  /** How much of the session's log it holds. */
  logged: number;
}

const chunkKey = (name: string, index: number): string => `log:${index}:${name}`;

const isFromLater = (record: Stored<SaveRecord>, rules: Rules): boolean =>
  isNewer(record) || record.rules! > rules.version;

function removeChunks(name: string, from: number): void {
  for (let index = from; read(chunkKey(name, index)) !== undefined; index++) {
    remove(chunkKey(name, index));
  }
}

/** Makes room for one more save. */
function removeOldest(): void {
  const saves = keysAfter('save:')
    .map((name) => ({ name, record: parse<SaveRecord>(read(`save:${name}`)) }))
    .filter(({ record }) => !isNewer(record));
  saves.sort((one, other) => (other.record.savedAt ?? 0) - (one.record.savedAt ?? 0));
  for (const { name } of saves.slice(KEPT_GAMES - 1)) {
    remove(`save:${name}`);
    removeChunks(name, 0);
  }
}

/** One saved game, which other tabs may be writing too. */
export class SaveSlot {
  readonly name: string;
  #own?: OwnSave;

  constructor(name: string) {
    this.name = name;
  }

  /** The notes of the save, unchecked. */
  get notes(): Partial<SaveNotes> {
    return parse<SaveRecord>(this.#text);
  }

  /** Hands the save, if there is one, to `open`, which may decline it. Throws if it is damaged. */
  load(rules: Rules, open: (saved: Recording & SaveNotes) => Session | undefined): unknown {
    const text = this.#text;
    const record = parse<SaveRecord>(text) as SaveRecord;
    if (text === undefined || isFromLater(record, rules)) return;
    let game = '';
    for (let index = 0; index < record.chunks; index++) {
      game += read(chunkKey(this.name, index)) ?? refuse('damaged');
    }
    game += record.tail;
    const logStart = game.lastIndexOf('}') + 1;
    const options = JSON.parse(game.slice(0, logStart)) as Recording['options'];
    const log = readNumbers(game.slice(logStart)) ?? refuse('damaged');
    const session = options.seed ? open({ ...record, options, log }) : refuse('damaged');
    return (this.#own = session && { text, record, session, logged: log.length });
  }

  /** Without `overwrite`, it only brings this session's own save up to date. */
  save(session: Session, notes: SaveNotes, overwrite: boolean): void {
    const { log, rules, time } = session;
    const stored = this.#text;
    const own = session === this.#own?.session && stored === this.#own.text ? this.#own : undefined;
    if (!own) {
      if (!overwrite || isFromLater(parse(stored), rules)) return;
      if (stored === undefined) removeOldest();
    }

    const record: SaveRecord = {
      version: STORAGE_VERSION,
      rules: rules.version,
      chunks: own?.record.chunks ?? 0,
      tail:
        (own?.record.tail ?? JSON.stringify(changedOptions(session))) +
        writeNumbers(log.slice(own?.logged)),
      time,
      savedAt: Date.now(),
      ...notes,
    };
    if (record.tail.length > LONGEST_TAIL) {
      if (!write(chunkKey(this.name, record.chunks++), record.tail)) return;
      record.tail = '';
    }
    const text = JSON.stringify(record);
    if (!write(`save:${this.name}`, text)) return;
    if (!own) removeChunks(this.name, record.chunks);
    this.#own = { text, record, session, logged: log.length };
  }

  get #text(): string | undefined {
    return read(`save:${this.name}`);
  }
}
