import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const SAME_EVERYWHERE = 'A replay must give the same game on every machine.';
/** ECMAScript lets engines differ on these. */
const UNSTEADY_MATH = 'random pow exp expm1 log log2 log10 log1p cbrt hypot sin cos tan atan2';
const RULES = 'src/games/*/rules/**';

const NO_PAGE = {
  regex: '^@?lit|/(element|kit)(/|\\.js)',
  message: 'The engine and the rules run without a page.',
};
const NO_GAME = { regex: '/games/', message: "Only the engine's entry knows the games." };
const ONLY_THE_KIT = {
  regex: '^@?lit|/(element|arcade|lang)/',
  message: 'A built-in game uses only what one from outside can: src/kit.ts and src/engine.',
};

const refuseImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** The folders of src/element, from the bottom up. Only the files beside them may import them all. */
const LAYERS = ['types', 'base', 'storage', 'play', 'view', 'input', 'frame'];

const layerRules = LAYERS.map((layer, index) => ({
  files: [`src/element/${layer}/**`],
  rules: refuseImports({
    regex: `\\.\\./(${[...LAYERS.slice(index + 1), 'arcade', 'games', 'player-data'].join('|')})/|/(live-game|game-element|define-game|kit)\\.js`,
    message: `${layer}/ may import only the engine and the layers under it: ${LAYERS.join(' < ')}.`,
  }),
}));

export default defineConfig(
  globalIgnores(['**/dist', '**/.{angular,astro,next}']),
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [typescript.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  ...layerRules,
  { files: ['src/games/**'], rules: refuseImports(ONLY_THE_KIT) },
  {
    files: ['src/engine/**', RULES],
    rules: {
      ...refuseImports(NO_PAGE),
      'no-restricted-globals': ['error', { name: 'Date', message: SAME_EVERYWHERE }],
    },
  },
  {
    files: ['src/engine/**'],
    ignores: ['src/engine/index.ts'],
    rules: refuseImports(NO_PAGE, NO_GAME),
  },
  {
    files: [RULES],
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNSTEADY_MATH.split(' ').map((property) => ({
          object: 'Math',
          property,
          message: SAME_EVERYWHERE,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message: SAME_EVERYWHERE },
        { selector: 'Identifier[name="newSeed"]', message: SAME_EVERYWHERE },
      ],
    },
  },
  {
    files: ['*.mjs', '{scripts,bench,test,examples}/**'],
    ignores: ['**/*.browser.js'],
    languageOptions: { globals: globals.node },
  },
  {
    // Benchmarks and Node tests also hold functions that run in a page.
    files: ['{bench,test,examples,demo,integrations}/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['test/**'], ignores: ['**/*.test.js'], languageOptions: { globals: globals.mocha } },
);
