/** How one option is read. `read` throws an `Error` that says what is accepted. */
export interface OptionSpec<Value> {
  readonly default: Value;
  read(value: unknown): Value;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
}

export type OptionSpecs<Options> = { readonly [Name in keyof Options]: OptionSpec<Options[Name]> };

/** Options as callers give them: typed, as text, or unset. */
export type Given<Options> = { [Name in keyof Options]?: Options[Name] | string | null };

/** Room for a 100 × 100 position with generous spacing. */
const LONGEST_TEXT = 100_000;

/** Quotes a value for a message, cut short if it is long. */
export function quote(value: unknown): string {
  const text = Object(value) === value ? `[${typeof value}]` : String(value);
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** An option's value as text. Arrays and objects are written as JSON, as in a replay. */
export const spellValue = (value: unknown): string =>
  Object(value) === value ? JSON.stringify(value) : String(value);

/** Whether two values of an option give the same game. Arrays and objects go by their content. */
export const sameValue = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === 'object' && JSON.stringify(one) === JSON.stringify(other));

export class OptionError extends RangeError {
  readonly option: string;

  constructor(option: string, value: unknown, problem: string) {
    super(`${option}=${quote(value)} can't be used: ${problem}.`);
    this.option = option;
  }
}

/** Ends a `read`. The problem reads well after "can't be used: ", and says what is accepted. */
export function refuse(problem: string): never {
  throw new Error(problem);
}

export function textOf(value: unknown): string {
  const text = Object(value) === value ? refuse('it takes text') : String(value);
  return text.length > LONGEST_TEXT ? refuse(`it takes at most ${LONGEST_TEXT} characters`) : text;
}

/** Zero-width spaces, soft hyphens, direction marks and the like, which come along with a paste. */
const INVISIBLE = /\p{Cf}/gu;
/** Word processors curl the quotes of an attribute, and HTML then takes them for its value. */
const QUOTED = /^["'“”„‘’‚«»「](.*)["'“”‘’«»」]$/su;

/** Text without the pair of quotes round it, if it has one. */
export const unquote = (text: string): string => text.trim().replace(QUOTED, '$1').trim();

/**
 * Text as it was meant: in lower case, trimmed and unquoted, without invisible characters, and with
 * full-width characters and no-break spaces made plain.
 */
export function tidy(value: unknown): string {
  const plain = textOf(value)
    .replace(INVISIBLE, '')
    // WordPress turns the quote after a digit into a prime.
    .replaceAll('″', '"')
    // One at a time, as a pile of accents takes quadratic time.
    .replace(/[^ -~]/gu, (character) => character.normalize('NFKC'));
  // Ligatures can grow past the limit.
  return unquote(textOf(plain)).toLowerCase();
}

/** The tidy items of an array, or of text split by spaces, commas or semicolons. */
export const itemsOf = (value: unknown): string[] =>
  tidy(Array.isArray(value) ? value.join() : value).match(/[^\s,;、]+/g) ?? [];

/** The tidy rows of a position, without the empty ones. */
export const rowsOf = (value: unknown): string[] =>
  tidy(value)
    .replaceAll('。', '.')
    .split(/[/\r\n]/)
    .map((row) => row.trim())
    .filter((row) => row);

/** An option that is unset by default. */
export const optional = <Value>(read: (value: unknown) => Value): OptionSpec<Value | null> => ({
  default: null,
  read,
});

export const choice = <const Choice extends string>(...choices: Choice[]): OptionSpec<Choice> => ({
  default: choices[0],
  choices,
  read: (value) =>
    choices.find((name) => name === tidy(value)) ?? refuse(`it takes ${choices.join(', ')}`),
});

export const wholeNumber = <Default extends number | null>(
  min: number,
  max: number,
  fallback: Default,
): OptionSpec<number | Default> => ({
  default: fallback,
  min,
  max,
  read(value) {
    const text = tidy(value);
    return /^\+?\d+$/.test(text) && +text >= min && +text <= max
      ? +text
      : refuse(`it takes a whole number from ${min} to ${max}`);
  },
});

export const toggle = (fallback: boolean): OptionSpec<boolean> => ({
  default: fallback,
  read(value) {
    const text = tidy(value);
    if (/^(|on|true)$/.test(text)) return true;
    return /^(off|false)$/.test(text) ? false : refuse('it takes on, off, true or false');
  },
});

const CLOCK_TIME = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d)$/;
const TIME_WITH_UNITS =
  /^(?:(\d+(?:\.\d+)?) ?h(?:ours?|rs?)? ?)?(?:(\d+(?:\.\d+)?) ?m(?:inutes?|ins?)? ?)?(?:(\d+) ?(?:s(?:econds?|ecs?)?)?)?$/;

/** Whole seconds, typed as `90`, `90s`, `1:30`, `2m` or `1h 30m`. Unset by default. */
export const duration = (min: number, max: number): OptionSpec<number | null> => ({
  default: null,
  min,
  max,
  read(value) {
    const text = tidy(value);
    const parts = CLOCK_TIME.exec(text) ?? TIME_WITH_UNITS.exec(text);
    const [, hours = 0, minutes = 0, seconds = 0] = parts ?? [];
    const total = Math.round(+hours * 3600 + +minutes * 60 + +seconds);
    return parts && total >= min && total <= max
      ? total
      : refuse(`it takes ${min} to ${max} seconds, such as 90, 90s, 1:30 or 2m`);
  },
});

/** Kept as it was typed, but for the space round it: every character of a seed shapes the game. */
export const shortText = optional((value) => {
  const text = textOf(value).trim();
  return text.length > 1000 ? refuse('it takes at most 1000 characters') : text;
});

/** Blank text turns a switch on, as a bare attribute does, and unsets anything else. */
export const isUnset = (spec: OptionSpec<unknown>, value: unknown): boolean =>
  value == null ||
  (typeof value === 'string' && typeof spec.default !== 'boolean' && !value.trim());

/** Reads every option that `specs` names, and throws `OptionError` at the first bad one. */
export function readOptions<Options>(specs: OptionSpecs<Options>, given: object): Options {
  const options = {} as Options;
  for (const name in specs) {
    const spec = specs[name];
    const value = (given as Record<string, unknown>)[name];
    try {
      options[name] = isUnset(spec, value) ? spec.default : spec.read(value);
    } catch (problem) {
      throw new OptionError(name, value, (problem as Error).message);
    }
  }
  return options;
}
