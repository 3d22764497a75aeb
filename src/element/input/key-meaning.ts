import { isLetterCode } from '../base/key-names.js';
import type { KeyBindings } from '../types/settings.js';

type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/**
 * The code of the key that means the same on an English keyboard: `KeyF` wherever F lies, and
 * `ArrowLeft` for the keypad's arrow. A letter of another script has only its place to go by.
 */
export function meaningOf({ key = '', code }: Key): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (key === ' ') return 'Space';
  if (/^(Arrow\w+|Enter|Escape|Home|End|Page\w+)$/.test(key)) return key;
  // Another layout may have a comma where the English one has a letter.
  return isLetterCode(code) && /^[!-~]$/.test(key) ? '' : code;
}

/** The command that a key gives. `isPlaced` tells the letter keys that go by where they lie. */
export function commandFor(
  event: Key,
  bindings: KeyBindings,
  isPlaced: (command: string, code: string) => boolean,
): string | undefined {
  const find = (code: string, byPlace: boolean): string | undefined =>
    Object.keys(bindings).find(
      (command) =>
        bindings[command].includes(code) &&
        (!isLetterCode(code) || isPlaced(command, code) === byPlace),
    );
  return find(event.code, true) ?? find(meaningOf(event), false);
}
