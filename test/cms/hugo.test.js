import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { hugoShortcode } from '../../demo/builder/snippets.ts';
import { writeFiles } from '../../scripts/build/web/output.js';
import { buildContest, playContest } from '../demo/contest.js';
import { hubIn, playGamesPage, TYPED_HUB } from '../demo/games-page.js';
import {
  buildSnippet,
  buildStartingPoint,
  playBuiltGame,
  serveSite,
  showsPictures,
} from '../demo/site.js';
import { CASES } from '../integrations/cases.js';
import { gamesIn, scriptsIn, speaks, TAGS } from '../integrations/games.js';
import { unzip } from '../integrations/unzip.js';
import { temporaryFolder } from '../leaderboard/support/databases.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { startContestBoard } from './support/leaderboard.js';

let browser;

before(async () => {
  browser = await launchChromium();
});

after(() => browser?.close());

/** Builds a site of one post, under the sub-path /blog/, with the zip unpacked in its root. */
function buildSite(t, markdown, config = '') {
  const folder = unzip('dist/tile-arcade-hugo.zip');
  t.after(folder.remove);
  writeFiles(folder.path, {
    'hugo.toml': `baseURL = 'https://example.invalid/blog/'\ndisableKinds = ['taxonomy', 'term']\n${config}`,
    'content/post.md': `---\ntitle: Post\n---\n${markdown}`,
    'layouts/_default/single.html': '<!doctype html><meta charset="utf-8">{{ .Content }}',
    'layouts/_default/list.html': '<!doctype html>',
    'layouts/_default/rss.xml': '{{ range site.RegularPages }}{{ .Content }}{{ end }}',
  });
  const { error, status, stdout, stderr } = spawnSync('hugo', ['--destination', 'public/blog'], {
    cwd: folder.path,
    encoding: 'utf8',
  });
  assert.ifError(error && new Error('Hugo was not found. On Debian: apt-get install hugo'));
  return { ...folder, built: status === 0, output: stdout + stderr };
}

/** An empty site, whose address a leaderboard must know before the post can be written. */
async function reserveSite(t) {
  const folder = temporaryFolder();
  const { url, close } = await serve(folder);
  t.after(close);
  t.after(() => rmSync(folder, { recursive: true }));
  return { folder, url };
}

async function openPost(t, site) {
  assert.ok(site.built, site.output);
  const server = await serve(`${site.path}/public`);
  t.after(server.close);
  const visit = await openPage(browser, `${server.url}/blog/post/`);
  t.after(visit.close);
  return visit;
}

test("the builder's snippet plays, and only its game is published", async (t) => {
  const demo = await serveSite();
  const site = buildSite(t, await buildSnippet(browser, demo, 'hugo').finally(demo.close));
  const { page, problems } = await openPost(t, site);
  await playBuiltGame(page);
  assert.deepEqual(await scriptsIn(page), ['game-2048']);
  const published = readdirSync(`${site.path}/public/blog/tile-arcade`);
  assert.deepEqual(
    published.map((file) => file.replace(/\.\w+\./, '.')),
    ['game-2048.js', 'tile-arcade.css'],
  );
  assert.deepEqual(problems, []);
  assert.doesNotMatch(site.output, /WARN/);
});

test("the builder's contest plays, in its language, and is ranked", async (t) => {
  const [demo, blog] = await Promise.all([serveSite(), reserveSite(t)]);
  const board = await startContestBoard(t, blog.url);
  const site = buildSite(
    t,
    await buildContest(browser, demo, 'hugo', { board }).finally(demo.close),
  );
  assert.doesNotMatch(site.output, /WARN/);
  cpSync(`${site.path}/public`, blog.folder, { recursive: true });
  const { page, problems, close } = await openPage(browser, `${blog.url}/blog/post/`);
  await playContest(page, board);
  assert.deepEqual(problems, []);
  await close();
});

