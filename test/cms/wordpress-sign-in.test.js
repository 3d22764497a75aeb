import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { partSays } from '../integrations/games.js';
import { USER_SECRET } from '../leaderboard/support/users.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { clickThrough, logIn } from './support/editor.js';
import { startContestBoard } from './support/leaderboard.js';
import { startWordPress } from './support/wordpress.js';

let browser, wordpress, administrator;

async function saveSecret(secret) {
  await administrator.goto(`${wordpress.url}/wp-admin/options-general.php?page=tile-arcade`);
  await administrator.$eval(
    '#tile_arcade_user_secret',
    (field, typed) => (field.value = typed),
    secret,
  );
  await clickThrough(administrator, '#submit');
  return administrator.$eval('.settings-error', ({ textContent }) => textContent);
}

before(async () => {
  wordpress = await startWordPress();
  await wordpress.php(
    `require_once ABSPATH . 'wp-admin/includes/admin.php';
    WP_Filesystem();
    unzip_file($input, WP_PLUGIN_DIR);
    activate_plugin('tile-arcade/tile-arcade.php');
    wp_update_user(['ID' => get_user_by('login', 'author')->ID, 'display_name' => 'Zoë & 小明']);`,
    resolve('dist/tile-arcade-wordpress.zip'),
  );
  browser = await launchChromium();
  administrator = (await logIn(browser, wordpress, 'administrator')).page;
  assert.match(await saveSecret(` ${USER_SECRET} `), /Settings saved/);
});

after(async () => {
  await browser?.close();
  await wordpress?.stop();
});

const postBy = (login, board) =>
  wordpress.php(
    `wp_set_current_user(get_user_by('login', '${login}')->ID);
    echo get_permalink(wp_insert_post(['post_title' => 'Post', 'post_content' => $input, 'post_status' => 'publish']));`,
    `[tile-arcade game="game-2048" leaderboard="${board}"]`,
  );

const markupAt = async (address, read = (url) => fetch(url).then((page) => page.text())) =>
  /<game-leaderboard.*<\/game-leaderboard>/.exec(await read(address))[0];

test('a reader who logs in is ranked under their name, from a page that a cache may keep', async (t) => {
  const board = { game: 'game-2048', options: { moveLimit: 3 }, guests: false };
  const address = await postBy('author', await startContestBoard(t, wordpress.url, board));
  const guest = await openPage(browser, address);
  await partSays(guest.page, 'game-leaderboard', 'status', 'Sign in');
  await guest.page.waitForSelector('a[slot=sign-in][href*=wp-login]', { visible: true });
  assert.deepEqual(guest.problems, []);

  const { page } = await logIn(browser, wordpress, 'author');
  const tokenAnswer = page.waitForResponse((answer) => answer.url().includes('tile_arcade_token'));
  const served = await (await page.goto(address)).text();
  assert.equal(await markupAt(address, () => served), await markupAt(address));
  assert.match((await tokenAnswer).headers()['cache-control'], /no-store/);
  await partSays(page, 'game-leaderboard', 'status', 'This game is ranked');
  await page.$eval('game-2048', (game) => game.focus());
  for (let move = 0; !(await page.$eval('game-2048', (game) => game.ending)); move++) {
    await page.keyboard.press(['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'][move % 4]);
  }
  await partSays(page, 'game-leaderboard', 'own', 'Zoë & 小明');
  assert.doesNotMatch(wordpress.log(), /plugins\/tile-arcade|TileArcade/);
});

test("an Author can't have readers' tokens sent to another domain", async () => {
  const signsIn = async (login, server) =>
    (await markupAt(await postBy(login, `${server}/boards/club`))).includes('token-src');
  for (const server of [
    'https://other.example',
    '//other.example',
    'https://127.0.0.1@other.example',
  ]) {
    assert.equal(await signsIn('author', server), false, server);
  }
  assert.equal(await signsIn('author', '/scores'), true);
  assert.equal(await signsIn('administrator', 'https://other.example'), true);
});

test("an Author's synced pattern gains no trust from the post that shows it", async () => {
  const block =
    '<!-- wp:tile-arcade/game {"game":"game-2048","settings":{"leaderboard":"https://other.example/boards/club"}} /-->';
  const publish = (login, content, type = 'post') =>
    wordpress.php(
      `wp_set_current_user(get_user_by('login', '${login}')->ID);
      $id = wp_insert_post(['post_title' => 'Post', 'post_type' => '${type}', 'post_content' => $input, 'post_status' => 'publish']);
      echo ${type === 'post' ? 'get_permalink($id)' : '$id'};`,
      content,
    );
  const pattern = await publish('author', block, 'wp_block');
  const shown = await publish('administrator', `<!-- wp:block {"ref":${pattern}} /-->`);
  assert.doesNotMatch(await markupAt(shown), /token-src/);
  assert.match(await markupAt(await publish('administrator', block)), /token-src/);
});

test('a short secret is refused, and an empty one turns sign-in off', async () => {
  const address = await postBy('administrator', '/scores/boards/club');
  assert.match(await saveSecret('short'), /at least 32/);
  assert.equal(await wordpress.php('echo TileArcade\\user_secret();'), USER_SECRET);
  await saveSecret('');
  assert.doesNotMatch(await markupAt(address), /token-src|sign-in/);
});
