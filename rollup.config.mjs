import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifyCss } from './scripts/bundle/minify-css.js';
import { asciiOnly, stripTypes } from './scripts/bundle/plugins.js';
import {
  dropMissingHooks,
  dropUnusedMembers,
  gatherTexts,
  shortenCustomProperties,
} from './scripts/bundle/arrange.js';
import { internalNames } from './scripts/bundle/internal-names.js';
import { minify } from './scripts/bundle/minify.js';
import { letForConst, repeatNames } from './scripts/bundle/repeat-names.js';
import { trimLibraries } from './scripts/bundle/trim-libraries.js';
import { elements } from './scripts/tags.js';

const plugins = [
  trimLibraries(),
  nodeResolve({
    extensions: ['.js', '.ts'],
    browser: true,
    exportConditions: ['development'],
    ignoreSideEffectsForRoot: true,
  }),
  stripTypes(),
  minifyTemplates({
    exclude: '**/node_modules/**',
    failOnError: true,
    options: {
      minifyOptions: {
        minifyCSS: minifyCss,
        // By default it drops the slash that closes an SVG shape, and attributes like value="".
        keepClosingSlash: true,
        removeEmptyAttributes: false,
      },
    },
  }),
];

const outputPlugins = (names) => [
  dropMissingHooks(names),
  dropUnusedMembers(names),
  shortenCustomProperties(),
  gatherTexts(),
  letForConst(),
  minify(names),
  repeatNames(),
  asciiOnly(),
];

const bundle = (name, input) => ({
  input,
  plugins,
  // A classic script has nowhere to put exports but a global.
  preserveEntrySignatures: false,
  output: {
    file: `dist/${name}.js`,
    format: 'iife',
    plugins: outputPlugins(internalNames(input)),
  },
});

export default [
  bundle('tile-arcade', 'src/index.ts'),
  ...elements.map(({ tag, entry }) => bundle(tag, entry)),
];
