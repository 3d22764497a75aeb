import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { LAST_MOVE, partSays, playUntilScore, TAGS, textOf } from '../integrations/games.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { waitForPart } from '../support/wait-for-part.js';
import { openPuzzle } from './games-page.js';
import { paste, pick, serveSite } from './site.js';

let browser, site;
const pages = {};

before(async () => {
  [browser, site] = await Promise.all([launchChromium(), serveSite(pages)]);
});

after(async () => {
  await browser?.close();
  site?.close();
});

test('the front page shows every game, and logs its events', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  for (const tag of TAGS) await waitForPart(page, `#games ${tag} >>> [part~=board]`);
  for (const tag of ['game-2048', 'mine-field']) {
    const { score } = await playUntilScore(page, `#games ${tag}`);
    assert.match(
      await textOf(page, '#log [data-type=score]'),
      RegExp(`^score ${tag} score: ${score},`),
    );
  }
  await page.click('#clear-log');
  assert.equal(await textOf(page, '#log'), '');
  assert.deepEqual(problems, []);
  await close();
});

test('a visitor switches between the skins, and their game goes on', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  const { score } = await playUntilScore(page, '#games game-2048');
  const frame = await waitForPart(page, '#games game-2048 >>> [part~=frame]');
  const backgrounds = new Set();
  for (const skin of ['newspaper', 'neon', 'corporate', 'original']) {
    await page.click(`#skins label:has([value=${skin}])`);
    backgrounds.add(await frame.evaluate((it) => getComputedStyle(it).backgroundColor));
    assert.equal(!!(await page.$('#games corporate-toolbar button')), skin === 'corporate');
  }
  assert.equal(backgrounds.size, 4);
  assert.equal(await page.$eval('#games game-2048', (game) => game.score), score);
  assert.deepEqual(problems, []);
  await close();
});

test('all that it loads or links to is in its own folder', async () => {
  const { page, close } = await openPage(browser);
  const addresses = new Set();
  page.on('request', (request) => addresses.add(request.url()));
  for (const file of ['replay.html', 'index.html']) {
    await page.goto(site.home + file);
    for (const href of await page.$$eval('a[href]', (links) => links.map(({ href }) => href)))
      addresses.add(href);
  }
  const offered = [
    'tile-arcade.js',
    'tile-arcade-wordpress.zip',
    ...TAGS.map((tag) => `${tag}.js`),
  ];
  for (const file of offered) assert.ok(addresses.has(site.home + file), file);
  for (const address of [...addresses].filter((it) => !it.startsWith('data:'))) {
    assert.ok(address.startsWith(site.home), address);
    assert.ok((await (await fetch(address)).arrayBuffer()).byteLength > 0, address);
  }
  await close();
});

test("it works under default-src 'self'", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  pages['/site/strict.html'] = readFileSync('dist/site/index.html', 'utf8').replace(
    '<head>',
    `<head>${policy}`,
  );
  const { page, problems, close } = await openPage(browser, `${site.home}strict.html`);
  await paste(page, '#setting-accent', 'teal');
  await playUntilScore(page, '#preview game-2048');
  assert.deepEqual(problems, []);
  await close();
});

test('the daily challenge gives two visitors one board, and shows the score', async () => {
  const boards = [];
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const { page, close } = await openPage(browser);
    await page.emulateTimezone(timeZone);
    await page.evaluateOnNewDocument(() => {
      const noon = Date.UTC(2030, 0, 1, 12);
      window.Date = class extends Date {
        static now = () => noon;
        constructor(time = noon) {
          super(time);
        }
      };
    });
    await page.goto(site.home);
    await openPuzzle(page, 'game-2048', '#daily game-hub');
    await waitForPart(page, '#daily game-daily >>> [part=date]');
    assert.equal(await page.$eval('#daily game-daily', (daily) => daily.today), '2030-01-01');
    await partSays(page, '#daily game-stats', 'name', '2048');
    const { score } = await playUntilScore(page, '#daily game-2048');
    await partSays(page, 'game-scoreboard', 'score', `${score}`);
    boards.push(await page.$eval('#daily game-2048', (game) => game.state.grid));
    await close();
  }
  assert.deepEqual(boards[0], boards[1]);
});

test("a friend's link opens the race, on its game", async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  await pick(page, 'friends', 'mine-field');
  await playUntilScore(page, '#friends mine-field');
  await page.$eval('#friends mine-field', (game) => game.end());
  const link = await page.$eval('#friends game-race', (race) => race.link);
  const friend = await openPage(browser, link);
  await partSays(friend.page, '#friends game-race', 'rival-score', '');
  await friend.page.waitForFunction(() => {
    const { top } = document.querySelector('#friends mine-field').getBoundingClientRect();
    return top > 0 && top < innerHeight;
  });
  assert.deepEqual([...problems, ...friend.problems], []);
  await Promise.all([close(), friend.close()]);
});

test('uploaded, with no server, it shows no leaderboard', async () => {
  const { page, close } = await openPage(browser, site.home);
  assert.equal(await (await page.$('#leaderboard')).isVisible(), false);
  assert.equal(await page.$('game-leaderboard'), null);
  await close();
});

