// examples/sudoku, built against the tarball, alone and in each element that goes around a game.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startServer } from '../leaderboard/support/command.js';
import { findBrowser, launchChromium, openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';
import { buildExample } from './project.js';

const skip = !findBrowser('chromium') && 'Chromium is not installed.';
const { folder, run } = buildExample('sudoku');
const inProject = createRequire(join(folder, 'package.json'));
const load = (name) => import(pathToFileURL(inProject.resolve(name)));
const { createGame, loadGame } = await load('tile-arcade/engine');
const { rules } = await load('sudoku-puzzle/rules');

const GAME = 'sudoku-puzzle';
const pages = {};
let browser;
let site;

before(async () => {
  site = await serve(folder, pages);
  if (!skip) browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  site?.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page with the kit's script and the puzzle's. It must log no problem. */
async function open(t, markup, { hash = '', viewport = { width: 800, height: 900 } } = {}) {
  pages['/test.html'] = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width">
    <script src="node_modules/tile-arcade/dist/tile-arcade.js"></script>
    <script src="dist/sudoku-puzzle.js"></script>${markup}`;
  const { page, problems, close } = await openPage(browser);
  t.after(() => close().then(() => assert.deepEqual(problems, [])));
  await page.setViewport(viewport);
  await page.goto(`${site.url}/test.html${hash}`);
  return page;
}

const read = (page, name, tag = GAME) => page.$eval(tag, (element, key) => element[key], name);
const part = (name, tag = GAME) => `${tag} >>> [part~="${name}"]`;
const textOf = async (page, name, tag) =>
  (await waitForPart(page, part(name, tag))).evaluate((element) => element.textContent.trim());

async function start(page) {
  await (await waitForPart(page, part('start-button'))).click();
  await page.waitForFunction((tag) => document.querySelector(tag).status === 'playing', {}, GAME);
}

/** The actions that finish the page's game. A copy of it gives them, so the game has no hint. */
async function solutionOf(page) {
  const copy = loadGame(await read(page, 'replay'), { games: [rules] });
  const actions = [];
  for (let hint = copy.hint(); hint; hint = copy.hint()) {
    copy.act(hint.action);
    actions.push(hint.action);
  }
  return actions;
}

/** Solves it at a pace that a leaderboard believes. */
async function solve(page) {
  await page.$eval(
    GAME,
    async (game, actions) => {
      for (const action of actions) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        game.act(action);
      }
    },
    await solutionOf(page),
  );
}

test('its own tests pass', () => {
  assert.match(run(process.execPath, ['--test', '--test-reporter=tap']), /# pass [1-9]/);
});

test('it is solved by keys alone, and a screen reader is told', { skip }, async (t) => {
  const page = await open(t, `<${GAME} seed="abc"></${GAME}>`);
  const { keyboard } = page;
  const said = () => page.$eval(`${GAME} >>> [role=status]`, (it) => it.textContent.trim());
  const cells = async () => {
    const root = await page.$(part('board'));
    const flatten = (node) => (node ? [node, ...(node.children ?? []).flatMap(flatten)] : []);
    const tree = await page.accessibility.snapshot({ root, interestingOnly: false });
    return flatten(tree).filter(({ role }) => role === 'gridcell');
  };
  await page.$eval(GAME, (game) => game.focus());
  assert.deepEqual(await cells(), []);
  await keyboard.press('Enter');
  const { clues } = await read(page, 'state');
  assert.deepEqual(
    (await cells()).map(({ name }) => name),
    clues.map((digit) => (digit ? `${digit}, given` : 'empty')),
  );

  await keyboard.type('n72');
  assert.equal(await said(), 'notes 2, 7');
  await keyboard.type('znr');
  assert.deepEqual((await read(page, 'state')).notes[clues.indexOf(0)], [7]);

  let cursor = clues.indexOf(0);
  const actions = (await solutionOf(page)).sort((one, other) => one.cell - other.cell);
  for (const { cell, digit } of actions) {
    for (; Math.floor(cursor / 9) < Math.floor(cell / 9); cursor += 9)
      await keyboard.press('ArrowDown');
    for (; cursor < cell; cursor++) await keyboard.press('ArrowRight');
    for (; cursor > cell; cursor--) await keyboard.press('ArrowLeft');
    await keyboard.press(`Digit${digit}`);
  }
  assert.equal(await textOf(page, 'dialog-title'), 'Solved!');
  assert.match(await said(), /Solved!\nTime \d/);
});

test('How to play has its own steps, and starts no clock', { skip }, async (t) => {
  const page = await open(t, `<${GAME}></${GAME}>`);
  await page.click(part('help-button'));
  assert.match(await textOf(page, 'help'), /each row, column and box[^]*Turn on Notes/);
  assert.equal((await page.$$(part('picture'))).length, 3);
  assert.equal(await read(page, 'status'), 'ready');
});

test('it is played by touch at 320 px, saved, and hinted with a reason', { skip }, async (t) => {
  const viewport = { width: 320, height: 640, hasTouch: true, isMobile: true };
  const page = await open(t, `<${GAME} seed="abc" difficulty="hard"></${GAME}>`, { viewport });
  await page.$eval(GAME, (game) => game.startClock());
  const { clues } = await read(page, 'state');
  const cell = clues.lastIndexOf(0, 8);
  const digit = clues.slice(0, 9).find(Boolean);
  await page.tap(`${GAME} >>> #cell-${cell}`);
  await page.tap(part(`digit-${digit}-button`));
  assert.equal((await page.$$(part('clash'))).length > 1, true);
  await page.reload();
  assert.equal((await read(page, 'state')).digits[cell], digit);
  await page.$eval(GAME, (game) => (game.resume(), game.hint()));
  assert.equal(
    await textOf(page, 'message'),
    `Erase this ${digit}. It clashes with the marked ${digit}.`,
  );
  await page.tap(part('erase-button'));
  assert.deepEqual((await read(page, 'state')).digits, clues);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

for (const theme of ['original', 'dark', 'contrast']) {
  test(`axe finds nothing in the ${theme} theme`, { skip }, async (t) => {
    const page = await open(t, `<${GAME} seed="abc" theme="${theme}"></${GAME}>`);
    await page.$eval(GAME, async (game) => {
      const { clues } = game.state;
      const [first, second, third] = clues.flatMap((digit, cell) => (digit ? [] : cell));
      game.act({ type: 'note', cell: first, digit: 4 });
      for (const cell of [second, third]) game.act({ type: 'write', cell, digit: 5 });
      await game.updateComplete;
    });
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
    const { violations } = await page.$eval(GAME, (game) => window.axe.run(game));
    assert.deepEqual(
      violations.map(({ id, nodes }) => [id, nodes[0].failureSummary]),
      [],
    );
  });
}

test('as a daily, it shares its own squares and no digit', { skip }, async (t) => {
  const page = await open(t, `<game-daily><${GAME} difficulty="hard"></${GAME}></game-daily>`);
  await start(page);
  const [{ cell, digit }] = await solutionOf(page);
  await page.$eval(GAME, (game, slip) => game.act(slip), {
    type: 'write',
    cell,
    digit: (digit % 9) + 1,
  });
  await solve(page);
  const [heading, result, ...lines] = (await read(page, 'shareText', 'game-daily')).split('\n');
  assert.match(heading, /^Sudoku · Hard/);
  assert.match(result, /^🏆 Time \d+:\d\d/);
  assert.deepEqual([...lines.slice(0, 3).join('')].sort().join(''), `🟨${'🟩'.repeat(8)}`);
  assert.equal(await read(page, 'streak', 'game-daily'), 1);
});

test('in a hub, it has a card, opens covered, and is marked as done', { skip }, async (t) => {
  const daily = (game) => `<game-daily><${game}></${game}></game-daily>`;
  const page = await open(t, `<game-hub>${daily(GAME)}${daily('mine-field')}</game-hub>`);
  assert.match(await textOf(page, 'card', 'game-hub'), /Sudoku/);
  await page.click(part('card', 'game-hub'));
  await start(page);
  assert.match(page.url(), /#puzzle=sudoku-puzzle$/);
  await solve(page);
  await page.goBack();
  assert.match(await textOf(page, 'done', 'game-hub'), /Sudoku[^]*\d:\d\d/);
  assert.match(await read(page, 'shareText', 'game-hub'), /🏆 Sudoku/);
});

test("in a race, a friend gets the same puzzle and never sees the rival's", { skip }, async (t) => {
  const rival = createGame(rules, { seed: 'rival', difficulty: 'medium' });
  rival.startClock();
  rival.advance(600_000);
  for (const copy = createGame(rules, { seed: 'rival', difficulty: 'medium' }); !copy.won;) {
    const { action } = copy.hint();
    for (const game of [copy, rival]) game.act(action);
  }
  const page = await open(t, `<game-race replay="${rival.replay}"><${GAME}></${GAME}></game-race>`);
  await start(page);
  assert.deepEqual((await read(page, 'state')).clues, rival.state.clues);
  assert.equal(await page.$(part('rival', 'game-race')), null);
  await solve(page);
  assert.equal(await read(page, 'outcome', 'game-race'), 'won');
});

test("it is ranked on its README's leaderboard, and by the server's clock", { skip }, async (t) => {
  const [, printed] = /```json\n([^]*?)```/.exec(readFileSync('examples/sudoku/README.md', 'utf8'));
  const { games, boards } = JSON.parse(printed.replace('node_modules/sudoku-puzzle/', ''));
  boards.prize = { game: GAME, serverClock: true };
  writeFileSync(
    join(folder, 'boards.json'),
    JSON.stringify({ games, boards, origins: [site.url] }),
  );
  const server = await startServer({ BOARDS: 'boards.json' }, { cwd: folder });
  t.after(() => server.stop());
  const LIST = 'game-leaderboard';
  const giveName = async (page) => {
    await (await waitForPart(page, part('name-input', LIST))).type('Ann\n');
  };
  const waitForNote = async (page, text) => {
    const list = await page.$(LIST);
    await page.waitForFunction(
      (it, words) => it.shadowRoot.textContent.includes(words),
      {},
      list,
      text,
    );
  };

  const daily = `<game-daily><${GAME}></${GAME}></game-daily>`;
  let page = await open(t, `<${LIST} src="${server.url}/boards/sudoku">${daily}</${LIST}>`);
  await waitForNote(page, 'This game is ranked');
  await start(page);
  await solve(page);
  await giveName(page);
  await waitForPart(page, part('own', LIST));
  const { scores } = await (await fetch(`${server.url}/boards/sudoku/scores`)).json();
  assert.deepEqual(
    scores.map(({ name, time }) => [name, time]),
    [['Ann', await read(page, 'time')]],
  );

  page = await open(t, `<${LIST} src="${server.url}/boards/prize"><${GAME}></${GAME}></${LIST}>`);
  await waitForNote(page, 'Start');
  await page.$eval(GAME, (game) => game.startClock());
  assert.equal(await read(page, 'status'), 'ready');
  await page.click(part('start-button'));
  await giveName(page);
  // One Start lifts both the leaderboard's cover and the game's own.
  await page.waitForFunction((tag) => document.querySelector(tag).status === 'playing', {}, GAME);
  await solve(page);
  await waitForPart(page, part('own', LIST));
});
