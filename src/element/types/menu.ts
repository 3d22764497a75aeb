import type { Phrase } from '../../engine/phrase.js';
import type { GivenValues } from './settings.js';

export interface MenuEntry<Options> {
  /** The value of its `<option>`, and the key of its label unless it has one. */
  readonly name: string;
  readonly label?: Phrase;
  readonly options: Partial<Options>;
}

/** Options, whole numbers all, that the player types into a panel. */
export interface CustomEntry<Options> {
  readonly fields: readonly (keyof Options & string)[];
  /** Names a game that no entry stands for, and gives nothing for any other. */
  describe(options: Options): Phrase | undefined;
  /** Why values that are each within their range don't go together. */
  problem?(values: Readonly<Record<string, number>>): Phrase | undefined;
}

/** A choice under the title, such as the size or the mode. */
export interface Menu<Options = GivenValues> {
  /** Its part, and the key of its spoken name. */
  readonly name: string;
  /** Where several fit a game, the last of them is shown. */
  readonly entries: readonly MenuEntry<Options>[];
  /** The page has made the choice if it sets one of these. */
  readonly unless: readonly (keyof Options & string)[];
  readonly custom?: CustomEntry<Options>;
}
