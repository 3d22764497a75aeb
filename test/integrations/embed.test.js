import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { hubIn, openPuzzle, TYPED_HUB } from '../demo/games-page.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';
import { CASES } from './cases.js';
import { gamesIn, LAST_MOVE, playUntilScore, scriptsIn, speaks, TAGS, textOf } from './games.js';
import { unzip } from './unzip.js';

let browser, server, page, problems, folder;
const pages = {};

before(async () => {
  folder = unzip('dist/tile-arcade-iframe.zip');
  [browser, server] = await Promise.all([launchChromium(), serve(folder.path, pages)]);
  ({ page, problems } = await openPage(browser));
});

after(async () => {
  await browser?.close();
  server?.close();
  folder?.remove();
});

function open(query) {
  problems.length = 0;
  return page.goto(`${server.url}/tile-arcade/embed.html?${query}`);
}

/** Opens a page that holds the embed page in a sandbox, and notes its messages. */
async function openFramed(query, width = 400, height = 600) {
  problems.length = 0;
  pages['/host.html'] = `<!doctype html>
    <script>messages = []; onmessage = ({ data }) => messages.push(data)</script>
    <iframe sandbox="allow-scripts" width="${width}" height="${height}" src="tile-arcade/embed.html?${query}"></iframe>`;
  await page.goto(`${server.url}/host.html`);
  return (await page.$('iframe')).contentFrame();
}

const message = async (type) =>
  (
    await page.waitForFunction((type) => window.messages.find((it) => it.type === type), {}, type)
  ).jsonValue();

for (const { name, game, pairs, expected, leftOut } of CASES) {
  test(`the iframe page ${name}`, async () => {
    await open(new URLSearchParams([['game', game], ...pairs]));
    assert.deepEqual(await gamesIn(page), [expected]);
    assert.equal(problems.length, leftOut.length, problems.join('\n'));
    leftOut.forEach((setting, index) => assert.ok(problems[index].includes(setting)));
  });
}

test('the iframe page shows a games page, and loads only its games', async () => {
  await open(new URLSearchParams([['game', TYPED_HUB.game], ...TYPED_HUB.pairs]));
  assert.deepEqual(await hubIn(page), TYPED_HUB.expected);
  assert.deepEqual(await scriptsIn(page), ['game-2048', 'mine-field', 'game-daily']);
  assert.deepEqual(problems, []);
});

test('an address typed by hand may have a bare #, bare switches, &amp; and curly quotes', async () => {
  await open('Game=2048&amp;sound&amp;theme=“dark”&accent=#c00&size=5');
  const attributes = { sound: '', theme: 'dark', size: '5' };
  assert.deepEqual(await gamesIn(page), [
    { tag: 'game-2048', attributes, styles: { accent: '#c00' } },
  ]);
});

test('an unknown or missing game gives a message that names the known ones', async () => {
  await open('game=<img src=x>');
  assert.match(
    await textOf(page, '[role=alert]'),
    RegExp(`no game "<img src=x>".*${TAGS.join(', ')}`),
  );
  await open('');
  assert.match(await textOf(page, '[role=alert]'), /No game is named/);
});

test("it loads only its game's script, and says so when that is missing", async () => {
  await open('game=mine-field');
  assert.deepEqual(await scriptsIn(page), ['mine-field']);

  pages['/alone/embed.html'] = folder.read('tile-arcade/embed.html');
  pages['/alone/embed.js'] = folder.read('tile-arcade/embed.js');
  await page.goto(`${server.url}/alone/embed.html?game=mine-field`);
  await page.waitForSelector('[role=alert]::-p-text(mine-field.js must be beside)');
});

