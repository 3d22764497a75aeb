import { sql, type Insertable } from 'kysely';
import { periodsOf, type Period } from '../periods.js';
import { ownBest, standingOf } from './rankings.js';
import type { Database, ScoreRow } from './tables.js';

export interface Receipt {
  id: number;
  rank: number;
  total: number;
  score: number;
  time: number;
  undone: number;
}

export type NewScore = Omit<Insertable<ScoreRow>, 'rank' | 'total' | 'week'>;

/**
 * Stores a score with its place among the other players' bests of `period`. Nothing comes back if
 * its claim is used or its player is blocked.
 */
export async function addScore(
  database: Database,
  entry: NewScore,
  period: Period,
): Promise<Receipt | undefined> {
  const { board, player, claim, request, name, score, time, at, day, major, minor, band } = entry;
  const periods = periodsOf(day);
  const ranking = { board, period: periods[period] };
  const { rows } = await sql<Receipt>`
    insert into scores (board, player, claim, request, name, score, time, at, day, week,
      major, minor, band, replay, sub, undone, rank, total)
    select ${board}, ${player}, ${claim}, ${request}, ${name}, ${score}, ${time}, ${at}, ${day},
      ${periods.week}, ${major}, ${minor}, ${band}, ${entry.replay}, ${entry.sub}, ${entry.undone},
      standing.ahead + case when (own.major, own.minor) <= (${major}, ${minor}) then 0 else 1 end,
      standing.total + case when own.id is null then 1 else 0 end
    from ${ownBest(ranking, player)} as own,
      ${standingOf(ranking, entry, Number.MAX_SAFE_INTEGER)} as standing
    where not exists (select 1 from blocks where player = ${player})
    on conflict (claim) do nothing
    returning id, rank, total, score, time, undone`.execute(database);
  return rows[0];
}

export const findByClaim = (database: Database, claim: string) =>
  database
    .selectFrom('scores')
    .select(['id', 'rank', 'total', 'score', 'time', 'undone', 'request', 'removed'])
    .where('claim', '=', claim)
    .executeTakeFirst();

export const findScore = (database: Database, id: number) =>
  database
    .selectFrom('scores')
    .select(['id', 'board', 'player', 'name', 'day', 'replay', 'major', 'minor', 'band'])
    .where((where) => where.and({ id, removed: 0 }))
    .executeTakeFirst();
