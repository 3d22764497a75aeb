import { createApp, type Hosting } from './app.js';
import { planBoards } from './boards.js';
import { groupCommit } from './database/group-commit.js';
import { Health } from './database/health.js';
import { openDatabase } from './database/set-up.js';
import { importRules, isRules, moduleUrl, type GameSource } from './games.js';
import type { Connection } from './guards.js';
import { Names } from './names.js';
import { Referee } from './referee.js';
import { readSettings, type GivenSettings } from './settings.js';
import { Tickets } from './tickets.js';
import { Users } from './users.js';

export { DEFAULT_BOARDS } from './default-boards.js';
export type { Log } from './app.js';
export type { Connection, GameSource };

/** What a boards file holds, and how the server is hosted. */
export interface LeaderboardOptions extends GivenSettings, Hosting {
  /** A SQLite file's path, or a `postgres://` address. */
  database: string;
  /** Outside games. Only those given as a module are verified off the main thread. */
  games?: GameSource[];
  /** The key with which the host's site signs its users' tokens, of at least 32 bytes. */
  userSecret?: string;
  /** The clock, in milliseconds since 1970. */
  now?(): number;
}

export interface Leaderboard {
  /** Rate limits tell clients apart by `connection.address`, or with `proxies` by a header. */
  fetch(request: Request, connection?: Connection): Promise<Response>;
  /** Ends the worker threads and the connections to the database. */
  close(): Promise<void>;
}

/** Checks the boards, migrates the database, and gives a Fetch handler. */
export async function createLeaderboard(options: LeaderboardOptions): Promise<Leaderboard> {
  const { database: address, games = [], userSecret, now = Date.now, ...rest } = options;
  const { adminToken, proxies, basePath, log, ...given } = rest;
  const hosting = { adminToken, proxies, basePath, log };
  const settings = readSettings(given);
  const objects = games.filter(isRules);
  const modules = games.flatMap((source) => (isRules(source) ? [] : moduleUrl(source)));
  const plans = planBoards(settings, [...objects, ...(await importRules(modules))]);
  const users = new Users(userSecret?.trim());
  const forUsers = plans.find(({ guests }) => !guests);
  if (forUsers && !userSecret?.trim()) {
    throw new Error(`boards.${forUsers.name}: "guests": false needs a USER_SECRET.`);
  }

  const onError = (error: Error) => log?.error({ error: error.message });
  const { database, boards, ticketKey } = await openDatabase(address, plans, onError);
  const referee = new Referee(modules, objects);
  const services = {
    boards,
    database,
    commit: groupCommit(database),
    health: new Health(database),
    names: new Names(settings),
    referee,
    tickets: new Tickets(ticketKey),
    users,
    now,
  };
  const app = createApp(services, settings, hosting);
  return {
    fetch: async (request, connection) => app.fetch(request, { address: connection?.address }),
    async close() {
      await Promise.all([referee.close(), database.destroy()]);
    },
  };
}
