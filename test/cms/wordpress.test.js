import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, before, test } from 'node:test';
import { wordPressShortcode } from '../../demo/builder/snippets.ts';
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
import {
  catalogue,
  gamesIn,
  partSays,
  playUntilScore,
  scriptsIn,
  speaks,
  TAGS,
  textOf,
} from '../integrations/games.js';
import { unzip } from '../integrations/unzip.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { waitForPart } from '../support/wait-for-part.js';
import {
  canvasOf,
  clickThrough,
  logIn,
  newPost,
  pasteText,
  publish,
  sidebarField,
  update,
} from './support/editor.js';
import { startContestBoard } from './support/leaderboard.js';
import { startWordPress } from './support/wordpress.js';

let browser, wordpress, author, visitor;

before(async () => {
  wordpress = await startWordPress();
  browser = await launchChromium();

  const { page, close } = await logIn(browser, wordpress, 'administrator');
  await page.goto(`${wordpress.url}/wp-admin/plugin-install.php?tab=upload`);
  await (await page.$('#pluginzip')).uploadFile('dist/tile-arcade-wordpress.zip');
  await clickThrough(page, '#install-plugin-submit');
  await clickThrough(page, 'a::-p-text(Activate Plugin)');
  await page.waitForSelector('tr.active[data-plugin="tile-arcade/tile-arcade.php"]');
  await close();

  author = (await logIn(browser, wordpress, 'author')).page;
  visitor = await openPage(browser);
});

after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

