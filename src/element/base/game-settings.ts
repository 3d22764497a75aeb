import { specsOf } from '../../engine/game-options.js';
import {
  choice,
  itemsOf,
  refuse,
  shortText,
  toggle,
  type OptionSpecs,
} from '../../engine/options.js';
import type { SettingSpecs, GameSettings, KeyBindings, Omission } from '../types/settings.js';
import type { GameDefinition } from '../types/definition.js';
import { keysSetting } from './key-bindings.js';
import { kitSettings } from './settings.js';
import { shareUrlSetting } from './page-address.js';

const OMISSIONS: readonly Omission[] = [
  'restart',
  'hint',
  'sound',
  'dialog',
  'menu',
  'help',
  'settings',
  'share',
  'fullscreen',
];

const readOmissions = (value: unknown): Omission[] =>
  itemsOf(value).map(
    (item) =>
      OMISSIONS.find((name) => name === item) ?? refuse(`it takes any of ${OMISSIONS.join(', ')}`),
  );

/** Whether storage may be used, and whose. A game takes them from its arcade too. */
export const storageSettings = { storage: toggle(true), user: shortText };

/** A game's default keys, with that of Restart. */
export const keysOf = ({ keys }: Pick<GameDefinition, 'keys'>): KeyBindings => ({
  ...keys,
  restart: keys.restart ?? ['KeyR'],
});

/** The attributes that every game has. */
export const sharedSettings = (
  game: Pick<GameDefinition, 'keys' | 'needsPad'>,
): OptionSpecs<GameSettings> => ({
  ...kitSettings,
  sound: toggle(false),
  controls: toggle(true),
  omit: { default: [], read: readOmissions },
  keys: keysSetting(keysOf(game)),
  pad: { ...choice('auto', 'on', 'off'), default: game.needsPad ? 'on' : 'auto' },
  ...storageSettings,
  storageKey: shortText,
  shareUrl: shareUrlSetting,
  clock: choice('auto', 'manual'),
});

/** The table of a game's attributes. */
export const settingsOf = (game: GameDefinition): SettingSpecs => ({
  ...specsOf(game.rules),
  ...sharedSettings(game),
  ...game.settings,
});

/** Without controls there are no dialogs or panels, but keys still restart and give hints. */
export const offers = ({ omit, controls }: GameSettings, feature: Omission): boolean =>
  !omit.includes(feature) && (controls || !['dialog', 'settings', 'sound'].includes(feature));
