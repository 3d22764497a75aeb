import catalogue from 'build:catalogue';
import { arrange, piecesIn, type Arrangement } from '../../integrations/arrange.js';
import type { Game } from '../../integrations/catalogue.js';
import { valuesInUse, withSpacesEncoded } from '../../integrations/form.js';
import {
  badStyle,
  findSetting,
  isHub,
  readSettings,
  type Pair,
  type Settings,
  type Texts,
} from '../../integrations/settings.js';
import { readAs } from './check.js';

/** What the preview and every snippet are made from, so that they can't differ. */
export interface Design extends Arrangement {
  game: Game;
  settings: Settings;
  /** The usable values, as they were typed. */
  pairs: Pair[];
  /** Why each of the others was left out, by setting name. */
  problems: Texts;
}

/** A property that takes each kind of style, to try a value on. */
const TRIAL_PROPERTIES: Texts = { colour: 'color', length: 'border-radius', font: 'font-family' };

const FIRST_NAME = /^[\w-]+/;

function styleProblems(game: Game, pairs: Pair[], { styles }: Settings): string[] {
  return pairs.flatMap(([name, value]) => {
    const setting = findSetting(game, name)!;
    const css = setting.property && styles[setting.property];
    return css && !CSS.supports(TRIAL_PROPERTIES[setting.kind], css)
      ? badStyle(setting, value)
      : [];
  });
}

function elementProblems(game: Game, { pieces }: Arrangement): string[] {
  const targets = [...catalogue.extras, ...(isHub(game) ? game.puzzles : [])];
  return pieces.flatMap(piecesIn).flatMap((piece) => {
    const sources = Object.entries(targets.find(({ tag }) => tag === piece.tag)?.attributes ?? {});
    const settingOf = (attribute: string): string =>
      sources.find(([, target]) => target === attribute)?.[0] ?? attribute;
    return readAs(piece).refusals.map((refusal) => refusal.replace(FIRST_NAME, settingOf));
  });
}

export function designOf(game: Game, values: Texts): Design {
  // A list of addresses reads better in a snippet without its line ends.
  const tidied = (name: string, value: string): string =>
    findSetting(game, name)?.kind === 'pictures'
      ? withSpacesEncoded(value).trim().replace(/\s+/g, ' ')
      : value.trim();
  const given = Object.entries(valuesInUse(game, values))
    .map(([name, value]): Pair => [name, tidied(name, value)])
    .filter(([, value]) => value);
  const tried = readSettings(catalogue, game, given);
  const messages = [
    ...tried.problems,
    ...styleProblems(game, given, tried),
    ...elementProblems(game, arrange(catalogue, game, tried)),
  ];
  // Each message starts with the name of its setting.
  const problems = Object.fromEntries(messages.map((text) => [FIRST_NAME.exec(text)![0], text]));
  const pairs = given.filter(([name]) => !(name in problems));
  const settings = readSettings(catalogue, game, pairs);
  return { game, settings, pairs, problems, ...arrange(catalogue, game, settings) };
}
