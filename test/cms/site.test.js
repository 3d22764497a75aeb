// The site and the iframe page with a real leaderboard server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { buildContest, playContest } from '../demo/contest.js';
import { pick, serveSite } from '../demo/site.js';
import { TAGS } from '../integrations/games.js';
import { until } from '../leaderboard/support/command.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { freePort } from '../support/server.js';
import { startContestBoard } from './support/leaderboard.js';

let browser;

before(async () => {
  browser = await launchChromium();
});

after(() => browser?.close());

for (const [platform, address] of [
  ['html', '/site'],
  ['iframe', '/site'],
]) {
  test(`a contest in the ${platform} snippet is ranked`, async (t) => {
    const pages = {};
    const site = await serveSite(pages);
    t.after(site.close);
    const board = await startContestBoard(t, site.url);
    pages['/post.html'] = await buildContest(browser, site, platform, { board, address });
    const { page } = await openPage(browser, `${site.url}/post.html`);
    await page.waitForNetworkIdle();
    await playContest((await (await page.$('iframe'))?.contentFrame()) ?? page, board);
  });
}

test('the demo of npm start has a board for each game', async (t) => {
  const PORT = await freePort();
  const server = spawn(process.execPath, ['node_modules/.bin/web-dev-server'], {
    env: { ...process.env, PORT },
    stdio: 'ignore',
  });
  t.after(() => server.kill() && once(server, 'close'));
  const home = `http://localhost:${PORT}/`;
  await until(() => fetch(home).catch(() => false));
  const { page, problems } = await openPage(browser);
  for (const tag of TAGS) {
    const ticket = page.waitForResponse(
      (response) => response.url() === `${home}leaderboard/boards/${tag}/tickets`,
    );
    await (tag === TAGS[0] ? page.goto(home) : pick(page, 'leaderboard', tag));
    assert.equal((await ticket).status(), 201);
    await page.waitForSelector(`#leaderboard ${tag} >>> [part~=board]`, { visible: true });
  }
  assert.deepEqual(problems, []);
});
