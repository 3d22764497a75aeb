// The editor's page in real browsers, at a phone's width, against the real server.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chooseEngines, launchChromium, launchOptions } from '../support/browsers.js';
import { clientOf } from './support/client.js';
import { startServer, until } from './support/command.js';
import { temporaryFolder } from './support/databases.js';
import { play } from './support/play.js';
import { scoreAs, tokenOf, USER_SECRET } from './support/users.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const ADMIN_TOKEN = 'open-sesame';
const MARKUP = '<img src=x onerror=no>';
const LAUNCHERS = {
  chromium: launchChromium,
  firefox: () => puppeteer.launch(launchOptions('firefox')),
};

const folder = temporaryFolder();
after(() => rmSync(folder, { recursive: true }));

async function openServer(t) {
  const server = await startServer({ DATABASE_URL: ':memory:', ADMIN_TOKEN, USER_SECRET });
  t.after(() => server.stop());
  const client = clientOf(server.url);
  const names = [MARKUP, 'W'.repeat(24), ...Array.from({ length: 27 }, (_, at) => `Player ${at}`)];
  for (const name of names) {
    const issued = await client.ticket('game-2048', name);
    await client.send('game-2048', issued, name, play(issued).replay);
  }
  await scoreAs(client, tokenOf('42', 'Zoë 小明'), 'game-2048', (issued) => play(issued).replay);
  return { ...server, ...client };
}

function handsOn(page) {
  const shows = (selector, text) =>
    page.waitForFunction(
      (selector, text) => document.querySelector(selector)?.textContent.includes(text),
      { polling: 30 },
      selector,
      text,
    );
  async function type(selector, text) {
    await page.$eval(selector, (field) => (field.focus(), field.select()));
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  return {
    shows,
    type,
    press: (label, within = '') => page.locator(`${within} button::-p-text(${label})`).click(),
    hasRows: (count) =>
      page.waitForFunction((count) => document.querySelectorAll('li').length === count, {}, count),
    async audit() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.$eval('html', (html) => html.scrollWidth <= html.clientWidth));
    },
  };
}

for (const engine of chooseEngines().engines.filter((name) => name in LAUNCHERS)) {
  describe(engine, () => {
    let browser;
    before(async () => (browser = await LAUNCHERS[engine]()));
    after(() => browser.close());

    test('an editor signs in, finds, watches, downloads, removes, blocks and unblocks', async (t) => {
      const server = await openServer(t);
      const canDownload = engine === 'chromium';
      const downloadBehavior = canDownload ? { policy: 'allow', downloadPath: folder } : undefined;
      const page = await (await browser.createBrowserContext({ downloadBehavior })).newPage();
      const traces = [];
      page.on('request', (request) => traces.push(request.url()));
      const { shows, type, press, hasRows, audit } = handsOn(page);
      const total = async () => (await server.get('/boards/game-2048/scores')).body.total;
      await page.setViewport({ width: 320, height: 640 });
      await page.goto(`${server.url}/admin`);

      await type('[type=password]', 'wrong');
      await shows('[role=status]', 'not this server’s admin token');
      await audit();
      await type('[type=password]', ` ${ADMIN_TOKEN} `);
      await hasRows(25);
      await shows('section', '30 players');
      await press('Show more');
      await hasRows(30);
      await audit();

      if (canDownload) {
        await press('Download spreadsheet');
        const file = join(folder, 'game-2048-all.csv');
        await until(() => existsSync(file) && /,Zoë 小明,42,/.test(readFileSync(file, 'utf8')));
      }

      await press('Remove', 'li:last-child');
      await press('Cancel', 'dialog');
      await page.waitForSelector('dialog', { hidden: true });
      assert.equal(await total(), 30);
      await page.select('#board', 'mine-field');
      await shows('section', 'There are no entries here.');

      await type('[type=search]', 'ZOË');
      await hasRows(1);
      await shows('li', 'User 42');
      await press('Watch');
      await page.waitForSelector('game-replay >>> [part~=board]', { visible: true });
      await page.keyboard.press('Escape');
      await press('Remove');
      await shows('dialog', 'Zoë 小明');
      await press('Remove', 'dialog');
      await shows('section', 'No entry has that name.');
      assert.equal(await total(), 29);

      await type('[type=search]', '<img');
      await shows('li .name', MARKUP);
      await press('Block', 'li');
      await shows('dialog', MARKUP);
      await audit();
      await press('Block', 'dialog');
      await shows('[role=status]', 'was blocked');
      assert.equal(await total(), 28);
      await press('Blocked', 'nav');
      await shows('li .name', MARKUP);
      assert.equal(await page.$('img'), null);
      await press('Unblock');
      await press('Unblock', 'dialog');
      await shows('section', 'Nobody is blocked.');

      await server.stop();
      await press('Newest');
      await shows('[role=status]', 'can’t be reached');
      traces.push(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])));
      assert.ok(![...traces, ...server.lines, page.url()].join().includes(ADMIN_TOKEN));
    });
  });
}
