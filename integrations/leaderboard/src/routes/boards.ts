import { Hono } from 'hono';
import { z } from 'zod';
import type { Board } from '../boards.js';
import { PERIODS, periodsOf } from '../periods.js';
import { isBlocked } from '../database/moderation.js';
import { readOwn, readPage, type Entry } from '../database/rankings.js';
import { sharedReads } from '../database/shared-reads.js';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { blocked, submit } from '../submit.js';
import { playerId, seedFor } from '../tickets.js';
import { boardOf, pageSize, readBody, readQuery, scoreOf } from './input.js';

const ticketRequest = z.object({ player: z.string().min(1).max(200) });
const submission = z.object({ ticket: z.string().max(1000), name: z.string(), replay: z.string() });
const page = z.object({
  period: z.string().trim().toLowerCase().pipe(z.enum(PERIODS)).default('all'),
  date: z.iso.date().optional(),
  limit: pageSize.default(10),
  offset: z.coerce.number().int().min(0).max(LIMITS.pageOffset).default(0),
});

const describe = ({ name, game, options, ranking, daily }: Board) => ({
  name,
  game,
  options,
  ranking,
  daily,
});

function show({ id, rank, name, score, time, at, day }: Entry, board: Board, today: string) {
  const sealed = board.daily && day >= today ? true : undefined;
  return { id, rank, name, score, time, at: new Date(at).toISOString(), sealed };
}

type Shown = ReturnType<typeof show>;

/** What players and their pages ask for. */
export function boardRoutes(services: Services): Hono {
  const { boards, database, tickets, now } = services;
  const shareList = sharedReads<{ total: number; scores: Shown[] }>();
  return new Hono()
    .get('/', (c) => c.json({ boards: [...boards.values()].map(describe) }))

    .get('/:board', (c) => c.json(describe(boardOf(c, services))))

    .post('/:board/tickets', async (c) => {
      const board = boardOf(c, services);
      const player = playerId((await readBody(c, ticketRequest)).player);
      if (await isBlocked(database, player)) throw blocked();
      const issued = now();
      const seed = seedFor(board, issued);
      const ticket = tickets.write({ board: board.id, player, seed, issued });
      return c.json({ ticket, game: board.game, options: { ...board.options, seed } }, 201);
    })

    .post('/:board/scores', async (c) => {
      const board = boardOf(c, services);
      return c.json(await submit(services, board, await readBody(c, submission)), 201);
    })

    .get('/:board/scores', async (c) => {
      const board = boardOf(c, services);
      const today = board.dayOf(now());
      const { period, date = today, ...range } = readQuery(c, page);
      const ranking = { board: board.id, period: periodsOf(date)[period] };
      const key = `${board.id} ${ranking.period} ${range.limit} ${range.offset} ${today}`;
      const list = await shareList(key, async () => {
        const { total, entries } = await readPage(database, ranking, range);
        return { total, scores: entries.map((entry) => show(entry, board, today)) };
      });
      const secret = c.req.header('player');
      const own = secret && (await readOwn(database, ranking, playerId(secret)));
      return c.json(own ? { ...list, own: show(own, board, today) } : list);
    })

    .get('/:board/scores/:id/replay', async (c) => {
      const { board, day, replay } = await scoreOf(c, services);
      if (board.daily && day >= board.dayOf(now())) {
        throw new Refusal(
          403,
          'sealed',
          "A daily puzzle's replays are shown once its day is over.",
        );
      }
      return c.json({ replay });
    });
}
