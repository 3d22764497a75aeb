import type { Board } from '../../element/storage/leaderboard.js';
import type { GivenValues } from '../../element/types/settings.js';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export interface Ticket {
  ticket: string;
  game: string;
  options: GivenValues & { seed: string };
  /** An ISO time. */
  expires?: string;
}

export interface Receipt {
  rank: number;
  total: number;
}

export interface Entry {
  id: number;
  rank: number;
  name: string;
  score: number;
  time: number;
  /** Its replay is withheld until its day is over. */
  sealed?: boolean;
  /** It was played with undo. */
  undone?: boolean;
}

export interface Page {
  total: number;
  scores: Entry[];
  own?: Entry;
}

/** The server refuses a game that breaks its rules with this status. */
const UNACCEPTABLE = 422;

/** With these it refuses a ticket or a result for good, whatever the status. */
const FINAL_CODES = [
  'bad-ticket',
  'ticket-expired',
  'ticket-used',
  'already-played',
  'blocked',
  'closed',
  'too-large',
];

/** With these it refuses a game that it would take with another name, or after an upgrade. */
const PASSING_CODES = ['bad-name', 'newer-version'];

/** A request that failed, with the server's code and reason. Without a code it is worth repeating. */
export class Fault extends Error {
  readonly code?: string;
  /** The server has refused the ticket or the result itself, so it is no use keeping. */
  readonly isFinal: boolean;

  constructor(reason?: string, code?: string, status?: number) {
    super(reason);
    this.code = code;
    const isRefusal = status === UNACCEPTABLE || FINAL_CODES.includes(code!);
    this.isFinal = !!code && isRefusal && !PASSING_CODES.includes(code);
  }
}

const PATIENCE = 15_000;

/** Tells an answer of the server from that of a proxy or a login portal. */
type Check<Answer> = (body: Partial<Answer>) => unknown;

/** One leaderboard of a server. Every method rejects with a `Fault`. */
export class BoardApi {
  readonly #src: string;

  constructor(src: string) {
    this.#src = src;
  }

  describe(): Promise<Board> {
    return this.#ask('', ({ game }) => typeof game === 'string');
  }

  ticket(player: string): Promise<Ticket> {
    return this.#post('/tickets', ({ ticket, options }) => ticket && options?.seed, { player });
  }

  /** Rejects with what a result on this ticket would be refused for. */
  check(ticket: string): Promise<{ expires: string }> {
    return this.#post('/tickets/check', ({ expires }) => expires, { ticket });
  }

  submit(ticket: string, name: string, replay: string): Promise<Receipt> {
    return this.#post('/scores', ({ rank }) => Number.isInteger(rank), { ticket, name, replay });
  }

  page(period: Period, limit: number, player?: string): Promise<Page> {
    const headers = player ? { player } : undefined;
    const path = `/scores?period=${period}&limit=${limit}`;
    return this.#ask(path, ({ scores }) => Array.isArray(scores), { headers });
  }

  replay(id: number): Promise<{ replay: string }> {
    return this.#ask(`/scores/${id}/replay`, ({ replay }) => typeof replay === 'string');
  }

  /** The body goes as plain text, which spares the browser a preflight request. */
  #post<Answer>(path: string, isAnswer: Check<Answer>, body: object): Promise<Answer> {
    return this.#ask(path, isAnswer, { method: 'POST', body: JSON.stringify(body) });
  }

  async #ask<Answer>(path: string, isAnswer: Check<Answer>, init?: RequestInit): Promise<Answer> {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(this.#src + path, { ...init, signal }).catch(() => undefined);
    if (!response || response.status >= 500 || response.status === 429) throw new Fault();
    const { ok, status } = response;
    const body = Object(await response.json().catch(() => undefined));
    if (ok && isAnswer(body)) return body;
    if (!ok && typeof body.code === 'string') throw new Fault(body.reason, body.code, status);
    throw new Fault(`Something other than a leaderboard answered, with status ${status}.`);
  }
}
