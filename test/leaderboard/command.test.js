import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join, relative } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { ADMIN, assertRefused, clientOf, pick, PICK_RULES } from './support/client.js';
import { startServer, until } from './support/command.js';
import { DATABASES, temporaryFolder } from './support/databases.js';
import { play } from './support/play.js';

const folder = temporaryFolder();
after(() => rmSync(folder, { recursive: true }));

function boardsFile(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content.length ? content : `\ufeff${JSON.stringify(content)}`);
  return path;
}

const BOARDS = boardsFile('boards.json', {
  requestsPerMinute: 1e6,
  games: [relative(folder, fileURLToPath(PICK_RULES))],
  boards: { pick: { game: 'pick-score' } },
});

async function open(t, env) {
  const server = await startServer({ BOARDS, ADMIN_TOKEN: 'sesame', ...env });
  t.after(() => server.stop('SIGKILL'));
  return { ...server, ...clientOf(server.url) };
}

for (const [kind, start] of Object.entries(DATABASES)) {
  describe(kind, () => {
    let databases;
    before(async () => (databases = await start()));
    after(() => databases.close());

    async function openTwo(t) {
      const DATABASE_URL = await databases.create();
      // A new PostgreSQL is migrated by both at once.
      const first = open(t, { DATABASE_URL });
      if (kind === 'SQLite') await first;
      return Promise.all([first, open(t, { DATABASE_URL })]);
    }

    test('every score that got its 201 survives kill -9, and so does a ticket', async (t) => {
      const DATABASE_URL = await databases.create();
      const doomed = await open(t, { DATABASE_URL });
      const issued = await doomed.ticket('pick', 'patient');
      const accepted = [];
      const players = [1, 2, 3, 4].map(async (player) => {
        for (let game = 0; ; game++) {
          const { status, body } = await doomed.score('pick', `P${player} ${game}`, game);
          if (status === 201 && accepted.push(body.id) === 30) doomed.stop('SIGKILL');
        }
      });
      await Promise.allSettled(players);
      const reborn = await open(t, { DATABASE_URL });
      const { scores, total } = (await reborn.get('/boards/pick/scores?limit=100')).body;
      assert.ok(accepted.length >= 30);
      assert.deepEqual(
        accepted.filter((id) => !scores.some((score) => score.id === id)),
        [],
      );
      assert.equal(total, scores.length);
      assert.equal((await reborn.send('pick', issued, 'Ann', pick(issued, 1))).status, 201);
    });

    test('twenty copies of a submission, over two instances, count once', async (t) => {
      const servers = await openTwo(t);
      const issued = await servers[0].ticket('pick', 'secret');
      const copies = [...Array(20).keys()].map((copy) =>
        servers[copy % 2].send('pick', issued, 'Ann', pick(issued, 7)),
      );
      const answers = await Promise.all(copies);
      for (const { status, body } of answers)
        assert.deepEqual([status, body], [201, answers[0].body]);
      assert.equal((await servers[1].get('/admin/scores', ADMIN)).body.scores.length, 1);
      assert.deepEqual(await servers[1].list('pick'), ['1 Ann 7']);
    });

    test('scores and removals that cross each other leave the counts right', async (t) => {
      const [one, other] = await openTwo(t);
      const servers = kind === 'SQLite' ? [one, one] : [one, other];
      const games = [...Array(120).keys()].map(async (game) => {
        const server = servers[game % 2];
        const { status, body } = await server.score('pick', `P${game % 9}`, game);
        assert.equal(status, 201);
        if (game < 111) return;
        const removal = await server.ask(
          'DELETE',
          `/boards/pick/scores/${body.id}`,
          undefined,
          ADMIN,
        );
        assert.equal(removal.status, 204);
      });
      await Promise.all(games);
      const { total, scores } = (await other.get('/boards/pick/scores?period=all')).body;
      assert.equal(total, 9);
      assert.deepEqual(
        scores.map(({ score }) => score),
        [110, 109, 108, 107, 106, 105, 104, 103, 102],
      );
    });

    test('while the database is away it answers 503, and then it recovers', async (t) => {
      const DATABASE_URL = await databases.create();
      const { ticket, send, ask, get, list, score } = await open(t, { DATABASE_URL });
      const { id } = (await score('pick', 'Bob', 1)).body;
      const issued = await ticket('pick', 'secret');
      const bringBack = databases.takeAway(DATABASE_URL);
      try {
        assertRefused(await send('pick', issued, 'Ann', pick(issued, 7)), 503, 'unavailable');
        assertRefused(
          await ask('DELETE', `/boards/pick/scores/${id}`, undefined, ADMIN),
          503,
          'unavailable',
        );
        assertRefused(await ask('DELETE', '/admin/blocks/x', undefined, ADMIN), 503, 'unavailable');
        // A locked SQLite file can still be read.
        for (const path of ['/health', '/boards/pick/scores']) {
          assert.equal((await get(path)).status, kind === 'SQLite' ? 200 : 503);
        }
      } finally {
        bringBack();
      }
      assert.equal((await get('/health')).status, 200);
      assert.equal((await send('pick', issued, 'Ann', pick(issued, 7))).status, 201);
      assert.deepEqual(await list('pick'), ['1 Ann 7', '2 Bob 1']);
      assert.equal((await databases.query(DATABASE_URL, 'select id from scores')).length, 2);
    });

    test('a costly replay stalls no other request, and a shutdown waits for it', async (t) => {
      const GATE = join(folder, `gate-${kind}`);
      const server = await open(t, { DATABASE_URL: await databases.create(), GATE });
      const costly = server.score('pick', 'Slow', 13);
      await until(() => existsSync(`${GATE}.reached`));
      assert.equal((await server.score('pick', 'Ann', 7)).status, 201);
      assert.deepEqual(await server.list('pick'), ['1 Ann 7']);

      const stopped = server.stop();
      await until(() =>
        server.get('/health').then(
          () => false,
          () => true,
        ),
      );
      writeFileSync(GATE, '');
      assert.equal((await costly).status, 201);
      assert.equal(await stopped, 0);
    });
  });
}

