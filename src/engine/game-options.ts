import {
  duration,
  OptionError,
  quote,
  readOptions,
  sameValue,
  shortText,
  wholeNumber,
  type OptionSpecs,
} from './options.js';
import type { BaseOptions, Rules } from './rules.js';

const SECONDS_A_DAY = 86_400;

/** An option that holds a count to reach. */
export const goal = wholeNumber(1, 1_000_000_000, null);

const limits = { timeLimit: duration(1, SECONDS_A_DAY), moveLimit: goal, scoreGoal: goal };

/** All the options of a game, the engine's included, in the order in which a replay spells them. */
export const specsOf = <Options extends BaseOptions>(rules: Rules<Options>): OptionSpecs<Options> =>
  ({ seed: shortText, ...rules.options, ...limits }) as OptionSpecs<Options>;

/** The complete options of a game, from what a caller gave. Throws `OptionError`. */
export function completeOptions<Options extends BaseOptions>(
  rules: Rules<Options>,
  given: object,
): Options {
  const options = readOptions(specsOf(rules), given);
  return rules.complete?.(options) ?? options;
}

/** The first name in `given` that is no option of the game. */
export function unknownOption(rules: Rules, given: object): string | undefined {
  const specs = specsOf(rules);
  return Object.keys(given).find((name) => !Object.hasOwn(specs, name));
}

/** Completes a program's options. A misspelt name must not quietly give another game. */
export function strictOptions(rules: Rules, given: object): BaseOptions {
  if (typeof given !== 'object') throw new TypeError(`The options can't be ${quote(given)}.`);
  const name = unknownOption(rules, given);
  if (name === undefined) return completeOptions(rules, given);
  const names = Object.keys(specsOf(rules)).join(', ');
  const value = given[name as keyof typeof given];
  throw new OptionError(name, value, `the options of ${rules.game} are ${names}`);
}

/**
 * The name of an option in which two games differ, if there is one. A game by earlier rules lacks
 * the options that came later, and has them at their defaults.
 */
export function differingOption<Options extends BaseOptions>(
  rules: Rules<Options>,
  one: Options,
  other: Options,
): (keyof Options & string) | undefined {
  const specs = specsOf(rules);
  const valueIn = (options: Options, name: keyof Options): unknown =>
    name in options ? options[name] : specs[name].default;
  return (Object.keys(specs) as (keyof Options & string)[]).find(
    (name) =>
      !sameValue(valueIn(one, name), valueIn(other, name)) && !rules.shorthands?.includes(name),
  );
}