/** Saves a post through the filters that an Author's posts pass, and gives its address. */
const post = (content) =>
  wordpress.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    echo get_permalink(wp_insert_post(wp_slash(['post_title' => 'Post', 'post_content' => $input, 'post_status' => 'publish'])));`,
    content,
  );

async function visit(address) {
  visitor.problems.length = 0;
  await visitor.page.goto(address);
  return visitor.page;
}

/** A block as the editor stores it. Like the editor, it takes entities for the characters they name. */
function block(game, pairs = []) {
  const settings = Object.fromEntries(
    pairs.map(([name, value]) => [name, value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')]),
  );
  return `<!-- wp:tile-arcade/game ${JSON.stringify({ game, settings }).replace(/--|[>&]/g, (text) => [...text].map((it) => `\\u00${it.charCodeAt(0).toString(16)}`).join(''))} /-->`;
}

test('an Author writes a post with the shortcode and the block, and a visitor plays both', async () => {
  const canvas = await newPost(author, wordpress, 'Two games');
  await author.keyboard.type('[tile-arcade game="game-2048" size="5"]');
  await author.keyboard.press('Enter');
  await author.keyboard.type('/Mines');
  await author.locator('.components-autocomplete__result::-p-text(Mines)').click();

  await (await sidebarField(author, 'Difficulty')).select('intermediate');
  await (await sidebarField(author, 'No guess')).click();
  await (await sidebarField(author, 'Font')).type('"Noto Serif", serif');
  await author.locator('.block-editor-block-inspector button::-p-text(Accent)').click();
  await author.locator('.components-circular-option-picker__option').click();
  await author.keyboard.press('Escape');
  await canvas.waitForFunction(
    () => document.querySelector('mine-field')?.state?.grid.length === 16,
  );
  const [preview] = await gamesIn(canvas);
  assert.match(preview.styles.accent, /^#/);

  const page = await visit(await publish(author));
  assert.deepEqual(await gamesIn(page), [
    { tag: 'game-2048', attributes: { size: '5' }, styles: {} },
    {
      tag: 'mine-field',
      attributes: { difficulty: 'intermediate', 'no-guess': 'off' },
      styles: { font: '"Noto Serif", serif', accent: preview.styles.accent },
    },
  ]);
  for (const tag of ['game-2048', 'mine-field'])
    assert.equal((await playUntilScore(page, tag)).game, tag);
  assert.deepEqual(await scriptsIn(page), ['game-2048', 'mine-field']);
  assert.deepEqual(visitor.problems, []);
});

test("the sidebar offers each game's settings, and the preview also works in an iframed editor", async () => {
  const canvas = await newPost(author, wordpress, 'Every game');
  await author.keyboard.type('/Tile Arcade');
  await author.locator('.components-autocomplete__result').click();
  for (const { tag, settings } of catalogue.games) {
    await (await sidebarField(author, 'Game')).select(tag);
    await waitForPart(canvas, `${tag} >>> [part~=board]`);
    for (const panel of ['Goals and limits', 'More options'])
      await author.locator(`.block-editor-block-inspector button::-p-text(${panel})`).click();
    if (tag === TAGS[0]) await (await sidebarField(author, 'Daily puzzle')).press('Space');
    await canvas.waitForSelector(`game-daily ${tag}`);
    const sidebar = await textOf(author, '.block-editor-block-inspector');
    assert.deepEqual(
      settings.filter(({ label }) => !sidebar.includes(label)),
      [],
    );
  }
  await author
    .locator('.block-editor-post-preview__button-toggle, .editor-preview-dropdown__toggle')
    .click();
  await author.locator('[role^=menuitem]::-p-text(Tablet)').click();
  const tablet = await (await author.waitForSelector('iframe[name=editor-canvas]')).contentFrame();
  await waitForPart(tablet, `${TAGS.at(-1)} >>> [part~=board]`);
  await publish(author);
});

test('a saved block can be edited again, and its colours reset at once', async () => {
  const pairs = Object.entries({ labels: 'R&D, <3', accent: '#c00', board: '#00c' });
  const id = new URL(await post(block('game-2048', pairs))).searchParams.get('p');
  await author.goto(`${wordpress.url}/wp-admin/post.php?action=edit&post=${id}`);
  const canvas = await canvasOf(author);
  await canvas.locator('[data-type="tile-arcade/game"]').click();
  assert.equal(
    await (await sidebarField(author, 'Labels')).evaluate(({ value }) => value),
    'R&D, <3',
  );
  assert.equal((await playUntilScore(canvas, 'game-2048')).game, 'game-2048');
  await author
    .locator('.block-editor-block-inspector .components-tools-panel-header button')
    .click();
  await author.locator('[role=menuitem]::-p-text(Reset all)').click();
  await canvas.waitForFunction(
    () => !document.querySelector('game-2048').style.cssText.includes('--tile-arcade'),
  );
  await update(author);
  await (await sidebarField(author, 'Theme')).select('dark');
  await update(author);
  const games = await gamesIn(await visit(`${wordpress.url}/?p=${id}`));
  assert.deepEqual(games, [
    { tag: 'game-2048', attributes: { labels: 'R&D, <3', theme: 'dark' }, styles: {} },
  ]);
});

test("the builder's snippet, pasted into the editor, plays", async () => {
  const site = await serveSite();
  const snippet = await buildSnippet(browser, site, 'wordpress').finally(site.close);
  await newPost(author, wordpress, 'Pasted');
  await pasteText(author, snippet);
  await playBuiltGame(await visit(await publish(author)));
});

test("the builder's contest, pasted into the editor, plays and is ranked", async (t) => {
  const board = await startContestBoard(t, wordpress.url);
  const site = await serveSite();
  const snippet = await buildContest(browser, site, 'wordpress', { board }).finally(site.close);
  await newPost(author, wordpress, 'Contest');
  await pasteText(author, snippet);
  await playContest(await visit(await publish(author)), board);
  assert.deepEqual(visitor.problems, []);
  assert.ok(await visitor.page.$('script#tile-arcade-game-2048-js'));
});

test('the block takes pictures from the media library, a goal and a daily puzzle', async () => {
  const pictures = JSON.parse(
    await wordpress.php(`
      $add = function ($name) {
        ob_start();
        imagepng(imagecreatetruecolor(8, 8));
        $upload = wp_upload_bits("$name.png", null, ob_get_clean());
        wp_insert_attachment(['post_title' => $name, 'post_mime_type' => 'image/png'], $upload['file']);
        return $upload['url'];
      };
      echo json_encode(array_map($add, ['ant', 'bee']));`),
  );
  const canvas = await newPost(author, wordpress, 'Pictures');
  await author.keyboard.type('/Tile Arcade');
  await author.locator('.components-autocomplete__result').click();
  await author.locator('button::-p-text(Add from the media library)').click();
  await author.locator('#menu-item-browse').click();
  for (const name of ['bee', 'ant'])
    await author.locator(`.attachment[aria-label=${name}]`).click();
  await author.locator('.media-button-select').click();
  await canvas.waitForSelector('game-2048[images]');
  await author.locator('.block-editor-block-inspector button::-p-text(Goals and limits)').click();
  await (await sidebarField(author, 'Time limit')).type('2m');
  await (await sidebarField(author, 'Daily puzzle')).press('Space');
  await (await sidebarField(author, 'Series name')).type('zoo');
  await partSays(canvas, 'game-daily[name=zoo]', 'title', 'Daily');

  assert.deepEqual(await gamesIn(await visit(await publish(author))), [
    {
      tag: 'game-2048',
      attributes: { images: pictures.toReversed().join('\n'), 'time-limit': '2m' },
      styles: {},
      extras: [{ tag: 'game-daily', attributes: { name: 'zoo' }, styles: {} }],
    },
  ]);
  assert.deepEqual(visitor.problems, []);
});

test('on a German site the game is German, and the sidebar takes a translation', async (t) => {
  const texts = { Options: ['Optionen'], Size: ['Größe'] };
  const plugin = unzip('dist/tile-arcade-wordpress.zip');
  t.after(plugin.remove);
  for (const text of Object.keys(texts)) {
    const call = RegExp(`wp.i18n.__\\("${text}", ?"tile-arcade"\\)`);
    assert.ok(call.test(plugin.read('tile-arcade/assets/editor.js')), `Tools can collect ${text}.`);
  }
  const script = createHash('md5').update('assets/editor.js').digest('hex');
  const setLocale = (locale) =>
    wordpress.php(
      `$wpdb->replace($wpdb->options, ['option_name' => 'WPLANG', 'option_value' => $input]);`,
      locale,
    );
  await wordpress.php(
    `wp_mkdir_p(WP_LANG_DIR . '/plugins');
    file_put_contents(WP_LANG_DIR . '/plugins/tile-arcade-de_DE-${script}.json', $input);`,
    JSON.stringify({ locale_data: { messages: { '': { lang: 'de' }, ...texts } } }),
  );
  await setLocale('de_DE');
  t.after(() => setLocale(''));

  const address = await post(block('game-2048'));
  await speaks(await visit(address), 'game-2048', 'de');
  assert.deepEqual(await scriptsIn(visitor.page), ['game-2048', 'de']);
  const id = new URL(address).searchParams.get('p');
  await author.goto(`${wordpress.url}/wp-admin/post.php?action=edit&post=${id}`);
  const canvas = await canvasOf(author);
  await canvas.locator('[data-type="tile-arcade/game"]').click();
  await speaks(canvas, 'game-2048', 'de');
  await sidebarField(author, 'Größe');
  assert.match(await textOf(author, '.block-editor-block-inspector'), /Optionen/);
});

for (const [kind, write] of Object.entries({ shortcode: wordPressShortcode, block })) {
  test(`the ${kind} reads settings as the other platforms do`, async (t) => {
    const address = await post(CASES.map(({ game, pairs }) => write(game, pairs)).join('\n\n'));
    const games = await gamesIn(await visit(address));
    assert.equal(await visitor.page.$('.tile-arcade-notice'), null);
    await author.goto(address);
    const notices = await author.$$eval('.wp-block-tile-arcade-game', (boxes) =>
      boxes.map((box) => box.textContent),
    );
    for (const [index, { name, expected, leftOut }] of CASES.entries()) {
      await t.test(name, () => {
        assert.deepEqual(games[index], expected);
        assert.equal(notices[index] !== '', leftOut.length > 0);
        for (const setting of leftOut) assert.ok(notices[index].includes(setting));
      });
    }
  });
}

test('the shortcode survives what editors do to it', async () => {
  const spellings = [
    '[tile-arcade game="game-2048" labels="a b, c" sound]',
    '[tile-arcade game=“game-2048” labels=“a b, c” sound]',
    '[tile-arcade game=”game-2048″ labels=‘a b, c’ sound]',
    '[tile-arcade game="game-2048” labels="a b, c" sound /]',
    '[tile-arcade game=&#8221;game-2048&#8243; labels=&quot;a b, c&quot;&nbsp;sound]',
    '[tile-arcade game=«\u00a0game-2048\u00a0»\u00a0labels=„a b, c“ sound]',
    '[tile-arcade\n  game = "game-2048",\n  labels="a b, c"\n  sound\n]',
    "[Tile-arcade 2048 LABELS='a b, c' Sound]",
    '[tile_arcade game=game-2048 labels="a b, c" sound][/tile_arcade]',
  ];
  const games = await gamesIn(await visit(await post(spellings.join('\n\n'))));
  const expected = { tag: 'game-2048', attributes: { labels: 'a b, c', sound: '' }, styles: {} };
  assert.deepEqual(
    games,
    spellings.map(() => expected),
  );
});

test('an unknown game gives a message that names the known ones, and loads no script', async () => {
  const page = await visit(
    await post(`[tile-arcade game="&lt;b&gt;chess"]\n\n[tile-arcade]\n\n${block('script')}`),
  );
  const known = `The games are ${TAGS.join(', ')}.`;
  const notices = await page.$$eval('.tile-arcade-notice', (all) =>
    all.map((it) => it.textContent),
  );
  assert.deepEqual(
    notices.map((text) => text.replace(/[“”]/g, '"')),
    [
      `Tile Arcade: There is no game "<b>chess". ${known}`,
      `Tile Arcade: No game is named. ${known}`,
      `Tile Arcade: There is no game "script". ${known}`,
    ],
  );
  assert.deepEqual(await scriptsIn(page), []);
});

test('a block with settings of the wrong types still shows its game', async () => {
  const settings = { size: 5, undo: false, seed: ['a'], 7: 'x' };
  const page = await visit(
    await post(`<!-- wp:tile-arcade/game ${JSON.stringify({ game: '2048', settings })} /-->`),
  );
  assert.deepEqual((await gamesIn(page))[0].attributes, { size: '5', undo: 'false' });
});

test('every script has the name by which optimisers know not to minify it', async () => {
  const page = await visit(await post('[tile-arcade 2048 daily race stats lang="de"]'));
  const scripts = await page.$$eval('script[id^=tile-arcade]', (all) => all.map(({ src }) => src));
  assert.equal(scripts.length, 5);
  for (const src of scripts) assert.match(new URL(src).pathname, /\.min\.js$/);
  await speaks(page, 'game-2048', 'de');
});

test("the builder's picture 2048 shows its pictures with the builder's server off", async () => {
  const snippet = await buildStartingPoint(browser, 'pictures', 'wordpress');
  await newPost(author, wordpress, 'Fruit');
  await pasteText(author, snippet);
  await showsPictures(await visit(await publish(author)));
  assert.deepEqual(visitor.problems, []);
});

test('an Author adds the Games page block, and a visitor plays it', async () => {
  const canvas = await newPost(author, wordpress, 'Puzzles');
  await author.keyboard.type('/Games page');
  await author.locator('.components-autocomplete__result::-p-text(Games page)').click();
  await waitForPart(canvas, 'game-hub >>> [part~=card]');
  await (await sidebarField(author, 'Difficulty')).select('intermediate');
  const page = await visit(await publish(author));
  assert.equal(await page.$eval('mine-field', (game) => game.difficulty), 'intermediate');
  await playGamesPage(page);
  const middles = await page.$$eval('game-hub, game-2048', (all) =>
    all.map((it) => it.getBoundingClientRect()).map(({ x, width }) => Math.round(x + width / 2)),
  );
  assert.ok(Math.abs(middles[0] - middles[1]) <= 1, `The puzzle is not centred: ${middles}`);
  assert.deepEqual(visitor.problems, []);
});

test('a games page reads its settings as on the other platforms', async () => {
  const page = await visit(await post(wordPressShortcode(TYPED_HUB.game, TYPED_HUB.pairs)));
  assert.deepEqual(await hubIn(page), TYPED_HUB.expected);
  assert.deepEqual(await scriptsIn(page), ['game-2048', 'mine-field', 'game-daily']);
});

test('a page without a game loads nothing of the plugin', async () => {
  const page = await visit(await post('To add a game, write [[tile-arcade game="game-2048"]].'));
  assert.match(await textOf(page, 'main'), /write \[tile-arcade game=/);
  assert.equal((await page.content()).includes('plugins/tile-arcade'), false);
});

test('a feed gets a link to the post', async () => {
  const address = await post(`[tile-arcade game="game-2048"]\n\n${block('mine-field')}`);
  const feed = await (await fetch(`${wordpress.url}/?feed=rss2`)).text();
  for (const title of ['2048', 'Mines'])
    assert.ok(feed.includes(`<a href="${address}">Play ${title} on the site</a>`));
  assert.doesNotMatch(feed, RegExp(`<(${TAGS.join('|')})`));
});

test('a classic theme gets the stylesheet in its head, and the game plays', async (t) => {
  await wordpress.php(`switch_theme('classic');`);
  t.after(() => wordpress.php(`switch_theme(WP_DEFAULT_THEME);`));
  const page = await visit(await post('[tile-arcade game="game-2048"]'));
  assert.ok(await page.$('head link[href*="tile-arcade.css"]'));
  assert.equal((await playUntilScore(page, 'game-2048')).game, 'game-2048');
});

test('PHP had no complaint about the plugin', () => {
  assert.doesNotMatch(wordpress.log(), /plugins\/tile-arcade|TileArcade/);
});
