import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { removePlayer, renamePlayer } from '../database/moderation.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { boardOf, guestOf, readBody, userOf } from './input.js';

const renaming = z.object({ name: z.string() });

/** What players can do to their own entries. It reaches every board, whichever one the path names. */
export function playerRoutes(services: Services): Hono {
  const { database, names } = services;

  async function askerOf(c: Context) {
    boardOf(c, services);
    const user = await userOf(c, services);
    const player = user?.player ?? guestOf(c);
    if (player) return { user, player };
    throw new Refusal(400, 'bad-request', "Send a user's token, or a secret in a Player header.");
  }

  return new Hono()
    .put('/:board/player', async (c) => {
      const { user, player } = await askerOf(c);
      const name = user
        ? names.ofUser(user.name)
        : names.ofGuest((await readBody(c, renaming)).name);
      await renamePlayer(database, player, name);
      return c.json({ name });
    })

    .delete('/:board/player', async (c) => {
      await removePlayer(database, (await askerOf(c)).player);
      return c.body(null, 204);
    });
}
