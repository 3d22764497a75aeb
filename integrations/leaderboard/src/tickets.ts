import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Board } from './boards.js';
import { dailySeed } from './engine.js';
import { LIMITS } from './limits.js';
import { Refusal } from './refusal.js';

const VERSION = 1;
const USER_ID_LENGTH = 24;

export interface Ticket {
  board: number;
  player: string;
  seed: string;
  issued: number;
}

/** What stands for a player everywhere. The secret can't be worked out from it. */
export const playerId = (secret: string): string =>
  hash('sha256', secret, 'base64url').slice(0, 22);

/** It is longer than a guest's, so that no secret can be chosen to pose as a user. */
export const userId = (sub: string): string => `u-${playerId(sub)}`;

export const isUser = (player: string): boolean => player.length === USER_ID_LENGTH;

export const sameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(hash('sha256', one, 'buffer'), hash('sha256', other, 'buffer'));

export const seedFor = ({ daily, dayOf }: Board, now: number): string =>
  daily ? dailySeed(daily.name, dayOf(now)) : randomBytes(12).toString('base64url');

/** The first moment at which a ticket's score is refused. */
export function expiryOf({ issued }: Ticket, board: Board): number {
  const lapse = board.daily
    ? board.midnightAfter(issued) + LIMITS.dailyGraceMs
    : issued + LIMITS.ticketMs + 1;
  return Math.min(lapse, board.closes);
}

/** A daily board's seed is its day, so one rule gives a score a ticket and a score a day. */
export const claimOf = ({ board, player, seed }: Ticket): string => `${board} ${player} ${seed}`;

/** Tickets are signed and not stored, so those that are never used cost nothing. */
export class Tickets {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  write(ticket: Ticket): string {
    const content = JSON.stringify({ version: VERSION, ...ticket });
    return this.#sign(Buffer.from(content).toString('base64url'));
  }

  read(text: string, board: Board): Ticket {
    const [content] = text.split('.');
    if (!sameSecret(text, this.#sign(content))) {
      throw new Refusal(400, 'bad-ticket', 'This server did not issue that ticket.');
    }
    const ticket: Ticket = JSON.parse(Buffer.from(content, 'base64url').toString());
    if (ticket.board !== board.id) {
      throw new Refusal(400, 'bad-ticket', 'That ticket is for another board or other options.');
    }
    return ticket;
  }

  #sign(content: string): string {
    return `${content}.${createHmac('sha256', this.#key).update(content).digest('base64url')}`;
  }
}
