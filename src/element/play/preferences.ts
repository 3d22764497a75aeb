import { offers } from '../base/game-settings.js';
import { keysSetting, readBindings } from '../base/key-bindings.js';
import type { Settings } from '../base/settings.js';
import {
  preferencesOf,
  preferencesRecord,
  withPreference,
  type StoredPreferences,
} from '../storage/preferences.js';
import type { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import type { GameValues, GivenValues, SettingSpecs } from '../types/settings.js';

/** What the player has set: sound, keys, the pad and a game's own. The page's values are defaults. */
export class Preferences {
  /** All that the settings panel can change. */
  readonly names: readonly string[];
  /** The player's own values that are in effect, as they are stored. */
  inEffect: GivenValues = {};
  /** The commands that the page or the player has given other keys. */
  movedCommands: readonly string[] = [];
  readonly #tag: string;
  readonly #specs: SettingSpecs;
  /** Values that the page wrote while the game was on show, as its own mute button would. */
  readonly #overruled = new Set<string>();
  #applied?: StoredPreferences;

  constructor(game: GameDefinition, specs: SettingSpecs) {
    this.names = ['sound', 'pad', 'keys', ...(game.preferences ?? [])];
    this.#tag = game.rules.game;
    this.#specs = specs;
  }

  /** Whether they have been changed, in another game or tab, since they were last applied. */
  areOutdated(store: Store): boolean {
    return store.get(preferencesRecord) !== this.#applied;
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
    for (const name of this.names) {
      // A choice must not outlast the player's means to take it back.
      const isOffered = offers(values, name === 'sound' ? 'sound' : 'settings');
      if (chosen[name] == null || !isOffered || this.#overruled.has(name)) continue;
      const spec = name === 'keys' ? keysSetting(values.keys) : this.#specs[name];
      try {
        applied[name] = spec.read(chosen[name]);
        this.inEffect[name] = chosen[name];
      } catch {
        // A damaged preference leaves the page's value.
      }
    }
    this.movedCommands = [given.keys, this.inEffect.keys].flatMap((keys) =>
      keys ? Object.keys(readBindings(Object.keys(values.keys), keys)) : [],
    );
    return applied;
  }
}
