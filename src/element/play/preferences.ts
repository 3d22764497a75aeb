import { toggle } from '../../engine/options.js';
import { offers } from '../base/game-settings.js';
import { keysSetting, readBindings } from '../base/key-bindings.js';
import { isLetterCode, keyName, type Caps } from '../base/key-names.js';
import type { Settings } from '../base/settings.js';
import {
  preferencesOf,
  preferencesRecord,
  SITE_WIDE,
  withPreference,
  type StoredPreferences,
} from '../storage/preferences.js';
import type { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import type { GameValues, GivenValues, SettingSpecs } from '../types/settings.js';

const readCaps = (stored: unknown): Caps =>
  Object.fromEntries(
    Object.entries(Object(stored)).filter(([, cap]) => typeof cap === 'string'),
  ) as Caps;

/** What the player has set in the settings panel. The page's values are defaults, but its theme wins. */
export class Preferences {
  /** Those that are kept for this game alone. */
  readonly ownNames: readonly string[];
  /** What is printed on the keys that the player has bound. */
  caps: Caps = {};
  /** The page has set no theme. */
  offersTheme = false;
  /** The player's own values that are in effect, as they are stored. */
  inEffect: GivenValues = {};
  /** The commands that the page or the player has given other keys. */
  movedCommands: readonly string[] = [];
  readonly #tag: string;
  readonly #placedKeys: readonly string[];
  readonly #specs: SettingSpecs;
  /** Values that the page wrote while the game was on show, as its own mute button would. */
  readonly #overruled = new Set<string>();
  #applied?: StoredPreferences;

  constructor(game: GameDefinition, specs: SettingSpecs) {
    this.ownNames = ['keys', ...(game.preferences ?? [])];
    this.#placedKeys = game.placedKeys ?? [];
    this.#tag = game.rules.game;
    this.#specs = { ...specs, quickRestart: toggle(false) };
  }

  /** Whether they have been changed, in another game or tab, since they were last applied. */
  areOutdated(store: Store): boolean {
    return store.get(preferencesRecord) !== this.#applied;
  }

  /** Whether a command's letter key goes by its place, and not by its letter. */
  isPlaced(command: string, code: string): boolean {
    return this.movedCommands.includes(command) || this.#placedKeys.includes(code);
  }

  overrule(names: readonly string[]): void {
    for (const name of names) this.#overruled.add(name);
  }

  /** `undefined` goes back to the page's value. */
  set(store: Store, name: string, value: unknown): void {
    const tag = this.#tag;
    store.change(preferencesRecord, name, (games) => withPreference(games, tag, name, value));
    this.#overruled.delete(name);
  }

  /** The values that the player's preferences put in place of the page's. */
  apply(store: Store, { values, given }: Settings<GameValues>): Partial<GameValues> {
    this.#applied = store.get(preferencesRecord);
    this.inEffect = {};
    const chosen = preferencesOf(this.#applied, this.#tag);
    const applied: GivenValues = {};
    const commandsIn = (keys: unknown): string[] =>
      keys ? Object.keys(readBindings(Object.keys(values.keys), keys)) : [];
    this.caps = readCaps(chosen.caps);
    this.offersTheme = !('theme' in given);
    this.movedCommands = commandsIn(given.keys);
    // On a German keyboard, the key with the code of Z is Y.
    const isAnotherKey = (command: string, code: string): boolean =>
      isLetterCode(code) &&
      !this.isPlaced(command, code) &&
      (this.caps[code] ?? keyName(code)) !== keyName(code);
    for (const name of [...SITE_WIDE, ...this.ownNames]) {
      // A choice must not outlast the player's means to take it back.
      const isOffered = offers(values, name === 'sound' ? 'sound' : 'settings');
      const isOverruled = name === 'theme' ? !this.offersTheme : this.#overruled.has(name);
      if (chosen[name] == null || !isOffered || isOverruled) continue;
      const spec = name === 'keys' ? keysSetting(values.keys, isAnotherKey) : this.#specs[name];
      try {
        applied[name] = spec.read(chosen[name]);
        this.inEffect[name] = chosen[name];
      } catch {
        // A damaged preference leaves the page's value.
      }
    }
    this.movedCommands = [...this.movedCommands, ...commandsIn(this.inEffect.keys)];
    return applied;
  }
}
