import { ReadableStream } from 'node:stream/web';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import type { Board } from '../boards.js';
import { block, findPlayer, listBlocks, removeScore, unblock } from '../database/moderation.js';
import { readAll, readPage, type PrivateEntry } from '../database/rankings.js';
import { listEntries } from '../database/search.js';
import { requireAdmin } from '../guards.js';
import { NameSeal } from '../name-seal.js';
import { tidyName } from '../names.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { spreadsheetOf } from '../spreadsheet.js';
import {
  boardOf,
  pageSize,
  rankingOf,
  read,
  readQuery,
  scoreOf,
  whichPage,
  whichRanking,
} from './input.js';

const word = z.string('it is needed').regex(/^[\w-]{1,64}$/);
const filter = z.object({
  board: word.optional(),
  name: z.string().max(255).transform(tidyName).optional(),
  before: z.coerce.number().int().positive().optional(),
  limit: pageSize.default(50),
});
const page = whichPage.extend({ board: word });
const spreadsheet = whichRanking.extend({
  board: word,
  separator: z.enum([',', ';']).default(','),
});

const withDate = <Row extends { at: number }>(row: Row) => ({ ...row, at: new Date(row.at) });

const show = (entry: Pick<PrivateEntry, 'at' | 'sub' | 'undone'>) => ({
  ...withDate(entry),
  sub: entry.sub ?? undefined,
  undone: entry.undone ? true : undefined,
});

/** What the site's editor asks for. */
export function adminRoutes(services: Services, token?: string, proxies?: number): Hono {
  const { database, now } = services;
  const admin = requireAdmin(token, proxies);
  const nameSeal = new NameSeal(token ?? '');

  async function remove(c: Context, board?: Board): Promise<Response> {
    const { player, id, name } = await scoreOf(c, services, board);
    await removeScore(database, player, id, await nameSeal.seal(name));
    return c.body(null, 204);
  }

  return new Hono()
    .delete('/boards/:board/scores/:id', admin, (c) => remove(c, boardOf(c, services)))

    .delete('/admin/scores/:id', admin, (c) => remove(c))

    .get('/admin/scores/:id/replay', admin, async (c) =>
      c.json({ replay: (await scoreOf(c, services)).replay }),
    )

    .get('/admin/scores', admin, async (c) => {
      const entries = await listEntries(database, readQuery(c, filter));
      return c.json({ scores: entries.map(show) });
    })

    .get('/admin/ranking', admin, async (c) => {
      const asked = readQuery(c, page);
      const board = boardOf(c, services, asked.board);
      const { total, entries } = await readPage(database, rankingOf(board, asked, now()), asked);
      return c.json({ total, scores: entries.map((one) => ({ ...show(one), board: board.name })) });
    })

    .get('/admin/scores.csv', admin, (c) => {
      const asked = readQuery(c, spreadsheet);
      const board = boardOf(c, services, asked.board);
      const ranking = rankingOf(board, asked, now());
      const lines = spreadsheetOf(readAll(database, ranking), asked.separator);
      return c.body(ReadableStream.from(lines) as globalThis.ReadableStream, 200, {
        'content-type': 'text/csv; charset=utf-8',
        'content-disposition': `attachment; filename="${board.name}-${ranking.period}.csv"`,
      });
    })

    .get('/admin/blocks', admin, async (c) =>
      c.json({ blocks: (await listBlocks(database)).map(withDate) }),
    )

    .put('/admin/blocks/:player', admin, async (c) => {
      const player = read(word, c.req.param('player'));
      const last = await findPlayer(database, player);
      if (!last) throw new Refusal(404, 'no-player', 'No entry has that player.');
      const name = last.sealed_name ? await nameSeal.open(last.sealed_name) : last.name;
      await block(database, { player, name, at: now() });
      return c.body(null, 204);
    })

    .delete('/admin/blocks/:player', admin, async (c) => {
      await unblock(database, read(word, c.req.param('player')));
      return c.body(null, 204);
    });
}
