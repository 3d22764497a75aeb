import { LIMITS } from './limits.js';
import { holdsAddress, isObscene, wordFinder } from './name-filter.js';
import { Refusal } from './refusal.js';
import type { Settings } from './settings.js';

/** Controls, direction marks, halves of characters and zero-width spaces. Joiners are kept. */
const DROPPED = /(?![\t-\r])[\p{Cc}\p{Bidi_Control}\p{Cs}\u200b\u2060\u206a-\u206f\ufeff]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** More marks on one letter than any script needs. They would be drawn over the rows around it. */
const PILE = /[\u0300-\u036f]{5}|(?:\p{M}\p{Cf}*){8}/u;
const segmenter = new Intl.Segmenter();

const badName = (reason: string) => new Refusal(400, 'bad-name', reason);

export const tidyName = (typed: string): string =>
  typed.replace(DROPPED, '').replace(/\s+/g, ' ').trim().normalize();

function shorten(name: string): string {
  if (name.length <= LIMITS.nameCharacters) return name;
  const characters = [...segmenter.segment(name)].map(({ segment }) => segment);
  return characters.slice(0, LIMITS.nameCharacters).join('').trim();
}

/** Turns what was given into the name that is stored and listed, or refuses it. */
export class Names {
  readonly #filters: boolean;
  readonly #holdsRefusedWord: (name: string) => boolean;

  constructor({ nameFilter, refusedWords }: Pick<Settings, 'nameFilter' | 'refusedWords'>) {
    this.#filters = nameFilter;
    this.#holdsRefusedWord = wordFinder(refusedWords);
  }

  ofGuest(typed: string): string {
    const name = tidyName(typed);
    if (typed.length > LIMITS.nameCodeUnits || shorten(name) !== name) {
      throw badName(`A name has at most ${LIMITS.nameCharacters} characters.`);
    }
    return this.#check(name);
  }

  /** A user is not asked for another name, so a long one is cut short. */
  ofUser(given: string): string {
    return this.#check(shorten(tidyName(given.slice(0, LIMITS.nameCodeUnits))));
  }

  #check(name: string): string {
    if (!VISIBLE.test(name)) throw badName('A name needs a visible character.');
    if (PILE.test(name)) throw badName('That name has too many accents on one letter.');
    if (this.#filters && holdsAddress(name)) throw badName("A name can't hold a web address.");
    if (this.#holdsRefusedWord(name) || (this.#filters && isObscene(name))) {
      throw badName("That name has a word that can't be listed here.");
    }
    return name;
  }
}
