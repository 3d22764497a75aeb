import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { clientOf, PICK_RULES } from './support/client.js';
import { startServer } from './support/command.js';
import { DATABASES, temporaryFolder } from './support/databases.js';
import { codeOf } from './support/manual.js';
import { play } from './support/play.js';

const project = temporaryFolder();
const command = join(project, 'node_modules/.bin/tile-arcade-leaderboard');
const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();
const dependenciesOf = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'))).dependencies;

before(() => {
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', project];
  const tarball = run('npm', pack, 'integrations/leaderboard');
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run('npm', [
    'install',
    '--prefer-offline',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    tarball,
  ]);
});

after(() => rmSync(project, { recursive: true }));

test('installed from its tarball, it runs as a command with nothing set up', async (t) => {
  const server = await startServer({}, { command, cwd: project });
  t.after(() => server.stop());
  const { ticket, send, get } = clientOf(server.url);
  const issued = await ticket('game-2048', 'secret');
  assert.equal((await send('game-2048', issued, 'Ann', play(issued).replay)).status, 201);
  assert.match((await get('/')).body, /<game-leaderboard/);
  assert.match((await get('/tile-arcade.js')).body, /game-2048/);
  assert.ok(existsSync(join(project, 'leaderboard.db')));
});

test("the manual's command stops cleanly on SIGTERM", async () => {
  const line = codeOf('leaderboard-server.md', 'Installing it', 'sh').trim().split('\n').at(-1);
  const [setting, program] = line.split(' ');
  writeFileSync(join(project, 'boards.json'), codeOf('leaderboard.md', 'The boards file', 'json'));
  const env = Object.fromEntries([setting.split('=')]);
  const server = await startServer(env, { command: program, cwd: project });
  assert.equal((await fetch(`${server.url}/boards/blitz`)).status, 200);
  assert.match(await (await fetch(`${server.url}/admin/editor.js`)).text(), /Admin token/);
  assert.equal(await server.stop('SIGTERM'), 0);
  await assert.rejects(fetch(`${server.url}/health`));
});

test('on a system for which libsql has no build, it runs on PostgreSQL', async (t) => {
  const builds = join(project, 'node_modules/@libsql');
  renameSync(builds, `${builds}-away`);
  t.after(() => renameSync(`${builds}-away`, builds));
  await assert.rejects(startServer({}, { command, cwd: project }), /libsql .* postgres:/);
  const databases = await DATABASES.PostgreSQL();
  t.after(databases.close);
  const DATABASE_URL = await databases.create();
  const server = await startServer({ DATABASE_URL }, { command, cwd: project });
  t.after(() => server.stop());
  assert.equal((await fetch(`${server.url}/health`)).status, 200);
});

test('its handler is typed, takes an outside game, and lets the process end', () => {
  const app = `
    import { createLeaderboard } from 'tile-arcade-leaderboard';
    const boards = { pick: { game: 'pick-score' } };
    const server = await createLeaderboard({ database: 'app.db', games: ['${PICK_RULES}'], boards });
    const answer: Response = await server.fetch(new Request('http://app.test/boards/pick'));
    console.log(await answer.text());
    await server.close();`;
  writeFileSync(join(project, 'app.ts'), app);
  run(resolve('node_modules/.bin/tsc'), [
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'app.ts',
  ]);
  assert.equal(JSON.parse(run(process.execPath, ['app.js'])).game, 'pick-score');
});

test('the games share only their random generator with it, at the same version', () => {
  const games = dependenciesOf('.');
  const server = dependenciesOf('integrations/leaderboard');
  assert.deepEqual(
    Object.keys(server).filter((name) => name in games),
    ['pure-rand'],
  );
  assert.equal(server['pure-rand'], games['pure-rand']);
});
