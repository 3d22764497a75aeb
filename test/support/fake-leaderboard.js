// A leaderboard server in the page, for tests that need to move its clock or take it away. The real
// one is played against in test/leaderboard.
import { aTimeout } from '@open-wc/testing';
import { dailySeed, dateIn, nextDateAt } from '../../src/engine/calendar.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { part, patch } from './games.js';

const HOUR = 3_600_000;
const refusal = (status, code) => [status, { code, reason: `The server says ${code}.` }];

export class FakeLeaderboard {
  src = 'https://scores.invalid/boards/club';
  /** `down`, or the status and body that it answers everything with. */
  trouble;
  isBlocking = false;
  /** Each is `{ id, player, name, seed, day, replay, score, time, undone }`. */
  entries = [];
  /** The codes with which it has refused results, by their replays. */
  refused = new Map();
  #issued = 0;

  constructor({ game = 'game-2048', options = {}, daily = null } = {}) {
    Object.assign(this, { game, options, daily: daily && { timezone: 'UTC', ...daily } });
    patch(window, 'fetch', async (fetch, address, init = {}) => {
      if (!`${address}`.startsWith(this.src)) return fetch(address, init);
      if (this.trouble === 'down') throw new TypeError('Failed to fetch');
      const [status, body] = this.trouble ?? this.#answer(new URL(address), init);
      // Not a `Response`, whose body would take tasks to arrive.
      const json = async () => JSON.parse(typeof body === 'string' ? body : JSON.stringify(body));
      return { ok: status < 300, status, headers: new Headers(), json };
    });
  }

  get scores() {
    return this.entries.map(({ score }) => score);
  }

  get #options() {
    const fixed = this.daily && this.game === 'mine-field' && { fixedStart: true };
    return verify(createGame(this.game, { ...this.options, ...fixed, seed: 'any' }).replay).options;
  }

  #answer({ pathname, searchParams }, { method, body }) {
    const { game, daily } = this;
    const route = `${method ?? 'GET'} ${pathname.replace('/boards/club', '')}`;
    const given = JSON.parse(body ?? '{}');
    if (route === 'GET ')
      return [200, { game, ranking: game === 'mine-field' ? 'time' : 'score', daily }];
    if (route === 'GET /scores') return [200, this.#list(searchParams.get('period'))];
    if (this.isBlocking) return refusal(403, 'blocked');
    if (route === 'POST /tickets') return [201, this.#issue(given.player)];
    const ticket = JSON.parse(given.ticket ?? '{}');
    if (route === 'POST /tickets/check')
      return this.#fault(ticket) ?? [200, { expires: ticket.expires }];
    if (route !== 'POST /scores') return refusal(404, 'not-found');
    const answer = this.#submit(ticket, given);
    if (answer[0] !== 201) this.refused.set(given.replay, answer[1].code);
    return answer;
  }

  #list(period) {
    const isListed = ({ day }) => period !== 'day' || day === dateIn('UTC');
    const ranked = this.entries.filter(isListed).sort((one, other) => other.score - one.score);
    const bests = ranked.filter(
      (entry) => entry === ranked.find(({ player }) => player === entry.player),
    );
    return {
      total: bests.length,
      scores: bests.map((entry, index) => ({ ...entry, rank: index + 1 })),
    };
  }

  #issue(player) {
    const day = dateIn('UTC');
    const seed = this.daily ? dailySeed(this.daily.name, day) : `ticket-${++this.#issued}`;
    const lapse = this.daily ? nextDateAt('UTC') + HOUR : Date.now() + 30 * 24 * HOUR;
    const expires = new Date(lapse).toISOString();
    const ticket = JSON.stringify({
      player,
      seed,
      day,
      expires,
      list: JSON.stringify(this.options),
    });
    return { ticket, game: this.game, options: { ...this.#options, seed }, expires };
  }

  #entryFor({ player, seed }) {
    return this.entries.find((entry) => entry.player === player && entry.seed === seed);
  }

  #fault(ticket) {
    if (ticket.list !== JSON.stringify(this.options)) return refusal(400, 'bad-ticket');
    if (this.#entryFor(ticket)) return refusal(409, this.daily ? 'already-played' : 'ticket-used');
    if (Date.now() >= Date.parse(ticket.expires)) return refusal(410, 'ticket-expired');
  }

  #submit(ticket, { name, replay }) {
    const receipt = () => [201, { rank: 1, total: this.#list('all').total }];
    if (this.#entryFor(ticket)?.replay === replay) return receipt();
    const fault = this.#fault(ticket);
    if (fault) return fault;
    const { player, seed, day } = ticket;
    const verdict = verify(replay, { game: this.game, options: { ...this.#options, seed } });
    if (!verdict.ok) return refusal(422, verdict.code);
    if (verdict.status !== 'over') return refusal(422, 'unfinished');
    const { score, time, undone } = verdict;
    const id = this.entries.length + 1;
    this.entries.push({ id, player, name, seed, day, replay, score, time, undone });
    return receipt();
  }
}

/** Lets every request and update that is under way finish. */
export const rest = () => aTimeout(0);

/** What a leaderboard says above its list. */
export async function statusOf(leaderboard) {
  await rest();
  return [...part(leaderboard, 'status').children].map(({ textContent }) => textContent).join(' ');
}

export async function giveName(leaderboard, name = 'Ann') {
  await rest();
  part(leaderboard, 'name-input').value = name;
  part(leaderboard, 'send-button').click();
  await rest();
}

/** Has every leaderboard ask its server again, as the network's return does. */
export async function reconnect() {
  dispatchEvent(new Event('online'));
  await rest();
}
