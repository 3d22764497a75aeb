import { completeOptions, specsOf } from '../engine/game-options.js';
import { OptionError, readOptions, type OptionSpec } from '../engine/options.js';
import { below, type Random } from '../engine/random.js';
import type { BaseOptions, Rules } from '../engine/rules.js';
import { Fault } from './fault.js';
import { differenceOf, fingerprintOf } from './values.js';

type Values = Record<string, unknown>;

/** Numbers stay near their default, because the largest board of a game may be slow to play. */
const MOST_ABOVE_DEFAULT = 8;

function anyValue(spec: OptionSpec<unknown>, random: Random): unknown {
  const { choices, min, max } = spec;
  if (choices) return choices[below(random, choices.length)];
  if (typeof spec.default === 'boolean') return !spec.default;
  if (min === undefined || max === undefined) return;
  const most = Math.min(max, Math.max(min, Number(spec.default)) + MOST_ABOVE_DEFAULT);
  return min + below(random, most - min + 1);
}

/** The given options, and other values for about half of the game's own that were left out. */
export function varyOptions(rules: Rules, given: Values, random: Random): Values {
  let varied = given;
  for (const [name, spec] of Object.entries<OptionSpec<unknown>>(rules.options as never)) {
    if (name in given || below(random, 2)) continue;
    const tried = { ...varied, [name]: anyValue(spec, random) };
    try {
      completeOptions(rules, tried);
      varied = tried;
    } catch (error) {
      // The rules may refuse values that don't go together.
      if (!(error instanceof OptionError)) throw error;
    }
  }
  return varied;
}

function checkOption(name: string, spec: OptionSpec<unknown>, value: unknown): void {
  const fault = (what: string): Fault =>
    new Fault(
      `the option "${name}" does not survive a replay: ${what}. ` +
        'A replay holds the value as JSON, and read() must turn that into the same value again.',
    );
  const expected = fingerprintOf({ [name]: value });
  let found: string;
  try {
    found = fingerprintOf(
      readOptions({ [name]: spec }, JSON.parse(JSON.stringify({ [name]: value }))),
    );
  } catch (error) {
    // A replay leaves a default out, so one that only means "off" need not be readable.
    if (value === spec.default && typeof value !== 'object') return;
    throw fault((error as Error).message.replace(/\.$/, ''));
  }
  if (found !== expected) throw fault(differenceOf(expected, found));
}

/** Checks that complete options come back from a replay or a save as they went in. */
export function checkOptions(rules: Rules, options: BaseOptions): void {
  for (const [name, spec] of Object.entries(specsOf(rules))) {
    checkOption(name, spec, options[name as keyof BaseOptions]);
  }
  const expected = fingerprintOf(options);
  const found = fingerprintOf(completeOptions(rules, JSON.parse(JSON.stringify(options))));
  if (found !== expected) {
    throw new Fault(
      `the options do not survive a replay: ${differenceOf(expected, found)}. ` +
        'complete() must not change options that are already complete.',
    );
  }
}
