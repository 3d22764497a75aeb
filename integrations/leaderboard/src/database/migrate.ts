import { sql } from 'kysely';
import { isPostgres } from './connect.js';
import * as scores from './migrations/001-scores.js';
import * as users from './migrations/002-users.js';
import type { Database } from './tables.js';

/** Version n of the database has had the first n. A released migration never changes. */
const MIGRATIONS = [scores, users];

/**
 * Instances migrate in turn. The lock ends with its transaction, so a pooler can't leak it, and
 * PostgreSQL takes it back from a connection that has gone silent.
 */
const TAKE_TURN = sql.raw(`
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = '1min';
  select pg_advisory_xact_lock(hashtext('tile-arcade-leaderboard'))`);

async function hasTable(database: Database, name: string): Promise<boolean> {
  const { rows } = await (
    isPostgres(database)
      ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`
      : sql`select 1 from sqlite_master where name = ${name}`
  ).execute(database);
  return rows.length > 0;
}

/** Version 1 was noted in Kysely's own tables, which another app in this database may need. */
async function isVersion1(database: Database): Promise<boolean> {
  if (!(await hasTable(database, 'kysely_migration'))) return false;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(database);
  return rows.length === 1 && rows[0].name === '001-scores';
}

async function readVersion(database: Database): Promise<number> {
  if (!(await hasTable(database, 'leaderboard_version'))) {
    const version = (await isVersion1(database)) ? 1 : 0;
    if (version) {
      await sql`drop table kysely_migration`.execute(database);
      await sql`drop table if exists kysely_migration_lock`.execute(database);
    }
    await sql`create table leaderboard_version (version integer primary key)`.execute(database);
    await database.insertInto('leaderboard_version').values({ version }).execute();
  }
  const row = await database
    .selectFrom('leaderboard_version')
    .selectAll()
    .executeTakeFirstOrThrow();
  return row.version;
}

/** Version 1 left the names of removed entries in the unused parts of a SQLite file. */
async function dropRemovedNames(database: Database): Promise<void> {
  if (isPostgres(database) || !(await isVersion1(database))) return;
  const { rows } = await sql`select 1 from scores where removed = 1 limit 1`.execute(database);
  if (!rows.length) return;
  await sql`vacuum`.execute(database);
  await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

/** It is one transaction, so a migration that is cut short leaves the database as it was. */
export async function migrate(database: Database): Promise<void> {
  await dropRemovedNames(database);
  await database.transaction().execute(async (transaction) => {
    if (isPostgres(database)) await TAKE_TURN.execute(transaction);
    let version = await readVersion(transaction);
    if (version > MIGRATIONS.length) throw new Error('a newer release has migrated it');
    while (version < MIGRATIONS.length) {
      await MIGRATIONS[version++].up(transaction);
      await transaction.updateTable('leaderboard_version').set({ version }).execute();
    }
  });
}
