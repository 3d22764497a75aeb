import type { TemplateResult } from 'lit';
import { offers } from '../base/game-settings.js';
import type { Tool } from '../types/input.js';
import { SHARE } from '../view/icons.js';
import { renderButton } from '../view/pieces.js';
import type { Frame } from './frame-state.js';

export type Labelled = Tool & { label?: string };

/** A button whose label is the word for its name, unless it has another. */
export const button = ({ scene }: Frame, tool: Labelled): TemplateResult =>
  renderButton({ label: scene.wording.text(tool.name), ...tool });

/** The items that are there, of a list with conditions in it. */
export const present = <Item>(...items: (Item | false | undefined)[]): Item[] =>
  items.filter((item) => !!item) as Item[];

export const shareTool = ({ scene, commands }: Frame): Tool | false =>
  offers(scene.settings, 'share') && {
    name: 'share',
    icon: SHARE,
    click: commands.once(commands.share),
  };
