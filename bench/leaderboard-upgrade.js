// Upgrades a database of the release 5791ba7 that holds a million scores. The first starts are
// killed, and the last one must find every score. It needs PostgreSQL's programs.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '../src/engine/index.ts';
import { BOARDS } from '../test/fixtures/leaderboard/club.js';
import { restoreDatabase } from '../test/fixtures/leaderboard/restore.js';
import { clientOf } from '../test/leaderboard/support/client.js';
import { startServer } from '../test/leaderboard/support/command.js';
import { DATABASES, temporaryFolder } from '../test/leaderboard/support/databases.js';
import { play } from '../test/leaderboard/support/play.js';
import { addMillionScores } from './support/million-scores.js';

const KILLS = 3;
const KILL_AFTER_MS = 4000;

/** One game in a hundred has an undo, which the upgrade has to find. */
function replaysAsSql() {
  const options = { ...BOARDS.short.options, seed: 'upgrade' };
  const { replay, actions } = play({ game: 'game-2048', options }, 150);
  const undone = createGame('game-2048', options);
  for (const action of [...actions.slice(0, 20), { type: 'undo' }]) undone.act(action);
  return `case when place % 100 = 0 then '${undone.replay}' else '${replay}' end`;
}

/** Whether the server was still starting when it was killed. */
async function killStart(env) {
  const server = spawn('integrations/leaderboard/bin.js', {
    env: { PATH: process.env.PATH, PORT: '0', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: KILL_AFTER_MS,
    killSignal: 'SIGKILL',
  });
  let hasStarted = false;
  server.stdout.on('data', () => (hasStarted = true));
  await once(server, 'close');
  return !hasStarted;
}

async function upgrade(kind, databases, boardsFile) {
  const env = {
    DATABASE_URL: await restoreDatabase('5791ba7', kind, databases),
    BOARDS: boardsFile,
  };
  const query = (sql) => databases.query(env.DATABASE_URL, sql);
  for (const table of ['bests', 'bands', 'scores']) await query(`delete from ${table}`);
  await addMillionScores(query, kind === 'PostgreSQL', 'short', replaysAsSql());
  const readTotals = () =>
    query(
      'select count(*) as scores, sum(score) as points, sum(length(replay)) as text from scores',
    );
  const totals = await readTotals();

  const start = performance.now();
  let kills = 0;
  while (kills < KILLS && (await killStart(env))) kills++;
  const server = await startServer(env);
  const seconds = Math.round((performance.now() - start) / 1000);
  const { body } = await clientOf(server.url).get('/boards/short/scores').finally(server.stop);

  assert.equal(body.total, 1_000_000);
  assert.deepEqual(await readTotals(), totals);
  const [{ undone }] = await query('select sum(undone) as undone from scores');
  assert.equal(Number(undone), 10_000);
  return {
    figure: `Leaderboard on ${kind}: upgrading 1,000,000 scores`,
    value: `${seconds} s in all, with ${kills} starts killed and no score lost`,
  };
}

export default async function measure() {
  execFileSync('npm', ['run', 'build:leaderboard']);
  const folder = temporaryFolder();
  const boardsFile = join(folder, 'boards.json');
  writeFileSync(boardsFile, JSON.stringify({ boards: BOARDS }));
  const rows = [];
  for (const [kind, start] of Object.entries(DATABASES)) {
    const databases = await start();
    rows.push(await upgrade(kind, databases, boardsFile).finally(databases.close));
  }
  rmSync(folder, { recursive: true });
  return rows;
}
