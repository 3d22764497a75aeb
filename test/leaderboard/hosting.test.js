// The manual's own recipes, with the real nginx, PgBouncer, Supervisor and backup programs.
import assert from 'node:assert/strict';
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { restoreDatabase } from '../fixtures/leaderboard/restore.js';
import { freePort } from '../support/server.js';
import { ADMIN, clientOf, PICK_RULES } from './support/client.js';
import { startServer, until } from './support/command.js';
import { DATABASES, postgresFolder, temporaryFolder, unprivileged } from './support/databases.js';
import { openHandler } from './support/handler.js';
import { codeOf } from './support/manual.js';

const PATH = `${postgresFolder()}:${process.env.PATH}:/usr/sbin`;
const boards = { pick: { game: 'pick-score' }, blitz: { game: 'pick-score' } };
const root = temporaryFolder();
let postgres;
before(async () => (postgres = await DATABASES.PostgreSQL()));
after(() => {
  postgres.close();
  rmSync(root, { recursive: true });
});

const recipe = (...which) => codeOf('leaderboard-server.md', ...which);
const shell = async (script, cwd, env) =>
  (await promisify(exec)(`set -e\n${script}`, { cwd, env: { PATH, ...env } })).stdout;
const answers = (url) =>
  fetch(url).then(
    ({ ok }) => ok,
    () => false,
  );

/** A folder with a boards file, as on a server. */
function newHome(requestsPerMinute = 1e6) {
  const home = mkdtempSync(join(root, 'home-'));
  const games = [fileURLToPath(PICK_RULES)];
  writeFileSync(join(home, 'boards.json'), JSON.stringify({ requestsPerMinute, games, boards }));
  return home;
}

async function runIn(t, cwd, env) {
  const server = await startServer(
    { BOARDS: 'boards.json', ADMIN_TOKEN: 'sesame', ...env },
    { cwd },
  );
  t.after(() => server.stop());
  return { ...server, ...clientOf(server.url) };
}

async function startProgram(t, program, args, how) {
  const child = spawn(program, args, { env: { PATH }, stdio: 'ignore', ...how });
  await once(child, 'spawn');
  const ended = once(child, 'close');
  t.after(() => child.kill() && ended);
}

const mount = (t, database) => openHandler(t, postgres, { database, boards });

test('behind nginx, the pages and scores work, and each client has a limit of its own', async (t) => {
  const home = newHome(12);
  const server = await runIn(t, home);
  const port = await freePort();
  const location = recipe('Behind a proxy', 'nginx', { 'http://127.0.0.1:8080': server.url });
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(home, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${folders.map((name) => `${name}_temp_path ${name};`).join('')}
      server { listen 127.0.0.1:${port}; ${location} } }`,
  );
  await startProgram(t, 'nginx', ['-p', home, '-e', 'stderr', '-c', 'nginx.conf']);
  const origin = `http://127.0.0.1:${port}`;
  await until(() => answers(`${origin}/scores/health`));

  const { score, ask } = clientOf(`${origin}/scores`);
  const { id } = (await score('pick', 'Ann', 1)).body;
  const removal = await ask('DELETE', `/admin/scores/${id}`, undefined, { ...ADMIN, origin });
  assert.equal(removal.status, 204);
  for (const path of ['', '/admin', '/admin/', '/admin/editor.js']) {
    assert.ok(await answers(`${origin}/scores${path}`), path);
  }

  async function statusFrom(localAddress, claimed) {
    const how = { localAddress, headers: { 'x-forwarded-for': `192.0.2.${claimed}` } };
    const [response] = await once(get(`${origin}/scores/boards`, how), 'response');
    return response.resume().statusCode;
  }
  for (let asked = 0; asked < 12; asked++) assert.equal(await statusFrom('127.0.0.2', asked), 200);
  assert.equal(await statusFrom('127.0.0.2', 99), 429);
  assert.equal(await statusFrom('127.0.0.3', 99), 200);
});

