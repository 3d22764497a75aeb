import { optional, refuse, textOf, tidy } from '../../engine/options.js';
import type { Words } from '../types/words.js';

const ACCEPTED = 'it takes texts by language and key, such as {"fr": {"score": "Points"}}';

export const languageTag = (text: string): string => tidy(text).replaceAll('_', '-');

/** Tidies the keys of an object, and reads its values. */
const readEntries = <Value>(
  object: unknown,
  read: (value: unknown) => Value,
): Record<string, Value> =>
  Object(object) === object && !Array.isArray(object)
    ? Object.fromEntries(
        Object.entries(object!).map(([key, value]) => [languageTag(key), read(value)]),
      )
    : refuse(ACCEPTED);

/** What word processors and blog editors make of JSON's quotes and spaces. */
const straighten = (json: string): string =>
  json
    .replace(/[“”„‟«»＂]/g, '"')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/\s/g, ' ');

function parseWords(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // Only now, as sound JSON may have curly quotes inside its texts.
    try {
      return JSON.parse(straighten(json));
    } catch {
      return refuse(`it is not JSON; ${ACCEPTED}`);
    }
  }
}

/** A host's own words, as an object or as JSON. */
export const wordsSetting = optional((value): Words => {
  const languages = typeof value === 'string' ? parseWords(textOf(value)) : value;
  return readEntries(languages, (texts) => readEntries(texts, textOf));
});
