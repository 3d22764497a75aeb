// `<game-leaderboard>` in real browsers, on another origin than the real server.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { buildSync } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { DEFAULT_BOARDS } from 'tile-arcade-leaderboard';
import { chooseEngines, launchChromium, launchOptions, openPage } from '../support/browsers.js';
import { freePort, serve } from '../support/server.js';
import { clientOf } from './support/client.js';
import { startServer } from './support/command.js';
import { temporaryFolder } from './support/databases.js';
import { play } from './support/play.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const BOARDS = {
  ...DEFAULT_BOARDS,
  short: { game: 'game-2048', options: { size: 5, moveLimit: 8 } },
  long: { game: 'game-2048', options: { size: 6, target: 64 } },
  snake: { game: 'snake-game' },
  club: { game: 'mine-field', daily: { name: 'club', timezone: 'Asia/Tokyo' } },
};
const GAMES = ['game-2048', 'tetris-board', 'mine-field', 'white-tiles'];
const LAUNCHERS = {
  chromium: launchChromium,
  firefox: () => puppeteer.launch(launchOptions('firefox')),
};

const pages = {};
const site = await serve('dist', pages);
const folder = temporaryFolder();
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

const bundle = (file, format) =>
  buildSync({
    entryPoints: [`examples/snake/src/${file}.ts`],
    alias: { 'tile-arcade/kit': './src/kit.ts', 'tile-arcade/engine': './src/engine/index.ts' },
    bundle: true,
    write: false,
    format,
  }).outputFiles[0].text;
pages['/snake.js'] = bundle('element', 'iife');
writeFileSync(join(folder, 'snake.mjs'), bundle('rules', 'esm'));

/** A server with an empty database, which can be stopped and started on the same port. */
async function openServer(t, origins = [site.url]) {
  const PORT = await freePort();
  const name = join(folder, crypto.randomUUID());
  writeFileSync(
    `${name}.json`,
    JSON.stringify({ origins, games: ['snake.mjs'], boards: BOARDS, requestsPerMinute: 1e6 }),
  );
  let running;
  const start = async () =>
    (running = await startServer({ PORT, DATABASE_URL: `${name}.db`, BOARDS: `${name}.json` }));
  const stop = () => running.stop('SIGKILL');
  const { url } = await start();
  t.after(stop);
  return { ...clientOf(url), url, start, stop };
}

/** What a test does to a page, through public parts and properties alone. */
function handsOn(page) {
  const texts = (name) =>
    page.$eval(
      'game-leaderboard',
      (board, name) =>
        [...board.shadowRoot.querySelectorAll(`[part~=${name}]`)].map((part) =>
          part.textContent.replace(/\s+/g, ' ').trim(),
        ),
      name,
    );
  const onGame = (run, ...values) => page.$eval('#game', run, ...values);
  const hands = {
    page,
    texts,
    onGame,
    async says(name, pattern) {
      const found = ({ source }, name) =>
        [
          ...(document
            .querySelector('game-leaderboard')
            .shadowRoot?.querySelectorAll(`[part~=${name}]`) ?? []),
        ].some((part) => new RegExp(source).test(part.textContent.replace(/\s+/g, ' ')));
      await page
        .waitForFunction(found, { polling: 30, timeout: 45_000 }, { source: pattern.source }, name)
        .catch(async () => assert.fail(`${name} is not ${pattern} but ${await texts(name)}`));
    },
    async click(name) {
      const panel = await page.$('game-leaderboard');
      await hands.says(name, /^/);
      const button = await panel.evaluateHandle(
        (board, name) => board.shadowRoot.querySelector(`[part~=${name}]`),
        name,
      );
      await button.click();
    },
    async giveName(name) {
      await hands.says('name-form', /Your name/);
      await hands.click('name-input');
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
    },
    /** Mines are played at a pace that the server takes for a person's. */
    act: (actions, pauses = false) =>
      onGame(
        async (game, actions, pauses) => {
          for (const action of actions) {
            game.act(action);
            if (game.ranking === 'time') await new Promise((resolve) => setTimeout(resolve, 30));
          }
          if (pauses) game.pause();
        },
        actions,
        pauses,
      ),
    /** The actions that finish the game on the board. */
    async actionsFor(board) {
      const { game, options } = BOARDS[board];
      const { seed, fixedStart } = await onGame(({ seed, fixedStart }) => ({ seed, fixedStart }));
      return play({ game, options: { ...options, seed, ...(fixedStart && { fixedStart }) } })
        .actions;
    },
    finish: async (board) => hands.act(await hands.actionsFor(board)),
    ranks: () => page.evaluate(() => window.ranks),
  };
  return hands;
}

