import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { checkOrigin, limitRate } from './guards.js';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';
import { adminRoutes } from './routes/admin.js';
import { boardRoutes } from './routes/boards.js';
import { editorRoutes } from './routes/editor.js';
import { pageRoutes } from './routes/page.js';
import { playerRoutes } from './routes/player.js';
import type { Services } from './services.js';
import type { Settings } from './settings.js';

/** A pino logger fits, and so does `console`. */
export interface Log {
  info(line: object): void;
  error(line: object): void;
}

export interface Hosting {
  /** Lets its bearer list, remove and block entries. Without it, nobody can. */
  adminToken?: string;
  /** How many proxies add to `X-Forwarded-For`. By default, one on the same machine is trusted. */
  proxies?: number;
  /** The path that the handler is mounted at, such as `/leaderboard`. */
  basePath?: string;
  /** Gets a line for each request. */
  log?: Log;
}

const logRequests =
  (log: Log): MiddlewareHandler =>
  async (c, next) => {
    const start = performance.now();
    await next();
    const {
      error,
      res: { status },
      req: { method, path },
    } = c;
    const line = { method, path, status, ms: Math.round(performance.now() - start) };
    if (error instanceof Refusal) log.info({ ...line, code: error.code });
    else if (error) log.error({ ...line, error: error.stack });
    else log.info(line);
  };

/** Spares most requests `limitBody`, which wraps the body in a costly stream. */
const isSmall = ({ req }: Context): boolean =>
  !req.header('transfer-encoding') && Number(req.header('content-length')) <= LIMITS.bodyBytes;

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError(c) {
    // The rest of the body is never read, so the connection can't carry another request.
    c.header('connection', 'close');
    throw new Refusal(413, 'too-large', `A body has at most ${LIMITS.bodyBytes} bytes.`);
  },
});

export function createApp(services: Services, settings: Settings, hosting: Hosting): Hono {
  const { adminToken, proxies, basePath = '/', log } = hosting;
  const app = new Hono({ strict: false }).basePath(basePath.replace(/\b\/$/, ''));
  if (log) app.use(logRequests(log));
  return app
    .use((c, next) => {
      c.header('cache-control', 'no-store');
      c.header('x-content-type-options', 'nosniff');
      return next();
    })
    .use(checkOrigin(settings.origins))
    .get('/health', async (c) => {
      await services.health.check();
      return c.json({ ok: true });
    })
    .use(limitRate(settings.requestsPerMinute, proxies))
    .on(['POST', 'PUT'], '*', (c, next) => (isSmall(c) ? next() : limitBody(c, next)))
    .route('/boards', boardRoutes(services))
    .route('/boards', playerRoutes(services))
    .route('/', adminRoutes(services, adminToken?.trim(), proxies))
    .route('/admin', editorRoutes())
    .route('/', pageRoutes(services.boards))
    .notFound((c) => c.json({ code: 'not-found', reason: 'There is no such address.' }, 404))
    .onError((error, c) => {
      if (error instanceof Refusal)
        return c.json({ code: error.code, reason: error.message }, error.status);
      services.health.note(error);
      // The database is away, or too many replays are waiting. The log has the cause.
      const reason = "The server can't answer just now. Try again.";
      return c.json({ code: 'unavailable', reason }, 503, { 'retry-after': '5' });
    });
}
