import catalogue from 'build:catalogue';
import type { ReactNode } from 'react';
import type { Game, Setting } from '../../catalogue.js';
import { groupsOf, isInUse, keptFor, valuesInUse, withValue } from '../../form.js';
import { findGame, gamesAndHub, type Texts } from '../../settings.js';
import { FamilyField, Field } from './fields.js';
import { translate } from './translate.js';

const { PanelBody, SelectControl } = wp.components;
const { createElement: h, Fragment, useState } = wp.element;

export interface BlockAttributes {
  game?: string;
  settings?: Record<string, unknown>;
}

interface PanelsProps {
  game: Game;
  values: Texts;
  set(name: string, value?: string): void;
}

function GamePanels({ game, values, set }: PanelsProps): ReactNode {
  const [added, setAdded] = useState<string[]>([]);
  const groups = groupsOf(game, [...Object.keys(values), ...added]);
  const field = (setting: Setting): ReactNode => {
    const { name } = setting;
    return h(Field, { key: name, setting, value: values[name], onChange: (it) => set(name, it) });
  };
  const panel = (title: string, initialOpen: boolean, settings: Setting[]): ReactNode =>
    settings.length > 0 &&
    h(PanelBody, { title, initialOpen }, settings.filter((it) => isInUse(it, values)).map(field));
  const hasGoal = groups.goals.some(({ name }) => name in values);
  const onAdd = (name: string): void => setAdded([...added, name]);
  return h(
    Fragment,
    null,
    panel(wp.i18n.__('Options', 'tile-arcade'), true, groups.options),
    panel(wp.i18n.__('Goals and limits', 'tile-arcade'), hasGoal, groups.goals),
    panel(wp.i18n.__('Daily puzzle and extras', 'tile-arcade'), true, groups.extras),
    panel(wp.i18n.__('Look and language', 'tile-arcade'), true, groups.look),
    h(wp.blockEditor.PanelColorSettings, {
      title: wp.i18n.__('Colours', 'tile-arcade'),
      colorSettings: [...groups.colours, ...groups.tiles].map(({ name, label }) => ({
        label: translate(label),
        value: values[name],
        onChange: (colour?: string) => set(name, colour),
      })),
    }),
    game.families.length > 0 &&
      h(
        PanelBody,
        { title: wp.i18n.__('More colours', 'tile-arcade'), initialOpen: false },
        game.families.map((family) => h(FamilyField, { key: family.prefix, game, family, onAdd })),
      ),
    panel(wp.i18n.__('More options', 'tile-arcade'), false, groups.more),
  );
}

interface SidebarProps {
  game?: Game;
  values: Texts;
  update(attributes: BlockAttributes): void;
}

export function Sidebar({ game, values, update }: SidebarProps): ReactNode {
  const choose = (tag: string): void =>
    update({ game: tag, settings: keptFor(findGame(catalogue, tag)!, values) });
  // "Reset all" changes several colours before the next render.
  let latest = values;
  const set = (name: string, value?: string): void => {
    latest = valuesInUse(game!, withValue(latest, name, value));
    update({ settings: latest });
  };
  const options = gamesAndHub(catalogue).map(({ tag, title }) => ({
    label: translate(title),
    value: tag,
  }));
  return h(
    Fragment,
    null,
    h(
      PanelBody,
      null,
      h(SelectControl, {
        label: wp.i18n.__('Game', 'tile-arcade'),
        value: game?.tag ?? '',
        options: game ? options : [{ label: '', value: '', disabled: true }, ...options],
        onChange: choose,
      }),
    ),
    game && h(GamePanels, { key: game.tag, game, values, set }),
  );
}
