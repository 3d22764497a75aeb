// Reads a game and its settings as people write them. The WordPress plugin and the Hugo shortcode
// do the same in their own languages; test/integrations/cases.js holds all three to one result.
import type { Catalogue, Game, Hub, Setting, StyleKind } from './catalogue.js';

export type Pair = [name: string, value: string];
export type Texts = Record<string, string>;

export interface Settings {
  /** All that is no style, by setting name. */
  attributes: Texts;
  /** By custom property. */
  styles: Texts;
}

const plain = (text: string): string => text.normalize('NFKC').trim();

/** What is left of a name without its letter case, spaces, quotes and separators. */
export const keyOf = (name: string): string =>
  plain(name)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');

export const isOff = (value = ''): boolean => ['off', 'false'].includes(keyOf(value));

export const isHub = (game: Game): game is Hub => 'puzzles' in game;

/** All that a writer can name as the game. */
export const gamesAndHub = ({ games, hub }: Catalogue): Game[] => [...games, hub];

export const findGame = (catalogue: Catalogue, name: string): Game | undefined =>
  gamesAndHub(catalogue).find(({ keys }) => keys.includes(keyOf(name)));

export function unknownGame({ games }: Catalogue, name: string): string {
  const fault = name.trim() ? `There is no game "${name.slice(0, 60)}".` : 'No game is named.';
  return `${fault} The games are ${games.map(({ tag }) => tag).join(', ')}.`;
}

/** The game's setting of that name, be it listed or one of a family such as `tile-<value>`. */
export function findSetting(game: Game, typed: string): Setting | undefined {
  const key = keyOf(typed);
  const listed = game.settings.find(({ keys }) => keys.includes(key));
  if (listed) return listed;
  const name = plain(typed)
    .toLowerCase()
    .replace(/[\s_-]+/g, '-');
  const family = game.families.find(({ prefix }) => name.startsWith(prefix));
  const member = family && name.slice(family.prefix.length);
  if (!member || !/^[a-z0-9-]{1,30}$/.test(member)) return undefined;
  const property = family.property + member;
  return { name, keys: [key], label: name, description: '', kind: 'colour', property };
}

/** A style's value as CSS, or undefined if it is not safe. */
export function styleValue(
  { safeStyle }: Catalogue,
  { kind }: Setting,
  typed: string,
): string | undefined {
  const value = plain(typed)
    .replace(/[“”„‘’]/g, '"')
    .replace(/ *;$/, '');
  const pattern = RegExp(safeStyle.patterns[kind as StyleKind], 'iu');
  if (value.length > safeStyle.longest || !pattern.test(value)) return;
  if (kind === 'colour' && /^[\da-f]{3,8}$/i.test(value)) return `#${value}`;
  return kind === 'length' && /^[\d.]+$/.test(value) ? `${value}px` : value;
}

const quote = ({ name }: Setting, value: string): string => `${name}="${value.slice(0, 60)}"`;

export const badStyle = (setting: Setting, value: string): string =>
  `${quote(setting, value)} is not a plain CSS ${setting.kind}.`;

/** Sorts `[name, value]` pairs into attributes, custom properties and complaints. */
export function readSettings(
  catalogue: Catalogue,
  game: Game,
  pairs: Pair[],
): Settings & { problems: string[] } {
  const attributes: Texts = {};
  const styles: Texts = {};
  const problems: string[] = [];
  for (const [name, value] of pairs) {
    const setting = findSetting(game, name);
    if (!setting) {
      problems.push(`${game.tag} has no setting "${name.slice(0, 60)}".`);
    } else if (setting.property) {
      const css = styleValue(catalogue, setting, value);
      if (css) styles[setting.property] = css;
      else if (value.trim()) problems.push(badStyle(setting, value));
    } else if (setting.offIsAbsent && isOff(value)) {
      delete attributes[setting.name];
    } else if (setting.accepts && !RegExp(setting.accepts.pattern, 'i').test(plain(value))) {
      problems.push(`${quote(setting, value)} can't be used: it takes ${setting.accepts.words}.`);
    } else {
      attributes[setting.name] = value;
    }
  }
  for (const { name, needs, clash } of game.settings.filter(({ name }) => name in attributes)) {
    if (needs && !(needs in attributes)) problems.push(`${name} needs ${needs} to be on.`);
    else if (clash && clash.setting in attributes)
      problems.push(`${name} does nothing while ${clash.setting} is on. ${clash.advice}`);
    else continue;
    delete attributes[name];
  }
  return { attributes, styles, problems };
}
