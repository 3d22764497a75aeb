import assert from 'node:assert/strict';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { findBrowser, launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { buildExample } from './project.js';

const skip = !findBrowser('chromium') && 'Chromium is not installed.';
const { folder: project, run, evaluate } = buildExample('snake');

const PAGE = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <script src="node_modules/tile-arcade/dist/game-replay.js"></script>
  <script src="dist/snake-game.js"></script>
  <snake-game seed="test" clock="manual"></snake-game><game-replay></game-replay>`;

let browser;
let site;

before(async () => {
  site = await serve(project, { '/test.html': PAGE });
  if (!skip) browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(project, { recursive: true });
});

/** What a server that has only the two packages makes of a replay. */
function verifyOnServer(replay) {
  const code = `
    import { verify } from 'tile-arcade/engine';
    import { rules } from 'snake-game/rules';
    const expected = { game: 'snake-game', options: { seed: 'test' } };
    console.log(JSON.stringify(verify(process.argv[1], expected, { games: [rules] })));`;
  return evaluate(code, replay);
}

const read = (page, name) => page.$eval('snake-game', (game, key) => game[key], name);
const step = (page) => page.$eval('snake-game', (game) => game.advance(200));

test('checkRules finds nothing in its rules', () => {
  assert.match(
    run(process.execPath, ['--test', '--test-reporter=tap', 'rules.test.js']),
    /# pass 1/,
  );
});

test("its rules fit the engine's and the leaderboard's types, in strict TypeScript", () => {
  const leaderboard = join(project, 'node_modules/tile-arcade-leaderboard');
  symlinkSync(resolve('integrations/leaderboard'), leaderboard, 'junction');
  writeFileSync(
    join(project, 'server.ts'),
    `import { rules } from 'snake-game/rules';
    import { createGame, verify } from 'tile-arcade/engine';
    import { createLeaderboard } from 'tile-arcade-leaderboard';
    const { replay } = createGame(rules, { size: 10 });
    const result = verify(replay, { game: rules, options: { size: 10 } }, { games: [rules] });
    const boards = { snake: { game: rules.game } };
    const server = await createLeaderboard({ database: 'snake.db', games: [rules], boards });
    const board = await (await server.fetch(new Request('http://app.test/boards/snake'))).json();
    console.log(result.ok && result.state.body.length, board.game);
    await server.close();`,
  );
  run('tsc', ['--ignoreConfig', '--strict', '--skipLibCheck', '--module', 'nodenext', 'server.ts']);
  assert.equal(run(process.execPath, ['server.js']), '3 snake-game\n');
});

test('its script holds none of the built-in games', () => {
  assert.doesNotMatch(
    readFileSync(join(project, 'dist/snake-game.js'), 'utf8'),
    /mine-field|tetris/,
  );
});

test('it is played by keys, paused, saved, replayed and verified', { skip }, async () => {
  const { page, problems, close } = await openPage(browser, `${site.url}/test.html`);
  await page.click('snake-game >>> [part~=start-button]');
  while (!(await read(page, 'score'))) {
    const { body, food, heading } = await read(page, 'state');
    const down = Math.floor(food / 13) - Math.floor(body[0] / 13);
    const across = (food % 13) - (body[0] % 13);
    const sideways = across < 0 ? 'ArrowLeft' : 'ArrowRight';
    const mustSwerve = !down && across < 0 && heading === 'right';
    await page.keyboard.press(down > 0 || mustSwerve ? 'ArrowDown' : down ? 'ArrowUp' : sideways);
    await step(page);
    assert.equal(await read(page, 'status'), 'playing');
  }
  await page.keyboard.press('KeyP');
  const state = await read(page, 'state');
  await page.reload();
  assert.deepEqual([await read(page, 'status'), await read(page, 'state')], ['paused', state]);

  await page.click('snake-game >>> [part~=resume-button]');
  const ending = await page.$eval(
    'snake-game',
    (game) =>
      new Promise((heard) => {
        game.addEventListener('gameover', ({ detail }) => heard(detail));
        game.advance(60_000);
      }),
  );
  const { ok, score, ending: cause } = verifyOnServer(ending.replay);
  assert.deepEqual([ok, score, cause], [true, ending.score, 'lost']);

  const [played, replayed] = await page.evaluate(async (replay) => {
    const [game, player] = document.querySelectorAll('snake-game,game-replay');
    Object.assign(player, { replay, progress: 1 });
    await player.updateComplete;
    const tilesIn = ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part~=tile]')].map((tile) => tile.style.gridArea);
    return [game, player.shadowRoot.querySelector('[exportparts]')].map(tilesIn);
  }, ending.replay);
  assert.equal(played.length, 4 + ending.score);
  assert.deepEqual([replayed, problems], [played, []]);
  await close();
});

test('it is steered by swipe and by pad, and takes a theme and a goal', { skip }, async () => {
  const { page, problems, close } = await openPage(browser);
  await page.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
  await page.goto(`${site.url}/test.html`);
  await page.$eval('snake-game', (game) => (game.timeLimit = 1));
  await page.tap('snake-game >>> [part~=up-button]');
  await step(page);
  assert.equal((await read(page, 'state')).heading, 'up');
  await page.touchscreen.touchStart(200, 200);
  await page.touchscreen.touchMove(120, 200);
  await page.touchscreen.touchEnd();
  await step(page);
  assert.equal((await read(page, 'state')).heading, 'left');
  await page.$eval('snake-game', (game) => game.act({ type: 'turn', direction: 'down' }));
  for (let steps = 0; steps < 4; steps++) await step(page);
  assert.equal(await read(page, 'ending'), 'time');

  const colour = () =>
    page.$eval('snake-game >>> [part=board]', (board) => getComputedStyle(board).borderColor);
  const light = await colour();
  await page.$eval('snake-game', (game) => (game.theme = 'dark'));
  assert.notEqual(await colour(), light);
  assert.deepEqual(problems, []);
  await close();
});
