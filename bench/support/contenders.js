import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

export const ours = (tag, attributes = '', folder = 'dist') => ({
  name: tag,
  script: readFileSync(`${folder}/${tag}.js`, 'utf8'),
  markup: `<${tag} ${attributes}></${tag}>`,
});

/** The peers publish their bundles unminified, so they are minified here. */
function peer(name, tag) {
  const source = readFileSync(fileURLToPath(import.meta.resolve(name)), 'utf8');
  const { code } = transformSync(source, { minify: true, format: 'iife', legalComments: 'none' });
  return { name, isPeer: true, script: code, markup: `<${tag}></${tag}>` };
}

/** What a page would use in place of a game, where there is such a thing. */
export const PEERS = {
  'game-2048': peer('2048-webcomponent', 'game-2048'),
  'mine-field': peer('minesweeper-for-web', 'minesweeper-game'),
};

export const GAMES = ['game-2048', 'tetris-board', 'mine-field', 'white-tiles'];
