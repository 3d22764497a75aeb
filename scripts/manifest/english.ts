import { existsSync } from 'node:fs';
import { sharedWords } from '../../src/element/base/shared-words.js';
import type { Texts } from '../../src/element/types/words.js';
import { elements } from '../tags.js';

/** The English of the frame and of each element, grouped as a language file is. */
export const english: Record<string, Texts> = { frame: sharedWords.en };

for (const { tag, entry, isGame } of elements) {
  const folder = new URL(`../../${entry}/..`, import.meta.url);
  if (!existsSync(new URL('words.ts', folder))) continue;
  const { words } = await import(`${folder}words.ts`);
  // The reasons for hints are with the rules, as the engine gives them too.
  const reasons = isGame ? (await import(`${folder}rules/index.ts`)).rules.reasons : {};
  english[tag] = { ...words.en, ...reasons };
}
