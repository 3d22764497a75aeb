// test/fixtures shows that a release's database opens whole. These are the migration's own cases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { createGame, verify } from '../../src/engine/index.ts';
import { BOARDS } from '../fixtures/leaderboard/club.js';
import { restoreDatabase } from '../fixtures/leaderboard/restore.js';
import { ADMIN } from './support/client.js';
import { DATABASES } from './support/databases.js';
import { openHandler } from './support/handler.js';

function replayWithUndo() {
  const game = createGame('game-2048', { moveLimit: 30, seed: 'undo' });
  for (const direction of ['left', 'down', 'right']) {
    game.act({ type: 'move', direction });
    game.advance(70_000);
  }
  game.act({ type: 'undo' });
  return game.replay;
}

for (const [kind, start] of Object.entries(DATABASES)) {
  describe(kind, () => {
    let databases;
    before(async () => (databases = await start()));
    after(() => databases.close());

    async function restore(t) {
      const database = await restoreDatabase('5791ba7', kind, databases);
      const query = (sql) => databases.query(database, sql);
      return {
        database,
        query,
        open: () => openHandler(t, databases, { database, boards: BOARDS }),
      };
    }

    test('a migration that is cut short changes nothing, and the next start makes it', async (t) => {
      const { query, open } = await restore(t);
      // The migration's last step makes something of this name, and so fails after all the others.
      const [obstruct, clear] = {
        SQLite: [
          'create trigger name_given after insert on keys begin select 1; end',
          'drop trigger name_given',
        ],
        PostgreSQL: [
          "create function name_given() returns int language sql as 'select 1'",
          'drop function name_given',
        ],
      }[kind];
      const dump = async () => [
        await query('select * from scores order by id'),
        await query('select * from kysely_migration'),
      ];
      await query(obstruct);
      const before = await dump();
      await assert.rejects(open(), /name_given.* already exists/);
      assert.deepEqual(await dump(), before);
      await query(clear);
      const { scores } = (await (await open()).get('/admin/scores', ADMIN)).body;
      assert.equal(scores.length, before[0].filter(({ removed }) => !removed).length);
    });

    test('the games that were played with undo are found and marked', async (t) => {
      const { query, open } = await restore(t);
      await query(`update scores set replay = '${replayWithUndo()}' where id =
        (select min(id) from scores where removed = 0 and board = (select id from boards where name = 'short'))`);
      const stored = await query(
        'select id, replay from scores where removed = 0 order by id desc',
      );
      const undone = stored.filter(({ replay }) => verify(replay).undone).map(({ id }) => +id);
      const { scores } = (await (await open()).get('/admin/scores', ADMIN)).body;
      assert.ok(undone.length);
      assert.deepEqual(
        scores.filter((entry) => entry.undone).map(({ id }) => id),
        undone,
      );
    });

    if (kind !== 'SQLite') return;
    test('names that version 1 removed leave the file', async (t) => {
      const { database, query, open } = await restore(t);
      await query(`insert into keys values ('old', '${'Removed Name '.repeat(2000)}')`);
      await query("delete from keys where name = 'old'");
      assert.match(readFileSync(database, 'latin1'), /Removed Name/);
      await open();
      assert.doesNotMatch(readFileSync(database, 'latin1'), /Removed Name/);
    });
  });
}
