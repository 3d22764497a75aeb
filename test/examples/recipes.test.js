// Runs the code of docs/recipes.md and docs/testing.md as it stands there.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { launchChromium, launchOptions, openPage } from '../support/browsers.js';
import { freePort, serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';

const sections = readFileSync('docs/recipes.md', 'utf8').split('\n## ');
const recipeOf = (title) =>
  /```html\n(.*?)```/s.exec(sections.find((it) => it.startsWith(title)))[1];

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(t, title) {
  const html = `<!doctype html><script src="/tile-arcade.js" defer></script>${recipeOf(title)}`;
  const server = await serve('dist', {
    '/index.html': html,
    '/a/b/index.html': html,
    '/analytics': 'ok',
  });
  const { page, problems, close } = await openPage(browser, `${server.url}/`);
  t.after(() => close().then(server.close));
  return { page, problems, url: server.url };
}

const onGame = (page, run) => page.$eval('game-2048, tetris-board', run);
const reaches = (page, status) =>
  page.waitForFunction(
    (it) => document.querySelector('game-2048, tetris-board').status === it,
    {},
    status,
  );

function score(game) {
  while (!game.score)
    for (const direction of ['left', 'down', 'right']) game.act({ type: 'move', direction });
  return game.score;
}

test("dark mode: the page's switch reaches the game, both ways", async (t) => {
  const { page } = await open(t, 'Dark mode');
  const frame = await waitForPart(page, 'game-2048 >>> [part~=frame]');
  for (const scheme of ['dark', 'light']) {
    await page.click('#switch');
    await page.waitForFunction(
      (it, name) => getComputedStyle(it).colorScheme.includes(name),
      {},
      frame,
      scheme,
    );
  }
});

test('your own game-over panel shows the score, after a reload too, and plays again', async (t) => {
  const { page, problems } = await open(t, 'Your own game-over panel');
  const points = await onGame(page, score);
  await onGame(page, (game) => game.end());
  await page.reload();
  await page.waitForSelector('#again', { visible: true });
  assert.equal(await page.$eval('[slot=result] p', (it) => it.innerText), `You scored ${points}.`);
  await page.click('#again');
  await reaches(page, 'ready');
  assert.deepEqual(problems, []);
});

test('a modal: Enter starts the game, and two Escapes close the dialog', async (t) => {
  const { page } = await open(t, 'A modal');
  // A busy machine must not pause the game by itself.
  await onGame(page, (game) => void (game.clock = 'manual'));
  await page.click('#open');
  await page.waitForFunction(() => document.activeElement.localName === 'tetris-board');
  await page.keyboard.press('Enter');
  await reaches(page, 'playing');
  await page.keyboard.press('Escape');
  await reaches(page, 'paused');
  assert.ok(await page.$('dialog[open]'));
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.querySelector('dialog').open);
});

test('a 404 page has one game at every address', async (t) => {
  const { page, url, problems } = await open(t, 'A 404 page');
  const points = await onGame(page, score);
  await page.goto(`${url}/a/b/`);
  assert.equal(await onGame(page, (game) => game.score), points);
  assert.deepEqual(problems, []);
});

test('analytics counts one ending for each start', async (t) => {
  const { page } = await open(t, 'Analytics');
  const sent = await onGame(page, (game) => {
    const beacons = [];
    navigator.sendBeacon = (_url, body) => beacons.push(JSON.parse(body));
    const ways = ['left', 'up', 'right', 'down'];
    const playOut = () => {
      for (let turn = 0; game.status !== 'over'; turn++)
        game.act({ type: 'move', direction: ways[turn % 4] });
    };
    playOut();
    if (!game.act({ type: 'undo' })) throw new Error('There is no undo.');
    playOut();
    game.restart();
    for (const direction of ways) game.act({ type: 'move', direction });
    game.restart();
    return beacons;
  });
  const ids = [...new Set(sent.map(({ id }) => id))];
  assert.deepEqual(
    sent.map(({ name, id }) => `${name} ${ids.indexOf(id)}`),
    ['gamestart 0', 'gameover 0', 'gamestart 1', 'gamequit 1'],
  );
});

test("the tests in docs/testing.md pass in a host's own Web Test Runner", async (t) => {
  const project = mkdtempSync(join(tmpdir(), 'tile-arcade-testing-'));
  t.after(() => rmSync(project, { recursive: true }));
  const blocks = readFileSync('docs/testing.md', 'utf8').matchAll(
    /`([\w.-]+\.js)`:\n\n```js\n(.*?)```/gs,
  );
  const files = Object.fromEntries([...blocks].map(([, name, code]) => [name, code]));
  assert.equal(Object.keys(files).length, 4);
  files['web-test-runner.config.mjs'] = `
    import { chromeLauncher } from '@web/test-runner';
    export default {
      browsers: [chromeLauncher({ launchOptions: ${JSON.stringify(launchOptions('chromium'))} })],
      port: ${await freePort()},
      concurrency: 1,
      testFramework: { config: { timeout: 60000 } },
      browserStartTimeout: 180000,
      testsStartTimeout: 180000,
    };`;
  for (const [name, code] of Object.entries(files)) writeFileSync(join(project, name), code);
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(resolve('.'), join(project, 'node_modules/tile-arcade'));
  for (const scope of ['@open-wc', '@web'])
    symlinkSync(resolve('node_modules', scope), join(project, 'node_modules', scope));

  const runner = resolve('node_modules/.bin/web-test-runner');
  const { status, stdout, stderr } = spawnSync(runner, ['*.test.js', '--node-resolve'], {
    cwd: project,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /4 passed, 0 failed/);
});
