// Asks the elements' own tables what they make of a design, so the builder keeps no list of rules.
import type { GameElement } from 'tile-arcade/kit';
import type { Piece } from '../../integrations/arrange.js';
import { attributeName, readForgivingly } from '../../src/element/base/settings.js';
import type { GivenValues } from '../../src/element/types/settings.js';
import { completeOptions } from '../../src/engine/game-options.js';
import { readOptions } from '../../src/engine/options.js';
import type { Rules } from '../../src/engine/rules.js';
import { allRules } from '../../src/games/rules.js';

export const classOf = (tag: string): typeof GameElement =>
  customElements.get(tag) as unknown as typeof GameElement;

/** The values that an element would have, by property, and why it would refuse the others. */
export function readAs({ tag, attributes }: Pick<Piece, 'tag' | 'attributes'>): {
  values: GivenValues;
  refusals: string[];
} {
  const { settings } = classOf(tag);
  // The element's own rules are in another bundle, whose OptionError is not this one's.
  const rules = (allRules as readonly Rules[]).find(({ game }) => game === tag);
  const given = Object.fromEntries(
    Object.keys(settings).map((property) => [property, attributes[attributeName(property)]]),
  );
  const read = (usable: GivenValues): GivenValues => ({
    ...readOptions(settings, usable),
    // Only a game has rules, by which options may also clash.
    ...(rules && completeOptions(rules, usable)),
  });
  const refusals: string[] = [];
  return { values: readForgivingly(read, given, refusals), refusals };
}
