import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync } from 'esbuild';
import { rollup } from 'rollup';
import { declarations, gameTags, tags } from '../support/manifest.js';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const project = mkdtempSync(join(tmpdir(), 'tile-arcade-host-'));
let tarball;

function run(program, args, cwd = project) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, error ?? stdout + stderr);
  return stdout.trim();
}

const tool = (name, ...args) => run(resolve('node_modules/.bin', name), args);
const evaluate = (code) =>
  JSON.parse(run(process.execPath, ['--input-type=module', '--eval', code]));

before(() => {
  const packed = run(
    'npm',
    ['pack', '--ignore-scripts', '--silent', '--pack-destination', project],
    '.',
  );
  tarball = join(project, packed.split('\n').at(-1));
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  const reactTypes = `@types/react@${devDependencies['@types/react']}`;
  run('npm', [
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    tarball,
    reactTypes,
    `vue@${devDependencies.vue}`,
  ]);
});

after(() => rmSync(project, { recursive: true }));

/** Imports a path in Node, and gives what it exported and which tags it registered. */
const importing = (path) =>
  evaluate(`
    const exported = Object.keys(await import('${path}'));
    const registered = ${JSON.stringify(tags)}.filter((tag) => globalThis.customElements?.get(tag));
    console.log(JSON.stringify({ exported, registered }));`);

test('tile-arcade registers and exports every element, in Node too', () => {
  const { exported, registered } = importing('tile-arcade');
  assert.deepEqual(registered, tags);
  for (const { name } of declarations) assert.ok(exported.includes(name), name);
});

for (const { tagName, name } of declarations) {
  test(`tile-arcade/${tagName} registers and exports its element, in Node too`, () => {
    const { exported, registered } = importing(`tile-arcade/${tagName}`);
    assert.ok(exported.includes(name));
    assert.ok(registered.includes(tagName));
  });
}

for (const path of ['tile-arcade/react', 'tile-arcade/svelte', 'tile-arcade/vue']) {
  test(`${path} holds only types`, () => {
    assert.deepEqual(importing(path), { exported: [], registered: [] });
  });
}

test('tile-arcade/engine plays and verifies without Lit', () => {
  const result = evaluate(`
    import { createGame, verify } from 'tile-arcade/engine';
    const game = createGame('game-2048', { position: '2 2 0/0 0 0/0 0 0' });
    game.act({ type: 'move', direction: 'left' });
    console.log(JSON.stringify([verify(game.replay).score, typeof customElements]));`);
  assert.deepEqual(result, [4, 'undefined']);
});

test('the bundles and the manifest are installed as they were built', () => {
  const bundles = ['tile-arcade', ...tags].map((name) => `dist/${name}.js`);
  const files = [...bundles, 'custom-elements.json', 'package.json'];
  const urls = evaluate(`
    const files = ${JSON.stringify(files)};
    console.log(JSON.stringify(files.map((file) => import.meta.resolve('tile-arcade/' + file))));`);
  for (const [at, file] of files.entries()) {
    assert.ok(readFileSync(new URL(urls[at])).equals(readFileSync(file)), file);
  }
});

const BUNDLERS = {
  async Rollup(input) {
    const bundle = await rollup({ input, plugins: [nodeResolve({ browser: true })] });
    return (await bundle.generate({})).output[0].code;
  },
  esbuild: (input) =>
    buildSync({ entryPoints: [input], bundle: true, write: false }).outputFiles[0].text,
};

for (const [bundler, bundle] of Object.entries(BUNDLERS)) {
  test(`${bundler} keeps the registration of what is imported, and brings no other game`, async () => {
    const input = join(project, 'main.js');
    const paths = [
      ['tile-arcade', gameTags],
      ...gameTags.map((tag) => [`tile-arcade/${tag}`, [tag]]),
    ];
    for (const [path, expected] of paths) {
      writeFileSync(input, `import '${path}';`);
      const code = (await bundle(input)).replaceAll("'", '"');
      assert.deepEqual(
        gameTags.filter((tag) => code.includes(`define("${tag}"`)),
        expected,
      );
      assert.deepEqual(
        gameTags.filter((tag) => code.includes(`"${tag}"`)),
        expected,
      );
    }
  });
}

test('elements, their setters, events, the engine and JSX are typed', () => {
  const files = {
    'types.tsx': 'test/package/consumer/types.tsx',
    'outside-game.ts': 'test/package/consumer/outside-game.ts',
    'vue.ts': 'test/package/consumer/vue.ts',
    'Game.tsx': 'examples/react/Game.tsx',
  };
  for (const [name, source] of Object.entries(files)) cpSync(source, join(project, name));
  const setters = declarations.flatMap(({ tagName, attributes }) =>
    attributes.map(
      ({ fieldName }) => `document.createElement('${tagName}').${fieldName} = 'text';`,
    ),
  );
  writeFileSync(join(project, 'setters.ts'), ["import 'tile-arcade';", ...setters].join('\n'));
  const flags = ['--noEmit', '--strict', '--jsx', 'react-jsx', '--target', 'es2022'];
  tool('tsc', ...flags, '--module', 'nodenext', 'setters.ts', ...Object.keys(files));
});

test('publint finds nothing', () => {
  tool('publint', 'run', tarball, '--strict');
});

test('Are the Types Wrong finds nothing', () => {
  const entrypoints = ['.', 'engine', 'kit', 'testing', 'react', 'svelte', 'vue', ...tags];
  tool('attw', tarball, '--profile', 'esm-only', '--entrypoints', ...entrypoints);
});