test("it brings the language that is named, or else the reader's", async () => {
  for (const [lang, file] of [['de_AT', 'de'], ['zh-HK', 'zh-Hant'], ['zh-CN'], ['del']]) {
    await open(`game=2048&lang=${lang}`);
    assert.deepEqual(await scriptsIn(page), file ? ['game-2048', file] : ['game-2048']);
  }
  const reader = await openPage(browser);
  await reader.page.evaluateOnNewDocument(() =>
    Object.defineProperty(navigator, 'language', { value: 'de-DE' }),
  );
  await reader.page.goto(`${server.url}/tile-arcade/embed.html?game=2048`);
  await speaks(reader.page, 'game-2048', 'de');
  await reader.close();
});

test('a challenge in the address is not taken for the value of a bare switch', async () => {
  await open('game=2048&race=#race=2.x');
  assert.equal((await gamesIn(page))[0].extras[0].tag, 'game-race');
});

test("a daily puzzle's result reaches the parent", async () => {
  const frame = await openFramed(`game=game-2048&daily&position=${LAST_MOVE}`);
  await (await waitForPart(frame, 'game-2048 >>> [part~=board]')).click();
  await page.keyboard.press('ArrowLeft');
  assert.equal((await message('dailyresult')).detail.streak, 1);
});

test("it plays under default-src 'self'", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  pages['/tile-arcade/strict.html'] = folder
    .read('tile-arcade/embed.html')
    .replace('<head>', `<head>${policy}`);
  problems.length = 0;
  await page.goto(`${server.url}/tile-arcade/strict.html?game=2048&accent=c00`);
  await playUntilScore(page, 'game-2048');
  assert.equal(await page.$eval('game-2048', (game) => getComputedStyle(game).position), 'fixed');
  assert.deepEqual(problems, []);
});

test('it plays where Trusted Types are required', async () => {
  const rules =
    "require-trusted-types-for 'script'; trusted-types tile-arcade lit-html 'allow-duplicates'";
  pages['/tile-arcade/trusted.html'] = folder
    .read('tile-arcade/embed.html')
    .replace('<head>', `<head><meta http-equiv="Content-Security-Policy" content="${rules}">`);
  problems.length = 0;
  await page.goto(`${server.url}/tile-arcade/trusted.html?game=2048&daily&lang=de`);
  await playUntilScore(page, 'game-2048');
  await speaks(page, 'game-2048', 'de');
  assert.deepEqual(problems, []);
});

test('in a sandbox it plays, and passes events to its parent', async () => {
  const detail = await playUntilScore(
    await openFramed('game=mine-field&difficulty=expert', 780, 560),
    'mine-field',
  );
  assert.deepEqual(await message('score'), { source: 'tile-arcade', type: 'score', detail });

  const frame = await openFramed(`game=game-2048&position=${LAST_MOVE}`);
  await frame.click('game-2048 >>> [part~=board]');
  await page.keyboard.press('ArrowLeft');
  assert.equal(
    (await message('gameover')).detail.replay,
    await frame.$eval('game-2048', (game) => game.replay),
  );
  assert.deepEqual(problems, []);
});

test('a games page plays in a sandbox, and passes its events on', async () => {
  const frame = await openFramed('game=hub', 760, 560);
  await openPuzzle(frame, 'game-2048');
  await playUntilScore(frame, 'game-2048');
  assert.equal((await message('score')).detail.game, 'game-2048');
  assert.deepEqual(problems, []);
});

for (const tag of TAGS) {
  test(`${tag} fills a tall, a low and a large frame, with its buttons in view`, async () => {
    for (const [width, height] of [
      [280, 520],
      [640, 320],
      [900, 900],
    ]) {
      const frame = await openFramed(`game=${tag}`, width, height);
      const boxOf = async (part) =>
        (await waitForPart(frame, `${tag} >>> [part~=${part}]`)).evaluate((element) =>
          element.getBoundingClientRect().toJSON(),
        );
      const [whole, toolbar] = [await boxOf('frame'), await boxOf('toolbar')];
      assert.deepEqual([whole.x, whole.y, whole.width, whole.height], [0, 0, width, height]);
      assert.ok(toolbar.bottom <= height && toolbar.right <= width);
    }
  });
}
