import { expect, waitUntil } from '@open-wc/testing';
import { exportData, importData } from '../../src/data.ts';
import { createGame } from '../../src/engine/index.ts';
import {
  FakeLeaderboard,
  giveName,
  reconnect,
  rest,
  statusOf,
} from '../support/fake-leaderboard.js';
import { part, parts } from '../support/games.js';
import {
  actAll,
  loseField,
  makeMoves,
  openPage,
  playUntil,
  pressButton,
  showTabs,
  solutionOf,
  textOf,
  useClock,
  useQuota,
} from '../support/player.js';

const RANKED = 'This game is ranked.';
const SMALL = { options: { size: 3 } };
const DAILY = { ...SMALL, daily: { name: 'club' } };
const inDaily = (inside) => `<game-daily timezone="UTC">${inside}</game-daily>`;
const win = (game) => playUntil(game, ({ won }) => won);

const markupFor = ({ src, game }, wrap = (inside) => inside, attributes = '') =>
  `<game-leaderboard src="${src}">${wrap(`<${game} id="game" ${attributes}></${game}>`)}</game-leaderboard>`;

async function open(settings, wrap, attributes) {
  const server = new FakeLeaderboard(settings);
  return { server, ...(await openPage(markupFor(server, wrap, attributes))) };
}

