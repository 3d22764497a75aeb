import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { JSDOM } from 'jsdom';
import { pathOnSite, readContents, sources } from '../../scripts/build/manual/pages.ts';
import { readmeFor } from '../../scripts/build/readme.ts';
import { filesIn } from '../../scripts/files.js';
import { playUntilScore, TAGS } from '../integrations/games.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { serveSite } from './site.js';

let browser, site;

before(async () => {
  [browser, site] = await Promise.all([launchChromium(), serveSite()]);
});

after(async () => {
  await browser?.close();
  site?.close();
});

const addressOf = (source) => `${site.home}manual/${pathOnSite(source)}`;

async function open(t, address, width = 1280) {
  const { page, problems, close } = await openPage(browser);
  t.after(close);
  await page.setViewport({ width, height: 800 });
  if (address) await page.goto(address);
  return { page, problems };
}

test("every page is in the README's table, which is also the menu", () => {
  const listed = readContents().flatMap(({ pages }) => pages.map(({ source }) => source));
  assert.deepEqual(['README.md', ...listed].sort(), sources().sort());
});

test('every link leads to a file of the site, and to a heading that is there', async () => {
  /** The ids in each file that was reached, or null where it is missing. */
  const reached = new Map();
  const links = [{ from: 'the test', to: site.home }];
  const broken = [];

  async function visit(address) {
    const response = await fetch(address);
    const text = await response.text();
    if (!response.ok) return null;
    if (response.headers.get('content-type') !== 'text/html') return [];
    const content = JSDOM.fragment(text);
    for (const element of content.querySelectorAll('[href], [src]')) {
      const to = element.getAttribute('href') ?? element.getAttribute('src');
      const isElsewhere = /^\w+:/.test(to);
      const isExamplesOwn = address.includes('/example-') && element.localName !== 'script';
      if (!isElsewhere && !isExamplesOwn)
        links.push({ from: address, to: new URL(to, address).href });
    }
    return [...content.querySelectorAll('[id]')].map(({ id }) => id);
  }

  for (const { from, to } of links) {
    const [address, id] = to.split('#');
    assert.ok(address.startsWith(site.home), `${from} leaves the site's folder for ${to}`);
    if (!reached.has(address)) reached.set(address, await visit(address));
    const ids = reached.get(address);
    if (!ids || (id && !ids.includes(decodeURIComponent(id)))) broken.push(`${from}: ${to}`);
  }
  assert.deepEqual(
    broken.map((it) => it.replaceAll(site.home, '')),
    [],
  );
  for (const source of sources()) assert.ok(reached.has(addressOf(source)), source);
});

test('every example draws its game, with no complaint', async (t) => {
  const { page, problems } = await open(t);
  const examples = filesIn('dist/site', '.html').filter((file) => file.includes('/example-'));
  assert.ok(examples.length > 10);
  for (const file of examples) {
    await page.goto(file.replace('dist/site/', site.home));
    await page.waitForFunction(
      (tags) => document.querySelector(`game-hub, ${tags}`).shadowRoot?.querySelector('[part]'),
      {},
      TAGS.join(),
    );
    assert.deepEqual(problems, [], file);
  }
});

test('an example plays beside its code, and saves only after consent', async (t) => {
  const { page, problems } = await open(t, addressOf('docs/privacy.md'));
  const frame = await (await page.$('.example iframe')).contentFrame();
  await frame.waitForSelector('game-2048 >>> [part~=board]');
  await frame.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1);
  const [code, game] = await page.$$eval('.example > *', (all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );
  assert.ok(code.right <= game.left && code.top === game.top);

  await playUntilScore(frame, 'game-2048');
  assert.equal(await frame.evaluate(() => localStorage.length), 0);
  await frame.click('#consent');
  await frame.waitForFunction(() => localStorage.length > 0);
  assert.deepEqual(problems, []);
});

test('search finds a page from a page in a folder', async (t) => {
  const { page, problems } = await open(t, addressOf('docs/games/mine-field.md'));
  await page.locator('pagefind-modal-trigger button').click();
  await page.locator('pagefind-modal input').fill('consent banner');
  const result = await page.waitForSelector('pagefind-modal a[href$="privacy.html"]');
  assert.equal(await result.evaluate(({ href }) => href), addressOf('docs/privacy.md'));
  assert.deepEqual(problems, []);
});

test('on a phone no page scrolls sideways, and the menu folds away', async (t) => {
  const { page } = await open(t, undefined, 320);
  // The examples' frames keep their width without their games, which are slow to load.
  const session = await page.createCDPSession();
  await session.send('Network.enable');
  await session.send('Network.setBlockedURLs', { urls: ['*/tile-arcade.js'] });
  for (const source of sources()) {
    await page.goto(addressOf(source));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, source);
  }
  const link = await page.$('#all-pages a');
  assert.equal(await link.isVisible(), false);
  await page.click('[aria-controls=all-pages]');
  assert.equal(await link.isVisible(), true);
});

for (const value of ['light', 'dark']) {
  test(`axe finds no fault in the ${value} look`, async (t) => {
    const { page } = await open(t, addressOf('docs/privacy.md'));
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}

for (const [name, isPublished] of [
  ['beside the one file that it names', false],
  ['on any site, once there is a homepage', true],
]) {
  test(`the README's first snippet plays ${name}`, async (t) => {
    const readme = readmeFor(readFileSync('README.md', 'utf8'), isPublished ? site.home : null);
    const [, snippet] = /```html\n(.+?)```/s.exec(readme);
    const files = isPublished ? {} : { '/game-2048.js': readFileSync('dist/game-2048.js') };
    const blog = await serve('docs', { '/index.html': `<!doctype html>${snippet}`, ...files });
    t.after(blog.close);
    const { page, problems } = await open(t, `${blog.url}/`);
    await playUntilScore(page, 'game-2048');
    assert.deepEqual(problems, []);
  });
}
