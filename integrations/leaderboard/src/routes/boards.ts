import { Hono } from 'hono';
import { z } from 'zod';
import type { Board } from '../boards.js';
import { checkOpen, isoTime } from '../contest.js';
import { readOwn, readPage, readPlace, type Entry } from '../database/rankings.js';
import { sharedReads } from '../database/shared-reads.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { checkNotBlocked, checkTicket, checkWelcome, submit } from '../submit.js';
import { expiryOf, playerId, seedFor } from '../tickets.js';
import {
  boardOf,
  rankingOf,
  readBody,
  readerOf,
  readQuery,
  scoreOf,
  userOf,
  whichPage,
} from './input.js';

const ticketRequest = z.object({ player: z.string().min(1).max(200) });
const withTicket = z.object({ ticket: z.string().max(1000) });
const submission = withTicket.extend({ name: z.string().optional(), replay: z.string() });

/** A field that is `undefined` is left out of the answer. */
const flag = (isSet: unknown) => (isSet ? true : undefined);

function describe(board: Board, now: number) {
  const { name, game, options, ranking, daily } = board;
  const [opens, closes] = [board.opens, board.closes].map(isoTime);
  return {
    ...{ name, game, options, ranking, daily, opens, closes },
    serverClock: flag(board.serverClock),
    guests: board.guests && undefined,
    // A reader's own clock may be wrong about whether the contest is open.
    now: (opens ?? closes) && isoTime(now),
  };
}

function show(
  { id, rank, name, score, time, at, day, undone }: Entry,
  board: Board,
  today: string,
) {
  const sealed = flag(board.daily && day >= today);
  return { id, rank, name, score, time, at: isoTime(at), sealed, undone: flag(undone) };
}

type Shown = ReturnType<typeof show>;

/** What players and their pages ask for. */
export function boardRoutes(services: Services): Hono {
  const { boards, database, tickets, names, now } = services;
  const shareList = sharedReads<{ total: number; scores: Shown[] }>();
  return new Hono()
    .get('/', (c) => c.json({ boards: [...boards.values()].map((one) => describe(one, now())) }))

    .get('/:board', (c) => c.json(describe(boardOf(c, services), now())))

    .post('/:board/tickets', async (c) => {
      const board = boardOf(c, services);
      const user = await userOf(c, services);
      const player = user?.player ?? playerId((await readBody(c, ticketRequest)).player);
      await checkNotBlocked(services, player);
      const issued = now();
      checkOpen(board, issued);
      checkWelcome(board, player);
      // A user whose name will be refused learns so before the game.
      if (user) names.ofUser(user.name);
      const ticket = { board: board.id, player, seed: seedFor(board, issued), issued };
      const options = { ...board.options, seed: ticket.seed };
      const expires = isoTime(expiryOf(ticket, board));
      return c.json({ ticket: tickets.write(ticket), game: board.game, options, expires }, 201);
    })

    .post('/:board/tickets/check', async (c) => {
      const board = boardOf(c, services);
      const ticket = tickets.read((await readBody(c, withTicket)).ticket, board);
      await checkTicket(services, board, ticket);
      return c.json({ expires: isoTime(expiryOf(ticket, board)) });
    })

    .post('/:board/scores', async (c) => {
      const board = boardOf(c, services);
      const body = await readBody(c, submission);
      const receipt = await submit(services, board, body, await userOf(c, services));
      const { id, rank, total, score, time, undone } = receipt;
      return c.json({ id, rank, total, score, time, undone: flag(undone) }, 201);
    })

    .get('/:board/scores', async (c) => {
      const board = boardOf(c, services);
      const player = await readerOf(c, services);
      const today = board.dayOf(now());
      const asked = readQuery(c, whichPage);
      const ranking = rankingOf(board, asked, now());
      const key = `${board.id} ${ranking.period} ${asked.limit} ${asked.offset} ${today}`;
      const list = await shareList(key, async () => {
        const { total, entries } = await readPage(database, ranking, asked);
        return { total, scores: entries.map((entry) => show(entry, board, today)) };
      });
      const own = player && (await readOwn(database, ranking, player));
      return c.json(own ? { ...list, own: show(own, board, today) } : list);
    })

    .get('/:board/scores/:id', async (c) => {
      const board = boardOf(c, services);
      const score = await scoreOf(c, services, board);
      const ranking = { board: board.id, period: board.daily ? score.day : 'all' };
      return c.json(await readPlace(database, ranking, score));
    })

    .get('/:board/scores/:id/replay', async (c) => {
      const board = boardOf(c, services);
      const { day, replay } = await scoreOf(c, services, board);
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
