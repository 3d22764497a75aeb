import type { OptionSpec } from '../../engine/options.js';
import type { BaseOptions } from '../../engine/rules.js';
import type { Words } from './words.js';

/** Values as a page gave them, by property name. Unset ones are absent. */
export type GivenValues = Record<string, unknown>;

export type SettingSpecs = Readonly<Record<string, OptionSpec<unknown>>>;

export type Theme = 'original' | 'dark' | 'contrast' | 'auto' | 'page';

/** The settings that every element of the kit has. */
export interface KitSettings {
  theme: Theme;
  words: Words | null;
}

export type Omission =
  'restart' | 'hint' | 'sound' | 'dialog' | 'menu' | 'help' | 'settings' | 'share' | 'fullscreen';

/** `KeyboardEvent.code` values, by the name of the command that they give. */
export type KeyBindings = Readonly<Record<string, readonly string[]>>;

/** The settings that every game has and that don't shape the game. */
export interface GameSettings extends KitSettings {
  sound: boolean;
  controls: boolean;
  omit: readonly Omission[];
  keys: KeyBindings;
  pad: 'auto' | 'on' | 'off';
  storage: boolean;
  storageKey: string | null;
  user: string | null;
  shareUrl: string | null;
  clock: 'auto' | 'manual';
}

/** All of a game's attributes: its options and its settings. */
export type GameValues = BaseOptions & GameSettings;