test('the link at the end of a game opens its replay, also after a reload', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  const replay = await page.$eval('#games game-2048', (game) => {
    const directions = ['left', 'down', 'right', 'up'];
    for (let move = 0; game.status !== 'over'; move++)
      game.act({ type: 'move', direction: directions[move % 4] });
    return game.replay;
  });
  await page.reload();
  // The dialog takes no clicks until it has risen.
  const dialog = await waitForPart(page, '#games game-2048 >>> [part=dialog]');
  await dialog.evaluate((it) => Promise.all(it.getAnimations().map(({ finished }) => finished)));
  await Promise.all([page.waitForNavigation(), page.click('#games game-2048 a')]);
  await waitForPart(page, 'game-replay >>> [part~=board]');
  assert.equal(await page.$eval('game-replay', (player) => player.replay), replay);
  assert.deepEqual(problems, []);
  await close();
});

test('the replay page takes a pasted link or challenge, and explains a damaged one', async () => {
  const { page, close } = await openPage(browser, site.home);
  const link = await page.$eval(
    '#games game-2048',
    (game, position) => {
      game.position = position;
      game.act({ type: 'move', direction: 'left' });
      return game.querySelector('a').href;
    },
    LAST_MOVE,
  );
  await page.goto(`${site.home}replay.html`);
  await paste(page, '#pasted', ` ${link.slice(0, -5)} ${link.slice(-5)} `);
  await page.keyboard.press('Enter');
  await waitForPart(page, 'game-replay >>> [part~=board]');
  assert.equal(page.url(), link);

  const replay = new URL(link).hash.slice(1);
  for (const challenge of [`#race=${replay}`, `#puzzle=game-2048&race%3D${replay}?fbclid=X`]) {
    await paste(page, '#pasted', 'not a replay');
    await page.keyboard.press('Enter');
    await waitForPart(page, 'game-replay >>> [part=error]');
    await paste(page, '#pasted', `Can you beat me? https://blog.example/?p=7${challenge}`);
    await page.keyboard.press('Enter');
    await waitForPart(page, 'game-replay >>> [part~=board]');
    assert.equal(await page.$('game-replay >>> [part=error]'), null);
  }
  await close();
});

for (const [width, scheme] of [
  [320, 'dark'],
  [1200, 'light'],
]) {
  test(`at ${width} px, ${scheme}, its pages do not scroll sideways, and pass axe`, async () => {
    const { page, close } = await openPage(browser);
    await page.setViewport({ width, height: 800 });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    for (const file of ['replay.html', 'index.html']) {
      await page.goto(site.home + file);
      await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      await page.evaluate(axe.source);
      // The games have tests of their own.
      const { violations } = await page.evaluate((exclude) => window.axe.run({ exclude }), TAGS);
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
    }
    await close();
  });
}

test('the game that a visitor picked for a race is there when they come back', async () => {
  const { page, close } = await openPage(browser, site.home);
  await pick(page, 'friends', 'mine-field');
  await page.goto('about:blank');
  await page.goto(site.home);
  assert.equal(await page.$eval('#friends game-race > *', (it) => it.localName), 'mine-field');
  await close();
});

for (const width of [360, 1200]) {
  test(`at ${width} px, mines stays in its place when it is switched to Expert and back`, async () => {
    const { page, close } = await openPage(browser);
    await page.setViewport({ width, height: 740 });
    await page.goto(site.home);
    const menu = await waitForPart(page, '#games mine-field >>> [part~=difficulty]');
    const top = () => page.$eval('#games mine-field', (it) => it.getBoundingClientRect().top);
    await menu.focus();
    const before = await top();
    for (const difficulty of ['expert', 'beginner']) {
      await menu.select(difficulty);
      await page.waitForSelector(
        `#games mine-field${difficulty === 'expert' ? '.wide' : ':not(.wide)'}`,
      );
      assert.ok(Math.abs((await top()) - before) < 2);
    }
    await close();
  });
}

test('falling blocks fits a phone held sideways, and a replay one held upright', async () => {
  const { page, close } = await openPage(browser);
  await page.setViewport({ width: 740, height: 360, hasTouch: true });
  await page.goto(site.home);
  const replay = await page.$eval('#games tetris-board', async (game) => {
    game.mode = 'modern';
    await game.updateComplete;
    return game.replay;
  });
  const board = await (
    await waitForPart(page, '#games tetris-board >>> [part~=board]')
  ).boundingBox();
  assert.ok(board.height > 280 && board.height < 360, `The board is ${board.height} px high.`);

  await page.setViewport({ width: 360, height: 640, hasTouch: true });
  await page.goto(`${site.home}replay.html#${replay}`);
  await waitForPart(page, 'game-replay >>> [part~=board]');
  const { y, height } = await (await page.$('game-replay')).boundingBox();
  assert.ok(y + height <= 640, `The player ends at ${y + height} px.`);
  await close();
});

test('the daily section opens with the hub, and then with the puzzle that was left open or linked to', async () => {
  const { page, problems, close } = await openPage(browser, site.home);
  const puzzle = () => page.$eval('#daily game-hub', (hub) => hub.puzzle);
  const comeTo = (address) => page.goto('about:blank').then(() => page.goto(address));
  assert.equal(await puzzle(), null);
  await openPuzzle(page, 'mine-field', '#daily game-hub');
  await comeTo(site.home);
  assert.equal(await puzzle(), 'mine-field');
  await comeTo(`${site.home}#puzzle=white-tiles`);
  assert.equal(await puzzle(), 'white-tiles');
  await page.waitForFunction(
    () => Math.abs(document.querySelector('#daily').getBoundingClientRect().top) < 2,
  );
  await (await waitForPart(page, '#daily game-hub >>> [part~=back-button]')).click();
  await page.waitForSelector('#daily .beside', { hidden: true });
  await comeTo(site.home);
  assert.equal(await puzzle(), null);
  assert.deepEqual(problems, []);
  await close();
});
