import { itemsOf, refuse, tidy, type OptionSpec } from '../../engine/options.js';
import type { KeyBindings } from '../types/settings.js';

/** Tab, Ctrl, Alt and Meta belong to the page and the system, so they are not among these. */
const CODE =
  /^(key[a-z]|(digit|numpad)\d|f([1-9]|1[0-2])|arrow(left|right|up|down)|(shift|bracket)(left|right)|page(up|down)|numpad(add|subtract|multiply|divide|decimal|enter)|space|enter|escape|back(space|slash|quote)|comma|period|slash|semicolon|quote|minus|equal|home|end|insert|delete)$/;

/** Turns a key's name in lower case, or a short form such as `a`, `1` or `up`, into its code. */
function readCode(name: string): string {
  const prefix = ['', 'key', 'digit', 'arrow'].find((start) => CODE.test(start + name));
  if (prefix === undefined) refuse(`"${name}" is no key; it takes codes such as KeyC or ArrowUp`);
  return (prefix + name).replace(/(?<=^|key|arrow|shift|bracket|page|numpad)./g, (letter) =>
    letter.toUpperCase(),
  );
}

/** Whether a key may be given a command. */
export const isBindable = (code: string): boolean => CODE.test(code.toLowerCase());

const entriesOf = (value: unknown): unknown[][] =>
  typeof value === 'object'
    ? Object.entries(value!)
    : tidy(value)
        .split(/[;\n]|,(?=\s*[\w-]+\s*[:=])/)
        .filter((entry) => entry.trim())
        .map((entry) => entry.split(/[:=](.*)/));

/** Reads the bindings that a text or an object names, and no others. */
export function readBindings(commands: readonly string[], value: unknown): KeyBindings {
  const bindings: Record<string, readonly string[]> = {};
  const taken = new Map<string, string>();
  for (const [name, keys] of entriesOf(value)) {
    const command = tidy(name);
    if (!commands.includes(command) || keys === undefined) {
      refuse(`"${command}" is no "action: keys" pair; the actions are ${commands.join(', ')}`);
    }
    const codes = itemsOf(keys).map(readCode);
    bindings[command] = [...(bindings[command] ?? []), ...codes];
    for (const code of codes) {
      if ((taken.get(code) ?? command) !== command) refuse(`${code} has two actions`);
      taken.set(code, command);
    }
  }
  return bindings;
}

/** The `keys` setting. A key that is bound anew no longer does what it did by default. */
export function keysSetting(defaults: KeyBindings): OptionSpec<KeyBindings> {
  const commands = Object.keys(defaults);
  return {
    default: defaults,
    read(value) {
      const moved = readBindings(commands, value);
      const taken = Object.values(moved).flat();
      const keysOf = (command: string): readonly string[] =>
        moved[command] ?? defaults[command].filter((code) => !taken.includes(code));
      return Object.fromEntries(commands.map((command) => [command, keysOf(command)]));
    },
  };
}

const SYMBOLS: Record<string, string> = { Left: '←', Right: '→', Up: '↑', Down: '↓' };

/** A key as its cap shows it on an English keyboard, such as `F` or `←`. */
export const keyName = (code = ''): string =>
  code.startsWith('Arrow')
    ? SYMBOLS[code.slice('Arrow'.length)]
    : code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
