// What the builder hands out is used on other origins, after the builder's server has stopped.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { unzipSync } from 'fflate';
import { bundleScript, under } from '../../scripts/build/web/output.js';
import { catalogue, LAST_MOVE, playUntilScore, speaks } from '../integrations/games.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';
import { openPuzzle, playGamesPage } from './games-page.js';
import { download, paste, pick, serveSite, showsPictures, snippetIn } from './site.js';

let browser;

before(async () => {
  browser = await launchChromium();
});

after(() => browser?.close());

/** A site that has nothing but what the test puts in its `files`. */
async function emptySite(t) {
  const files = {};
  const { url, close } = await serve('no-such-folder', files);
  t.after(close);
  return { url, files };
}

/** Opens a draft in the builder, lets `take` use it, and stops the builder's server. */
async function fromBuilder(draft, take, pages) {
  const site = await serveSite(pages);
  const { page, close } = await openPage(browser, `${site.home}#builder;${draft}`);
  return take(page).finally(close).finally(site.close);
}

/** Uploads the builder's zip to a folder of `host`, and gives the snippet and the zip's paths. */
async function upload(page, host, folder) {
  const snippet = await snippetIn(page);
  const files = unzipSync((await download(page, '#download-files')).bytes);
  Object.assign(host.files, under(folder, files));
  return { snippet, paths: Object.keys(files) };
}

async function openArticle(t, blog, snippet, { address = '/2027/post.html', height = 650 } = {}) {
  blog.files['/2027/post.html'] = `<!doctype html><meta charset="utf-8">${snippet}`;
  const { page, problems, close } = await openPage(browser);
  t.after(close);
  await page.setViewport({ width: 800, height });
  await page.goto(blog.url + address);
  const frame = (await (await page.$('iframe'))?.contentFrame()) ?? page;
  // Desktop Linux has no share sheet to allow.
  return { page, frame, faults: () => problems.filter((text) => !text.includes('web-share')) };
}

const startPictures = async (page, platform) => {
  await page.click('#start-pictures');
  await page.select('#setting-lang', 'de');
  await page.click('#setting-daily');
  await pick(page, 'platform', platform);
};

async function playPictures({ frame, faults }) {
  await showsPictures(frame);
  await speaks(frame, 'game-2048', 'de');
  assert.deepEqual(await frame.$eval('game-2048', (game) => game.labels), []);
  await playUntilScore(frame, 'game-2048');
  assert.deepEqual(faults(), []);
}

const SCRIPTS = ['lang/de.js', 'game-daily.js', 'game-2048.js'];
const LICENCES = ['LICENSE.txt', 'THIRD-PARTY-LICENSES.txt'];

for (const [platform, folder, own] of [
  ['html', '/2027', []],
  ['iframe', '/tile-arcade', ['embed.html', 'embed.js', 'embed-parent.js']],
]) {
  test(`the ${platform} snippet comes with a zip of exactly its files, and says where they go`, async (t) => {
    const blog = await emptySite(t);
    const { snippet, paths } = await fromBuilder('', async (page) => {
      await startPictures(page, platform);
      const steps = await page.$eval('.steps', (it) => it.textContent);
      assert.match(steps, platform === 'html' ? /the folder of your page/ : /folder .tile-arcade/);
      return upload(page, blog, folder);
    });
    assert.doesNotMatch(snippet, /127\.0\.0\.1/);
    const pictures = paths.filter((path) => path.startsWith('pictures/'));
    assert.equal(pictures.length, 11);
    assert.deepEqual(paths, [...own, ...SCRIPTS, ...pictures, ...LICENCES]);
    await playPictures(await openArticle(t, blog, snippet));
  });

  test(`with a homepage, the ${platform} snippet works as it is pasted`, async (t) => {
    const [published, blog] = [await serveSite(), await emptySite(t)];
    t.after(published.close);
    const data = { catalogue, sizes: {}, homepage: published.home };
    const pages = { '/site/front-page.js': await bundleScript('demo/front-page.ts', data) };
    const take = async (page) => {
      await startPictures(page, platform);
      assert.equal(await page.$('#download-files'), null);
      return snippetIn(page);
    };
    await playPictures(await openArticle(t, blog, await fromBuilder('', take, pages)));
  });
}

test('the inline snippet and the one file hold their pictures', async (t) => {
  const both = await fromBuilder('', async (page) => {
    await startPictures(page, 'inline');
    return [await snippetIn(page), `${(await download(page, '#download')).bytes}`];
  });
  for (const html of both) await playPictures(await openArticle(t, await emptySite(t), html));
});

test('the one file names a picture that it could not hold', async () => {
  await fromBuilder('game-2048.images=icon.svg+lost.png', async (page) => {
    const [element] = /<game-2048.*/.exec((await download(page, '#download')).bytes);
    assert.match(element, /images="data:\S+ lost.png"/);
    await page.waitForSelector('.output [role=status]::-p-text(their addresses: lost.png)');
  });
});

/** An iframe's snippet whose files are on a host of their own. */
async function frameOnAnotherSite(t, draft) {
  const host = await emptySite(t);
  const { snippet } = await fromBuilder(`for=iframe;${draft}`, async (page) => {
    await paste(page, '#address', `${host.url.replace('http://127.0.0.1', 'localhost')}/games`);
    return upload(page, host, '/games');
  });
  return snippet;
}

