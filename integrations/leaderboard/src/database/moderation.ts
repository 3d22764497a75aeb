import { sql } from 'kysely';
import { LIMITS } from '../limits.js';
import { isPostgres } from './connect.js';
import type { Database } from './tables.js';

/** The newest entries first, each player's lesser ones too. */
export const listEntries = (
  database: Database,
  { board, before, limit }: { board?: string; before?: number; limit: number },
) =>
  database
    .selectFrom('scores')
    .innerJoin('boards', 'boards.id', 'scores.board')
    .select(['scores.id', 'boards.name as board', 'player', 'scores.name', 'score', 'time', 'at'])
    .where('removed', '=', 0)
    .$if(!!board, (query) => query.where('boards.name', '=', board!))
    .$if(!!before, (query) => query.where('scores.id', '<', before!))
    .orderBy('scores.id', 'desc')
    .limit(limit)
    .execute();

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

/** Keeps submissions waiting meanwhile, as they change the same counts in another order. */
const exclusively = (database: Database, work: (transaction: Database) => Promise<void>) =>
  database.transaction().execute(async (transaction) => {
    if (isPostgres(database)) await LOCK_SCORES.execute(transaction);
    await work(transaction);
  });

const erase = (database: Database, player: string) =>
  database
    .updateTable('scores')
    .set({ removed: 1, name: '', replay: '' })
    .where('player', '=', player);

export const removeScore = (database: Database, player: string, id: number) =>
  exclusively(database, async (transaction) => {
    await erase(transaction, player).where('id', '=', id).execute();
    await recountBests(transaction, player);
  });

/** Removes a player's entries on every board, and refuses more. False if there is no such player. */
export async function block(database: Database, player: string, at: number): Promise<boolean> {
  const latest = await database
    .selectFrom('scores')
    .select('name')
    .where('player', '=', player)
    .orderBy('removed')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return false;
  await exclusively(database, async (transaction) => {
    await transaction
      .insertInto('blocks')
      .values({ player, name: latest.name, at })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await erase(transaction, player).execute();
    await recountBests(transaction, player);
  });
  return true;
}

export const unblock = (database: Database, player: string) =>
  database.deleteFrom('blocks').where('player', '=', player).execute();

export const listBlocks = (database: Database) =>
  database.selectFrom('blocks').selectAll().orderBy('at', 'desc').execute();

export const isBlocked = async (database: Database, player: string): Promise<boolean> =>
  !!(await database
    .selectFrom('blocks')
    .select('player')
    .where('player', '=', player)
    .executeTakeFirst());
