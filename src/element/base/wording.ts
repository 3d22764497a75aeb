import { fill, type PhraseValues } from '../../engine/phrase.js';
import { textsIn } from './languages.js';
import type { Texts, Wording, Words } from '../types/words.js';

const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)/;
const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

/** The languages that serve for a tag, the closest last: `zh`, `zh-hant` and `zh-tw`. */
function lineageOf(tag: string): string[] {
  const script = TRADITIONAL_CHINESE.test(tag) ? ['zh-hant'] : [];
  return [tag.split('-')[0], ...script, tag];
}

/** `Intl` throws on a malformed tag, which a page may well have. */
function localeOf(tag: string): string | undefined {
  try {
    return `${new Intl.Locale(tag)}`;
  } catch {
    return undefined;
  }
}

/** Looks words up in several dictionaries, for one language. */
export class Translator implements Wording {
  readonly language: string;
  readonly #tag: string;
  /** Those that win come first. */
  readonly #texts: Texts[];
  #numbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;
  #lists?: Intl.ListFormat;

  /**
   * For `pt-br` it falls back on `pt`, and then on English. Later dictionaries win, and the page's
   * words win over them all, even its `zh` over a language file's `zh-hant`.
   */
  constructor(tag: string, dictionaries: readonly Words[], pageWords: Words) {
    const find = (languages: string[], sources: readonly Words[]): Texts[] =>
      languages.flatMap((language) => sources.flatMap((words) => textsIn(words, language)));
    const lineage = lineageOf(tag);
    const all = [...dictionaries, pageWords];
    this.#tag = tag;
    this.language = lineage.filter((language) => find([language], all).length).at(-1) ?? 'en';
    this.#texts = [
      ...find(['en'], all),
      ...find(lineage, dictionaries),
      ...find(lineage, [pageWords]),
    ].reverse();
  }

  get locale(): string {
    const [base] = this.language.split('-');
    return (lineageOf(this.#tag)[0] === base && localeOf(this.#tag)) || (localeOf(base) ?? 'en');
  }

  get direction(): 'ltr' | 'rtl' {
    return RIGHT_TO_LEFT.test(this.language) ? 'rtl' : 'ltr';
  }

  readonly text = (key: string | readonly string[], values?: PhraseValues): string => {
    const keys = typeof key === 'string' ? [key] : key;
    const template = this.#templateFor(keys, values?.count) ?? keys.at(-1)!;
    return values ? fill(template, values, this.figure) : template;
  };

  readonly figure = (value: string | number): string => {
    // `Intl` is slow to start, and small counts don't need it.
    if (typeof value === 'string' || (Number.isInteger(value) && value < 1000)) return `${value}`;
    this.#numbers ??= new Intl.NumberFormat(this.locale, { numberingSystem: 'latn' });
    return this.#numbers.format(value);
  };

  readonly list = (items: readonly string[]): string =>
    items.length < 2
      ? items.join()
      : (this.#lists ??= new Intl.ListFormat(this.locale, { style: 'narrow' })).format(items);

  #templateFor(keys: readonly string[], count: unknown): string | undefined {
    const form =
      typeof count === 'number' &&
      (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
    for (const texts of this.#texts) {
      for (const key of keys) {
        const template = (form ? texts[`${key}.${form}`] : undefined) ?? texts[key];
        if (template !== undefined) return template;
      }
    }
  }
}
