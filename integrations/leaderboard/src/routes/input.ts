import type { Context } from 'hono';
import { z } from 'zod';
import type { Board } from '../boards.js';
import { findScore } from '../database/scores.js';
import { bearerOf } from '../guards.js';
import { LIMITS } from '../limits.js';
import { PERIODS, periodsOf, type Period } from '../periods.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { describeFaults } from '../settings.js';
import { playerId } from '../tickets.js';
import type { User } from '../users.js';

export const pageSize = z.coerce.number().int().min(1).max(LIMITS.pageSize);

export const whichRanking = z.object({
  period: z.string().trim().toLowerCase().pipe(z.enum(PERIODS)).default('all'),
  date: z.iso.date().optional(),
});

export const whichPage = whichRanking.extend({
  limit: pageSize.default(10),
  offset: z.coerce.number().int().min(0).max(LIMITS.pageOffset).default(0),
});

/** Once a contest has closed, "today" and "this week" stay those of its last day. */
export function rankingOf(board: Board, asked: { period: Period; date?: string }, now: number) {
  const date = asked.date ?? board.dayOf(Math.min(now, board.closes - 1));
  return { board: board.id, period: periodsOf(date)[asked.period] };
}

export function read<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error) throw new Refusal(400, 'bad-request', describeFaults(error));
  return data;
}

/** A parameter that is left blank takes its default. */
export function readQuery<Value>(c: Context, schema: z.ZodType<Value>): Value {
  const given = Object.entries(c.req.query()).filter(([, value]) => value);
  return read(schema, Object.fromEntries(given));
}

export async function readBody<Value>(c: Context, schema: z.ZodType<Value>): Promise<Value> {
  const body = await c.req.json().catch(() => {
    throw new Refusal(400, 'bad-request', 'The body is not JSON.');
  });
  return read(schema, body);
}

export function boardOf(c: Context, { boards }: Services, name = c.req.param('board')): Board {
  const board = boards.get(name!);
  if (!board) throw new Refusal(404, 'no-board', 'There is no such board.');
  return board;
}

/** The score that the path names, on `board` if one is given. */
export async function scoreOf(c: Context, { database }: Services, board?: Board) {
  const id = Number(c.req.param('id'));
  const score = Number.isSafeInteger(id) && (await findScore(database, id));
  if (score && (!board || score.board === board.id)) return score;
  throw new Refusal(404, 'no-score', 'There is no such score on this board.');
}

/** The user whose token came with the request, if one did. */
export async function userOf(c: Context, { users, now }: Services): Promise<User | undefined> {
  const token = bearerOf(c);
  return token ? users.read(token, now()) : undefined;
}

/** The guest whose secret came in the `Player` header, if one did. */
export function guestOf(c: Context): string | undefined {
  const secret = c.req.header('player');
  return secret ? playerId(secret) : undefined;
}

/** A JWT starts with a JSON object in Base64, so a password that has two dots is none. */
const JWT = /^e[wy][\w-]{17,}\.[\w-]+\.[\w-]*$/;

/** A list is public, so a bearer token that is no JWT, such as the editor's, is no fault there. */
export async function readerOf(c: Context, services: Services): Promise<string | undefined> {
  const hasJwt = JWT.test(bearerOf(c) ?? '');
  return hasJwt ? (await userOf(c, services))!.player : guestOf(c);
}
