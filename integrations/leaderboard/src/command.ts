import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import closeWithGrace from 'close-with-grace';
import { pino } from 'pino';
import { readBoardsFile } from './boards-file.js';
import { readEnvironment } from './environment.js';
import { createLeaderboard } from './index.js';
import { LIMITS } from './limits.js';

const USAGE = `tile-arcade-leaderboard takes no arguments. It reads these variables:

  HOST          The address to listen on (127.0.0.1)
  PORT          The port (8080)
  DATABASE_URL  A SQLite file's path, or a postgres:// address (leaderboard.db)
  BOARDS        The path of a boards file (a board for each game)
  ADMIN_TOKEN   Opens the editor's page at /admin/ (it stays closed)
  USER_SECRET   The key of your site's sign-in tokens (tokens are refused)
  PROXIES       How many proxies in front add to X-Forwarded-For (one on this machine)`;

async function serve(): Promise<void> {
  const env = readEnvironment(process.env);
  const log = pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime });
  const leaderboard = await createLeaderboard({
    ...(env.BOARDS && readBoardsFile(env.BOARDS)),
    database: env.DATABASE_URL,
    adminToken: env.ADMIN_TOKEN,
    userSecret: env.USER_SECRET,
    proxies: env.PROXIES,
    log,
  });

  const listener = getRequestListener((request, { incoming }) =>
    leaderboard.fetch(request, { address: incoming.socket.remoteAddress }),
  );
  // After Node's own 5 s, a busy server closes idle connections on which a request has just arrived.
  const timeouts = { requestTimeout: 30_000, keepAliveTimeout: 65_000 };
  const server = createServer(timeouts, listener).listen(env.PORT, env.HOST);
  await once(server, 'listening');

  closeWithGrace({ delay: LIMITS.replayMs + LIMITS.databaseMs }, async ({ err }) => {
    if (err) log.error({ error: err.stack });
    // `close` waits for requests that are under way, whose connections then only need to fall idle.
    setInterval(() => server.closeIdleConnections(), 50);
    await once(server.close(), 'close');
    await leaderboard.close();
    log.info('Stopped');
  });

  const { address, family, port } = server.address() as AddressInfo;
  log.info(`Listening on http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`);
}

const [argument] = process.argv.slice(2);
if (argument) {
  console.log(USAGE);
  process.exitCode = /^(-h|--help)$/.test(argument) ? 0 : 2;
} else {
  await serve().catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
}
