// The manual's recipes for a leaderboard inside an app, in production builds of Astro and Next.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { writeFiles } from '../../scripts/build/web/output.js';
import { partSays } from '../integrations/games.js';
import { until } from '../leaderboard/support/command.js';
import { codeOf } from '../leaderboard/support/manual.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { freePort } from '../support/server.js';
import { env, npm } from './apps.js';

const recipe = (app, nth) => codeOf('leaderboard-server.md', app, 'js', {}, nth);
const exampleUses = (app) => JSON.parse(readFileSync(`examples/${app}/package.json`)).dependencies;

const APPS = {
  astro: {
    files: {
      'src/pages/scores/[...path].js': recipe('Astro'),
      'astro.config.mjs': `import node from '@astrojs/node';
        export default { adapter: node({ mode: 'standalone' }) };`,
    },
    start: ['dist/server/entry.mjs'],
  },
  next: {
    files: {
      'app/scores/[[...path]]/route.js': recipe('Next'),
      'next.config.mjs': recipe('Next', 1),
    },
    start: ['../node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1'],
  },
};

const root = mkdtempSync(join(tmpdir(), 'tile-arcade-mounted-'));
let browser;

before(async () => {
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', root];
  const { next, react } = exampleUses('next');
  const dependencies = {
    ...{ next, react, 'react-dom': react },
    astro: exampleUses('astro').astro,
    '@astrojs/node': '9.5.5',
    'tile-arcade-leaderboard': `file:${await npm('integrations/leaderboard', ...pack)}`,
  };
  writeFiles(root, { 'package.json': JSON.stringify({ dependencies }) });
  await npm(root, 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund');
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

for (const [name, { files, start }] of Object.entries(APPS)) {
  test(`${name}: the mounted leaderboard ranks a game, and its editor removes it`, async (t) => {
    const cwd = join(root, name);
    const manifest = { type: 'module', scripts: { build: `${name} build` } };
    writeFiles(cwd, { ...files, 'package.json': JSON.stringify(manifest) });
    await npm(cwd, 'run', 'build');
    const PORT = await freePort();
    const hosting = { ...env, PORT, HOST: '127.0.0.1', ADMIN_TOKEN: 'sesame' };
    const app = spawn(process.execPath, start, {
      cwd,
      env: hosting,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    t.after(() => app.kill('SIGKILL') && once(app, 'close'));
    const url = `http://127.0.0.1:${PORT}/scores`;
    await until(() =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );

    const { page, close } = await openPage(browser, `${url}/`);
    t.after(close);
    await partSays(page, 'game-leaderboard', 'status', 'This game is ranked');
    await page.$eval('game-2048', (game) => {
      for (const direction of ['left', 'right']) game.act({ type: 'move', direction });
      game.end();
    });
    await partSays(page, 'game-leaderboard', 'name-form', '');
    await page.type('game-leaderboard >>> [part~=name-input]', 'Ann\n');
    await partSays(page, 'game-leaderboard', 'own', 'Ann');

    await page.goto(`${url}/admin/`);
    await page.type('[type=password]', 'sesame\n');
    await page.locator('li button::-p-text(Remove)').click();
    await page.locator('dialog button::-p-text(Remove)').click();
    await page.waitForSelector('::-p-text(There are no entries here.)');
  });
}
