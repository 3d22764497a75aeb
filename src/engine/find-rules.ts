import { expectRules, isObject } from './mistakes.js';
import { quote, tidy } from './options.js';
import type { Rules } from './rules.js';

/** The rules that a caller means, by a tag or by the rules themselves. Throws if there are none. */
export function rulesOf(game: unknown, games: readonly Rules[]): Rules {
  if (isObject(game)) return expectRules(game);
  const rules =
    games.find((known) => known.game === game) ?? games.find((known) => known.game === tidy(game));
  if (rules) return rules;
  const names = games.map((known) => known.game).join(', ');
  throw new RangeError(`There is no game ${quote(game)}: the games are ${names}.`);
}

/** Looks up the tag that a replay names. */
export const finderOf =
  (games: readonly Rules[]) =>
  (tag: string): Rules | undefined =>
    games.find((known) => known.game === tag);
