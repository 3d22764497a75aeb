import { sql, type RawBuilder } from 'kysely';
import type { Merit } from '../merit.js';
import type { Database } from './tables.js';

/** One board in one period. */
export interface Ranking {
  board: number;
  period: string;
}

export interface Entry {
  id: number;
  rank: number;
  name: string;
  score: number;
  time: number;
  at: number;
  day: string;
}

const ENTRY = sql.raw('scores.id, name, score, time, at, day');

const within = ({ board, period }: Ranking) => sql`board = ${board} and period = ${period}`;

export const countPlayers = (ranking: Ranking) =>
  sql<number>`(select coalesce(sum(players), 0) from bands where ${within(ranking)})`;

/**
 * A player's best in a ranking, as one row whose columns are null if there is none. Were the board
 * part of the `where`, PostgreSQL would search a new table by walking through the whole ranking.
 */
export const ownBest = ({ board, period }: Ranking, player: string) => sql`(
  select max(id) filter (where board = ${board}) as id,
    max(major) filter (where board = ${board}) as major,
    max(minor) filter (where board = ${board}) as minor
  from bests where player = ${player} and period = ${period})`;

/** How many bests come before this merit. Of two equal results, the lower `id` is the first. */
export function countAhead(ranking: Ranking, merit: Merit, id: number): RawBuilder<number> {
  const { major, minor, band } = merit;
  return sql`(
    (select coalesce(sum(players), 0) from bands where ${within(ranking)} and band < ${band})
    + (select count(*) from bests where ${within(ranking)} and major between ${band} and ${major}
       and (major, minor, id) < (${major}, ${minor}, ${id})))`;
}

export async function readPage(
  database: Database,
  ranking: Ranking,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ total: number; entries: Entry[] }> {
  // Were the usual range a parameter, PostgreSQL would plan the statement afresh each time.
  const isTopTen = limit === 10 && offset === 0;
  const range = isTopTen ? sql`limit 10` : sql`limit ${limit} offset ${offset}`;
  // The outer join gives the total a row to stand in, even when the page is empty.
  const { rows } = await sql<Entry & { total: number }>`
    select counted.total, ${ENTRY}
    from (select coalesce(sum(players), 0) as total from bands where ${within(ranking)}) as counted
    left join (
      select id, major, minor from bests where ${within(ranking)} order by major, minor, id ${range}
    ) as page on true
    left join scores on scores.id = page.id
    order by page.major, page.minor, page.id`.execute(database);
  const entries = rows.filter(({ id }) => id);
  entries.forEach((entry, at) => (entry.rank = offset + at + 1));
  return { total: rows[0].total, entries };
}

/** A player's best in this ranking. */
export async function readOwn(
  database: Database,
  ranking: Ranking,
  player: string,
): Promise<Entry | undefined> {
  const {
    rows: [best],
  } = await sql<Entry & Merit>`
    select ${ENTRY}, major, minor, band from scores
    where id = (select own.id from ${ownBest(ranking, player)} as own)
  `.execute(database);
  if (!best) return;
  const { ahead } = await database
    .selectNoFrom(countAhead(ranking, best, best.id).as('ahead'))
    .executeTakeFirstOrThrow();
  return { ...best, rank: ahead + 1 };
}
