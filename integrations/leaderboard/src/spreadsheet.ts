import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { PrivateEntry } from './database/rankings.js';

const COLUMNS = ['rank', 'name', 'sub', 'score', 'time', 'undone', 'at', 'id', 'player'];

/** A reader who opens the file with the other separator gets a new cell after each one. */
const FORMULA_START = /(?<=^|[,;]\s*"?)(?=[=+\-@＝＋－＠])/g;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What Excel would turn into a number, a date or a truth value, such as 007, 3-4 or May 5. */
const CONVERTED = new RegExp(
  `^(true|false|(?=.*\\d)([\\d\\s.,:/%()$€£¥-]|${MONTH}|[ap]m)+|[\\d.]+e[+-]?\\d+)$`,
  'i',
);
const SHOWN_AS_IT_IS = /^[1-9]\d{0,10}$/;

/** An apostrophe in front keeps a cell as text. */
function asText(text: string): string {
  const guarded = text.replace(FORMULA_START, "'");
  return CONVERTED.test(guarded) && !SHOWN_AS_IT_IS.test(guarded) ? `'${guarded}` : guarded;
}

const rowOf = ({ rank, name, sub, score, time, undone, at, id, player }: PrivateEntry) => [
  rank,
  asText(name),
  asText(sub ?? ''),
  score,
  time,
  undone ? 'yes' : '',
  new Date(at).toISOString(),
  id,
  asText(player),
];

/** A ranking as CSV, one batch at a time. Without the byte order mark, Excel misreads UTF-8. */
export async function* spreadsheetOf(batches: AsyncIterable<PrivateEntry[]>, delimiter: string) {
  const format = { delimiter, record_delimiter: 'windows', quoted_match: /[,;]/ } as const;
  yield Buffer.from(stringify([COLUMNS], { ...format, bom: true }));
  for await (const entries of batches) {
    yield Buffer.from(stringify(entries.map(rowOf), format));
    // SQLite answers without leaving the thread, which would keep other requests waiting.
    await setImmediate();
  }
}
