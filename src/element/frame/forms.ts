import { windowOf } from '../base/ancestors.js';
import type { Menu } from '../types/menu.js';
import type { GivenValues } from '../types/settings.js';
import type { Commands, CommandTargets } from './commands.js';

/** What a player can do in the settings, and in the panel for a custom game. */
export class Forms {
  readonly #on: CommandTargets;
  readonly #commands: Commands;

  constructor(targets: CommandTargets, commands: Commands) {
    this.#on = targets;
    this.#commands = commands;
  }

  get showsPad(): boolean {
    const { pad } = this.#on.runner.settings.values;
    if (pad !== 'auto') return pad === 'on';
    return windowOf(this.#on.host).matchMedia('(any-pointer: coarse)').matches;
  }

  /** The player's theme, which is empty until they choose one. Nothing, where the page has set it. */
  get theme(): string | undefined {
    const { offersTheme, inEffect } = this.#on.runner.preferences;
    return offersTheme ? `${inEffect.theme ?? ''}` : undefined;
  }

  /** Nothing inside a wrapper, where a restart always asks. */
  get restartsAtOnce(): boolean | undefined {
    const { isWrapped, preferences } = this.#on.runner;
    return isWrapped ? undefined : !!preferences.inEffect.quickRestart;
  }

  /** `undefined` goes back to the page's value. */
  set(name: string, value: unknown): void {
    this.#on.runner.setPreference(name, value);
  }

  awaitKey(command: string): void {
    this.#on.binder.start(command);
  }

  /** Keeps the number in a field of the settings, and returns whether it could. */
  setNumber(field: HTMLInputElement): boolean {
    const value = this.#readNumber(field);
    if (value === undefined) return false;
    this.#on.announcer.clearMessage();
    if (value !== this.#values[field.name]) this.set(field.name, value ?? undefined);
    return true;
  }

  /** Closes the settings, unless a field holds something that would be dropped. */
  readonly done = (): void => {
    const faulty = this.#fields.find((field) => !this.setNumber(field));
    if (faulty) faulty.focus();
    else this.#commands.closePanel();
  };

  /** What holds for all games is left alone, as the player is looking at only one. */
  readonly reset = (): void => {
    const { runner, binder, announcer } = this.#on;
    for (const name of [...runner.preferences.ownNames, 'caps']) this.set(name, undefined);
    for (const field of this.#fields) {
      field.value = `${this.#values[field.name] ?? ''}`;
      field.removeAttribute('aria-invalid');
    }
    binder.stop();
    announcer.say(['was-reset']);
  };

  /** Starts the game that the player has typed into a menu's fields, or says what is wrong. */
  chooseCustom(menu: Menu): void {
    const values: Record<string, number> = {};
    for (const field of this.#fields) {
      const value = this.#readNumber(field, true);
      if (value == null) return field.focus();
      values[field.name] = value;
    }
    const problem = menu.custom!.problem?.(values);
    if (problem) return this.#on.announcer.say(problem);
    this.#commands.closePanel();
    this.#commands.choose(menu, values);
  }

  get #values(): GivenValues {
    return { ...this.#on.runner.settings.values };
  }

  get #fields(): HTMLInputElement[] {
    return [...this.#on.host.shadowRoot!.querySelectorAll<HTMLInputElement>('.form [inputmode]')];
  }

  /** The number in a field, or `null` for one that may be empty. Else it says so and gives nothing. */
  #readNumber(field: HTMLInputElement, isNeeded = false): number | null | undefined {
    const { specs, announcer, player } = this.#on;
    const { read, min = 0, max = 0, default: fallback } = specs[field.name];
    const isUnset = !isNeeded && fallback === null && !field.value.trim();
    try {
      const value = isUnset ? null : (read(field.value) as number);
      field.removeAttribute('aria-invalid');
      return value;
    } catch {
      field.setAttribute('aria-invalid', 'true');
      announcer.say(['range', { name: player.scene.wording.text(field.name), min, max }]);
    }
  }
}