test('behind PgBouncer in transaction mode, every start works and holds no lock', async (t) => {
  const direct = await restoreDatabase('5791ba7', 'PostgreSQL', postgres);
  const pooled = Object.assign(new URL(direct), { port: await freePort() });
  const folder = temporaryFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${new URL(direct).port} user=test
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${pooled.port}\nunix_socket_dir =
auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n`,
  );
  await startProgram(t, 'pgbouncer', ['pgbouncer.ini'], { cwd: folder, ...unprivileged(folder) });
  await until(() => postgres.query(pooled.href, 'select 1').catch(() => false));

  for (let round = 1; round <= 4; round++) {
    const pair = await Promise.all([mount(t, pooled.href), mount(t, pooled.href)]);
    const names = Array.from({ length: 8 }, (_, at) => `P${round} ${at}`);
    const sent = await Promise.all(names.map((name, at) => pair[at % 2].score('pick', name, at)));
    assert.deepEqual(new Set(sent.map(({ status }) => status)), new Set([201]));
    await pair[0].ask('DELETE', `/admin/scores/${sent[0].body.id}`, undefined, ADMIN);
    assert.equal((await pair[1].get('/boards/pick/scores')).body.total, 7 * round);
  }
  const locks = await postgres.query(direct, "select 1 from pg_locks where locktype = 'advisory'");
  assert.deepEqual(locks, []);
});

async function migrateOtherApp(connectionString, table = 'articles') {
  const db = new Kysely({
    dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString }) }),
  });
  const up = ({ schema }) => schema.createTable(table).addColumn('id', 'integer').execute();
  const provider = { getMigrations: async () => ({ first: { up } }) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  await db.destroy();
  assert.ifError(error);
}

test('an app that uses Kysely can share the database, whichever came first', async (t) => {
  const [appFirst, oursFirst] = [await postgres.create(), await postgres.create()];
  const upgraded = await restoreDatabase('5791ba7', 'PostgreSQL', postgres);
  await migrateOtherApp(appFirst);
  for (const database of [appFirst, oursFirst, upgraded]) {
    await mount(t, database);
    await migrateOtherApp(database);
    assert.equal((await (await mount(t, database)).score('pick', 'Ann', 1)).status, 201);
  }
});

test("an app's own table of scores is named, and the manual's schema avoids it", async (t) => {
  const database = await postgres.create();
  await migrateOtherApp(database, 'scores');
  await assert.rejects(mount(t, database), /"scores" already exists.* schema/);
  await postgres.query(database, recipe('PostgreSQL', 'sql'));
  const { score } = await mount(t, database.replace('test@', 'leaderboard@'));
  assert.equal((await score('pick', 'Ann', 1)).status, 201);
  assert.deepEqual(await postgres.query(database, 'select * from public.scores'), []);
});

for (const [nth, kind] of Object.keys(DATABASES).entries()) {
  test(`a backup of ${kind} under writes ends, and its restore has the scores and tickets`, async (t) => {
    const home = newHome();
    const newDatabase = async () => (nth ? { DATABASE_URL: await postgres.create() } : {});
    const env = await newDatabase();
    const server = await runIn(t, home, env);
    const { ticket } = await server.ticket('pick', 'patient');
    let [accepted, isWriting] = [0, true];
    const writers = [1, 2, 3].map(async (writer) => {
      for (let game = 0; isWriting; game++, accepted++) {
        assert.equal((await server.score('pick', `P${writer} ${game}`, 1)).status, 201);
      }
    });
    await until(() => accepted > 20);
    const acceptedBefore = accepted;
    for (let night = 0; night < 2; night++)
      await shell(recipe('Backups', 'sh', {}, nth), home, env);
    isWriting = false;
    await Promise.all(writers);
    await server.score('pick', 'After the backup', 9);
    await server.stop('SIGKILL');
    assert.equal(statSync(join(home, nth ? 'backup.dump' : 'backup.db')).mode & 0o777, 0o600);

    const empty = await newDatabase();
    await shell(recipe('Restoring a backup', 'sh', {}, nth), home, empty);
    const restored = await runIn(t, home, empty);
    const { total, scores } = (await restored.get('/boards/pick/scores')).body;
    assert.ok(total >= acceptedBefore && total <= accepted, `${total} scores`);
    assert.equal(scores[0].score, 1);
    assert.equal(
      (await restored.ask('POST', '/boards/pick/tickets/check', { ticket })).status,
      200,
    );
    assert.equal((await restored.score('pick', 'New', 2)).body.total, total + 1);
  });
}

test('under Supervisor, a server that is killed comes back with its scores', async (t) => {
  const home = newHome();
  const port = await freePort();
  mkdirSync(join(home, 'node_modules/.bin'), { recursive: true });
  const bin = resolve('integrations/leaderboard/bin.js');
  await shell(`ln -s ${bin} node_modules/.bin/tile-arcade-leaderboard`, home);
  const program = recipe('As a service', 'ini', {
    '/srv/leaderboard': home,
    '/var/log': home,
    'user=leaderboard': `user=${userInfo().username}`,
    8080: port,
  });
  writeFileSync(join(home, 'test.conf'), `[supervisord]\nnodaemon=true\n${program}`);
  await startProgram(t, 'supervisord', ['-c', 'test.conf'], { cwd: home });
  const url = `http://127.0.0.1:${port}`;
  const { score, list } = clientOf(url);
  const pids = () => [
    ...readFileSync(join(home, 'supervisord.log'), 'utf8').matchAll(/spawned.* pid (\d+)/g),
  ];
  await until(() => answers(`${url}/health`));
  await score('pick', 'Ann', 1);
  process.kill(Number(pids()[0][1]), 'SIGKILL');
  await until(() => pids().length > 1 && answers(`${url}/health`));
  assert.deepEqual(await list('pick'), ['1 Ann 1']);
});

test("the manual's curl commands list, download, remove, block and unblock", async (t) => {
  const home = newHome();
  const { url, score, list, get } = await runIn(t, home);
  const { id } = (await score('blitz', 'Ann', 2)).body;
  await score('blitz', 'Bob', 1);
  const [{ player }] = (await get('/admin/scores', ADMIN)).body.scores;
  const changes = { 'http://127.0.0.1:8080': url, '/17': `/${id}`, PLAYER: player };
  const script = codeOf('leaderboard-http.md', 'Moderation', 'sh', changes);
  assert.match(await shell(script, home, { ADMIN_TOKEN: 'sesame' }), /"Ann".*"blocks".*"Bob"/);
  assert.match(readFileSync(join(home, 'blitz.csv'), 'utf8'), /1,Ann/);
  assert.deepEqual(await list('blitz'), []);
  assert.equal((await score('blitz', 'Bob', 1)).status, 201);
});

test('a private authority is named, with an address that also suits pg_dump', async (t) => {
  const own = await DATABASES.PostgreSQL();
  const address = (await own.create()).replace('127.0.0.1', 'localhost');
  const certificate = own.useTls();
  try {
    const { message } = await mount(t, `${address}?sslmode=require`).catch((error) => error);
    const [advice] = /\?sslmode\S+/.exec(message);
    assert.ok(recipe('PostgreSQL', 'sh').includes(advice));
    const DATABASE_URL = address + advice.replace('/path/to/ca.pem', certificate);
    assert.equal((await (await mount(t, DATABASE_URL)).score('pick', 'Ann', 1)).status, 201);
    await shell(recipe('Backups', 'sh', {}, 1), newHome(), { DATABASE_URL });
  } finally {
    own.close();
  }
});