const holdsItsContent = (frame) =>
  frame.waitForFunction(
    () =>
      Math.abs(document.querySelector('main').getBoundingClientRect().height - innerHeight) <= 2,
  );

const CONTEST = 'game=tetris-board;tetris-board.mode=modern;time-limit=2m;race=on';

for (const [name, draft, tag] of [
  ['contest', CONTEST, 'tetris-board'],
  ['daily', 'game=mine-field;daily=on;stats=on', 'mine-field'],
]) {
  test(`the ${name}'s frame fits its content and a low screen, with its script and without`, async (t) => {
    const snippet = await frameOnAnotherSite(t, draft);
    for (const html of [snippet, snippet.replace(/<script.*/, '')]) {
      const { page, frame, faults } = await openArticle(t, await emptySite(t), html, {
        height: 560,
      });
      await waitForPart(frame, `${tag} >>> [part~=board]`);
      if (html === snippet) await holdsItsContent(frame);
      else assert.ok(await page.$eval('iframe', (it) => it.offsetHeight <= innerHeight));
      await frame.waitForFunction(
        (tag) =>
          document.querySelector(tag).getBoundingClientRect().bottom <=
          Math.min(innerHeight, 560) + 1,
        {},
        tag,
      );
      assert.deepEqual(faults(), []);
    }
  });
}

test('a game alone grows with the window, and its frame with it', async (t) => {
  const snippet = await frameOnAnotherSite(t, 'game=game-2048');
  const { page, frame } = await openArticle(t, await emptySite(t), snippet, { height: 450 });
  const isHigh = (least, most) =>
    frame.waitForFunction(
      (least, most) => innerHeight >= least && innerHeight <= most,
      {},
      least,
      most,
    );
  await isHigh(450, 452);
  await page.setViewport({ width: 800, height: 1000 });
  await isHigh(550, 700);
  await holdsItsContent(frame);
});

test('a frame grows to show a result', async (t) => {
  const snippet = await frameOnAnotherSite(t, `daily=on;game-2048.position=${LAST_MOVE}`);
  const { page, frame } = await openArticle(t, await emptySite(t), snippet);
  await (await waitForPart(frame, 'game-2048 >>> [part~=board]')).click();
  await page.keyboard.press('ArrowLeft');
  await waitForPart(frame, 'game-daily >>> [part~=result]');
  await holdsItsContent(frame);
});

async function finishInFrame({ page, frame }) {
  await (await waitForPart(frame, 'game-2048 >>> [part~=board]')).click();
  await page.keyboard.press('ArrowLeft');
  await frame.waitForFunction(() => document.querySelector('game-2048').status === 'over');
}

test('a daily in a frame on another site shares the article, with the script and without', async (t) => {
  const blog = await emptySite(t);
  const article = `${blog.url}/2027/post.html`;
  for (const choice of ['', `;no-script=on;share-url=${article}`]) {
    const snippet = await frameOnAnotherSite(
      t,
      `daily=on;game-2048.position=${LAST_MOVE}${choice}`,
    );
    assert.equal(snippet.includes('<script'), !choice);
    const visit = await openArticle(t, blog, snippet, { address: '/2027/post.html?mc_eid=reader' });
    await finishInFrame(visit);
    const text = await visit.frame.$eval('game-daily', (daily) => daily.shareText);
    assert.equal(text.split('\n').at(-1), article);
  }
});

for (const platform of ['html', 'inline', 'iframe']) {
  test(`the games page plays from its ${platform} snippet`, async (t) => {
    const blog = await emptySite(t);
    const { snippet } = await fromBuilder(
      `for=${platform};${platform}-address=/games`,
      async (page) => {
        await page.click('#start-hub');
        return platform === 'inline'
          ? { snippet: await snippetIn(page) }
          : upload(page, blog, '/games');
      },
    );
    const { frame, faults } = await openArticle(t, blog, snippet);
    await playGamesPage(frame);
    if (platform === 'html') assert.match(snippet, /^<link [^>]*"\/games\/tile-arcade.css">/);
    assert.deepEqual(faults(), []);
  });
}

test("a link shared from a games page in another site's frame opens that puzzle in the article", async (t) => {
  const blog = await emptySite(t);
  const snippet = await frameOnAnotherSite(t, 'game=game-hub;game-hub.game-2048-move-limit=1');
  const { page, frame } = await openArticle(t, blog, snippet, {
    address: '/2027/post.html#puzzle=mine-field',
  });
  await waitForPart(frame, 'mine-field >>> [part~=board]');
  await (await waitForPart(frame, 'game-hub >>> [part~=back-button]')).click();
  await openPuzzle(frame, 'game-2048');
  await frame.focus('game-2048');
  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  const text = await frame.waitForFunction(() => document.querySelector('game-daily').shareText);
  assert.equal(
    (await text.jsonValue()).split('\n').at(-1),
    `${blog.url}/2027/post.html#puzzle=game-2048`,
  );
  await holdsItsContent(frame);
});