for (const engine of chooseEngines().engines.filter((name) => name in LAUNCHERS)) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await LAUNCHERS[engine]()));
    after(() => browser.close());

    async function show(t, markup, scripts = ['tile-arcade']) {
      const path = `/${crypto.randomUUID()}.html`;
      pages[path] = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
        <script>window.ranks = []; addEventListener('ranked', ({ detail }) => ranks.push(detail));</script>
        <main><h1>Board</h1>${markup}</main>${scripts.map((name) => `<script src="${name}.js"></script>`).join('')}`;
      const { page, close } = await openPage(browser);
      const errors = [];
      page.on('pageerror', ({ message }) => {
        // Firefox counts a request to a stopped server as the page's error, even when it is caught.
        if (!message.includes('CORS request did not succeed')) errors.push(message);
      });
      t.after(async () => {
        await close();
        assert.deepEqual(errors, []);
      });
      await page.setViewport({ width: 1000, height: 900 });
      await page.goto(site.url + path);
      return handsOn(page);
    }

    const around = ({ url }, board, inside) =>
      `<game-leaderboard src="${url}/boards/${board}">${inside}</game-leaderboard>`;
    const gameOf = (board, attributes = '') =>
      `<${BOARDS[board].game} id="game" ${attributes}></${BOARDS[board].game}>`;
    const onBoard = (server, board, attributes) => around(server, board, gameOf(board, attributes));

    for (const board of GAMES) {
      test(`${board} is ranked, with a reload in mid-game`, async (t) => {
        const server = await openServer(t);
        const { page, says, act, actionsFor, onGame, giveName, ranks } = await show(
          t,
          onBoard(server, board),
        );
        await says('message', /No scores yet/);
        await says('status', /This game is ranked/);
        const actions = await actionsFor(board);
        const first = board === 'mine-field' ? 1 : 2;
        await act(actions.slice(0, first), true);
        const begun = await onGame(({ replay }) => replay);
        await page.reload();
        await says('status', /This game is ranked/);
        assert.equal(await onGame(({ replay }) => replay), begun);

        await act(actions.slice(first));
        await giveName('Ann');
        await says('status', /ranks 1 of 1/);
        await says('own', /^1Ann You/);
        const score = await onGame(({ score }) => score);
        const id = await onGame(({ gameId }) => gameId);
        assert.deepEqual(await ranks(), [{ game: board, id, rank: 1, total: 1, score, entry: 1 }]);
        assert.deepEqual(await server.list(board), [`1 Ann ${score}`]);
      });
    }

    for (const nesting of ['inside', 'around']) {
      test(`a daily board agrees with a <game-daily> ${nesting} it, and takes the first game`, async (t) => {
        const server = await openServer(t);
        const daily = (inside) => `<game-daily>${inside}</game-daily>`;
        const game = gameOf('club', '');
        const markup =
          nesting === 'inside'
            ? around(server, 'club', daily(game))
            : daily(around(server, 'club', game));
        const { page, says, act, actionsFor, finish, onGame, giveName, texts } = await show(
          t,
          markup,
        );
        await says('status', /This game is ranked/);
        assert.equal(
          await onGame(({ seed }) => seed),
          (await server.ticket('club', 'any')).options.seed,
        );
        const actions = await actionsFor('club');
        await act(actions.slice(0, 1));
        await page.reload();
        await says('status', /This game is ranked/);
        assert.equal(await onGame(({ moves }) => moves), 1);
        await act(actions.slice(1));
        await giveName('Ann');
        await says('own', /^1Ann/);
        assert.deepEqual(await texts('replay-button'), []);

        await onGame((game) => game.restart());
        await finish('club');
        await page.reload();
        await says('status', /first game of the day/);
        assert.equal((await server.list('club')).length, 1);
      });
    }

    for (const scripts of [
      ['game-2048', 'game-leaderboard'],
      ['game-leaderboard', 'game-2048'],
    ]) {
      test(`by real keys, each game has a seed of its own and the name is asked once (${scripts})`, async (t) => {
        const server = await openServer(t);
        const { page, says, onGame, giveName, ranks } = await show(
          t,
          onBoard(server, 'short', 'size="3" seed="mine"'),
          scripts,
        );
        const playByKeys = async () => {
          await onGame((game) => game.focus());
          for (let key = 0; (await onGame(({ status }) => status)) !== 'over'; key++)
            await page.keyboard.press(ARROWS[key % 4]);
          return onGame(({ seed, size }) => `${size} ${seed}`);
        };
        await says('status', /This game is ranked/);
        const first = await playByKeys();
        // These letters are keys of the game too.
        await giveName('Ward H');
        await says('own', /Ward H/);
        await onGame((game) => game.restart());
        await page.waitForFunction(() => window.game.seed);
        const second = await playByKeys();
        await page.waitForFunction(() => window.ranks.length === 2);
        assert.match(first, /^5 [\w-]{16}$/);
        assert.notEqual(second, first);
        assert.deepEqual(
          (await ranks()).map(({ total }) => total),
          [1, 1],
        );
      });
    }

    test('a game from outside is ranked, and its replay plays', async (t) => {
      const server = await openServer(t);
      const { page, says, onGame, giveName, click } = await show(t, onBoard(server, 'snake'), [
        'game-leaderboard',
        'snake',
      ]);
      await says('status', /This game is ranked/);
      await onGame((game) => game.focus());
      await page.keyboard.press('ArrowUp');
      await onGame((game) => game.end());
      await giveName('Ann');
      await says('own', /^1Ann/);
      await click('replay-button');
      await page.waitForSelector('game-leaderboard >>> game-replay >>> [part~=board]', {
        visible: true,
      });
    });

    test('it nests with a race and statistics in any order', async (t) => {
      const server = await openServer(t);
      const game = `${gameOf('short')}<game-stats></game-stats>`;
      const race = (inside) => `<game-race>${inside}</game-race>`;
      for (const markup of [
        race(around(server, 'short', game)),
        around(server, 'short', race(game)),
      ]) {
        const { says, finish, giveName } = await show(t, markup);
        await says('status', /This game is ranked/);
        await finish('short');
        await giveName('Ann');
        await says('own', /Ann/);
      }
      assert.equal((await server.list('short')).length, 2);
    });

    test('two tabs share one ranked game, so a move in an idle one loses nothing', async (t) => {
      const server = await openServer(t);
      const first = await show(t, onBoard(server, 'long'));
      await first.says('status', /This game is ranked/);
      const seed = await first.onGame(({ seed }) => seed);
      const second = handsOn(await first.page.browserContext().newPage());
      await second.page.goto(first.page.url());
      await second.page.waitForFunction(
        (seed) => ![seed, null].includes(window.game.seed),
        {},
        seed,
      );
      const playMoves = (game, count) => {
        const ways = ['left', 'up', 'right', 'down'];
        for (let turn = 0; count; turn++)
          count -= game.act({ type: 'move', direction: ways[turn % 4] });
      };
      const hasMoves = ({ page }, moves) =>
        page.waitForFunction((moves) => window.game.moves === moves, { polling: 50 }, moves);
      await first.page.bringToFront();
      await first.onGame(playMoves, 60);
      await second.page.bringToFront();
      await hasMoves(second, 60);
      await second.onGame(playMoves, 1);
      await first.page.bringToFront();
      await hasMoves(first, 61);
      await first.page.reload();
      await first.says('status', /This game is ranked/);
      assert.equal(await first.onGame(({ moves }) => moves), 61);

      await first.onGame((game) => game.end());
      await first.giveName('Ann');
      await first.says('status', /ranks 1 of 1/);
      await second.page.bringToFront();
      await second.says('status', /handed in|ranks 1 of 1/);
    });

    test('a win is ranked by Finish, and its undo is marked in the list', async (t) => {
      const server = await openServer(t);
      const { page, says, onGame, giveName, texts } = await show(t, onBoard(server, 'long'));
      await says('status', /This game is ranked/);
      await onGame((game) => game.focus());
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('KeyU');
      await onGame((game) => {
        const ways = ['left', 'up', 'right', 'down'];
        for (let turn = 0; !game.won; turn++) game.act({ type: 'move', direction: ways[turn % 4] });
      });
      const finish = await page.waitForSelector('#game >>> [part~=finish-button]');
      await finish.evaluate((button) => button.click());
      await giveName('Ann');
      await says('own', /^1Ann/);
      assert.equal((await texts('undone')).length, 1);
      assert.deepEqual(await server.list('long'), [`1 Ann ${await onGame(({ score }) => score)}`]);
    });

    test('with the server away the game plays unranked, and the next one is ranked again', async (t) => {
      const server = await openServer(t);
      await server.stop();
      const { says, act, click, onGame } = await show(t, onBoard(server, 'short'));
      await says('status', /Offline: this game is not ranked/);
      await says('message', /can’t be loaded/);
      await act(
        ['left', 'right'].map((direction) => ({ type: 'move', direction })),
        true,
      );
      const begun = await onGame(({ replay }) => replay);
      await server.start();
      await says('message', /No scores yet/);
      await click('week-button');
      await says('status', /The next one will be/);
      assert.equal(await onGame(({ replay }) => replay), begun);
      await onGame((game) => game.restart());
      await says('status', /This game is ranked/);
      assert.equal(await onGame(({ size }) => size), 5);
    });

    test('a result that could not be sent is sent later, after a reload too', async (t) => {
      const server = await openServer(t);
      const { page, says, finish, giveName, ranks } = await show(t, onBoard(server, 'short'));
      await says('status', /This game is ranked/);
      await server.stop();
      await finish('short');
      await giveName('Ann');
      await says('status', /will be sent later/);
      await page.reload();
      await says('status', /will be sent later/);
      await server.start();
      await says('own', /Ann/);
      assert.equal((await ranks()).length, 1);
    });

    test('a hinted game, a lost race and a refused result each say why', async (t) => {
      const server = await openServer(t);
      const { says, act, actionsFor, onGame, texts, giveName } = await show(
        t,
        onBoard(server, 'mine-field'),
      );
      const begin = async () => {
        await onGame((game) => game.restart());
        await says('status', /This game is ranked/);
        const actions = await actionsFor('mine-field');
        await act(actions.slice(0, 1));
        return actions.slice(1);
      };
      await says('status', /This game is ranked/);
      const seed = await onGame(({ seed }) => seed);
      await onGame((game) => game.hint());
      await says('status', /after a hint/);
      assert.equal(await onGame(({ seed }) => seed), seed);
      const rest = await begin();
      assert.notEqual(await onGame(({ seed }) => seed), seed);
      await onGame((game) => game.hint());
      await act(rest);
      await says('status', /after a hint/);
      await begin();
      await onGame((game) => game.end());
      await says('status', /Only wins/);
      assert.deepEqual(await texts('name-form'), []);

      const last = await begin();
      await onGame((game) => game.advance(3_600_000));
      await act(last);
      await says('status', /test clock/);

      await onGame((game) => game.restart());
      await says('status', /This game is ranked/);
      const inNoTime = (game, actions) => {
        const now = performance.now();
        performance.now = () => now;
        for (const action of actions) game.act(action);
        delete performance.now;
      };
      await onGame(inNoTime, await actionsFor('mine-field'));
      await giveName('Ann');
      await says('status', /too fast/);
      assert.deepEqual(await server.list('mine-field'), []);
    });

    test('a bad name is asked for again, and the player may keep a result back', async (t) => {
      const server = await openServer(t);
      const { page, says, finish, giveName, click, onGame } = await show(
        t,
        onBoard(server, 'short', 'storage="off"'),
      );
      await says('status', /This game is ranked/);
      await finish('short');
      await click('cancel-button');
      await says('status', /was not sent/);

      await onGame((game) => game.restart());
      await says('status', /This game is ranked/);
      await finish('short');
      await giveName('x'.repeat(25));
      await says('name-form', /1 to 24 characters/);
      await page.keyboard.press('End');
      await page.keyboard.press('Backspace');
      await page.keyboard.press('Enter');
      await says('own', /x{24}/);
      assert.equal((await page.evaluate(() => window.ranks)).length, 1);
      assert.equal(await page.evaluate(() => localStorage.length), 0);
    });

    test('the list keeps names as text, grows, shows the own rank, and plays replays', async (t) => {
      const server = await openServer(t);
      const markup = '<img src=x onerror=no>';
      for (let rival = 0; rival < 12; rival++) {
        const issued = await server.ticket('game-2048', `rival ${rival}`);
        await server.send('game-2048', issued, markup, play(issued).replay);
      }
      const { page, says, act, actionsFor, onGame, giveName, click, texts } = await show(
        t,
        onBoard(server, 'game-2048'),
      );
      const audit = async () => {
        await page.evaluate(() =>
          Promise.all(
            document
              .querySelector('game-leaderboard')
              .shadowRoot.getAnimations()
              .map(({ finished }) => finished.catch(() => {})),
          ),
        );
        const { violations } = await page.evaluate(() => window.axe.run({ exclude: ['#game'] }));
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
          [],
        );
      };
      await page.addScriptTag({ path: AXE });
      await says('status', /This game is ranked/);
      await act((await actionsFor('game-2048')).slice(0, 4));
      await onGame((game) => game.end());
      await says('name-form', /Your name/);
      await audit();
      await giveName('Ann');
      await says('own', /^13Ann/);
      assert.deepEqual(await texts('name'), [...Array(10).fill(markup), 'Ann']);
      for (const theme of ['original', 'dark', 'contrast']) {
        await page.$eval('game-leaderboard', (board, theme) => (board.theme = theme), theme);
        await audit();
      }
      await click('more-button');
      await says('row', /^12</);

      const focused = () =>
        page.$eval('game-leaderboard', ({ shadowRoot }) =>
          shadowRoot.activeElement?.getAttribute('part'),
        );
      assert.match(await focused(), /replay-button/);
      await click('all-button');
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      const player = await page.waitForSelector('game-leaderboard >>> game-replay', {
        visible: true,
      });
      const watched = await player.evaluate(
        (replay) => Object.assign(replay, { progress: 1 }).score,
      );
      assert.equal(`1 ${markup} ${watched}`, (await server.list('game-2048'))[0]);
      await page.keyboard.press('Escape');
      await page.waitForSelector('game-leaderboard >>> game-replay', { hidden: true });
      assert.match(await focused(), /replay-button/);
    });

    test('an author is told of a wrong address, game or origin, and the game still plays', async (t) => {
      const server = await openServer(t, []);
      const { page, says, onGame } = await show(t, onBoard(server, 'short'));
      const point = (src) =>
        page.$eval('game-leaderboard', (board, src) => board.setAttribute('src', src), src);
      await says('error', /not among this server's origins/);
      await says('status', /not ranked/);
      await point(` ${server.url}/boards/mine-field/ `);
      await says('error', /for <mine-field>, not <game-2048>/);
      await point(`${server.url}/boards/none`);
      await says('error', /no such board/);
      await point('scores.example/boards/short');
      await says('error', /lacks https/);
      assert.ok(
        await onGame((game) =>
          ['left', 'right'].some((direction) => game.act({ type: 'move', direction })),
        ),
      );
    });

    test("the server's own page ranks a game, and speaks the page's language", async (t) => {
      const server = await openServer(t, []);
      const { page, says } = await show(t, '');
      await page.goto(`${server.url}/?board=white-tiles`);
      await says('status', /This game is ranked/);
      await page.evaluate(() => (document.documentElement.lang = 'zh-CN'));
      await says('title', /排行榜/);
    });
  });
}
