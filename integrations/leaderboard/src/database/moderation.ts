import { sql } from 'kysely';
import { LIMITS } from '../limits.js';
import { isPostgres } from './connect.js';
import type { Database, Tables } from './tables.js';

const PERIOD = sql.raw(`case kind when 1 then 'all' when 2 then week else day end`);

async function recountBests(database: Database, player: string): Promise<void> {
  await database.deleteFrom('bests').where('player', '=', player).execute();
  await sql`
    insert into bests (board, period, player, id, major, minor, band)
    select board, period, player, id, major, minor, band from (
      select board, ${PERIOD} as period, player, id, major, minor, band,
        row_number() over (partition by board, ${PERIOD} order by major, minor, id) as place
      from scores, (select 1 as kind union all select 2 union all select 3) as kinds
      where player = ${player} and removed = 0
    ) as remaining where place = 1`.execute(database);
}

/**
 * Submissions queue behind this lock, so PostgreSQL itself ends a long wait for it, and takes it
 * back from a connection that has gone silent.
 */
const LOCK_SCORES = sql.raw(`
  set local lock_timeout = ${LIMITS.databaseMs / 2};
  set local idle_in_transaction_session_timeout = ${LIMITS.databaseMs};
  lock table scores in share row exclusive mode`);

/** SQLite's log holds earlier copies of its pages, and with them the names that were just erased. */
async function dropOldPages(database: Database): Promise<void> {
  if (!isPostgres(database)) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}

/** Keeps submissions waiting meanwhile, as they change the same counts in another order. */
async function changeEntries(
  database: Database,
  player: string,
  change: (transaction: Database) => Promise<unknown>,
): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    if (isPostgres(database)) await LOCK_SCORES.execute(transaction);
    await change(transaction);
    await recountBests(transaction, player);
  });
  await dropOldPages(database);
}

const erase = (database: Database, player: string, sealedName: string | null = null) =>
  database
    .updateTable('scores')
    .set({ removed: 1, name: '', sub: null, replay: '', sealed_name: sealedName })
    .where('player', '=', player);

export const removeScore = (database: Database, player: string, id: number, sealedName: string) =>
  changeEntries(database, player, (transaction) =>
    erase(transaction, player, sealedName).where('id', '=', id).execute(),
  );

/** The player's last entry that has a name, or else the last one that had. */
export const findPlayer = (database: Database, player: string) =>
  database
    .selectFrom('scores')
    .select(['name', 'sealed_name', 'removed'])
    .where('player', '=', player)
    .orderBy('removed')
    .orderBy(sql`sealed_name is null`)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();

/** Removes a player's entries on every board. */
export async function removePlayer(database: Database, player: string): Promise<void> {
  // Anyone can ask for this, so a request with nothing to erase must not hold up submissions.
  const last = await findPlayer(database, player);
  if (!last || (last.removed && !last.sealed_name)) return;
  await changeEntries(database, player, (transaction) => erase(transaction, player).execute());
}

export async function renamePlayer(database: Database, player: string, name: string) {
  await database
    .updateTable('scores')
    .set({ name })
    .where((where) => where.and({ player, removed: 0 }))
    .where('name', '<>', name)
    .execute();
}

/** Removes a player's entries on every board, and refuses more. */
export const block = (database: Database, row: Tables['blocks']) =>
  changeEntries(database, row.player, async (transaction) => {
    await transaction
      .insertInto('blocks')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await erase(transaction, row.player).execute();
  });

export async function unblock(database: Database, player: string): Promise<void> {
  await database.deleteFrom('blocks').where('player', '=', player).execute();
  await dropOldPages(database);
}

export const listBlocks = (database: Database) =>
  database.selectFrom('blocks').selectAll().orderBy('at', 'desc').execute();

export const isBlocked = async (database: Database, player: string): Promise<boolean> =>
  !!(await database
    .selectFrom('blocks')
    .select('player')
    .where('player', '=', player)
    .executeTakeFirst());
