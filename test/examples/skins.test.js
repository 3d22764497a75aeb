import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { launchChromium, openPage } from '../support/browsers.js';
import { declarations } from '../support/manifest.js';
import { serve } from '../support/server.js';
import { waitForPart } from '../support/wait-for-part.js';

const PUBLIC_NAMES = declarations
  .flatMap(({ cssParts, cssProperties }) => [...cssParts, ...cssProperties])
  .map(({ name }) => new RegExp(`^${name.replace(/<\w+>/, '[\\w-]+')}$`));

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchChromium(), serve('.')])));
after(() => browser.close().then(server.close));

async function open(t, skin, width = 1200) {
  const { page, problems, close } = await openPage(browser);
  t.after(close);
  await page.setViewport({ width, height: 900 });
  await page.goto(`${server.url}/examples/skins/?skin=${skin}`);
  await waitForPart(page, 'game-leaderboard >>> [part~=row]');
  return { page, problems };
}

/** Plays each game a little, and gives every solid colour but black and white that the elements then paint. */
async function coloursOnPage() {
  const [tiles, mines, blocks] = document.querySelector('game-arcade').children;
  const daily = document.querySelector('game-daily game-2048');
  document.querySelector('game-hub').showPuzzle('game-2048');
  for (const game of [tiles, daily]) {
    for (let turn = 0; turn < 60; turn++)
      game.act({ type: 'move', direction: ['left', 'up', 'right', 'down'][turn % 4] });
    game.end();
  }
  for (const action of [{ type: 'reveal', row: 4, col: 4 }, { type: 'reveal-all' }])
    mines.act(action);
  while (blocks.status !== 'over') blocks.act({ type: 'drop' });
  await new Promise(requestAnimationFrame);
  const drawnIn = (root) =>
    [...root.querySelectorAll('*')].flatMap((node) => [
      node,
      ...(node.shadowRoot ? drawnIn(node.shadowRoot) : []),
    ]);
  const colours = drawnIn(document.body)
    .filter((node) => node.getRootNode() !== document && node.getClientRects().length)
    .flatMap((node) => {
      const { color, backgroundColor, fill } = getComputedStyle(node);
      const isText = !node.children.length && node.textContent;
      return [isText ? color : '', backgroundColor, fill].map((colour) => [
        colour,
        `${node.closest('[part]')?.part}`,
      ]);
    });
  return Object.fromEntries(
    colours.filter(([colour]) => /^rgb\((?!0, 0, 0|255, 255, 255)/.test(colour)),
  );
}

let usualColours;

for (const skin of ['newspaper', 'neon', 'corporate']) {
  test(`the ${skin} skin uses only public names`, () => {
    const css = readFileSync(`examples/skins/${skin}.css`, 'utf8');
    const parts = [...css.matchAll(/::part\((.*?)\)/g)].flatMap(([, names]) => names.split(' '));
    const names = [...parts.map((name) => name.replace(/^board-/, '')), ...css.match(/--[\w-]+/g)];
    assert.deepEqual(
      names.filter((name) => !PUBLIC_NAMES.some((known) => known.test(name))),
      [],
    );
    assert.doesNotMatch(css, /!important/);
  });

  test(`the ${skin} skin leaves none of the default colours, and fits a phone`, async (t) => {
    usualColours ??= await (await open(t, 'none')).page.evaluate(coloursOnPage);
    assert.ok(Object.keys(usualColours).length > 15);
    const { page, problems } = await open(t, skin, 360);
    const colours = Object.entries(await page.evaluate(coloursOnPage));
    assert.deepEqual(
      colours.filter(([colour]) => colour in usualColours),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(problems, []);
  });
}

test("the corporate skin's own buttons play a game through, and leave it the keys", async (t) => {
  const { page } = await open(t, 'corporate');
  const game = await page.$('game-2048');
  const read = (name) => game.evaluate((it, key) => it[key], name);
  await game.evaluate((it) => void (it.position = '2 2 0/0 0 0/0 0 0'));
  for (const label of ['Restart', 'Undo']) {
    await page.click(`game-2048 > corporate-toolbar ::-p-text(${label})`);
    assert.equal(await read('score'), 0);
    await page.keyboard.press('ArrowLeft');
    assert.equal(await read('score'), 4);
  }
  await game.evaluate((it) => it.end());
  assert.match(await game.$eval('corporate-result', (it) => it.innerText), /Game over: 4 points/);
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Play again');
  await page.keyboard.press('Enter');
  assert.equal(await read('status'), 'ready');
});
