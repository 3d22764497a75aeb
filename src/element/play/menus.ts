import { completeOptions } from '../../engine/game-options.js';
import { sameValue } from '../../engine/options.js';
import type { BaseOptions } from '../../engine/rules.js';
import { readForgivingly } from '../base/settings.js';
import type { GameDefinition } from '../types/definition.js';
import type { Menu, MenuEntry } from '../types/menu.js';
import type { GivenValues } from '../types/settings.js';

/** The options that a menu's choices set. */
export const namesIn = <Options>({ entries, custom }: Menu<Options>): string[] => [
  ...entries.flatMap(({ options }) => Object.keys(options)),
  ...(custom?.fields ?? []),
];

export const isLeftToPlayer = <Options>({ unless }: Menu<Options>, given: GivenValues): boolean =>
  unless.every((name) => !(name in given));

/** The options that the page has `given`, filled in with those `choices` that it leaves open. */
export function optionsFor(
  { rules, menus = [] }: GameDefinition,
  given: GivenValues,
  choices: GivenValues,
): BaseOptions {
  const open = (menus as Menu[]).filter((menu) => isLeftToPlayer(menu, given)).flatMap(namesIn);
  const allowed = Object.fromEntries(
    Object.entries(choices).filter(([name]) => open.includes(name) && !(name in given)),
  );
  // A damaged save's choices are dropped without a word, as the page did not set them.
  return readForgivingly((chosen) => completeOptions(rules, { ...chosen, ...given }), allowed, []);
}

/** The player's choices, with all that came from one menu replaced. */
export function replaceChoice<Options>(
  menu: Menu<Options>,
  choices: GivenValues,
  chosen: Partial<Options>,
): GivenValues {
  const names = namesIn(menu);
  const others = Object.entries(choices).filter(([name]) => !names.includes(name));
  return { ...Object.fromEntries(others), ...chosen };
}

export const entryFor = <Options>(
  { entries }: Menu<Options>,
  options: Options,
): MenuEntry<Options> | undefined =>
  entries.findLast((entry) =>
    Object.entries(entry.options).every(([name, value]) =>
      sameValue(options[name as keyof Options], value),
    ),
  );
