// Uses the built site as a visitor does. It is served under a sub-path, as an upload may be.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { openPage } from '../support/browsers.js';
import { serve } from '../support/server.js';
import { AWKWARD_TEXT } from '../integrations/cases.js';
import { gamesIn, playUntilScore } from '../integrations/games.js';

export async function serveSite(pages) {
  const server = await serve('dist', pages);
  return { ...server, home: `${server.url}/site/` };
}

export const pick = (page, group, value) => page.click(`input[name=${group}][value=${value}]`);

/** Replaces what a field holds, as pasting does. */
export async function paste(page, selector, text) {
  await page.$eval(selector, (field) => {
    field.focus();
    field.select();
  });
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
}

export async function snippetIn(page) {
  await page.waitForSelector('#copy:enabled');
  return page.$eval('#snippet', ({ value }) => value);
}

/** Designs one game in the builder, and gives its snippet for a platform. */
export async function buildSnippet(browser, site, platform, address) {
  const { page, problems, close } = await openPage(browser, site.home);
  await pick(page, 'game', 'game-2048');
  await paste(page, '#setting-size', '5');
  await page.click('#setting-undo');
  await page.select('#setting-theme', 'dark');
  await paste(page, '#setting-accent', '#c00');
  await paste(page, '#setting-font', '"Noto Serif", serif');
  await paste(page, '#family-tile-', '2');
  await page.keyboard.press('Enter');
  await page.keyboard.type('gold');
  await page.click('summary::-p-text(More options)');
  await paste(page, '#setting-seed', AWKWARD_TEXT);
  await pick(page, 'platform', platform);
  if (address) await paste(page, '#address', address);
  const snippet = await snippetIn(page);
  assert.deepEqual(problems, []);
  await close();
  return snippet;
}

/** The snippet of a starting point, from a builder whose server is then stopped. */
export async function buildStartingPoint(browser, name, platform) {
  const site = await serveSite();
  const { page, close } = await openPage(browser, site.home);
  await page.click(`#start-${name}`);
  await pick(page, 'platform', platform);
  return snippetIn(page).finally(close).finally(site.close);
}

/** Checks that a page shows the game that `buildSnippet` designed, and plays it. */
export async function playBuiltGame(frame) {
  assert.equal((await playUntilScore(frame, 'game-2048')).game, 'game-2048');
  assert.deepEqual(await gamesIn(frame), [
    {
      tag: 'game-2048',
      attributes: { size: '5', undo: 'off', theme: 'dark', seed: AWKWARD_TEXT },
      styles: { accent: '#c00', font: '"Noto Serif", serif', 'tile-2': 'gold' },
    },
  ]);
}

/** Clicks a button that saves a file, and gives the file's bytes. */
export async function download(page, selector) {
  const downloadPath = mkdtempSync(`${tmpdir()}/tile-arcade-`);
  const session = await page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: page.browserContext().id,
    downloadPath,
    eventsEnabled: true,
  });
  const saved = new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
  );
  await page.click(selector);
  await saved;
  await session.detach();
  const [name] = readdirSync(downloadPath);
  const bytes = readFileSync(`${downloadPath}/${name}`);
  rmSync(downloadPath, { recursive: true });
  return { name, bytes };
}

/** Waits until the first tile of a picture 2048 shows its picture. */
export const showsPictures = (frame) =>
  frame.waitForFunction(() =>
    [...(document.querySelector('game-2048')?.shadowRoot?.querySelectorAll('*') ?? [])].some((it) =>
      getComputedStyle(it).backgroundImage.includes('svg'),
    ),
  );
