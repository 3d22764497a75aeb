import type { Board } from '../../element/storage/leaderboard.js';
import type { GivenValues } from '../../element/types/settings.js';
import { Contest, type ContestDates } from './contest.js';
import { Fault, fetchInTime } from './fault.js';
import type { Player } from './player.js';

export const PERIODS = ['day', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export interface Ticket {
  ticket: string;
  game: string;
  options: GivenValues & { seed: string };
  /** An ISO time. */
  expires?: string;
}

/** All that the server says of a leaderboard. Only `board` is kept for the next visit. */
export interface Description {
  board: Board;
  options: GivenValues;
  takesGuests: boolean;
  contest: Contest;
}

export interface Place {
  rank: number;
  total: number;
}

export interface Receipt extends Place {
  id: number;
  score: number;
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

/** Tells an answer of the server from that of a proxy or a login portal. */
type Check<Answer> = (body: Partial<Answer>) => unknown;

type Described = Board & ContestDates & { options: GivenValues; guests?: false };

interface Sent {
  method?: string;
  body?: object;
  headers?: Record<string, string>;
}

/** One leaderboard of a server. Every method rejects with a `Fault`. */
export class BoardApi {
  readonly #src: string;
  #description?: Promise<Description>;
  /** Until then, nothing is sent, and every request fails as the last one did. */
  #rest = { until: 0, fault: new Fault() };

  constructor(src: string) {
    this.#src = src;
  }

  /** How long the server has asked to be left alone, in milliseconds from now. */
  get restLeft(): number {
    return Math.max(0, this.#rest.until - performance.now());
  }

  /** The server is asked until it has answered once. */
  describe(): Promise<Description> {
    return (this.#description ??= this.#ask<Described>(
      '',
      ({ game }) => typeof game === 'string',
    ).then(
      ({ game, ranking, daily, serverClock, options, guests, ...dates }) => ({
        board: { game, ranking, daily, serverClock },
        options,
        takesGuests: guests !== false,
        contest: new Contest(dates),
      }),
      (fault: Fault) => {
        this.#description = undefined;
        throw fault;
      },
    ));
  }

  ticket(player: Player): Promise<Ticket> {
    const sent = { method: 'POST', body: player.account ? {} : { player: player.secret() } };
    return this.#askAs(player, '/tickets', ({ ticket, options }) => ticket && options?.seed, sent);
  }

  /** Rejects with what a result on this ticket would be refused for. */
  check(ticket: string): Promise<{ expires: string }> {
    return this.#ask('/tickets/check', ({ expires }) => expires, {
      method: 'POST',
      body: { ticket },
    });
  }

  submit(player: Player, ticket: string, replay: string): Promise<Receipt> {
    const sent = { method: 'POST', body: { ticket, name: player.name, replay } };
    return this.#askAs(player, '/scores', ({ rank }) => Number.isInteger(rank), sent);
  }

  place(id: number): Promise<Place> {
    return this.#ask(`/scores/${id}`, ({ rank }) => Number.isInteger(rank));
  }

  /** The list is public, so it also comes for a player whose sign-in has failed. */
  page(period: Period, limit: number, player?: Player): Promise<Page> {
    const path = `/scores?period=${period}&limit=${limit}`;
    const isPage: Check<Page> = ({ scores }) => Array.isArray(scores);
    // Without a name there is no entry to look for, and no need for a preflight request.
    if (!player?.canSend) return this.#ask(path, isPage);
    return this.#askAs(player, path, isPage, { headers: player.headers }).catch((fault: Fault) =>
      player.account ? this.#ask(path, isPage) : Promise.reject(fault),
    );
  }

  replay(id: number): Promise<{ replay: string }> {
    return this.#ask(`/scores/${id}/replay`, ({ replay }) => typeof replay === 'string');
  }

  rename(player: Player, name: string): Promise<{ name: string }> {
    const sent = { method: 'PUT', body: { name }, headers: player.headers };
    return this.#askAs(player, '/player', (answer) => answer.name, sent);
  }

  removeEntries(player: Player): Promise<unknown> {
    const sent = { method: 'DELETE', body: {}, headers: player.headers };
    return this.#askAs(player, '/player', () => false, sent);
  }

  #askAs<Answer>(player: Player, path: string, isAnswer: Check<Answer>, sent: Sent) {
    return player.withToken((token) => {
      const headers = token ? { authorization: `Bearer ${token}` } : sent.headers;
      return this.#ask(path, isAnswer, { ...sent, headers });
    });
  }

  async #ask<Answer>(path: string, isAnswer: Check<Answer>, sent: Sent = {}): Promise<Answer> {
    if (this.restLeft) throw this.#rest.fault;
    // Some frameworks take a body of plain text for a form from another site, and refuse it.
    const headers = { ...sent.headers, ...(sent.body && { 'content-type': 'application/json' }) };
    const init = { method: sent.method, headers, body: JSON.stringify(sent.body) };
    const response = await fetchInTime(this.#src + path, init);
    const { ok, status } = response;
    if (status >= 500 || status === 429) {
      const seconds = Number(response.headers.get('retry-after')) || 0;
      const fault = new Fault(undefined, undefined, status);
      this.#rest = { until: performance.now() + 1000 * seconds, fault };
      throw fault;
    }
    const body = Object(await response.json().catch(() => undefined));
    if (status === 204 || (ok && isAnswer(body))) return body;
    if (!ok && typeof body.code === 'string') throw new Fault(body.reason, body.code, status);
    throw new Fault(`Something other than a leaderboard answered, with status ${status}.`);
  }
}
