import { readFileSync } from 'node:fs';
import type {
  Catalogue,
  Extra,
  Family,
  Game,
  Kind,
  Language,
  Setting,
} from '../../../integrations/catalogue.js';
import { keyOf } from '../../../integrations/settings.js';
import { languages } from '../../tags.js';
import { EXTRAS, type ExtraSource } from './extras.js';
import { describeHub } from './hub.js';
import { SAFE_STYLE } from './safe-style.js';

interface Entry {
  name: string;
  description?: string;
}

interface Attribute extends Entry, Pick<Setting, 'choices' | 'min' | 'max'> {
  type: { text: string };
  default?: string;
}

interface Declaration {
  tagName: string;
  description: string;
  attributes: Attribute[];
  cssProperties: Entry[];
  events: Entry[];
}

interface Manifest {
  modules: { path: string; declarations: Declaration[] }[];
}

const PROPERTY_PREFIX = '--tile-arcade-';

/** HTML's own attributes that the games follow. The manifest does not list them. */
const STANDARD_ATTRIBUTES: Attribute[] = [
  {
    name: 'lang',
    type: { text: 'string' },
    description: 'By default, that of the page.',
    choices: ['en', 'zh', ...languages.map(({ code }) => code)].sort(),
  },
  {
    name: 'autofocus',
    type: { text: 'boolean' },
    default: 'false',
    description: 'Gives the game the keys when the page opens.',
  },
];

/** What a form needs to know that neither a setting's name nor its type tells. */
const DETAILS: Record<string, Partial<Setting>> = {
  arr: { label: 'Key repeat interval' },
  autofocus: { offIsAbsent: true },
  cols: { label: 'Columns' },
  das: { label: 'Key repeat delay' },
  font: { kind: 'font', example: 'Georgia, serif' },
  images: {
    kind: 'pictures',
    label: 'Pictures',
    description: 'The addresses of pictures for 2, 4, 8 and so on, one on each line.',
  },
  lang: { kind: 'language', label: 'Language' },
  'long-press': { label: 'Length of a long press' },
  pad: { label: 'Touch pad' },
  radius: { kind: 'length', example: '9px' },
  'soft-drop': { label: 'Soft drop interval' },
  seed: { clash: { setting: 'daily', advice: 'For puzzles of your own, set daily-name.' } },
  'time-limit': { kind: 'line' },
};

const sentenceCase = (text: string): string => text[0].toUpperCase() + text.slice(1);

const named = (name: string, description = '') => ({
  name,
  keys: [keyOf(name)],
  label: sentenceCase(name.replaceAll('-', ' ')),
  description: description.replaceAll('`', ''),
});

function kindOf({ type, choices }: Attribute): Kind {
  if (choices) return 'choice';
  if (type.text === 'boolean') return 'switch';
  return /^number\b/.test(type.text) ? 'number' : 'text';
}

function describeAttribute(attribute: Attribute): Setting {
  const { name, description, choices, min, max } = attribute;
  const value = JSON.parse(attribute.default ?? 'null');
  const kind = kindOf(attribute);
  const usual = typeof value === 'object' ? undefined : value;
  return { ...named(name, description), kind, default: usual, choices, min, max, ...DETAILS[name] };
}

function describeStyle({ name: property, description }: Entry): Setting {
  const name = property.slice(PROPERTY_PREFIX.length);
  return { ...named(name, description), kind: 'colour', property, ...DETAILS[name] };
}

/** A property such as `--tile-arcade-tile-<value>` stands for a family of colours. */
function describeFamily({ name, description = '' }: Entry): Family {
  const prefix = name.slice(PROPERTY_PREFIX.length, name.indexOf('<'));
  const example = description.match(`${PROPERTY_PREFIX}${prefix}([\\w-]+)`)?.[1];
  return { prefix, property: PROPERTY_PREFIX + prefix, example };
}

const settingsOf = ({ tag, settings: [first, ...others] }: ExtraSource): Setting[] => [
  { ...first, keys: [keyOf(first.name)], extra: tag, offIsAbsent: true },
  ...others.map((setting) => ({
    ...setting,
    keys: [setting.name, setting.attribute!].map(keyOf),
    extra: tag,
    needs: first.name,
  })),
];

function describeGame(declaration: Declaration): Game {
  const { tagName: tag, description, attributes, cssProperties, events } = declaration;
  // A game's description starts with its name and a colon.
  const [, title = tag, summary = description] = /^([^:.]{1,30}): (.+)/.exec(description) ?? [];
  const isFamily = ({ name }: Entry): boolean => name.includes('<');
  const standard = STANDARD_ATTRIBUTES.filter(
    (it) => !attributes.some(({ name }) => name === it.name),
  );
  return {
    tag,
    title,
    summary: sentenceCase(summary.replaceAll('`', '')),
    keys: [keyOf(tag), keyOf(title)],
    settings: [
      ...[...attributes, ...standard].map(describeAttribute),
      ...cssProperties.filter((property) => !isFamily(property)).map(describeStyle),
      ...EXTRAS.flatMap(settingsOf),
    ],
    families: cssProperties.filter(isFamily).map(describeFamily),
    events: events.map(({ name }) => name),
  };
}

/** Those of the game's attributes that its extras get as well. */
const PASSED_ON = ['theme', 'words', 'lang'];

function describeExtra(source: ExtraSource, { events }: Declaration): Extra {
  const { tag, wraps, styles = {}, settings } = source;
  return {
    tag,
    title: settings[0].label,
    summary: source.summary ?? settings[0].description,
    setting: settings[0].name,
    wraps,
    attributes: Object.fromEntries([
      ...settings.flatMap(({ name, attribute }) => (attribute ? [[name, attribute]] : [])),
      ...PASSED_ON.map((name) => [name, name]),
    ]),
    styles,
    events: events.map(({ name }) => name),
  };
}

const describeLanguage = ({ code }: { code: string }): Language => ({
  file: `lang/${code}.js`,
  pattern: `^${code === 'zh-Hant' ? 'zh[-_](hant|tw|hk|mo)' : code}([-_]|$)`,
});

/**
 * The games and what may be set on each. The builder, the WordPress plugin, the Hugo shortcode and
 * the iframe page know only this.
 */
export function createCatalogue({ modules }: Manifest): Catalogue {
  const declarationOf = ({ declarations }: Manifest['modules'][number]): Declaration =>
    declarations.find(({ tagName }) => tagName)!;
  const byTag = new Map(modules.map(declarationOf).map((it) => [it.tagName, it]));
  const games = modules
    .filter(({ path }) => path.includes('/games/'))
    .map((module) => describeGame(declarationOf(module)));
  for (const setting of games.flatMap(({ settings }) => settings)) {
    setting.shared = games.every((game) => game.settings.some(({ name }) => name === setting.name));
  }
  const extras = EXTRAS.map((extra) => describeExtra(extra, byTag.get(extra.tag)!));
  const daily = extras.find(({ setting }) => setting === 'daily')!;
  const hubEvents = byTag.get('game-hub')!.events?.map(({ name }) => name) ?? [];
  return {
    games,
    hub: describeHub(games, daily, hubEvents),
    extras,
    languages: languages.map(describeLanguage),
    safeStyle: SAFE_STYLE,
  };
}

export const readCatalogue = (): Catalogue =>
  createCatalogue(JSON.parse(readFileSync('custom-elements.json', 'utf8')));

/** The files in dist that a page with a game may need. */
export const scriptsOf = ({ games, hub, extras, languages }: Catalogue): string[] => [
  ...[...games, hub, ...extras].map(({ tag }) => `${tag}.js`),
  ...languages.map(({ file }) => file),
];
