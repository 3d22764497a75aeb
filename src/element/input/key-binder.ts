import type { Runner } from '../play/runner.js';
import type { Scene } from '../types/scene.js';
import type { Wording } from '../types/words.js';
import type { Announcer } from '../view/announcer.js';
import { isBindable } from '../base/key-bindings.js';
import { printedName, type Caps } from '../base/key-names.js';
import type { KeyBindings } from '../types/settings.js';
import type { KeyPress } from './keyboard.js';

/** A game may have a word for a command apart from the label of its button. */
export const labelOf = (command: string, { text }: Wording): string =>
  text([`key-${command}`, command]);

/** Lets the player give a command another key, by pressing it. */
export class KeyBinder {
  /** The command that waits for its key. */
  awaited?: string;
  readonly #scene: Scene;
  readonly #announcer: Announcer;
  readonly #runner: Pick<Runner, 'preferences' | 'setPreference'>;
  readonly #caps: () => Caps;

  constructor(scene: Scene, announcer: Announcer, runner: Runner, caps: () => Caps) {
    this.#caps = caps;
    this.#scene = scene;
    this.#announcer = announcer;
    this.#runner = runner;
  }

  start(command: string): void {
    this.awaited = command;
    this.#announcer.say(['press-key', { command: labelOf(command, this.#scene.wording) }]);
  }

  stop(): void {
    this.awaited = undefined;
    this.#scene.requestRender();
  }

  /** Returns whether the key was meant for binding. */
  take({ code, command, repeats, origin }: KeyPress): boolean {
    const { awaited } = this;
    const announcer = this.#announcer;
    if (!awaited || !isBindable(code)) return false;
    if (repeats) return true;
    // The player has moved on to a field.
    if (origin.matches('input, select')) {
      announcer.clearMessage();
      this.stop();
      return false;
    }
    const caps = this.#caps();
    const key = printedName(code, caps, this.#scene.wording);
    if (code === 'Escape') {
      announcer.clearMessage();
    } else if (command && command !== awaited) {
      announcer.say(['key-clash', { key, command: labelOf(command, this.#scene.wording) }]);
      return true;
    } else {
      const own = this.#runner.preferences.inEffect.keys as KeyBindings | undefined;
      this.#runner.setPreference('caps', { ...this.#runner.preferences.caps, [code]: caps[code] });
      this.#runner.setPreference('keys', { ...own, [awaited]: [code] });
      announcer.say(['key-bound', { key, command: labelOf(awaited, this.#scene.wording) }]);
    }
    this.stop();
    return true;
  }
}
