import type { Texts, Words } from '../types/words.js';

/** The languages that were loaded apart from the elements. */
interface Languages {
  /** By language tag, and then by group: `frame`, or an element's tag. */
  readonly loaded: Record<string, Record<string, Texts | undefined> | undefined>;
  /** They are called when one arrives. */
  readonly listeners: Set<() => void>;
}

// Separately built bundles meet at these symbols. The number rises if what they hold changes shape.
const LANGUAGES = Symbol.for('tile-arcade.languages.1');
const GROUP = Symbol.for('tile-arcade.group.1');

export const languages = (): Languages =>
  ((globalThis as { [LANGUAGES]?: Languages })[LANGUAGES] ??= { loaded: {}, listeners: new Set() });

/** Built-in words that the language files translate, under the name of `group`. */
export const translatable = <Own extends Words>(group: string, words: Own): Own => ({
  ...words,
  [GROUP]: group,
});

/** What a dictionary has in one language: that of a language file, and then its own, which win. */
export function textsIn(words: Words & { [GROUP]?: string }, language: string): Texts[] {
  const group = words[GROUP];
  const translated = group && languages().loaded[language]?.[group];
  return [translated, words[language]].filter((texts) => !!texts);
}