describe('<game-leaderboard>', () => {
  let clock;
  beforeEach(() => (clock = useClock()));

  describe('loses no result', () => {
    it('of 23 games that were played before a name was given', async () => {
      const { server, game, leaderboard } = await open({ options: { size: 6 } });
      const scores = [];
      for (let count = 0; count < 23; count++) {
        makeMoves(game, count ? 5 : 80).end();
        scores.push(game.score);
        await rest();
        clock.pass(1000);
        game.restart();
        await rest();
      }
      await giveName(leaderboard);
      expect(server.scores).to.eql(scores);
    });

    for (const [cause, trouble, message] of [
      ['lacks its board', [404, { code: 'no-board', reason: 'No such board.' }], 'No such board.'],
      [
        'lacks its origin',
        [403, { code: 'bad-origin', reason: 'No such origin.' }],
        'No such origin.',
      ],
      ['is hidden by a login page', [200, '<html>'], 'Something other than a leaderboard'],
      ['is behind a proxy that has lost it', [404, 'Not found'], 'with status 404'],
    ]) {
      it(`while the server ${cause}`, async () => {
        const { server, game, leaderboard, reload } = await open(SMALL);
        const { score } = playUntil(game);
        server.trouble = trouble;
        await giveName(leaderboard);
        const visit = await reload();
        expect(await statusOf(visit.leaderboard)).to.contain('Your result is kept');
        expect(await textOf(visit.leaderboard, 'error')).to.contain(message);
        server.trouble = undefined;
        await visit.reload();
        expect(server.scores).to.eql([score]);
      });
    }

    it('that storage has no room for, and does not say that it is kept until it is', async () => {
      const quota = useQuota();
      const { server, game, leaderboard, reload } = await open(SMALL);
      quota.isFull = true;
      server.trouble = 'down';
      const { score } = playUntil(game);
      await giveName(leaderboard);
      expect(await statusOf(leaderboard)).to.contain('only if this page stays open');
      quota.isFull = false;
      await showTabs();
      expect(await statusOf(leaderboard)).to.contain('Your result is kept');
      server.trouble = undefined;
      await reload();
      expect(server.scores).to.eql([score]);
    });

    it('of a daily puzzle without saying that it must be sent today', async () => {
      const { server, game, leaderboard } = await open(DAILY, inDaily);
      server.trouble = 'down';
      playUntil(game);
      expect(await statusOf(leaderboard)).to.contain('It must be sent today.');
      await giveName(leaderboard);
      expect(await statusOf(leaderboard)).to.match(/is kept.*It must be sent today/);
    });

    it('of a daily puzzle whose ticket comes only after a practice game', async () => {
      const first = await open(DAILY, inDaily);
      const { server } = first;
      server.trouble = 'down';
      clock.set('2027-01-11T09:00Z');
      const { game, leaderboard } = await first.reload();
      expect(await statusOf(leaderboard)).to.contain('only if it can be sent today');
      const { replay } = playUntil(game);
      await giveName(leaderboard);
      game.restart();
      playUntil(game, undefined, 1);
      server.trouble = undefined;
      await reconnect();
      expect(server.entries.map((entry) => entry.replay)).to.eql([replay]);
    });

    it('on a first visit to a named daily board whose server returns in mid-game', async () => {
      const server = Object.assign(new FakeLeaderboard(DAILY), { trouble: 'down' });
      let page = await openPage(markupFor(server, inDaily, 'size="3"'));
      const { replay } = makeMoves(page.game, 5);
      server.trouble = undefined;
      await reconnect();
      page = await page.reload();
      expect([page.game.replay, await statusOf(page.leaderboard)]).to.eql([
        replay,
        'Not ranked: this is not the leaderboard’s game.',
      ]);
      const { score } = playUntil(page.game);
      page = await page.reload();
      expect([page.daily.result.score, page.daily.streak]).to.eql([score, 1]);

      clock.set('2027-01-11T09:00Z');
      page = await page.reload();
      expect([page.game.seed, page.daily.name, page.daily.streak]).to.eql([
        'club:2027-01-11',
        'club',
        1,
      ]);
      expect(await statusOf(page.leaderboard)).to.equal(RANKED);
    });

    it('of a win, when the player restarts after it', async () => {
      const { server, game, leaderboard } = await open({ options: { target: 32 } });
      const { score } = win(game);
      await pressButton(game, 'retry');
      expect(await textOf(game, 'dialog-title')).to.contain('Your win is handed in');
      await pressButton(game, 'confirm');
      await giveName(leaderboard);
      expect([server.scores, game.status]).to.eql([[score], 'ready']);
    });

    it('of a game that the player would give up, as the question offers Finish', async () => {
      const { server, game, leaderboard } = await open({ options: { size: 6 } });
      const { score } = makeMoves(game, 30);
      await pressButton(game, 'restart');
      expect(await textOf(game, 'dialog-title')).to.contain('won’t be ranked');
      await pressButton(game, 'finish');
      await giveName(leaderboard);
      expect([server.scores, game.status]).to.eql([[score], 'over']);
    });

    it('that was played before the reader consented', async () => {
      const { server, game, reload } = await open(SMALL, undefined, 'storage="off"');
      const { score } = playUntil(game);
      await rest();
      game.storage = true;
      await rest();
      await giveName((await reload(markupFor(server))).leaderboard);
      expect(server.scores).to.eql([score]);
    });

    it('or name, when data is loaded into a fresh browser that has met the server', async () => {
      const first = await open({ options: { size: 6 } });
      makeMoves(first.game, 10).end();
      await giveName(first.leaderboard);
      first.game.restart();
      await rest();
      const { replay } = makeMoves(first.game, 60);
      const file = exportData();
      first.page.remove();
      await rest();
      localStorage.clear();

      const { game, leaderboard } = await first.reload();
      makeMoves(game, 3);
      await rest();
      importData(file);
      await showTabs();
      expect([game.replay, await statusOf(leaderboard)]).to.eql([replay, RANKED]);
      for (let count = 0; count < 2; count++) {
        makeMoves(game, 1).end();
        game.restart();
        await rest();
      }
      const players = first.server.entries.map(({ player, name }) => `${player} ${name}`);
      expect([players.length, new Set(players).size]).to.eql([3, 1]);
    });
  });

  describe('does not send', () => {
    const MINES = { game: 'mine-field' };

    for (const [what, deed, sentence] of [
      ['on a manual clock', (game) => (game.clock = 'manual'), 'test clock'],
      [
        'whose clock was stopped for a while',
        (game) => [(game.clock = 'manual'), game.time, (game.clock = 'auto')],
        'test clock',
      ],
      ['that was loaded', (game) => game.load(game.replay), 'loaded game'],
    ]) {
      it(`a game ${what}`, async () => {
        const { game, leaderboard, reload } = await open(MINES);
        const [first, ...others] = solutionOf(game);
        game.act(first);
        deed(game);
        expect(await statusOf(leaderboard)).to.contain(sentence);
        const visit = await reload();
        actAll(visit.game, others);
        expect(await statusOf(visit.leaderboard)).to.contain(sentence);
        expect([visit.game.won, part(visit.leaderboard, 'name-form')]).to.eql([true, null]);
      });
    }

    it('a second try at a daily field of mines that has no <game-daily>', async () => {
      const { game, leaderboard } = await open({ ...MINES, daily: { name: 'club' } });
      loseField(game);
      expect(await statusOf(leaderboard)).to.equal('Only wins are ranked.');
      game.restart();
      await rest();
      actAll(game, solutionOf(game));
      expect(await statusOf(leaderboard)).to.contain('Practice');
      expect([game.won, part(leaderboard, 'name-form')]).to.eql([true, null]);
    });

    it('what is played after an undo from the result, and says so', async () => {
      const { server, game, leaderboard } = await open(SMALL);
      const { score } = playUntil(game);
      await giveName(leaderboard);
      game.act({ type: 'undo' });
      playUntil(game, undefined, 1);
      expect(await statusOf(leaderboard)).to.contain('Practice');
      expect(server.scores).to.eql([score]);
    });

    it('a race against a friend, and keeps the ranked game for afterwards', async () => {
      const inRace = (replay) => (inside) => `<game-race replay="${replay}">${inside}</game-race>`;
      const rival = makeMoves(createGame('game-2048', { seed: 'friend', size: 3 }), 3).replay;
      const own = await open(SMALL, inRace(''));
      const { replay } = makeMoves(own.game, 4);
      const { game, race, leaderboard, reload } = await own.reload(
        markupFor(own.server, inRace(rival)),
      );
      playUntil(game);
      expect([race.outcome, await statusOf(leaderboard)]).to.eql([
        'won',
        'A race against a friend is not ranked.',
      ]);
      game.restart();
      const after = await reload(markupFor(own.server));
      expect([after.game.replay, await statusOf(after.leaderboard)]).to.eql([replay, RANKED]);
    });
  });

  describe('tells the truth', () => {
    for (const [what, change, sentence] of [
      ['the player is blocked', (server) => (server.isBlocking = true), 'You are blocked'],
      ['the options change', (server) => (server.options = { size: 5 }), 'Not ranked'],
      ['the ticket is 31 days old', () => clock.set('2027-02-10T12:00Z'), 'too old'],
    ]) {
      it(`when ${what}, and leaves the game on the board`, async () => {
        const { server, game, reload } = await open(SMALL);
        const { seed } = makeMoves(game, 3);
        await rest();
        change(server);
        const visit = await reload();
        expect(await statusOf(visit.leaderboard)).to.contain(sentence);
        expect(visit.game).to.include({ seed, moves: 3 });
        server.isBlocking = false;
        visit.game.restart();
        await reconnect();
        expect(await statusOf(visit.leaderboard)).to.equal(RANKED);
        playUntil(visit.game);
        await giveName(visit.leaderboard);
        expect(server.scores).to.eql([visit.game.score]);
      });
    }

    it('in a tab whose game was finished in another', async () => {
      const one = await open(SMALL);
      const other = await openPage(markupFor(one.server));
      playUntil(makeMoves(other.game, 1));
      await giveName(other.leaderboard);
      await showTabs();
      expect(await statusOf(one.leaderboard)).to.equal('This game has been handed in.');
    });

    for (const wrap of [inDaily, undefined]) {
      it(`in its list after midnight, ${wrap ? 'with' : 'without'} a <game-daily>`, async () => {
        const { game, leaderboard } = await open(DAILY, wrap);
        playUntil(game);
        await giveName(leaderboard);
        expect(parts(leaderboard, 'row')).to.have.length(1);
        clock.set('2027-01-11T00:00:01Z');
        await waitUntil(() => !part(leaderboard, 'row'), '', { timeout: 30_000 });
        game.restart();
        expect([await statusOf(leaderboard), game.seed]).to.eql([
          'That game ranks 1 of 1.',
          'club:2027-01-11',
        ]);
      });
    }

    it('to each user, with their own name and waiting results', async () => {
      const { server, game, leaderboard } = await open(SMALL, undefined, 'user="ann"');
      const { score } = playUntil(game);
      game.user = 'bob';
      expect([await statusOf(leaderboard), part(leaderboard, 'name-form')]).to.eql([RANKED, null]);
      game.user = 'ann';
      await giveName(leaderboard);
      expect(server.scores).to.eql([score]);
    });
  });
});
