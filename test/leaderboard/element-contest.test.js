// `<game-leaderboard>` in real browsers: users, the server's clock, a contest's dates, and names.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, test } from 'node:test';
import { serve as listen } from '@hono/node-server';
import puppeteer from 'puppeteer-core';
import { createLeaderboard } from 'tile-arcade-leaderboard';
import { partSays } from '../integrations/games.js';
import { chooseEngines, launchChromium, launchOptions, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { ADMIN, clientOf } from './support/client.js';
import { until } from './support/command.js';
import { play } from './support/play.js';
import { sign, tokenOf, USER_SECRET } from './support/users.js';

const HOUR = 3_600_000;
const SHORT = { game: 'game-2048', options: { size: 5, moveLimit: 8 } };
const BOARDS = {
  short: SHORT,
  members: { ...SHORT, guests: false },
  daily: { ...SHORT, daily: true },
  prize: { game: 'game-2048', options: { scoreGoal: 8 }, serverClock: true },
  march: { ...SHORT, opens: '2099-03-01 09:00Z', closes: '2099-03-31 18:00Z' },
};
const LAUNCHERS = {
  chromium: launchChromium,
  firefox: () => puppeteer.launch(launchOptions('firefox')),
};

const pages = {};
const site = await serve('dist', pages);
after(site.close);

/** `server.lead` sets its clock forward, and `server.answer` may answer in its place. */
async function openServer(t) {
  const server = { lead: 0, requests: [], now: () => Date.now() + server.lead };
  const handler = await createLeaderboard({
    database: ':memory:',
    boards: BOARDS,
    origins: [site.url],
    adminToken: 'sesame',
    userSecret: USER_SECRET,
    now: server.now,
  });
  function fetch(request) {
    if (request.method === 'OPTIONS') return handler.fetch(request);
    server.requests.push(`${request.method} ${request.url}`);
    return server.answer?.() ?? handler.fetch(request);
  }
  const http = listen({ fetch, port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(http, 'listening');
  t.after(() => (http.close().closeAllConnections(), handler.close()));
  const url = `http://127.0.0.1:${http.address().port}`;
  return Object.assign(server, clientOf(url, handler.fetch), { url });
}

const refusing = (status, seconds) => () => {
  const cors = {
    'access-control-allow-origin': '*',
    'access-control-expose-headers': 'retry-after',
  };
  return new Response('{}', { status, headers: { ...cors, 'retry-after': seconds } });
};

function handsOn(frame, page = frame) {
  const part = (name) => `game-leaderboard >>> [part~=${name}]`;
  const says = (name, text) =>
    partSays(frame, 'game-leaderboard', name, text).catch(async () => {
      const shown = await frame.$eval(part('frame'), ({ innerText }) => innerText);
      assert.fail(`${name} does not say "${text}" in: ${shown}`);
    });
  const onGame = (run, ...values) => frame.$eval('game-2048', run, ...values);
  async function press(name) {
    await says(name, '');
    await frame.click(part(name));
  }
  return {
    page,
    says,
    press,
    onGame,
    has: async (name) => !!(await frame.$(part(name))),
    /** Makes this many moves, or plays to the end. Its pace is one that the server accepts. */
    move: (moves = 999) =>
      onGame(async (game, moves) => {
        for (let turn = 0; game.moves < moves && !game.ending && turn < 999; turn++) {
          game.act({ type: 'move', direction: ['left', 'down', 'right', 'up'][turn % 4] });
          await new Promise((resolve) => setTimeout(resolve, 30));
        }
      }, moves),
    async typeName(name) {
      await press('name-input');
      await frame.$eval(part('name-input'), (field) => field.select());
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
    },
    comeBack: () => frame.evaluate(() => dispatchEvent(new Event('online'))),
    setToken: (token) =>
      frame.$eval('game-leaderboard', (board, token) => (board.token = token), token),
  };
}

for (const engine of chooseEngines().engines.filter((name) => name in LAUNCHERS)) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await LAUNCHERS[engine]()));
    after(() => browser.close());

    const markupOf = ({ url }, board, attributes = '', game = '<game-2048></game-2048>') =>
      `<game-leaderboard src="${url}/boards/${board}" ${attributes}>${game}
        <a slot="sign-in" href="/login">Log in</a></game-leaderboard>
      <script>window.ranks = []; addEventListener('ranked', ({ detail }) => ranks.push(detail));</script>
      <script src="tile-arcade.js"></script>`;

    function publish(markup) {
      const path = `/${crypto.randomUUID()}.html`;
      pages[path] = `<!doctype html><html lang="en"><meta charset="utf-8">${markup}`;
      return site.url + path;
    }

    async function show(t, markup, viewport = { width: 1000, height: 900 }) {
      const { page, close } = await openPage(browser);
      const errors = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      t.after(() => close().then(() => assert.deepEqual(errors, [])));
      page.setDefaultTimeout(45_000);
      await page.setViewport(viewport);
      await page.goto(publish(markup));
      return handsOn(page);
    }

    const TOKEN_SRC = 'token-src="/token"';
    const slotShows = (page, visible = true) =>
      page.waitForSelector('[slot=sign-in]', visible ? { visible } : { hidden: true });

    test('a guest is asked to sign in, and a user is ranked with no name asked', async (t) => {
      const server = await openServer(t);
      pages['/token'] = '{ "token": null }';
      const { page, says, has, move, onGame } = await show(
        t,
        markupOf(server, 'members', TOKEN_SRC),
      );
      await says('status', 'Sign in to be ranked');
      await slotShows(page);
      await move();
      assert.equal(await onGame(({ size }) => size), 5);
      assert.equal(await has('name-form'), false);

      const token = (pages['/token'] = tokenOf('7', 'Zoë 小明'));
      await page.reload();
      await says('status', 'This game is ranked');
      await slotShows(page, false);
      await move(3);
      await page.reload();
      await says('status', 'This game is ranked');
      assert.equal(await onGame(({ moves }) => moves), 3);
      await move();
      await says('own', 'Zoë 小明');
      const [{ id, score }] = (await server.get('/boards/members/scores')).body.scores;
      const gameId = await onGame((game) => game.gameId);
      const detail = { game: 'game-2048', id: gameId, rank: 1, total: 1, score, entry: id };
      assert.deepEqual(await page.evaluate(() => window.ranks), [detail]);
      const kept = await page.evaluate(
        () => JSON.stringify(localStorage) + document.body.innerHTML,
      );
      assert.ok(![kept, ...server.requests].join().includes(token));

      pages['/token'] = tokenOf('7', 'Zoë Lee');
      const phone = await show(t, markupOf(server, 'members', TOKEN_SRC));
      await phone.says('own', 'Zoë Lee');
    });

    test('an expired token is replaced, and a result outlasts an ended session', async (t) => {
      const server = await openServer(t);
      const signIn = (sub, name) =>
        (pages['/token'] = tokenOf(sub, name, Math.round((server.now() + HOUR) / 1000)));
      signIn('7', 'Ann');
      const { page, says, move, onGame } = await show(t, markupOf(server, 'short', TOKEN_SRC));
      await says('status', 'This game is ranked');
      server.lead += 2 * HOUR;
      signIn('7', 'Ann');
      await move();
      await says('own', 'Ann');

      await onGame((game) => game.restart());
      await page.waitForFunction(() => document.querySelector('game-2048').seed);
      await move(1);
      await says('status', 'This game is ranked');
      server.lead += 2 * HOUR;
      pages['/token'] = '';
      await move();
      await says('status', 'Your result is kept');
      await says('status', 'Sign in again');
      await slotShows(page);

      const names = async () =>
        (await server.get('/admin/scores', ADMIN)).body.scores.map(({ name }) => name);
      signIn('8', 'Bob');
      await page.reload();
      await says('name-button', 'Bob');
      await says('status', 'This game is ranked');
      assert.deepEqual(await names(), ['Ann']);
      signIn('7', 'Ann');
      await page.reload();
      await says('status', 'That game ranks');
      assert.deepEqual(await names(), ['Ann', 'Ann']);
    });

    test("a new token keeps its user's game, and another user gets another", async (t) => {
      const server = await openServer(t);
      const token = `token="${tokenOf('7', 'Ann')}"`;
      const { says, move, onGame, setToken } = await show(t, markupOf(server, 'short', token));
      const movesAs = async (...user) => {
        await setToken(tokenOf(...user));
        await says('name-button', user[1]);
        await says('status', 'This game is ranked');
        return onGame(({ moves }) => moves);
      };
      await says('status', 'This game is ranked');
      await move(3);
      assert.equal(await movesAs('7', 'Ann', 5e9), 3);
      assert.equal(await movesAs('8', 'Bob'), 0);
      assert.equal(await movesAs('7', 'Ann'), 3);
    });

    test("one user's daily result is not sent for the next user of that browser", async (t) => {
      const server = await openServer(t);
      pages['/token'] = tokenOf('7', 'Ann');
      const daily = '<game-daily><game-2048></game-2048></game-daily>';
      const { page, says, move } = await show(t, markupOf(server, 'daily', TOKEN_SRC, daily));
      await says('status', 'This game is ranked');
      await move();
      await says('own', 'Ann');
      pages['/token'] = tokenOf('8', 'Bob');
      await page.reload();
      await says('name-button', 'Bob');
      await says('status', 'Not ranked');
      assert.equal((await server.list('daily')).length, 1);
    });

    test('a bad token or token-src is named, and the list still shows', async (t) => {
      const server = await openServer(t);
      const wrongKey = sign({ sub: '7', name: 'Ann', exp: 4e9 }, { secret: 'another' });
      for (const [attribute, cause] of [
        ['token="abc"', 'it takes a JWT'],
        ['token-src="https://other.example/token"', "this page's own site"],
        ['token-src="/none"', 'answered with status 404'],
        [`token="${wrongKey}"`, 'USER_SECRET'],
      ]) {
        const { says } = await show(t, markupOf(server, 'short', attribute));
        await says('error', cause);
        await says('message', 'No scores yet');
      }
    });

    test('with serverClock the board is covered, Start takes the ticket, and pauses count', async (t) => {
      const server = await openServer(t);
      const { page, says, typeName, move, onGame } = await show(t, markupOf(server, 'prize'));
      const tickets = () => server.requests.filter((line) => line.endsWith('/tickets')).length;
      const curtainSays = (text) => partSays(page, 'game-2048', 'curtain', text);
      const start = () => page.locator('game-2048 >>> [part~=start-button]').click();
      await curtainSays('Add your name first');
      await typeName('Ann');
      await curtainSays('Your time runs from Start');
      assert.equal(await onGame((game) => game.act({ type: 'move', direction: 'left' })), false);
      assert.equal(tickets(), 0);

      await start();
      await says('status', 'Your time is running');
      await page.reload();
      await curtainSays('Your time runs from Start');
      await start();
      await says('status', 'Your time is running');
      await move(1);
      server.lead += HOUR;
      await page.reload();
      await says('status', 'Your time is running');
      await move();
      await says('own', 'Ann');
      const [{ time }] = (await server.get('/boards/prize/scores')).body.scores;
      assert.ok(time > HOUR && time < 2 * HOUR, `${time}`);

      await onGame((game) => game.restart());
      await curtainSays('Your time runs from Start');
      assert.equal(tickets(), 2);
      server.answer = refusing(503, 0);
      await start();
      await says('status', 'not ranked');
      await move(1);
      assert.equal(await onGame(({ moves }) => moves), 1);
    });

    test("a contest opens and closes by the server's clock, and keeps its list", async (t) => {
      const server = await openServer(t);
      const setClock = (moment) => (server.lead = Date.parse(moment) - Date.now());
      setClock('2099-02-01');
      const token = `token="${tokenOf('7', 'Ann', 5e9)}"`;
      const { page, says, move, onGame } = await show(t, markupOf(server, 'march', token));
      await says('contest', 'The contest opens on');
      await says('status', 'only while the contest is open');

      setClock('2099-03-01T08:59:58Z');
      await page.reload();
      await says('contest', 'The contest closes on');
      await says('status', 'This game is ranked');
      await move();
      await says('own', 'Ann');
      await onGame((game) => game.restart());

      setClock('2099-03-31T17:59:58Z');
      await page.reload();
      await says('contest', 'This is the final list');
      await says('status', 'only while the contest is open');
      await says('own', 'Ann');
    });

    test('a busy server is called busy, and is left alone for as long as it asks', async (t) => {
      const server = await openServer(t);
      server.answer = refusing(429, 3600);
      const { page, says, press, comeBack } = await show(t, markupOf(server, 'short'));
      await says('status', 'busy');
      await says('message', 'busy');
      const asked = server.requests.length;
      await comeBack();
      await press('week-button');
      await page.waitForNetworkIdle();
      assert.equal(server.requests.length, asked);

      server.answer = refusing(429, 1);
      await page.reload();
      await says('status', 'busy');
      server.answer = undefined;
      await says('status', 'This game is ranked');
    });

    test('a name is checked at Save and applies at once, and its entries can be removed', async (t) => {
      const server = await openServer(t);
      const { page, says, press, typeName, move, has } = await show(t, markupOf(server, 'short'));
      await page.evaluate(() =>
        addEventListener('keydown', (event) => {
          if (event.key === 's' && !event.target.matches('input')) event.preventDefault();
        }),
      );
      await says('status', 'This game is ranked');
      await move();
      await typeName('Chess fan');
      await says('own', 'Chess fan');
      await says('status', 'ranks 1 of 1');
      await says('list', 'Replay');

      const issued = await server.ticket('short', 'rival');
      await server.send('short', issued, 'Bob', play(issued).replay);
      await press('week-button');
      await says('status', 'of 2');

      await press('name-button');
      await typeName('x'.repeat(32));
      await says('name-form', '1 to 24 characters');
      await typeName('spam.com');
      await says('name-form', 'Choose another');
      await says('name-button', 'Chess fan');
      await typeName('Ann Lee');
      await says('own', 'Ann Lee');

      await press('name-button');
      await press('remove-button');
      await says('name-form', 'can’t be undone');
      assert.equal((await server.list('short')).length, 2);
      await press('confirm-button');
      await until(async () => !(await has('own')));
      assert.match((await server.list('short')).join(), /^1 Bob \d+$/);
    });

    test('the name is sent from a sandboxed frame that allows no forms', async (t) => {
      const server = await openServer(t);
      const src = publish(markupOf(server, 'short'));
      const sandbox = 'allow-scripts allow-same-origin';
      const { page } = await show(
        t,
        `<iframe src="${src}" sandbox="${sandbox}" width="950" height="850"></iframe>`,
      );
      const { says, press, move, typeName } = handsOn(
        await (await page.$('iframe')).contentFrame(),
        page,
      );
      await says('status', 'This game is ranked');
      await move();
      await press('name-input');
      await page.keyboard.type('Ann');
      await press('send-button');
      await says('own', 'Ann');
      await press('name-button');
      await typeName('Bob');
      await says('own', 'Bob');
    });

    test('on a phone, the player is led to a form that appears below the screen', async (t) => {
      const server = await openServer(t);
      const { page, says, move } = await show(t, markupOf(server, 'short'), {
        width: 360,
        height: 480,
      });
      await says('status', 'This game is ranked');
      await move();
      const field = await page.waitForSelector('game-leaderboard >>> [part~=name-input]');
      await until(() => field.isIntersectingViewport({ threshold: 1 }));
    });
  });
}
