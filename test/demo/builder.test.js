import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inlineHtml } from '../../demo/builder/snippets.ts';
import { gamesIn, playUntilScore, speaks, TAGS, textOf } from '../integrations/games.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { waitForPart } from '../support/wait-for-part.js';
import { buildContest, designContest, playContest } from './contest.js';
import { openPuzzle } from './games-page.js';
import {
  buildSnippet,
  download,
  paste,
  pick,
  playBuiltGame,
  serveSite,
  snippetIn,
} from './site.js';

let browser, site;
const pages = {};

before(async () => {
  [browser, site] = await Promise.all([launchChromium(), serveSite(pages)]);
});

after(async () => {
  await browser?.close();
  site?.close();
});

function openPost(snippet) {
  pages['/blog/post.html'] = `<!doctype html><meta charset="utf-8">${snippet}<p>The end</p>`;
  return openPage(browser, `${site.url}/blog/post.html`);
}

// The WordPress and Hugo snippets are pasted and played in test/cms.
for (const [platform, address] of [['html', '/uploads/'], ['inline'], ['iframe', '/site']]) {
  test(`the ${platform} snippet plays where it is pasted`, async () => {
    pages['/uploads/game-2048.js'] = readFileSync('dist/site/game-2048.js');
    const { page, problems, close } = await openPost(
      await buildSnippet(browser, site, platform, address),
    );
    await page.waitForSelector('body > p::-p-text(The end)');
    await playBuiltGame(
      platform === 'iframe' ? await (await page.waitForSelector('iframe')).contentFrame() : page,
    );
    // Desktop Linux has no share sheet to allow.
    assert.deepEqual(
      problems.filter((text) => !text.includes('web-share')),
      [],
    );
    await close();
  });
}

for (const [platform, address] of [
  ['html', '/site'],
  ['iframe', '/site'],
]) {
  test(`the ${platform} snippet brings a goal, the extras and the language`, async () => {
    const { page, close } = await openPost(
      await buildContest(browser, site, platform, { address }),
    );
    await playContest((await (await page.$('iframe'))?.contentFrame()) ?? page);
    await close();
  });
}

function temporaryFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/tile-arcade-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('the HTML snippet plays from disk, beside the download', async (t) => {
  const folder = temporaryFolder(t);
  const { page, close } = await openPage(browser, site.home);
  writeFileSync(`${folder}/post.html`, await snippetIn(page));
  writeFileSync(`${folder}/game-2048.js`, readFileSync('dist/site/game-2048.js'));
  await page.goto(pathToFileURL(`${folder}/post.html`).href);
  assert.equal((await playUntilScore(page, 'game-2048')).game, 'game-2048');
  await close();
});

test('the one HTML file plays from disk, and holds the licences', async (t) => {
  const { page, problems, close } = await openPage(browser, site.home);
  await designContest(page);
  const file = `${temporaryFolder(t)}/game-2048.html`;
  const { name, bytes } = await download(page, '#download');
  assert.equal(name, 'game-2048.html');
  writeFileSync(file, bytes);
  assert.match(readFileSync(file, 'utf8'), /Redistribution and use in source and binary forms/);
  await page.goto(pathToFileURL(file).href);
  await playContest(page);
  assert.deepEqual(problems, []);
  await close();
});

test("an expert field's frame shows every column, in the look and language of the page", async () => {
  const { page, close } = await openPage(
    browser,
    `${site.home}#builder;game=mine-field;mine-field.difficulty=expert;for=iframe;iframe-address=/site`,
  );
  pages['/blog/dark.html'] =
    `<!doctype html><html lang="zh-CN" style="color-scheme: dark; background: #123">
    <body style="margin: 0">${await snippetIn(page)}`;
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(`${site.url}/blog/dark.html`);
  const frame = await (await page.waitForSelector('iframe')).contentFrame();
  await speaks(frame, 'mine-field', 'zh');
  const lastCell = await waitForPart(frame, 'mine-field >>> [data-row="15"][data-col="29"]');
  const [cell, box] = [await lastCell.boundingBox(), await (await page.$('iframe')).boundingBox()];
  assert.ok(cell.x + cell.width <= box.width && cell.y + cell.height <= box.height);
  assert.ok(cell.width >= 24, `A cell is ${cell.width} px wide.`);
  const pixelAt = (x) => page.screenshot({ clip: { x, y: 0, width: 1, height: 1 } });
  assert.deepEqual(await pixelAt(0), await pixelAt(1199));
  await close();
});

