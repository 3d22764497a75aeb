// A model of one player, who has a page open in two tabs. Whatever they do, and whatever happens to
// their storage, their clock and the server, every element must agree with the model.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { dateIn, dayOf, nextDateAt } from '../../src/engine/calendar.ts';
import { below, createGame, randomFrom } from '../../src/engine/index.ts';
import {
  FakeLeaderboard,
  giveName,
  reconnect,
  rest,
  statusOf,
} from '../support/fake-leaderboard.js';
import { listen, part, patch } from '../support/games.js';
import { makeMoves, openPage, showTabs, tallyOf, useClock, useQuota } from '../support/player.js';

const START = '2027-01-10T12:00Z';
/** Small enough to be won, and then lost, within a few steps. */
const OPTIONS = { size: 3, target: 32 };
const UNRANKED = /not ranked|Only your first|Only today|handed in|Connecting|Offline/i;

const orders = (items) => [
  [],
  ...items.flatMap((item) =>
    orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  ),
];
const NESTINGS = orders(['daily', 'race', 'leaderboard']);

const DEEDS =
  'move move run run run run undo hint restart restart finish reload reload midnight full room away back name';
const scripts = fc.record({
  hasRival: fc.boolean(),
  startsOffline: fc.boolean(),
  steps: fc.array(
    fc.record({ deed: fc.constantFrom(...DEEDS.split(' ')), tab: fc.nat(1), turn: fc.nat(3) }),
    { minLength: 12, maxLength: 24 },
  ),
});

const logOf = ({ replay }) => replay.split('.').slice(3, 5).join('.');
const boardOf = ({ replay }) => replay.split('.')[3];

/** What the player knows from having played, and from what the page told them at the time. */
class Model {
  best = 0;
  /** Each is `{ board, isHinted, isSeen, isWon, isPlayed, isLate, date, result }`; the last is on the board. */
  attempts = [];

  get attempt() {
    return this.attempts.at(-1);
  }

  get results() {
    return this.attempts.flatMap(({ result }) => result ?? []);
  }

  get tally() {
    const count = (has) => this.attempts.filter(has).length;
    return [count(({ isPlayed }) => isPlayed), count(({ isWon }) => isWon)];
  }

  /** The attempt that counts for a day: the first to be won or handed in. */
  attemptFor(date) {
    return this.attempts.find(
      (one) => one.date === date && !one.isSeen && (one.isWon || one.result),
    );
  }

  get streak() {
    const days = new Set(
      this.attempts
        .filter((one) => one === this.attemptFor(one.date) && !one.isLate)
        .map(({ date }) => dayOf(date)),
    );
    const last = dayOf(dateIn('UTC')) - (days.has(dayOf(dateIn('UTC'))) ? 0 : 1);
    let streak = 0;
    while (days.has(last - streak)) streak++;
    return streak;
  }

  /** Notes a new attempt after a restart, or when another board has taken an idle one's place. */
  follow({ game, daily }, isRestart = false) {
    const board = boardOf(game);
    // At midnight, a challenge that has had only a hint starts afresh, as a late game on the same board.
    const isAfresh = this.attempt?.isHinted && logOf(game).endsWith('.');
    if (!isRestart && !isAfresh && board === this.attempt?.board) return;
    const isSeen = this.attempts.some((one) => one.board === board && one.isHinted);
    this.attempts.push({ board, isSeen, date: daily?.today });
  }

  moved(game) {
    const { attempt } = this;
    attempt.isLate ??= attempt.date !== dateIn('UTC');
    if (!attempt.isHinted && !attempt.isSeen) this.best = Math.max(this.best, game.score);
    if (game.won && !attempt.result) attempt.isWon = attempt.isPlayed = true;
  }
}

class World {
  model = new Model();
  events = { dailyresult: [], raceresult: [], ranked: [] };
  /** The tab that was played last, and what the elements there said just before its latest step. */
  #active = 0;
  #said;

  constructor(nesting, { clock, quota, server }) {
    Object.assign(this, { nesting, clock, quota, server });
  }

