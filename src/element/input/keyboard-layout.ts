import { capOf, keyName, type Caps } from '../base/key-names.js';

type LayoutSource = { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

/** Learns what is printed on the player's keys: from the browser if it tells, and from each press. */
export class KeyboardLayout {
  #told: Caps = {};
  #pressed: Caps = {};
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    // Only Chromium tells, and not in a frame from another site.
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (map) => {
        const caps = [...map].map(([code, typed]) => [code, capOf(code, typed)]);
        const unusual = caps.filter(([code, cap]) => cap && cap !== keyName(code));
        this.#told = Object.fromEntries(unusual);
        if (unusual.some(([code]) => code !== 'IntlBackslash')) changed();
      },
      () => {},
    );
  }

  /** `stored` has the caps of the keys that the player has bound. */
  capsWith(stored: Caps): Caps {
    return { ...this.#told, ...stored, ...this.#pressed };
  }

  learn({ code, key = '', shiftKey }: KeyboardEvent): void {
    const cap = capOf(code, key);
    if (!cap || (shiftKey && !/\p{L}/u.test(key))) return;
    const shown = this.capsWith({})[code] ?? keyName(code);
    this.#pressed = { ...this.#pressed, [code]: cap };
    if (cap !== shown) this.#changed();
  }
}
