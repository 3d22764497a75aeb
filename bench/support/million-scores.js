import { periodsOf } from '../../integrations/leaderboard/src/periods.ts';
import { meritOf } from '../../integrations/leaderboard/src/merit.ts';
import { playerId } from '../../integrations/leaderboard/src/tickets.ts';

/** The secrets of the players in the middle and at the very end. */
export const SECRETS = { 500_000: 'middle', 1_000_000: 'last' };

/** Switches the triggers off and on again, as a million rows through them would take minutes. */
async function withoutTriggers(query, isPostgres, work) {
  if (isPostgres) {
    const turn = (how) =>
      query(`alter table scores ${how} trigger user; alter table bests ${how} trigger user`);
    await turn('disable');
    await work();
    await turn('enable');
    return query('vacuum analyze');
  }
  const triggers = await query("select name, sql from sqlite_master where type = 'trigger'");
  for (const { name } of triggers) await query(`drop trigger ${name}`);
  await work();
  for (const { sql } of triggers) await query(sql);
}

/**
 * Fills a board with one score from each of 1,000,000 players, all of today, so that every period
 * holds them all. Scores thin out towards the top, and each is shared by 1,000 players.
 * `replay` is an SQL expression, which may use the score's `place`.
 */
export function addMillionScores(query, isPostgres, board, replay = "''") {
  const periods = periodsOf(new Date().toISOString().slice(0, 10));
  const steps = [...Array(1000).keys()].map((step) => {
    const score = Math.round(400 - 3000 * Math.log((step + 1) / 1000));
    return `(${step}, ${score}, ${meritOf('score', { score, time: 0 }).band})`;
  });
  return withoutTriggers(query, isPostgres, async () => {
    await query(`
      with steps (step, score, band) as (values ${steps}),
      games as (
        select one.score, one.band, one.step * 1000 + other.step + 1 as place
        from steps as one, steps as other
      )
      insert into scores (board, player, claim, request, rank, total, name, score, time, at, day,
        week, major, minor, band, replay)
      select (select id from boards where name = '${board}'), 'p' || (place + 1000000),
        'c' || (place + 1000000), '', 0, 0, 'Player ' || place, score, place, ${Date.now()},
        '${periods.day}', '${periods.week}', -score, place, band, ${replay}
      from games`);
    for (const [place, secret] of Object.entries(SECRETS)) {
      await query(
        `update scores set player = '${playerId(secret)}' where player = 'p${+place + 1e6}'`,
      );
    }
    for (const period of Object.values(periods)) {
      await query(
        `insert into bests select board, '${period}', player, id, major, minor, band from scores`,
      );
    }
    await query(
      'insert into bands select board, period, band, count(*) from bests group by 1, 2, 3',
    );
  });
}