test('it listens on loopback, and logs each request without its address or secret', async (t) => {
  const server = await open(t, { DATABASE_URL: join(folder, 'new/folder/log.db'), HOST: ' ' });
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  await server.score('pick', 'Ann', 7);
  await server.get('/boards/none');
  await server.stop();
  const lines = server.lines.slice(1, -1);
  assert.deepEqual(
    lines.map(JSON.parse).map(({ method, path, status }) => `${method} ${path} ${status}`),
    ['POST /boards/pick/tickets 201', 'POST /boards/pick/scores 201', 'GET /boards/none 404'],
  );
  assert.doesNotMatch(lines.join(), /secret|127\.0/);
});

test('a body past the limit is refused before it ends', async (t) => {
  const { url } = await open(t, { DATABASE_URL: ':memory:' });
  for (const headers of [{ 'content-length': 1e9 }, { 'transfer-encoding': 'chunked' }]) {
    const upload = request(`${url}/boards/pick/scores`, { method: 'POST', headers });
    upload.write('x'.repeat(300_000));
    const [response] = await once(upload, 'response');
    assert.equal(response.statusCode, 413);
    assert.equal(response.headers.connection, 'close');
    upload.on('error', () => {}).destroy();
  }
});

test('HOST and PROXIES are obeyed', async (t) => {
  const BOARDS = boardsFile('strict.json', {
    requestsPerMinute: 1,
    boards: { a: { game: 'game-2048' } },
  });
  const { url, get } = await open(t, {
    DATABASE_URL: ':memory:',
    HOST: '127.0.0.2',
    PROXIES: '1',
    BOARDS,
  });
  assert.match(url, /127\.0\.0\.2/);
  const from = async (address) => (await get('/boards', { 'x-forwarded-for': address })).status;
  assert.deepEqual(
    [await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')],
    [200, 200, 429],
  );
});

test('a boards file may have comments, a last comma and no boards', async (t) => {
  const DATABASE_URL = join(folder, 'defaults.db');
  const first = await open(t, { DATABASE_URL, BOARDS: '' });
  const issued = await first.ticket('game-2048', 'secret');
  const { score, replay } = play(issued);
  await first.send('game-2048', issued, 'Ann', replay);
  await first.stop();
  const BOARDS = boardsFile('origins.json', '{ // Ours\n"origins": ["https://blog.example",], }');
  const second = await open(t, { DATABASE_URL, BOARDS });
  assert.deepEqual(await second.list('game-2048'), [`1 Ann ${score}`]);
});

test('a disk that takes no more is logged, and shows in /health until there is room', async (t) => {
  const server = await open(t, { DATABASE_URL: join(folder, 'full.db') });
  const limitFiles = (bytes) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  await server.score('pick', 'Ann', 1);
  limitFiles(1000);
  const refused = await server.score('pick', 'Bob', 2);
  assertRefused(refused, 503, 'unavailable');
  assert.ok(refused.headers.get('retry-after') > 0);
  const health = await server.get('/health');
  assertRefused(health, 503, 'unavailable');
  assert.match(health.body.reason, /disk/);
  await until(() => /disk/.test(server.lines.join()));
  assert.doesNotMatch(server.lines.join(), /rollback/);
  limitFiles('unlimited');
  assert.equal((await server.get('/health')).status, 200);
  await server.score('pick', 'Cy', 3);
  assert.deepEqual(await server.list('pick'), ['1 Cy 3', '2 Ann 1']);
});

describe('the start stops, and names the fault', () => {
  const weekly = (board) => ({ boards: { weekly: { game: 'game-2048', ...board } } });
  const files = [
    [weekly({ game: 'chess' }), /weekly: .*"chess"/],
    [weekly({ options: { size: 99 } }), /weekly: size="99".*3 to 8/],
    [weekly({ options: { seed: 'x' } }), /weekly: .*no seed/],
    [weekly({ option: {} }), /weekly: .*"option"/],
    [weekly({ daily: { timezone: 'Paris' } }), /weekly\.daily\.timezone: .*IANA/],
    [{ boards: { 'a/b': { game: 'game-2048' } } }, /a\/b: .*letters/],
    [{ ...weekly(), origins: ['blog.example'] }, /origins\.0: .*https:/],
    ['{ "boards": }', /\.json can't be used:\n.*JSON/],
    ['{\n“origins”: [] }', /line 2: .*curly/],
    ['{ "boards": {\n"a": {},\n"a": {} } }', /line 3: "a" is there twice/],
    [Buffer.from('{\n"refusedWords": ["café"] }', 'latin1'), /line 2: .*UTF-8/],
    [{ timezone: 'BST' }, /timezone: "BST" can mean several zones/],
  ];
  const variables = [
    ...files.map(([content, fault], at) => [{ BOARDS: boardsFile(`${at}.json`, content) }, fault]),
    [{ USER_SECRET: 'short' }, /USER_SECRET needs at least 32 bytes/],
    [{ PORT: 'http' }, /PORT: .*65535/],
    [{ DATABASE_URL: 'mysql://scores' }, /database .*postgres:/],
  ];
  for (const [env, fault] of variables) {
    test(`${fault}`, async (t) => {
      await assert.rejects(open(t, { DATABASE_URL: ':memory:', ...env }), ({ message }) => {
        assert.match(message, /^Exit 1/);
        assert.match(message, fault);
        return true;
      });
    });
  }
});
