import catalogue from 'build:catalogue';
import type { ReactNode } from 'react';
import { newHubValues } from '../../form.js';
import { findGame, gamesAndHub, readSettings, unknownGame, type Pair } from '../../settings.js';
import { Preview } from './preview.js';
import { Sidebar, type BlockAttributes } from './sidebar.js';
import { translate } from './translate.js';

const { blockEditor, blocks, data, element, htmlEntities } = wp;
const h = element.createElement;

interface EditProps {
  attributes: BlockAttributes;
  clientId: string;
  isSelected: boolean;
}

function Edit({ attributes, clientId, isSelected }: EditProps): ReactNode {
  const game = findGame(catalogue, attributes.game ?? '');
  // WordPress stores an Author's & and < as entities.
  const pairs = Object.entries(attributes.settings ?? {}).map(([name, value]): Pair => [
    name,
    htmlEntities.decodeEntities(String(value)),
  ]);
  // `setAttributes` takes a second change of one attribute for typing, and leaves Update disabled.
  const update = (attributes: BlockAttributes): void =>
    data.dispatch(blockEditor.store).updateBlock(clientId, { attributes });
  return h(
    'div',
    blockEditor.useBlockProps(),
    h(
      blockEditor.InspectorControls,
      null,
      h(Sidebar, { game, values: Object.fromEntries(pairs), update }),
    ),
    game
      ? h(Preview, { game, settings: readSettings(catalogue, game, pairs), isSelected })
      : h('p', null, unknownGame(catalogue, attributes.game ?? '')),
  );
}

const [firstGame] = catalogue.games;

blocks.registerBlockType('tile-arcade/game', {
  edit: Edit,
  save: () => null,
  example: { attributes: { game: firstGame.tag } },
  // The inserter offers each game by its name, and the games page.
  variations: gamesAndHub(catalogue).map(({ tag, title, summary }) => ({
    name: tag,
    title: translate(title),
    description: translate(summary),
    keywords: ['Tile Arcade', wp.i18n.__('game', 'tile-arcade'), tag],
    attributes: { game: tag, ...(tag === catalogue.hub.tag && { settings: newHubValues() }) },
    example: { attributes: { game: tag } },
    isDefault: tag === firstGame.tag,
    isActive: ['game'],
  })),
});
