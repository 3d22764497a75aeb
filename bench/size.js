// What each way of loading transfers, Lit included: gzip at level 9, and Brotli at its best. Through
// the loader, each file is compressed on its own. The peers are minified with esbuild.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { gzippedSize, SIZE_LIMITS } from '../scripts/bundle/size.js';
import { elements, languages } from '../scripts/tags.js';
import { GAMES, PEERS } from './support/contenders.js';
import { sum, whole } from './support/figures.js';

const MOST_CHUNKS = 3;

const textOf = (path) => readFileSync(`dist/${path}`, 'utf8');

/** A module and all that it imports at once. */
function withImports(path) {
  const imports = [...textOf(path).matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)];
  return [path, ...imports.flatMap(([, name]) => withImports(posix.join(path, '..', name)))];
}

function throughLoader(tags) {
  const chunks = readdirSync('dist/chunks').filter((file) =>
    tags.some((tag) => file.startsWith(`${tag}-`)),
  );
  return [
    ...new Set(['loader.js', ...chunks.map((file) => `chunks/${file}`)].flatMap(withImports)),
  ];
}

const gzipped = (paths) => sum(paths.map(textOf).map(gzippedSize));

function rowFor(figure, paths, limit, peer) {
  const brotli = sum(paths.map((path) => brotliCompressSync(textOf(path)).length));
  return {
    figure: `${figure}: bytes by gzip and Brotli`,
    value: `${whole(gzipped(paths))} and ${whole(brotli)}`,
    baseline: peer && `${whole(gzippedSize(peer.script))} (${peer.name})`,
    target: limit && whole(limit),
    met: limit && gzipped(paths) <= limit,
  };
}

export default async () => [
  ...elements.map(({ tag, isGame }) =>
    rowFor(`${tag}.js`, [`${tag}.js`], isGame ? SIZE_LIMITS.game : undefined, PEERS[tag]),
  ),
  rowFor('tile-arcade.js', ['tile-arcade.js'], SIZE_LIMITS.all),
  rowFor('loader.js', ['loader.js'], SIZE_LIMITS.loader),
  rowFor('2048 through the loader', throughLoader(['game-2048'])),
  {
    figure: '2048 through the loader: chunks',
    value: throughLoader(['game-2048']).length - 1,
    target: `at most ${MOST_CHUNKS}`,
    met: throughLoader(['game-2048']).length - 1 <= MOST_CHUNKS,
  },
  rowFor('daily mines through the loader', throughLoader(['mine-field', 'game-daily'])),
  rowFor('four games through the loader', throughLoader(GAMES), gzipped(['tile-arcade.js'])),
  ...languages.map(({ code }) => rowFor(`lang/${code}.js`, [`lang/${code}.js`])),
  rowFor('tile-arcade.css', ['tile-arcade.css']),
];
