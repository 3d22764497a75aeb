// What depends on how a page is loaded: the order of its scripts, its address, and its frames.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { createGame } from '../../src/engine/index.ts';
import { launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';

const KIT = '<script src="/dist/tile-arcade.js"></script>';
const RACE = '<game-race><game-2048 id="game"></game-2048></game-race>';
const PAGES = {
  '/late-arcade.html': `<game-arcade storage="off"><game-2048 id="game"></game-2048></game-arcade>
    <script src="/dist/game-2048.js"></script>`,
  '/router.html': `<script>history.replaceState(null, '', location.pathname)</script>${RACE}${KIT}`,
  '/frame.html': RACE + KIT,
  '/article.html': '<iframe src="/frame.html" width="500" height="900"></iframe>',
};
const rival = createGame('game-2048', { seed: 'rival' });
for (const direction of ['left', 'up', 'right']) rival.act({ type: 'move', direction });

let server, browser;
before(async () => {
  server = await serve('.', PAGES);
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  server?.close();
});

async function open(t, path) {
  const { page, close, problems } = await openPage(browser, server.url + path);
  t.after(() => close().then(() => assert.deepEqual(problems, [])));
  return page;
}

function playAndEnd(game) {
  for (const direction of ['left', 'up', 'right', 'down']) game.act({ type: 'move', direction });
  game.end();
}

test('an arcade keeps its game out of storage before its own script has come', async (t) => {
  const page = await open(t, '/late-arcade.html');
  await page.$eval('#game', playAndEnd);
  await page.addScriptTag({ url: '/dist/game-arcade.js' });
  await page.$eval('#game', (game) => game.updateComplete);
  assert.deepEqual(await page.$eval('#game', (game) => [game.status, localStorage.length]), [
    'over',
    0,
  ]);
});

test('a challenge outlasts a router that takes it out of the address', async (t) => {
  const page = await open(t, `/router.html#race=${rival.replay}`);
  assert.deepEqual(await page.$eval('#game', (game) => [game.seed, location.hash]), ['rival', '']);
});

test('a race in a frame of the same site takes the article’s challenge, and links to it', async (t) => {
  const page = await open(t, `/article.html?utm_source=mail#race=${rival.replay}`);
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.$eval('#game', playAndEnd);
  const { seed, replay } = await frame.$eval('#game', ({ seed, replay }) => ({ seed, replay }));
  assert.equal(seed, 'rival');
  assert.equal(
    await frame.$eval('game-race', ({ link }) => link),
    `${server.url}/article.html#race=${replay}`,
  );
});
