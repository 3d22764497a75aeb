import { digest } from '../element/storage/digest.js';
import { isNewer, parse } from '../element/storage/record.js';

const FORMAT = 'tile-arcade-data';
const VERSION = 1;

/** In bytes, or in characters. */
export const LARGEST_FILE = 5_000_000;

const REASONS = {
  'too-large': 'This file is larger than 5 MB.',
  'not-data': 'This is not a file of game data.',
  damaged: 'This file is cut short or damaged.',
  'newer-version': 'A newer release made this file.',
  'no-room': 'There is not enough room in this browser’s storage.',
  blocked: 'This browser does not let the page store anything.',
};

export type DataErrorCode = keyof typeof REASONS;

/** Why data could not be imported. Nothing has changed. */
export class DataError extends Error {
  override readonly name = 'DataError';
  readonly code: DataErrorCode;

  constructor(code: DataErrorCode) {
    super(REASONS[code]);
    this.code = code;
  }
}

/** Stored texts, by their keys. */
export type Records = Record<string, string>;

interface DataFile {
  format: string;
  records: Records;
  checksum: string;
}

const checksumOf = (records: Records): string => digest(JSON.stringify(records));

/** Records go by their keys, and then saves by their age. */
function inOrder(records: Records): Records {
  const entries = Object.entries(records).sort();
  const isSave = ([key]: string[]): boolean => key.startsWith('save:');
  const saves = entries
    .filter(isSave)
    .map((entry) => ({ entry, savedAt: parse<{ savedAt: number }>(entry[1]).savedAt ?? 0 }))
    .sort((one, other) => one.savedAt - other.savedAt);
  return Object.fromEntries([
    ...entries.filter((entry) => !isSave(entry)),
    ...saves.map(({ entry }) => entry),
  ]);
}

/** The file is plain ASCII, so that no editor's encoding or normal form can change it. */
export function writeFile(unordered: Records): string {
  const records = inOrder(unordered);
  const file = { format: FORMAT, version: VERSION, checksum: checksumOf(records), records };
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(file).replace(/[^ -~]/g, escape);
}

/** The records as they were written, though a formatter has sorted them or an editor split accents. */
function asWritten(records: Records, checksum: unknown): Records | undefined {
  const composed = JSON.parse(JSON.stringify(records).normalize()) as Records;
  return [records, composed]
    .flatMap((spelling) => [spelling, inOrder(spelling)])
    .find((candidate) => checksumOf(candidate) === checksum);
}

/** Throws `DataError`. */
export function readFile(text: unknown): Records {
  if (typeof text !== 'string') throw new DataError('not-data');
  if (text.length > LARGEST_FILE) throw new DataError('too-large');
  const file = parse<DataFile>(text.trim());
  if (file.format !== FORMAT) throw new DataError(text.includes(FORMAT) ? 'damaged' : 'not-data');
  if (isNewer(file, VERSION)) throw new DataError('newer-version');
  const { records, checksum } = file;
  const areTexts = records && Object.values(records).every((value) => typeof value === 'string');
  const whole = areTexts && asWritten(records, checksum);
  if (!whole) throw new DataError('damaged');
  return whole;
}
