import { completeOptions } from '../engine/game-options.js';
import type { BaseOptions } from '../engine/rules.js';
import type { GameDefinition } from './game-definition.js';
import { offers, type GameSettings } from './game-settings.js';
import { allowedChoices } from './menus.js';
import { readForgivingly, type GivenValues } from './settings.js';

/** The options of the next game: what the page has `given`, and then the player's `choices`. */
export function optionsFor(
  { rules, menus = [] }: GameDefinition,
  settings: GameSettings,
  given: GivenValues,
  choices: GivenValues,
): BaseOptions {
  const allowed = allowedChoices(offers(settings, 'menu') ? menus : [], choices, given);
  for (const name in given) delete allowed[name];
  // A damaged save's choices are dropped without a word, as the page did not set them.
  return readForgivingly((chosen) => completeOptions(rules, { ...chosen, ...given }), allowed, []);
}
