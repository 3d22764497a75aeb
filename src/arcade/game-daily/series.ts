import type { GivenValues } from '../../element/types/settings.js';
import { completeOptions, specsOf } from '../../engine/game-options.js';
import { sameValue } from '../../engine/options.js';
import { checksumOf } from '../../engine/replay-format.js';
import type { Rules } from '../../engine/rules.js';

/**
 * Names a run of puzzles that share one history. Two dailies of a site are one series only if their
 * game, name, options and `storage-key` all agree.
 */
export function seriesOf(rules: Rules, name: string | null, given: GivenValues): string {
  const ignored = ['seed', 'fixedStart', ...(rules.shorthands ?? [])];
  const defaults: GivenValues = { ...completeOptions(rules, {}) };
  const traits = Object.entries(completeOptions(rules, given)).filter(
    ([option, value]) => !ignored.includes(option) && !sameValue(value, defaults[option]),
  );
  if (given.storageKey) traits.push(['storageKey', given.storageKey]);
  const variant = traits.length ? `:${checksumOf(JSON.stringify(traits))}` : '';
  return `${rules.game}:${name ?? ''}${variant}`;
}

/** Every option that the page leaves open, at its default, so that nothing else can choose it. */
export const openOptionsOf = (rules: Rules, given: GivenValues): GivenValues =>
  Object.fromEntries(
    Object.entries(specsOf(rules))
      .filter(([option]) => !(option in given))
      .map(([option, spec]) => [option, spec.default]),
  );
