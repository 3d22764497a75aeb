import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { gzippedSize, SIZE_LIMITS } from '../../scripts/bundle/size.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { gameTags, tags } from '../support/manifest.js';
import { serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';
import { startPlaying } from './play.js';

const LOADER = '<script type="module" src="/loader.js"></script>';
const screens = (count) => `<div style="height: ${count * 100}vh"></div>`;
const element = (tag, attributes = '') => `<${tag} ${attributes}>Needs a script.</${tag}>`;
const bytesOf = (paths) =>
  paths.reduce((sum, path) => sum + gzippedSize(readFileSync(`dist${path}`)), 0);

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Opens a page that is not in the loader's folder. `fetched()` gives the scripts it asked for. */
async function open(t, html, prepare) {
  const server = await serve('dist', { '/posts/index.html': `<!doctype html>${html}${LOADER}` });
  const { page, problems, close } = await openPage(browser);
  t.after(() => close().then(server.close));
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  await prepare?.(page);
  await page.goto(`${server.url}/posts/`);
  async function fetched() {
    // The loader hears of what is near after a frame, and no later than this observer does.
    await page.evaluate(
      () => new Promise((resolve) => new IntersectionObserver(resolve).observe(document.body)),
    );
    await page.waitForNetworkIdle({ idleTime: 100 });
    return paths.filter((path) => path.endsWith('.js'));
  }
  return { page, problems, fetched };
}

const defined = (page, tag) => page.waitForFunction((name) => customElements.get(name), {}, tag);
const definedTags = (page) =>
  page.evaluate((all) => all.filter((tag) => customElements.get(tag)), tags);

test(`dist/loader.js is at most ${SIZE_LIMITS.loader} bytes gzipped`, () => {
  assert.ok(bytesOf(['/loader.js']) <= SIZE_LIMITS.loader);
});

test('a page fetches nothing more until a game is within a screen, and then only that game', async (t) => {
  const html = screens(3) + element('game-2048') + screens(4) + element('mine-field');
  const { page, problems, fetched } = await open(t, html);
  assert.deepEqual(await fetched(), ['/loader.js']);

  await page.evaluate(() => scrollTo(0, innerHeight * 1.2));
  await defined(page, 'game-2048');
  const paths = await fetched();
  assert.deepEqual(await definedTags(page), ['game-2048']);
  const code = paths.slice(1).map((path) => readFileSync(`dist${path}`, 'utf8'));
  assert.deepEqual(
    gameTags.filter((tag) => code.join().includes(`"${tag}"`)),
    ['game-2048'],
  );
  t.diagnostic(`One game: ${paths.length} requests, ${bytesOf(paths)} bytes`);
  assert.deepEqual(problems, []);
});

test('four games play, on one Lit, for no more bytes than tile-arcade.js', async (t) => {
  const { page, problems, fetched } = await open(t, gameTags.map((tag) => element(tag)).join(''));
  for (const tag of gameTags) {
    await page.$eval(tag, (game) => game.scrollIntoView());
    await startPlaying(page, tag);
    assert.notEqual(await page.$eval(tag, ({ status }) => status), 'ready');
  }
  const paths = await fetched();
  t.diagnostic(`Four games: ${paths.length} requests, ${bytesOf(paths)} bytes`);
  assert.equal(new Set(paths).size, paths.length);
  assert.ok(bytesOf(paths) <= bytesOf(['/tile-arcade.js']));
  assert.equal(await page.evaluate(() => window.litElementVersions.length), 1);
  assert.deepEqual(problems, []);
});

test('every element comes when its tag is added later, and brings no game', async (t) => {
  const { page } = await open(t, '<body>');
  const add = async (tag) => {
    await page.evaluate((html) => (document.body.innerHTML = `<p>${html}</p>`), element(tag));
    await defined(page, tag);
  };
  const others = tags.filter((tag) => !gameTags.includes(tag));
  for (const tag of others) await add(tag);
  assert.deepEqual(await definedTags(page), others);
  for (const tag of gameTags) await add(tag);
});

test('a wrapper without a box comes with its game', async (t) => {
  const html = `<game-arcade style="display: contents">${element('game-2048')}</game-arcade>`;
  const { page } = await open(t, html);
  await defined(page, 'game-arcade');
});

test('a shadow root is watched once it is given to observe()', async (t) => {
  const html = `<div><template shadowrootmode="open">${element('mine-field')}</template></div>`;
  const { page, fetched } = await open(t, html);
  assert.deepEqual(await fetched(), ['/loader.js']);
  await page.$eval('div', async ({ shadowRoot }) =>
    (await import('/loader.js')).observe(shadowRoot),
  );
  await defined(page, 'mine-field');
});

test('a replay fetches its own game, and no other', async (t) => {
  const replay = '1.game-2048.1.eyJzZWVkIjoiYWJjIn0.Ay7F.1000';
  const { page, problems } = await open(t, element('game-replay', `replay="${replay}"`));
  await waitForPart(page, 'game-replay >>> [part~=board]');
  assert.deepEqual(await definedTags(page), ['game-2048', 'game-replay']);
  assert.deepEqual(problems, []);
});

test('an element that a bundle has brought is not fetched', async (t) => {
  const html = `<script src="/game-2048.js"></script>${element('game-2048')}`;
  const { fetched } = await open(t, html);
  assert.deepEqual((await fetched()).sort(), ['/game-2048.js', '/loader.js']);
});

test("a failed fetch leaves the tag's content, and the console says why", async (t) => {
  const { page, problems, fetched } = await open(t, element('game-2048'), async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      /chunks|retry/.test(request.url()) ? request.respond({ status: 404 }) : request.continue(),
    );
  });
  await fetched();
  assert.equal(await page.$eval('body', (body) => body.innerText), 'Needs a script.');
  assert.match(problems.join('\n'), /tile-arcade could not load game-2048.*Failed to fetch/);
});

