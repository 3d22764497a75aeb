// What the block's sidebar and the snippet builder share. `values` holds texts, by setting name.
import { dateIn, LOCAL } from '../src/engine/calendar.js';
import { addressesIn } from '../src/games/game-2048/images.js';
import type { Game, Setting } from './catalogue.js';
import { findSetting, isOff, type Texts } from './settings.js';

type Group = 'options' | 'goals' | 'extras' | 'look' | 'colours' | 'tiles' | 'more';

/** Every game has these, but each reads them in its own way. */
const NOT_PORTABLE = ['position', 'keys', 'words', 'move-limit', 'score-goal', 'leaderboard'];
/** Only some games have these, and few writers want them. */
const RARE = ['position', 'pieces', 'das', 'arr', 'fixed-start'];

function groupOf({ name, kind, shared, property, extra, puzzle, rare }: Setting): Group {
  if (puzzle) return rare ? 'more' : 'options';
  if (extra) return 'extras';
  if (kind === 'colour') return shared ? 'colours' : 'tiles';
  if (property || name === 'theme' || name === 'lang') return 'look';
  if (/-(limit|goal)$/.test(name)) return 'goals';
  return shared || RARE.includes(name) ? 'more' : 'options';
}

/** A game's settings as a form shows them. `names` may add members of its colour families. */
export function groupsOf(game: Game, names: string[]): Record<Group, Setting[]> {
  const groups: Record<Group, Setting[]> = {
    options: [],
    goals: [],
    extras: [],
    look: [],
    colours: [],
    tiles: [],
    more: [],
  };
  for (const name of new Set([...game.settings.map((setting) => setting.name), ...names])) {
    const setting = findSetting(game, name);
    if (setting?.name === name) groups[groupOf(setting)].push(setting);
  }
  groups.colours.sort((a, b) => a.name.localeCompare(b.name));
  return groups;
}

const pick = (values: Texts, isKept: (name: string, value: string) => unknown): Texts =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => isKept(name, value)));

/** A blank value unsets. */
export const withValue = (values: Texts, name: string, value = ''): Texts =>
  pick({ ...values, [name]: value }, (_, text) => text);

/** Whether a setting means the same in every game. */
export const isPortable = (game: Game, name: string): boolean =>
  !!findSetting(game, name)?.shared && !NOT_PORTABLE.includes(name);

/** The values that still mean the same once another game is chosen. */
export const keptFor = (game: Game, values: Texts): Texts =>
  pick(values, (name) => isPortable(game, name));

export const isOn = (setting: Setting, value?: string): boolean =>
  value ? !/off|false/i.test(value) : !!setting.default;

/** A switch at its default is left unset. */
export const switchValue = (setting: Setting, on: boolean): string =>
  on === setting.default ? '' : on ? 'on' : 'off';

/** A form hides a setting until the switch that it needs is on. */
export const isInUse = ({ needs, puzzle }: Setting, values: Texts): boolean =>
  puzzle ? !isOff(values[puzzle]) : !needs || needs in values;

/** The values without those that the form hides. */
export const valuesInUse = (game: Game, values: Texts): Texts =>
  pick(values, (name) => {
    const setting = findSetting(game, name);
    return !setting || isInUse(setting, values);
  });

/** A new games page starts today, with puzzles that each take a few minutes. */
export const newHubValues = (): Texts => ({
  'daily-start': dateIn(LOCAL, Date.now()),
  'daily-archive': 'on',
  'game-2048-move-limit': '200',
  'tetris-board-mode': 'modern',
  'tetris-board-time-limit': '2m',
});

/** What an empty field shows: the value that it stands for, what it takes, or an example. */
export function placeholderOf({ default: usual, example, min, max }: Setting): string {
  const range = min === undefined || max! > 10_000 ? undefined : `${min}–${max}`;
  return `${example ?? (usual !== undefined && range ? `${usual} (${range})` : (usual ?? range ?? ''))}`;
}

/** A language in its own words. */
function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** The entries of a list to pick from. A value that was typed elsewhere is among them. */
export function choicesOf(setting: Setting, value?: string): { value: string; label: string }[] {
  const { kind, choices = [] } = setting;
  const known = kind === 'zone' ? ['UTC', ...Intl.supportedValuesOf('timeZone')] : choices;
  const entries = [...new Set(known)].map((choice) => ({
    value: choice,
    label: kind === 'language' ? languageName(choice) : choice.replaceAll('_', ' '),
  }));
  return !value || known.includes(value) ? entries : [...entries, { value, label: value }];
}

/** The addresses in a list of pictures, each with the tile that shows it. */
export const picturesIn = (value = ''): { address: string; tile: number }[] =>
  addressesIn(value).map((address, index) => ({ address, tile: 2 ** (index + 1) }));

const FILE_ENDING = /\.(a?png|jpe?g|gif|webp|avif|svg)\b/i;
const ADDRESS_START = /^(\w+:|\.*\/)/;

function isOneFile(text: string): boolean {
  const words = text.trim().split(/ +/);
  const endsAt = words.findIndex((word) => FILE_ENDING.test(word));
  return endsAt === words.length - 1 && !words.slice(1).some((word) => ADDRESS_START.test(word));
}

/** A form asks for one picture on each line, so `my cat.png` is one. The game would split it. */
export const withSpacesEncoded = (pictures: string): string =>
  pictures
    .split(/(\n|[,;] )/)
    .map((text) => (isOneFile(text) ? text.trim().replaceAll(' ', '%20') : text))
    .join('');
