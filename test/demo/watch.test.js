import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../leaderboard/support/command.js';
import { launchChromium, openPage } from '../support/browsers.js';
import { freePort } from '../support/server.js';

test(
  'watch mode serves the source, and reloads when it changes',
  { timeout: 300_000 },
  async (t) => {
    const PORT = await freePort();
    const args = [
      'node_modules/.bin/web-dev-server',
      '--config',
      'web-dev-server.watch.config.mjs',
    ];
    const server = spawn(process.execPath, args, {
      env: { ...process.env, PORT },
      stdio: 'ignore',
    });
    t.after(() => server.kill() && once(server, 'close'));
    const home = `http://localhost:${PORT}/`;
    await until(() => fetch(home).catch(() => false));
    const script = await (await fetch(`${home}tile-arcade.js`)).text();
    assert.ok(script.includes('// src/games/game-2048/') && script.includes('sourceMappingURL='));

    const browser = await launchChromium();
    t.after(() => browser.close());
    const { page, problems } = await openPage(browser);
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    const listens = new Promise((resolve) =>
      session.once('Network.webSocketHandshakeResponseReceived', resolve),
    );
    await page.goto(home);
    await page.waitForSelector('game-2048 >>> [part~=board]');
    await listens;
    assert.deepEqual(problems, []);

    const reloaded = page.waitForNavigation();
    utimesSync('src/index.ts', new Date(), new Date());
    await reloaded;
    await page.waitForSelector('game-2048 >>> [part~=board]');
  },
);
