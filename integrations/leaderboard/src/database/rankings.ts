import { sql } from 'kysely';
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
  undone: number;
}

/** An entry as the editor sees it. */
export interface PrivateEntry extends Entry {
  player: string;
  sub: string | null;
}

const ENTRY = sql.raw('scores.id, name, score, time, at, day, undone, player, sub');

const within = ({ board, period }: Ranking) => sql`board = ${board} and period = ${period}`;

/**
 * A player's best in a ranking, as one row whose columns are null if there is none. Were the board
 * part of the `where`, PostgreSQL would search a new table by walking through the whole ranking.
 */
export const ownBest = ({ board, period }: Ranking, player: string) => sql`(
  select max(id) filter (where board = ${board}) as id,
    max(major) filter (where board = ${board}) as major,
    max(minor) filter (where board = ${board}) as minor
  from bests where player = ${player} and period = ${period})`;

/**
 * One row: how many bests come `ahead` of this merit, and their `total`. Of two equal results, the
 * lower `id` is the first.
 */
export const standingOf = (ranking: Ranking, { major, minor, band }: Merit, id: number) => sql`(
  select coalesce(sum(players), 0) as total,
    coalesce(sum(players) filter (where band < ${band}), 0)
      + (select count(*) from bests where ${within(ranking)} and major between ${band} and ${major}
         and (major, minor, id) < (${major}, ${minor}, ${id})) as ahead
  from bands where ${within(ranking)})`;

export async function readPage(
  database: Database,
  ranking: Ranking,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ total: number; entries: PrivateEntry[] }> {
  // Were the usual range a parameter, PostgreSQL would plan the statement afresh each time.
  const isTopTen = limit === 10 && offset === 0;
  const range = isTopTen ? sql`limit 10` : sql`limit ${limit} offset ${offset}`;
  // The outer join gives the total a row to stand in, even when the page is empty.
  const { rows } = await sql<PrivateEntry & { total: number }>`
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

const BATCH = 1000;

/** A whole ranking, in batches that each start where the last one ended. */
export async function* readAll(database: Database, ranking: Ranking) {
  let after = sql``;
  for (let rank = 0; ;) {
    const { rows } = await sql<PrivateEntry & Merit>`
      select ${ENTRY}, page.major, page.minor from (
        select id, major, minor from bests where ${within(ranking)} ${after}
        order by major, minor, id limit ${sql.lit(BATCH)}
      ) as page join scores on scores.id = page.id
      order by page.major, page.minor, page.id`.execute(database);
    for (const row of rows) row.rank = ++rank;
    yield rows;
    if (rows.length < BATCH) return;
    const { major, minor, id } = rows.at(-1)!;
    after = sql`and (major, minor, id) > (${major}, ${minor}, ${id})`;
  }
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
  const { rows } = await sql<{ ahead: number }>`
    select ahead from ${standingOf(ranking, best, best.id)} as standing`.execute(database);
  return { ...best, rank: rows[0].ahead + 1 };
}

/** A score's place among the other players' bests, as things stand now. */
export async function readPlace(
  database: Database,
  ranking: Ranking,
  score: Merit & { id: number; player: string },
): Promise<{ rank: number; total: number }> {
  const { rows } = await sql<{ rank: number; total: number }>`
    select ahead + case when own.id = ${score.id} then 1 else 0 end as rank, total
    from ${ownBest(ranking, score.player)} as own, ${standingOf(ranking, score, score.id)} as standing
  `.execute(database);
  return rows[0];
}
