import { itemsOf, refuse, tidy, type OptionSpec } from '../../engine/options.js';
import type { KeyBindings } from '../types/settings.js';

const each = (prefix: string, ends: string): string[] => ends.split(' ').map((end) => prefix + end);

/** Tab, Ctrl, Alt and Meta belong to the page and the system, so they are not among these. */
const CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...[...'0123456789'].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Array.from({ length: 24 }, (_, index) => `F${index + 1}`),
  ...each('Arrow', 'Left Right Up Down'),
  ...each('Numpad', 'Add Subtract Multiply Divide Decimal Comma Equal Enter'),
  ...each('Intl', 'Backslash Ro Yen'),
  ...each('', 'BracketLeft BracketRight Backslash Backquote Comma Period Slash Semicolon Quote'),
  ...each('', 'Minus Equal Space Enter Escape Backspace ShiftLeft ShiftRight CapsLock ContextMenu'),
  ...each('', 'Home End PageUp PageDown Insert Delete NumLock ScrollLock Pause'),
  ...each('', 'Convert NonConvert KanaMode Lang1 Lang2'),
];

/** Turns a key's name in lower case, or a short form such as `a`, `1` or `up`, into its code. */
function readCode(name: string): string {
  const forms = ['', 'key', 'digit', 'arrow'].map((prefix) => prefix + name);
  const code = CODES.find((known) => forms.includes(known.toLowerCase()));
  return code ?? refuse(`"${name}" is no key; it takes codes such as KeyC or ArrowUp`);
}

/** Whether a key may be given a command. */
export const isBindable = (code: string): boolean => CODES.includes(code);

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

/**
 * The `keys` setting. A key that is bound anew no longer does what it did by default, unless that
 * default `isAnotherKey`: one that only bears the same code, as it goes by its letter.
 */
export function keysSetting(
  defaults: KeyBindings,
  isAnotherKey?: (command: string, code: string) => boolean,
): OptionSpec<KeyBindings> {
  const commands = Object.keys(defaults);
  return {
    default: defaults,
    read(value) {
      const moved = readBindings(commands, value);
      const taken = Object.values(moved).flat();
      const keysOf = (command: string): readonly string[] =>
        moved[command] ??
        defaults[command].filter((code) => !taken.includes(code) || isAnotherKey?.(command, code));
      return Object.fromEntries(commands.map((command) => [command, keysOf(command)]));
    },
  };
}
