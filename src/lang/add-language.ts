import { languages } from '../element/base/languages.js';
import type { Translation } from './translation.js';

/** Gives a language to every element, whether it has loaded yet or not. */
export function addLanguage(tag: string, translation: Translation): void {
  const { loaded, listeners } = languages();
  loaded[tag.toLowerCase()] = translation;
  for (const listener of listeners) listener();
}