test("the builder's picture 2048 shows its pictures with the builder's server off", async (t) => {
  const site = buildSite(t, await buildStartingPoint(browser, 'pictures', 'hugo'));
  const { page, problems } = await openPost(t, site);
  await showsPictures(page);
  assert.deepEqual(problems, []);
});

test("the builder's games page plays", async (t) => {
  const site = buildSite(t, await buildStartingPoint(browser, 'hub', 'hugo'));
  const { page, problems } = await openPost(t, site);
  await playGamesPage(page);
  assert.deepEqual(problems, []);
  assert.doesNotMatch(site.output, /WARN/);
});

test('a games page reads its settings as on the other platforms', async (t) => {
  const { page } = await openPost(t, buildSite(t, hugoShortcode(TYPED_HUB.game, TYPED_HUB.pairs)));
  assert.deepEqual(await hubIn(page), TYPED_HUB.expected);
  assert.deepEqual(await scriptsIn(page), ['game-2048', 'mine-field', 'game-daily']);
});

test("a game speaks the site's language, however the site names it", async (t) => {
  for (const [config, language] of [
    [`languageCode = 'de-AT'`, 'de'],
    [`defaultContentLanguage = 'de'\nlanguageCode = 'en-us'`, 'de'],
    [`defaultContentLanguage = 'zh'\nlanguageCode = 'zh-TW'`, 'zh-Hant'],
  ]) {
    const { page } = await openPost(t, buildSite(t, '{{< tile-arcade 2048 >}}', config));
    assert.deepEqual(await scriptsIn(page), ['game-2048', language]);
    await speaks(page, 'game-2048', language);
  }
});

test('a bare number that loses its zeros gets a warning, and no other does', (t) => {
  const { built, output } = buildSite(
    t,
    ['accent=001122', 'seed=007', 'seed=42 size=05 text="001122" board=112233']
      .map((values) => `{{< tile-arcade game=2048 ${values} >}}`)
      .join('\n'),
  );
  const warnings = output.split('\n').filter((line) => line.includes('post.md'));
  assert.ok(built);
  assert.equal(warnings.length, 2, output);
  assert.match(output, /post.md:4.*Write accent="001122"/);
  assert.match(output, /post.md:5.*Write seed="007"/);
});

test('the shortcode reads settings as the other platforms do', async (t) => {
  const site = buildSite(t, CASES.map(({ game, pairs }) => hugoShortcode(game, pairs)).join('\n'));
  const games = await gamesIn((await openPost(t, site)).page);
  for (const [index, { name, expected, leftOut }] of CASES.entries()) {
    await t.test(name, () => {
      assert.deepEqual(games[index], expected);
      const warnings = site.output
        .split('\n')
        .filter((line) => line.includes(`post.md:${index + 4}:`));
      assert.equal(warnings.length, leftOut.length);
      for (const setting of leftOut) assert.ok(warnings.some((line) => line.includes(setting)));
    });
  }
});

test('values may be bare or in curly quotes, and so may the game and its switches', async (t) => {
  const site = buildSite(
    t,
    '{{< tile-arcade game=“game-2048” size=5 undo=false theme=“dark” >}} {{< tile-arcade 2048 sound >}}',
  );
  const games = await gamesIn((await openPost(t, site)).page);
  assert.deepEqual(
    games.map(({ attributes }) => attributes),
    [{ size: '5', undo: 'false', theme: 'dark' }, { sound: '' }],
  );
});

test('an unknown or missing game stops the build, with the place and the known games', (t) => {
  const { built, output } = buildSite(t, '{{< tile-arcade game="chess" >}}\n{{< tile-arcade >}}');
  assert.equal(built, false);
  assert.match(output, RegExp(`post.md:4.*no game "chess". The games are ${TAGS.join(', ')}`));
  assert.match(output, /post.md:5.*No game is named/);
});

test('a feed gets a link to the post', (t) => {
  const feed = buildSite(t, '{{< tile-arcade game="mine-field" >}}').read('public/blog/index.xml');
  assert.equal(
    feed.trim(),
    '<p><a href="https://example.invalid/blog/post/">Play Mines on the site</a></p>',
  );
});