test("a choice in the preview's own menu goes into the form and the snippet", async () => {
  const { page, close } = await openPage(
    browser,
    `${site.home}#builder;game=mine-field;for=wordpress`,
  );
  const choose = async (part, value, expected) => {
    await (await waitForPart(page, `#preview >>> [part=${part}]`)).select(value);
    await page.waitForFunction(
      (it) => document.querySelector('#snippet').value === it,
      {},
      expected,
    );
  };
  await choose('difficulty', 'expert', '[tile-arcade game="mine-field" difficulty="expert"]');
  await page.select('#setting-difficulty', '');
  assert.equal(await page.$eval('#preview mine-field', (game) => game.cols), 9);
  await pick(page, 'game', 'tetris-board');
  await choose('mode', 'sprint', '[tile-arcade game="tetris-board" mode="modern" line-goal="40"]');
  await close();
});

test('the work outlasts another game, a reload and Back, and travels in the address', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  await page.click('nav [href="#builder"]');
  await pick(page, 'platform', 'hugo');
  await pick(page, 'game', 'mine-field');
  await paste(page, '#setting-rows', '12');
  await page.click('nav [href="#downloads"]');
  await page.click('#setting-race');
  const expected = '{{< tile-arcade game="mine-field" rows="12" race="on" >}}';
  const steps = [
    () => pick(page, 'game', 'game-2048').then(() => pick(page, 'game', 'mine-field')),
    () => page.goBack().then(() => page.waitForFunction(() => location.hash.includes('race'))),
    () => page.reload(),
    () => page.goto(`${site.home}replay.html`).then(() => page.goBack()),
    (address = page.url()) => page.goto('about:blank').then(() => page.goto(address)),
  ];
  for (const step of steps) {
    await step();
    assert.equal(await snippetIn(page), expected);
    assert.equal(await page.$eval('[name=game]:checked', ({ value }) => value), 'mine-field');
    assert.equal(await page.$eval('#setting-rows', ({ value }) => value), '12');
  }
  assert.deepEqual(problems, []);
  await close();
});

test('each starting point gives a whole design, and the work that it replaced can come back', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  const preview = async () => (await gamesIn(page, '#preview'))[0];
  await page.click('#start-daily');
  assert.equal(await page.$eval('#preview game-daily', (daily) => daily.number), 1);
  await page.click('#start-contest');
  assert.equal(await page.$eval('#preview game-race tetris-board', (game) => game.timeLimit), 120);
  const contest = await preview();
  await page.click('#start-pictures');
  const widths = await page.$$eval('.thumbnails img', (pictures) =>
    Promise.all(pictures.map((it) => it.decode().then(() => it.naturalWidth > 0))),
  );
  assert.deepEqual(widths, Array(11).fill(true));
  assert.equal(await page.$eval('#preview game-2048', (game) => game.images.length), 11);
  await page.click('#undo');
  assert.deepEqual(await preview(), contest);
  assert.deepEqual(problems, []);
  await close();
});

test('an inline script may hold the text that ends a script', async () => {
  const text = '<!--<script></SCRIPT>';
  const bundle = `window.kept = "${text}"`;
  const { page, close } = await openPost(
    inlineHtml([{ tag: 'game-2048', attributes: {}, styles: {} }], [bundle]),
  );
  assert.equal(await page.evaluate(() => window.kept), text);
  await close();
});

test('it has a field for each attribute and custom property in the manifest', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const declarations = modules.flatMap((module) => module.declarations);
  for (const tag of TAGS) {
    const { attributes, cssProperties } = declarations.find(({ tagName }) => tagName === tag);
    await pick(page, 'game', tag);
    await waitForPart(page, `#preview ${tag} >>> [part~=board]`);
    const ids = await page.$$eval('.options [id]', (fields) => fields.map(({ id }) => id));
    const wanted = [...attributes, ...cssProperties]
      .map(({ name }) => name.replace('--tile-arcade-', ''))
      .map((name) => (name.includes('<') ? `family-${name.split('<')[0]}` : `setting-${name}`));
    assert.deepEqual(
      wanted.filter((id) => !ids.includes(id)),
      [],
    );
  }
  assert.deepEqual(problems, []);
  await close();
});

