import { optional, refuse, textOf, tidy } from '../engine/options.js';

/** Templates by language tag, in lower case, and then by key. */
export type Words = Readonly<Record<string, Readonly<Record<string, string>> | undefined>>;

const ACCEPTED = 'it takes texts by language and key, such as {"fr": {"score": "Points"}}';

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

/** A host's own words, as an object or as JSON. */
export const wordsSetting = optional((value): Words => {
  let languages = value;
  try {
    languages = JSON.parse(textOf(value));
  } catch {
    // An object is read as it is, and other text is refused.
  }
  return readEntries(languages, (texts) => readEntries(texts, textOf));
});

export const languageTag = (text: string): string => tidy(text).replaceAll('_', '-');

/** What an element has to say, in one language as far as possible. */
export interface Wording {
  readonly language: string;
  readonly templates: Readonly<Record<string, string | undefined>>;
}

/** For `pt-br` it falls back on `pt`, and then on English. In each, later sources win. */
export function wordingFor(tag: string, sources: readonly Words[]): Wording {
  const wording = { language: 'en', templates: {} };
  for (const language of ['en', tag.split('-')[0], tag]) {
    for (const words of sources) {
      if (words[language]) wording.language = language;
      Object.assign(wording.templates, words[language]);
    }
  }
  return wording;
}
