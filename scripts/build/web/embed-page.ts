import type { Catalogue, Game } from '../../../integrations/catalogue.js';
import { scriptsOf } from './catalogue.js';
import { bundleScript, licences, readFiles, under, writeFiles, writeZip } from './output.js';

export async function buildEmbedPage(catalogue: Catalogue): Promise<void> {
  const page = {
    ...readFiles('integrations/iframe', ['embed.html']),
    'embed.js': await bundleScript('integrations/iframe/embed.ts', {
      catalogue: withoutProse(catalogue),
    }),
    'embed-parent.js': await bundleScript('integrations/iframe/embed-parent.ts'),
  };
  writeFiles('dist', page);
  const files = { ...page, ...readFiles('dist', scriptsOf(catalogue)), ...licences() };
  writeZip('dist/tile-arcade-iframe.zip', under('tile-arcade', files));
}

const unlabelled = (game: Game): Game => ({
  ...game,
  settings: game.settings.map((setting) => ({ ...setting, label: '', description: '' })),
});

/** Every reader of a frame loads its script, which has no use for labels and descriptions. */
const withoutProse = (catalogue: Catalogue) => ({
  ...catalogue,
  games: catalogue.games.map(unlabelled),
  hub: unlabelled(catalogue.hub),
});
