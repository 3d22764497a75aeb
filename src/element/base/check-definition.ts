import {
  ARRAY,
  BOOLEAN,
  expectMembers,
  expectRules,
  expectSpecs,
  expectValue,
  FUNCTION,
  ifGiven,
  isObject,
  OBJECT,
  type Expectation,
} from '../../engine/mistakes.js';
import type { GameDefinition } from '../types/definition.js';
import type { Input } from '../types/input.js';
import type { View } from '../types/scene.js';
import type { KeyBindings } from '../types/settings.js';
import { keysOf } from './game-settings.js';

const CLOCK: Expectation = ['"turns" or "frames"', (name) => name === 'turns' || name === 'frames'];
const WORDS: Expectation = [
  'texts by language, such as { en: { name, instructions } }',
  (words) => isObject(words) && Object.values(words).some((texts) => Object(texts).name),
];
const CODES: Expectation = [
  'an array of key codes, such as ["KeyA", "ArrowLeft"]',
  (codes) => Array.isArray(codes) && codes.every((code) => /^[A-Z]\w+$/.test(code)),
];
const PICTURE: Expectation = [
  'an object with rows of text, such as { rows: ["1 2", "3 ."] }',
  (picture) => {
    const { rows } = Object(picture);
    return Array.isArray(rows) && rows.every((row) => typeof row === 'string');
  },
];

const optionally = (expectation: Expectation, names: string): Record<string, Expectation> =>
  Object.fromEntries(names.split(' ').map((name) => [name, ifGiven(expectation)]));

const MEMBERS = {
  clock: CLOCK,
  words: WORDS,
  keys: OBJECT,
  view: FUNCTION,
  input: FUNCTION,
  picture: ifGiven(PICTURE),
  ...optionally(OBJECT, 'styles settings gamepad'),
  ...optionally(ARRAY, 'preferences placedKeys passiveActions letGo menus'),
  ...optionally(BOOLEAN, 'hidesBoard startsCovered needsPad scoreOnBoard showsSoundButton'),
  ...optionally(FUNCTION, 'variant isUnranked duration stats instructions summary'),
  ...optionally(FUNCTION, 'help share describeResult explanation replayStats'),
};

function warnOfSharedKeys(game: string, keys: KeyBindings): void {
  const commands = new Map<string, string>();
  for (const [command, codes] of Object.entries(keys)) {
    for (const code of codes) {
      const first = commands.get(code) ?? command;
      commands.set(code, first);
      if (first === command) continue;
      console.warn(
        `${game}: ${code} is a key of both "${first}" and "${command}", and gives only "${first}". ` +
          `Give keys.${command} another key, or [] for none.`,
      );
    }
  }
}

/** Throws at the first mistake in a definition. `isReserved` tells the names that the element uses. */
export function checkDefinition(
  given: GameDefinition,
  isReserved: (name: string) => boolean,
): void {
  expectValue('definition', given, OBJECT);
  const { game, options } = expectRules(given.rules);
  const path = `${game}: definition`;
  expectMembers(path, given, MEMBERS);
  expectSpecs(`${game}: rules.options`, options, isReserved);
  expectSpecs(
    `${path}.settings`,
    given.settings ?? {},
    (name) => isReserved(name) || name in options,
  );
  for (const [command, codes] of Object.entries(given.keys)) {
    expectValue(`${path}.keys.${command}`, codes, CODES);
  }
  given.menus?.forEach((menu, index) =>
    expectMembers(`${path}.menus[${index}]`, menu, { entries: ARRAY, unless: ARRAY }),
  );
  warnOfSharedKeys(game, keysOf(given));
}

/** Throws unless `view()` and `input()` have returned what the frame will call. */
export function checkViewAndInput(given: GameDefinition, view: View, input: Input): void {
  const path = `${given.rules.game}: definition`;
  // Only an action can start a real-time game.
  const needsStart = given.startsCovered && given.clock === 'frames';
  expectMembers(`${path}.view()`, view, { render: FUNCTION });
  expectMembers(`${path}.input()`, input, {
    press: FUNCTION,
    start: needsStart ? FUNCTION : ifGiven(FUNCTION),
  });
}
