import type { Wording } from '../types/words.js';

/** What is printed on keys, by their code. */
export type Caps = Readonly<Record<string, string | undefined>>;

/** The caps of an English keyboard that are no words. */
const SYMBOLS: Caps = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Backspace: '⌫',
  CapsLock: '⇪',
  ContextMenu: '☰',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlRo: 'ろ',
  IntlYen: '¥',
  Convert: '変換',
  NonConvert: '無変換',
  KanaMode: 'かな',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

/** Each of these has a word, such as `cap-page-up`. */
const WORDED = /^(Space|Enter|Escape|Shift\w+|Home|End|Page\w+|Insert|Delete)$/;

/** The keys that differ between layouts. Digits are printed on theirs, with or without Shift. */
const BY_LAYOUT =
  /^(Key.|Intl|Bracket|Back(slash|quote)|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;

export const isLetterCode = (code: string): boolean => /^Key[A-Z]$/.test(code);

/** A key as its cap shows it on an English keyboard, such as `F` or `←`. */
export const keyName = (code = ''): string =>
  SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');

/** The cap of the key at `code` that types `typed`. Keyboards of other scripts bear Latin ones too. */
export function capOf(code: string, typed: string): string | undefined {
  if (!BY_LAYOUT.test(code) || !/^[\p{Script=Latin}\p{P}\p{S}\d]$/u.test(typed)) return;
  // The capital of ß is two letters.
  return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
}

/** A key's name in the player's language, or as `caps` has it. */
export function printedName(code: string, caps: Caps, wording: Wording): string {
  const { text } = wording;
  if (code.startsWith('Numpad')) {
    return text('cap-numpad', { key: printedName(code.slice('Numpad'.length), {}, wording) });
  }
  if (WORDED.test(code)) return text(`cap-${keyName(code).replace(' ', '-').toLowerCase()}`);
  return caps[code] ?? keyName(code);
}
