// Errors for the authors of games. Each names a member, and says what is expected of it.
import type { ActionForm } from './actions.js';
import { quote } from './options.js';
import type { Play, Rules } from './rules.js';

/** What a member must be, in words and as a test. */
export type Expectation = readonly [what: string, fits: (value: unknown) => boolean];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const FUNCTION: Expectation = ['a function', (value) => typeof value === 'function'];
export const BOOLEAN: Expectation = ['true or false', (value) => typeof value === 'boolean'];
export const OBJECT: Expectation = ['an object', isObject];
export const ARRAY: Expectation = ['an array', Array.isArray];

export const COUNT: Expectation = ['a whole number from 1', (n) => Number.isInteger(n) && +n! > 0];
const TAG: Expectation = [
  'the name of a custom element, such as "my-game"',
  (value) => typeof value === 'string' && /^[a-z][^\sA-Z]*$/.test(value) && value.includes('-'),
];
const SPEC: Expectation = [
  'an object with default and read, such as choice() or wholeNumber() returns',
  (spec) => isObject(spec) && spec.default !== undefined && typeof spec.read === 'function',
];

const ENGINE_OPTIONS = ['seed', 'timeLimit', 'moveLimit', 'scoreGoal'];

export const ifGiven = ([what, fits]: Expectation): Expectation => [
  what,
  (value) => value === undefined || fits(value),
];

/** Throws unless a value is as expected. `path` names it, as in `my-game: rules.version`. */
export function expectValue(path: string, value: unknown, [what, fits]: Expectation): void {
  if (!fits(value)) throw new TypeError(`${path} must be ${what}, but it is ${quote(value)}.`);
}

export function expectMembers(
  path: string,
  owner: unknown,
  members: Readonly<Record<string, Expectation>>,
): void {
  expectValue(path, owner, OBJECT);
  for (const name in members) {
    expectValue(`${path}.${name}`, (owner as Record<string, unknown>)[name], members[name]);
  }
}

/** Checks a table of options or settings. None of them may have a name that is `reserved`. */
export function expectSpecs(
  path: string,
  specs: object,
  reserved: (name: string) => boolean,
): void {
  for (const [name, spec] of Object.entries(specs)) {
    expectValue(`${path}.${name}`, spec, SPEC);
    if (reserved(name)) {
      throw new TypeError(`${path}.${name} has a reserved name. Give it another one.`);
    }
  }
}

/** Returns what it is given, if that has the shape of rules. */
export function expectRules(given: unknown): Rules {
  expectMembers('rules', given, { game: TAG });
  const rules = given as Rules;
  const path = `${rules.game}: rules`;
  expectMembers(path, rules, {
    version: COUNT,
    options: OBJECT,
    actions: FUNCTION,
    start: FUNCTION,
    complete: ifGiven(FUNCTION),
    undo: ifGiven(FUNCTION),
    progress: ifGiven(FUNCTION),
    isRace: ifGiven(FUNCTION),
  });
  expectSpecs(`${path}.options`, rules.options, (name) => ENGINE_OPTIONS.includes(name));
  return rules;
}

export function expectForms({ game }: Rules, forms: readonly ActionForm[]): readonly ActionForm[] {
  const path = `${game}: rules.actions()`;
  expectValue(path, forms, ARRAY);
  forms.forEach((form, index) => {
    expectMembers(`${path}[${index}]`, form, {
      type: ['text', (type) => typeof type === 'string'],
    });
    for (const [name, field] of Object.entries(form)) {
      if (typeof field !== 'string') {
        expectValue(`${path}[${index}].${name}`, field, [`text, or ${COUNT[0]}`, COUNT[1]]);
      }
    }
  });
  return forms;
}

export function expectPlay({ game }: Rules, play: Play): void {
  expectMembers(`${game}: rules.start()`, play, {
    score: ['a number', Number.isFinite],
    won: BOOLEAN,
    over: BOOLEAN,
    act: FUNCTION,
    snapshot: FUNCTION,
    tick: play?.deadline === undefined ? ifGiven(FUNCTION) : FUNCTION,
  });
}
