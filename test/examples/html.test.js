import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, openPage } from '../support/browsers.js';
import { expectScoreShown, gameOn, playUntilScored } from './host.js';

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

const open = () => openPage(browser, pathToFileURL('examples/html/index.html').href);

test('the HTML example shows the score, and its own buttons undo and restart', async () => {
  const { page, problems } = await open();
  await playUntilScored(page);
  await page.click('#undo');
  assert.equal(await expectScoreShown(page), 0);

  await playUntilScored(page);
  await page.click('#restart');
  assert.equal(await expectScoreShown(page), 0);
  assert.equal((await gameOn(page)).status, 'ready');
  assert.equal(await page.$('game-2048 >>> [part~=button]'), null);
  assert.deepEqual(problems, []);
});

test('the HTML example draws its own game-over screen', async () => {
  const { page, problems } = await open();
  // The one move that is left frees a cell between tiles that no new one can join.
  await page.$eval('game-2048', (game) => {
    game.position = '8 8 32/64 128 256/512 1024 16';
  });
  await page.locator('game-2048 >>> [part~=board]').click();
  await page.keyboard.press('ArrowLeft');
  assert.match(await page.$eval('dialog[open]', (dialog) => dialog.innerText), /You scored 16\./);

  await page.click('#again');
  assert.equal(await page.$('dialog[open]'), null);
  assert.equal((await gameOn(page)).status, 'ready');
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'game-2048');
  assert.deepEqual(problems, []);
});

test('the HTML example shows the result again after a reload', async () => {
  const { page } = await open();
  await playUntilScored(page);
  await page.$eval('game-2048', (game) => game.end());
  await page.reload();
  assert.match(await page.$eval('dialog[open]', (dialog) => dialog.innerText), /You scored \d+\./);
});