  async open({ hasRival, startsOffline }) {
    const { nesting, server } = this;
    const isDaily = nesting.includes('daily');
    const daily = isDaily ? { name: 'club', timezone: 'UTC' } : null;
    Object.assign(server, {
      daily,
      entries: [],
      refused: new Map(),
      trouble: startsOffline ? 'down' : undefined,
    });
    const seed = nesting.includes('leaderboard') && isDaily ? 'club:2027-01-10' : '2027-01-10';
    const rival = hasRival
      ? makeMoves(createGame('game-2048', { ...OPTIONS, seed }), 20).replay
      : '';
    const attributes = {
      daily: 'timezone="UTC"',
      race: `replay="${rival}"`,
      leaderboard: `src="${server.src}"`,
    };
    const markup = nesting.reduceRight(
      (inside, name) => `<game-${name} ${attributes[name]}>${inside}</game-${name}>`,
      '<game-2048 id="game" size="3" target="32"></game-2048><game-stats></game-stats>',
    );
    this.tabs = [await openPage(markup), await openPage(markup)];
  }

  /** The player's first ending of an attempt hands it in. */
  ended({ replay, score, won }) {
    const { attempt } = this.model;
    attempt.isPlayed = true;
    // The winning move can be the last one.
    if (won && !attempt.result) attempt.isWon = true;
    attempt.result ??= { replay, score, ...this.#said };
  }

  async take({ deed, tab, turn }) {
    // What a full storage refuses reaches no other tab or visit, so room is made before those.
    if (tab !== this.#active || deed === 'reload') {
      await this.#makeRoom();
      await this.#leaveYesterday();
    }
    this.#active = tab;
    const { model, clock, server } = this;
    const page = this.tabs[tab];
    const { game, race, leaderboard } = page;
    clock.pass(100);
    game.resume();
    model.follow(page);
    this.#said = {
      status: leaderboard && (await statusOf(leaderboard)),
      isRaced: race?.rivalScore != null && !race.practice,
    };
    const before = { log: logOf(game), isInPlay: game.status === 'playing' };

    if (deed === 'move' || deed === 'run') {
      for (let count = deed === 'run' ? 12 : 1; count--;)
        model.moved(makeMoves(game, 1, turn + count));
    }
    if (deed === 'undo') game.act({ type: 'undo' });
    if (deed === 'hint' && (await game.hint())) model.attempt.isHinted = true;
    if (deed === 'finish') game.end();
    if (deed === 'restart') {
      model.attempt.isPlayed ||= before.isInPlay;
      game.restart();
      // A daily puzzle is not restarted if it has had only a hint.
      const isKept =
        game.status === 'ready' && logOf(game) === before.log && !before.log.endsWith('.');
      if (!isKept) model.follow(page, true);
    }
    if (deed === 'reload') this.tabs[tab] = await page.reload();
    if (deed === 'midnight') clock.set(nextDateAt('UTC') + 60_000);
    if (deed === 'full') this.quota.isFull = true;
    if (deed === 'room') await this.#makeRoom();
    if (deed === 'away') server.trouble = 'down';
    if (deed === 'back') server.trouble = undefined;
    if (deed === 'name') await this.#giveName();
    if (deed === 'back' || deed === 'midnight') await reconnect();
    await rest();

    if (before.isInPlay && deed !== 'restart') {
      expect(logOf(this.tabs[tab].game).slice(0, before.log.length), 'the game in play').to.equal(
        before.log,
      );
    }
    await showTabs();
    await this.#check();
  }

  /** Gives every result its chance to be sent, and then accounts for each. */
  async close() {
    const { model, server, events } = this;
    await this.#makeRoom();
    server.trouble = undefined;
    await reconnect();
    await this.#giveName();
    await reconnect();
    const sent = server.entries.map(({ replay }) => replay);
    for (const { replay, status } of this.nesting.includes('leaderboard') ? model.results : []) {
      const isTooLate =
        ['ticket-expired', 'mismatch'].includes(server.refused.get(replay)) && server.daily;
      if (!UNRANKED.test(status) && !isTooLate) expect(sent, status).to.include(replay);
    }
    for (const replay of sent) {
      const claims = model.results
        .filter((result) => result.replay === replay)
        .map(({ status }) => status);
      const wasAllowed = (status) => !UNRANKED.test(status) || status.includes('counts only if');
      expect(claims.some(wasAllowed), `it was ranked after "${claims}"`).to.equal(true);
    }
    expect(events.ranked).to.have.length(sent.length);
  }

