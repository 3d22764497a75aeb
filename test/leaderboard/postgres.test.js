import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import pg from 'pg';
import { createLeaderboard } from 'tile-arcade-leaderboard';
import { ADMIN, assertRefused, clientOf } from './support/client.js';
import { until } from './support/command.js';
import { DATABASES } from './support/databases.js';
import { pickRules } from './support/pick-rules.js';
import { relayTo } from './support/relay.js';

let databases;
before(async () => (databases = await DATABASES.PostgreSQL()));
after(() => databases.close());

async function open(t, database) {
  const server = await createLeaderboard({
    database,
    boards: { pick: { game: 'pick-score' } },
    games: [pickRules],
    requestsPerMinute: 1e6,
    adminToken: 'sesame',
  });
  t.after(() => server.close());
  const client = clientOf('http://scores.test', server.fetch);
  const remove = (id) => client.ask('DELETE', `/boards/pick/scores/${id}`, undefined, ADMIN);
  return { ...client, remove };
}

// These mostly wait for timeouts, so they wait together.
describe('a connection in trouble', { concurrency: true }, () => {
  const holds = ['analyze scores', 'select * from scores for update', 'lock table bests'];
  for (const hold of holds) {
    test(`scores are kept after a removal has waited in vain for "${hold}"`, async (t) => {
      const database = await databases.create();
      const { score, remove } = await open(t, database);
      const { id } = (await score('pick', 'Ann', 1)).body;
      const other = new pg.Client(database);
      await other.connect();
      await other.query(`begin; ${hold}`);
      assertRefused(await remove(id), 503, 'unavailable');
      await other.end();

      for (const name of ['Bob', 'Cy', 'Di']) {
        assert.equal((await score('pick', name, 2)).status, 201);
      }
      const committed = await databases.query(database, 'select name from scores order by id');
      assert.deepEqual(
        committed.map(({ name }) => name),
        ['Ann', 'Bob', 'Cy', 'Di'],
      );
      assert.equal((await remove(id)).status, 204);
    });
  }

  test('one that goes silent is replaced', async (t) => {
    const relay = await relayTo(await databases.create());
    const { score, get, list } = await open(t, relay.address);
    t.after(() => relay.close());
    await score('pick', 'Ann', 1);
    relay.silence();
    assertRefused(await get('/boards/pick/scores'), 503, 'unavailable');
    assert.equal((await score('pick', 'Bob', 2)).status, 201);
    assert.deepEqual(await list('pick'), ['1 Bob 2', '2 Ann 1']);
  });

  test('one that goes silent during a removal does not keep its lock', async (t) => {
    const database = await databases.create();
    const relay = await relayTo(database);
    const { score, remove, list } = await open(t, relay.address);
    t.after(() => relay.close());
    const { id } = (await score('pick', 'Ann', 1)).body;
    relay.silenceAfter('lock table');
    assertRefused(await remove(id), 503, 'unavailable');
    const locks = "select 1 from pg_locks where relation = 'scores'::regclass and database = ";
    const here = '(select oid from pg_database where datname = current_database())';
    await until(async () => !(await databases.query(database, locks + here)).length);
    assert.equal((await score('pick', 'Bob', 2)).status, 201);
    assert.deepEqual(await list('pick'), ['1 Bob 2', '2 Ann 1']);
  });
});