test('the preview follows the form, and a new colour does not end its game', async () => {
  const { page, close } = await openPage(browser, site.home);
  const preview = (read) => page.$eval('#preview game-2048', read);
  await paste(page, '#setting-size', '6');
  assert.equal(await preview((game) => game.state.grid.length), 6);
  const { score } = await playUntilScore(page, '#preview game-2048');
  await paste(page, '#setting-background', '102030');
  assert.equal(await preview((game) => game.score), score);
  const frame = await page.$('#preview game-2048 >>> [part~=frame]');
  assert.equal(
    await frame.evaluate((it) => getComputedStyle(it).backgroundColor),
    'rgb(16, 32, 48)',
  );
  await paste(page, '#setting-size', '');
  assert.equal(await preview((game) => game.state.grid.length), 4);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  await close();
});

test('a value that cannot be used is named, and stays out of the snippet', async () => {
  const { page, close } = await openPage(browser, site.home);
  await paste(page, '#setting-size', '99');
  assert.match(await textOf(page, '#setting-size-help'), /size="99".*from 3 to 8/);
  await paste(page, '#setting-accent', 'url(/seen.png)');
  assert.match(await textOf(page, '.problems'), /accent="url.*" is not a plain CSS colour/);
  await paste(page, '#setting-board', 'rgb(300 x)');
  assert.match(await textOf(page, '.problems'), /board="rgb\(300 x\)" is not a plain CSS colour/);
  await paste(page, '#setting-text', 'c00');
  assert.equal(await page.$eval('[aria-label="Pick: Text"]', ({ value }) => value), '#cc0000');
  await pick(page, 'platform', 'wordpress');
  assert.equal(await snippetIn(page), '[tile-arcade game="game-2048" text="c00"]');
  await pick(page, 'game', 'mine-field');
  await paste(page, '#setting-rows', '500');
  assert.match(await textOf(page, '.problems'), /rows="500".*from 2 to 100/);
  assert.equal(await snippetIn(page), '[tile-arcade game="mine-field" text="c00"]');
  await close();
});

test('the copy button puts the snippet on the clipboard', async () => {
  const { page, close } = await openPage(browser, site.home);
  await page
    .browserContext()
    .overridePermissions(site.url, ['clipboard-read', 'clipboard-sanitized-write']);
  const snippet = await snippetIn(page);
  await page.click('#copy');
  await page.waitForSelector('.output [role=status]::-p-text(Copied)');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), snippet);
  await close();
});

test('opened from disk, it says why it cannot make the inline snippet', async () => {
  const { page, close } = await openPage(browser, pathToFileURL('dist/site/index.html').href);
  assert.match(await snippetIn(page), /<game-2048>/);
  await pick(page, 'platform', 'inline');
  await page.waitForSelector('.output [role=status]::-p-text(needs the site on a server)');
  await close();
});

test('Back brings back the work that a starting point or Clear replaced', async () => {
  const own = '[tile-arcade game="game-2048" size="5" accent="teal"]';
  const { page, close } = await openPage(
    browser,
    `${site.home}#builder;game-2048.size=5;accent=teal;for=wordpress`,
  );
  const goBack = () =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('hashchange', resolve, { once: true });
          history.back();
        }),
    );
  for (const [clicks, replace] of [
    [2, () => page.click('#start-daily').then(() => page.click('#start-contest'))],
    [1, () => page.click('#start-pictures').then(() => page.reload())],
    [1, () => page.click('#start-daily', { count: 2 })],
    [1, () => page.click('#clear', { count: 2 })],
  ]) {
    await replace();
    assert.notEqual(await snippetIn(page), own);
    for (let click = 0; click < clicks; click++) await goBack();
    assert.equal(await snippetIn(page), own);
  }
  await page.click('#clear', { count: 2 });
  await page.click('#start-daily');
  await goBack();
  assert.equal(await snippetIn(page), own);
  await page.click('#clear', { count: 2 });
  await page.click('#undo');
  assert.equal(await snippetIn(page), own);
  await close();
});

test('too many mines are named beside the field, typed or in the address', async () => {
  const { page, problems, close } = await openPage(
    browser,
    `${site.home}#builder;game=mine-field;mine-field.rows=5;mine-field.cols=5;for=wordpress`,
  );
  await page.type('#setting-mines', '30');
  for (let visit = 0; visit < 2; visit++) {
    assert.match(await textOf(page, '#setting-mines-help'), /5 × 5 cells take 1 to 24 mines/);
    assert.equal(await snippetIn(page), '[tile-arcade game="mine-field" rows="5" cols="5"]');
    await page.reload();
  }
  assert.deepEqual(problems, []);
  await close();
});

