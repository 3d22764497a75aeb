import { dateIn } from '../../engine/calendar.js';
import { completeOptions, specsOf } from '../../engine/game-options.js';
import { readOptions, sameValue, tidy } from '../../engine/options.js';
import type { BaseOptions, Rules } from '../../engine/rules.js';

type Values = Record<string, unknown>;

/** An option that the page has settled, and in which a rival's game differs, if there is one. */
export function conflictingOption(
  rules: Rules,
  given: Values,
  rival: BaseOptions,
): string | undefined {
  const specs = specsOf(rules);
  const seed = tidy(given.seed) === 'daily' ? dateIn('UTC') : (given.seed ?? rival.seed);
  const asRead: Values = { ...readOptions(specs, { ...given, seed }) };
  const page: Values = { ...completeOptions(rules, { ...given, seed }) };
  const rivals: Values = { ...completeOptions(rules, rival) };
  const { shorthands = [] } = rules;
  // A shorthand such as `difficulty` settles the options that follow from it.
  const hasShorthand = shorthands.some((name) => name in given);
  return Object.keys(specs).find((name) => {
    const isSettled = name in given || (hasShorthand && !sameValue(page[name], asRead[name]));
    return isSettled && !shorthands.includes(name) && !sameValue(page[name], rivals[name]);
  });
}
