// @ts-check
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import virtual from '@rollup/plugin-virtual';
import { resolve } from 'node:path';
import esbuild, { minify as quickMinify } from 'rollup-plugin-esbuild';
import license from 'rollup-plugin-license';
import { minifyCss } from './scripts/bundle/minify-css.js';
import { elements, languages } from './scripts/tags.js';

/** @import { OutputPlugin, PreRenderedChunk, RollupOptions } from 'rollup' */

const NOTICE =
  '/*! tile-arcade, MIT. Lit (c) Google LLC, BSD-3-Clause. pure-rand (c) Nicolas Dubien, MIT. */';

const plugins = [
  nodeResolve({ extensions: ['.js', '.ts'], browser: true, ignoreSideEffectsForRoot: true }),
  esbuild({ include: '**/*.ts', target: 'es2022', sourceMap: false }),
  minifyTemplates({
    exclude: '**/node_modules/**',
    failOnError: true,
    options: {
      generateSourceMap: false,
      // Only whole style sheets can be parsed: not a lone value, nor one with gaps in it.
      shouldMinifyCSS: ({ tag, parts }) =>
        tag === 'css' && parts.length === 1 && parts[0].text.includes('{'),
      minifyOptions: {
        minifyCSS: minifyCss,
        // By default it drops the slash that closes an SVG shape, and attributes like value="".
        keepClosingSlash: true,
        removeEmptyAttributes: false,
      },
    },
  }),
];

/**
 * A classic script is decoded with its page's charset, and only ASCII reads the same in all of them.
 * Terser's own option leaves tagged templates as they are.
 * @type {OutputPlugin}
 */
const asciiOnly = {
  name: 'ascii-only',
  renderChunk: (code) =>
    code.replace(/[\u0080-\uffff]/g, (unit) => {
      return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    }),
};

/**
 * With QUICK set, esbuild stands in for terser: far sooner done, and a little larger.
 * @param {string} [preamble]
 */
const minified = (preamble) => [
  process.env.QUICK
    ? quickMinify({ banner: preamble, legalComments: 'none', sourceMap: false })
    : terser({ ecma: 2020, format: { comments: false, preamble } }),
  asciiOnly,
];

/**
 * A self-contained script, for a plain `<script src>`.
 * @type {(name: string, input: string, finish: OutputPlugin[]) => RollupOptions}
 */
const classic = (name, input, finish) => ({
  input,
  plugins,
  // A classic script has nowhere to put exports but a global.
  preserveEntrySignatures: false,
  output: { file: `dist/${name}.js`, format: 'iife', plugins: finish },
});

/** The table that src/loader.ts imports. Each `import()` in it starts a chunk. */
const loaderTable = `
  export const languages = ${JSON.stringify(languages.map(({ code }) => code))};
  export const elements = new Map([${elements.map(
    ({ tag, lazyEntry }) => `['${tag}', () => import(${JSON.stringify(resolve(lazyEntry))})]`,
  )}]);`;

/** @param {PreRenderedChunk} chunk */
const chunkName = ({ moduleIds }) =>
  elements.find(({ lazyEntry }) => moduleIds.includes(resolve(lazyEntry)))?.tag ?? 'shared';

// Bundles that share a minifier share its workers, which is quicker.
const forElements = minified(NOTICE);
const forLanguages = minified();

/** @type {RollupOptions} */
const loader = {
  input: { loader: 'src/loader.ts' },
  plugins: [virtual({ 'build:loader-table': loaderTable }), ...plugins],
  output: {
    dir: 'dist',
    chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}-[hash].js`,
    // All that the games share comes in one request, however the other elements use parts of it.
    manualChunks: { shared: ['src/kit.ts'] },
    plugins: forElements,
  },
};

/** The licence of each library in a bundle, in full. It goes wherever a bundle goes. */
const licences = license({
  thirdParty: { output: 'dist/THIRD-PARTY-LICENSES.txt' },
});

export default [
  classic('tile-arcade', 'src/index.ts', [licences, ...forElements]),
  ...elements.map(({ tag, entry }) => classic(tag, entry, forElements)),
  ...languages.map(({ code, entry }) => classic(`lang/${code}`, entry, forLanguages)),
  loader,
];
