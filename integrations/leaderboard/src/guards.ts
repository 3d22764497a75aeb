import type { Context, MiddlewareHandler } from 'hono';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';
import { sameSecret } from './tickets.js';

export interface Connection {
  /** The address that the request came from, which may be a proxy's. */
  address?: string;
}

export type GuardedContext = Context<{ Bindings: Connection }>;

function isOwnPage(c: Context, origin: string): boolean {
  // A proxy may have changed the host, and browsers send the first header only to secure origins.
  const host = URL.canParse(origin) && new URL(origin).host;
  return c.req.header('sec-fetch-site') === 'same-origin' || host === new URL(c.req.url).host;
}

/** Any page may read. Only the listed ones and the server's own may write. */
export const checkOrigin =
  (origins: string[]): MiddlewareHandler =>
  async (c, next) => {
    const { method } = c.req;
    const origin = c.req.header('origin');
    const writes = method !== 'GET' && method !== 'HEAD';
    // Refusals are readable everywhere, so that a page can say why it is not ranked.
    if (origin) {
      c.header('access-control-allow-origin', origins.includes(origin) ? origin : '*');
      c.header('access-control-expose-headers', 'retry-after');
    }
    if (method === 'OPTIONS') {
      return c.body(null, 204, {
        'access-control-allow-headers': 'authorization, content-type, player',
        'access-control-allow-methods': 'GET, POST, PUT, DELETE',
        'access-control-max-age': '7200',
      });
    }
    if (writes && origin && !origins.includes(origin) && !isOwnPage(c, origin)) {
      throw new Refusal(403, 'bad-origin', `${origin} is not among this server's origins.`);
    }
    await next();
  };

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/i;

/** Each trusted proxy adds one address at the end; whatever stands before those is the client's word. */
function clientAddress(c: GuardedContext, given: number | undefined): string {
  const proxies = given ?? (LOOPBACK.test(c.env.address ?? '') ? 1 : 0);
  const forwarded = (proxies && c.req.header('x-forwarded-for')?.split(',')) || [];
  const address = forwarded.at(-proxies) ?? forwarded[0] ?? c.env.address ?? '';
  return address.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

/** One IPv6 customer has a whole /64 network to choose addresses from. */
function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  return ipaddr.process(address).toByteArray().slice(0, 8).join('.');
}

function tooMany(c: Context, { msBeforeNext }: RateLimiterRes, reason: string): Refusal {
  c.header('retry-after', `${Math.ceil(msBeforeNext / 1000)}`);
  return new Refusal(429, 'rate-limited', reason);
}

export function limitRate(requestsPerMinute: number, proxies?: number): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
  return async (c, next) => {
    await limiter.consume(networkOf(clientAddress(c, proxies))).catch((spent: RateLimiterRes) => {
      throw tooMany(
        c,
        spent,
        `The server is busy: at most ${requestsPerMinute} requests a minute.`,
      );
    });
    await next();
  };
}

export const bearerOf = (c: Context): string | undefined =>
  /^bearer +(.+)/i.exec(c.req.header('authorization') ?? '')?.[1];

/** After too many wrong tokens the right one is refused too, or the guessing could go on. */
export function requireAdmin(token: string | undefined, proxies?: number): MiddlewareHandler {
  const guesses = new RateLimiterMemory({
    points: Number.MAX_SAFE_INTEGER,
    duration: LIMITS.guessingMs / 1000,
  });
  return async (c, next) => {
    if (!token) throw new Refusal(403, 'no-admin', 'This server has no ADMIN_TOKEN.');
    const given = bearerOf(c) ?? '';
    const isRight = sameSecret(given, token);
    const guess = given && !isRight ? 1 : 0;
    const spent = await guesses.consume(networkOf(clientAddress(c, proxies)), guess);
    if (spent.consumedPoints - guess >= LIMITS.guesses) {
      throw tooMany(c, spent, 'There have been too many wrong tokens. Try again in a few minutes.');
    }
    if (isRight) return next();
    c.header('www-authenticate', 'Bearer');
    throw new Refusal(401, 'bad-token', 'Send the ADMIN_TOKEN as a bearer token.');
  };
}