test('it warns of what readers could not read or reach', async () => {
  const { page, close } = await openPage(browser, site.home);
  for (const [draft, expected] of [
    ['theme=dark;background=white;text=eee', /hard to read/],
    ['theme=dark;text=black', /hard to read/],
    ['theme=auto;text=black', /hard to read on a light screen or on a dark one/],
    ['theme=dark;background=white;text=black', /^$/],
    [`game-2048.images=${site.home}icon.svg`, /Readers can't reach http:.*icon.svg/],
    [`game-2048.leaderboard=${site.url}/boards/a`, /Readers can't reach http:.*boards/],
    [`game=game-hub;${TAGS.map((tag) => `game-hub.${tag}=off`).join(';')}`, /games page is empty/],
  ]) {
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener('hashchange', resolve, { once: true });
          location.hash = hash;
        }),
      `builder;${draft}`,
    );
    await snippetIn(page);
    for (const panel of ['.options', '.output']) {
      const texts = await page.$$eval(`${panel} .warning`, (all) =>
        all.map((it) => it.textContent),
      );
      assert.match(texts.join(), expected, draft);
    }
  }
  await close();
});

test("the preview asks no leaderboard, and a frame's snippet says what the server needs", async () => {
  const { page, close } = await openPage(browser, site.home);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await paste(page, '#setting-leaderboard', `${site.url}/boards/a`);
  await pick(page, 'platform', 'iframe');
  await paste(page, '#address', 'games.example/arcade');
  await playUntilScore(page, '#preview game-2048');
  assert.match(
    await snippetIn(page),
    /src="https:..games.example.arcade.embed.html\?.*leaderboard=/,
  );
  assert.match(await textOf(page, '.output'), /origin, https:..games.example, among its origins/);
  assert.deepEqual(
    asked.filter((address) => address.includes('/boards/')),
    [],
  );

  await paste(page, '#address', 'C:\\site');
  assert.match(await textOf(page, '#address-help'), /not an address on the web/);
  assert.equal(await page.$('#copy:enabled'), null);
  await close();
});

test("a picture's name may have a space, and a daily's seed is named", async () => {
  const { page, close } = await openPage(browser, `${site.home}#builder;daily=on;seed=a;for=hugo`);
  await paste(page, '#setting-images', 'my cat.png\ndog.png');
  assert.equal(
    await snippetIn(page),
    '{{< tile-arcade game="game-2048" daily="on" images="my%20cat.png dog.png" >}}',
  );
  assert.match(await textOf(page, '.problems'), /seed does nothing while daily is on/);
  await close();
});

test('on a phone, the game is in view while its colours are chosen', async () => {
  const { page, close } = await openPage(browser);
  await page.setViewport({ width: 360, height: 640 });
  await page.goto(site.home);
  await paste(page, '#setting-text', 'navy');
  const frame = await waitForPart(page, '.sample game-2048 >>> [part~=frame]');
  assert.equal(await frame.evaluate((it) => getComputedStyle(it).color), 'rgb(0, 0, 128)');
  const [game, field] = [
    await frame.boundingBox(),
    await (await page.$('#setting-text')).boundingBox(),
  ];
  assert.ok(game.y >= 0 && game.y + game.height <= field.y && field.y + field.height <= 640);
  await close();
});

test("a games page's puzzles can be set and left out, and opening one in the preview loses no work", async () => {
  const { page, problems, close } = await openPage(
    browser,
    `${site.home}#builder;game=hub;for=wordpress`,
  );
  await page.click('#setting-white-tiles');
  await paste(page, '#setting-game-2048-size', '99');
  assert.match(await textOf(page, '#setting-game-2048-size-help'), /from 3 to 8/);
  await page.select('#setting-mine-field-difficulty', 'expert');
  const expected = '[tile-arcade game="game-hub" white-tiles="off" mine-field-difficulty="expert"]';
  await openPuzzle(page, 'mine-field', '#preview game-hub');
  await page.reload();
  assert.equal(await snippetIn(page), expected);
  assert.equal(await page.$eval('#daily game-hub', (hub) => hub.puzzle), null);
  assert.deepEqual(problems, []);
  await close();
});