  async #makeRoom() {
    if (!this.quota.isFull) return;
    this.quota.isFull = false;
    // Both tabs hear this `blur`, so a change of a setting lets the one in use write first.
    const { game } = this.tabs[this.#active];
    game.pad = game.pad === 'off' ? 'auto' : 'off';
    await game.updateComplete;
    dispatchEvent(new Event('blur'));
    await showTabs();
  }

  /**
   * Only a tab that is open keeps yesterday's result or practice on show, so the player moves on.
   * A challenge keeps its day in every tab, and the player stays with it.
   */
  async #leaveYesterday() {
    for (const { game, daily, race } of this.tabs) {
      if (race?.rivalScore != null) continue;
      if (game.status === 'over' || daily?.practice) daily?.showToday();
    }
    await rest();
  }

  async #giveName() {
    const { leaderboard } = this.tabs[this.#active];
    await rest();
    if (leaderboard && part(leaderboard, 'name-form')) await giveName(leaderboard);
  }

  async #check() {
    const { model, events, quota } = this;
    const active = this.tabs[this.#active];
    model.follow(active);
    const isLate = ({ game, daily }) =>
      daily && daily.today !== dateIn('UTC') && (game.status === 'over' || daily.practice);
    const isAhead = quota.isFull || this.tabs.some(isLate);
    for (const { game, daily, leaderboard, stats } of isAhead ? [active] : this.tabs) {
      if (active.game.status !== 'ready')
        expect(logOf(game), 'the other tab').to.equal(logOf(active.game));
      expect([game.best?.score ?? 0, await tallyOf(stats)]).to.eql([model.best, model.tally]);
      if (daily) {
        const counted = model.attemptFor(daily.today);
        const score = counted && (counted.result?.score ?? game.score);
        expect([daily.result?.score, daily.streak], 'the daily').to.eql([score, model.streak]);
      }
      if (leaderboard && (await statusOf(leaderboard)).includes('is kept')) {
        expect(Object.keys(localStorage).join(), 'what is kept').to.contain(':leaderboard:result:');
      }
    }
    const days = model.attempts.filter(
      (one) => one.date && one.result && one === model.attemptFor(one.date),
    );
    expect(events.dailyresult.map(({ replay }) => replay)).to.eql(
      days.map(({ result }) => result.replay),
    );
    expect(events.raceresult).to.have.length(model.results.filter(({ isRaced }) => isRaced).length);
  }
}

describe('one result for every game', () => {
  NESTINGS.forEach((nesting, index) => {
    it(`holds in ${nesting.join(' > ') || 'a bare game'}`, async function () {
      this.timeout(300_000);
      const surroundings = {
        clock: useClock(),
        quota: useQuota(),
        server: new FakeLeaderboard({ options: OPTIONS }),
      };
      let world, random;
      // A game without a seed takes one from here.
      patch(Math, 'random', () => below(random, 2 ** 30) / 2 ** 30);
      listen(document, 'gameover', ({ detail }) => world.ended(detail));
      for (const type of ['dailyresult', 'raceresult', 'ranked']) {
        listen(document, type, ({ detail }) => world.events[type].push(detail));
      }
      const property = fc.asyncProperty(scripts, fc.nat(), async (script, luck) => {
        random = randomFrom(`${luck}`);
        surroundings.clock.set(START);
        surroundings.quota.isFull = false;
        localStorage.clear();
        world = new World(nesting, surroundings);
        await world.open(script);
        try {
          for (const step of script.steps) await world.take(step);
          await world.close();
        } finally {
          for (const { page } of world.tabs) page.remove();
          await rest();
        }
      });
      const numRuns = nesting.includes('leaderboard') ? 4 : 2;
      await fc.assert(property, {
        seed: 24 + index,
        numRuns,
        includeErrorInReport: true,
        endOnFailure: true,
      });
    });
  });
});