const LANGUAGE_FILES = {
  de: 'de',
  PT_br: 'pt',
  'zh-TW': 'zh-Hant',
  'zh-HK': 'zh-Hant',
  'zh-Hant-CN': 'zh-Hant',
  'zh-CN': null,
  'en-GB': null,
  '../loader': null,
};
const languagesIn = (paths) => paths.flatMap((path) => /^\/lang\/(.+)\.js/.exec(path)?.[1] ?? []);

for (const [lang, file] of Object.entries(LANGUAGE_FILES)) {
  test(`lang="${lang}" fetches ${file ?? 'no language'}`, async (t) => {
    const html = `<html lang="fr"><div lang="${lang}">${element('game-2048')}</div>`;
    const { problems, fetched } = await open(t, html);
    assert.deepEqual(languagesIn(await fetched()), file ? [file] : []);
    assert.deepEqual(problems, []);
  });
}

for (const when of ['before', 'after']) {
  test(`a game from outside gets its language, if its script runs ${when} the loader`, async (t) => {
    const [{ text }] = buildSync({
      entryPoints: ['examples/snake/src/element.ts'],
      tsconfig: 'tsconfig.tools.json',
      bundle: true,
      write: false,
    }).outputFiles;
    const script = when === 'before' ? `<script>${text}</script>` : '';
    const { page } = await open(
      t,
      `<meta charset="utf-8">${element('snake-game', 'lang="de"')}${script}`,
    );
    if (!script) await page.addScriptTag({ content: text });
    const button = await waitForPart(page, 'snake-game >>> [part~=restart-button]');
    await page.waitForFunction((it) => it.title !== 'Restart', {}, button);
    assert.equal(await button.evaluate((it) => it.closest('[lang]').lang), 'de');
  });
}

test('a game follows a change of lang, and one far away fetches nothing', async (t) => {
  const html = element('game-2048') + screens(4) + element('mine-field', 'lang="ko"');
  const { page, fetched } = await open(t, html);
  const label = await waitForPart(page, 'game-2048 >>> [part~=score]');
  await page.evaluate(() => (document.documentElement.lang = 'ru'));
  await page.waitForFunction((it) => /\p{Script=Cyrillic}/u.test(it.textContent), {}, label);
  assert.deepEqual(languagesIn(await fetched()), ['ru']);
});

test('a game arrives once the network is back, though a chunk that it shares had failed', async (t) => {
  let isOnline = false;
  const { page } = await open(t, element('game-2048'), async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      isOnline || !/shared|retry/.test(request.url()) ? request.continue() : request.abort(),
    );
  });
  await page.waitForRequest((request) => request.url().includes('retry'));
  assert.deepEqual(await definedTags(page), []);
  isOnline = true;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await waitForPart(page, 'game-2048 >>> [part~=board]');
});

for (const [name, html] of Object.entries({
  'far above it': `<game-stats for="far"></game-stats>${screens(5)}<game-2048 id="far"></game-2048>`,
  'around it': '<game-stats><game-2048></game-2048></game-stats>',
})) {
  test(`statistics ${name} get their game`, async (t) => {
    const { page } = await open(t, html);
    await waitForPart(page, 'game-stats >>> [part~=played]');
  });
}
