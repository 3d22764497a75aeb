import type { PhraseValues } from '../../engine/phrase.js';

/** Templates by key. `<key>.one`, `<key>.few` and so on are plural forms, chosen by `{count}`. */
export type Texts = Readonly<Record<string, string | undefined>>;

/** Texts by language tag, in lower case. */
export type Words = Readonly<Record<string, Texts | undefined>>;

/** What an element has to say, in one language as far as possible. */
export interface Wording {
  /** The closest language to the one asked for that has any words. */
  readonly language: string;
  /** A tag that is safe to give to `Intl`. It keeps the page's region if the words are its language's. */
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  /**
   * The text for a key. Of several keys it takes the first that the best source knows, so a page
   * that has reworded only a general text is not overruled by a built-in, more exact one.
   */
  readonly text: (key: string | readonly string[], values?: PhraseValues) => string;
  /** A number as the language writes it, in the same digits as the boards. Text stays as it is. */
  readonly figure: (value: string | number) => string;
  /** Items with the language's own commas between them. */
  readonly list: (items: readonly string[]) => string;
}
