import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { exportData, importData } from '../../src/data.ts';
import '../../src/lang/ar.ts';
import '../../src/lang/de.ts';
import { FakeLeaderboard, giveName, statusOf } from '../support/fake-leaderboard.js';
import { afterTest, captureWarnings, GAMES, listen, part, patch } from '../support/games.js';
import { click, press } from '../support/input.js';
import { useQuota } from '../support/player.js';

const [{ start, finish }, , { start: startMines }] = GAMES;
const PAGE = location.pathname + location.search;
const SERIES = 'start="2027-01-01" timezone="UTC" archive';
let now;
let results;

const setClock = (time) => (now = Date.parse(time));
const textOf = (element, name) => part(element, name).textContent.replace(/\s+/g, ' ').trim();
const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 15_000 });
const dayIn = (daily, date) => daily.shadowRoot.querySelector(`[data-date="${date}"]`);
const focused = (daily) => daily.shadowRoot.activeElement?.dataset.date;
const datesOf = (daily) => daily.history.map(({ date, late }) => (late ? `${date} late` : date));

async function mount(attributes = '', inner = '<game-2048></game-2048>') {
  const daily = await fixture(`<game-daily ${attributes} ${SERIES}>${inner}</game-daily>`);
  const game = [...daily.querySelectorAll('*')].at(-1);
  await game.updateComplete;
  return { daily, game };
}

async function openCalendar(daily) {
  await daily.updateComplete;
  await click(part(daily, 'archive-button'));
  await until(() => focused(daily));
}

async function pick(daily, date) {
  await openCalendar(daily);
  await click(dayIn(daily, date));
  await daily.updateComplete;
}

function play(game) {
  start(game);
  finish(game);
}

const store = (kind, tag, runs) =>
  localStorage.setItem(`tile-arcade:${kind}:${tag}:`, JSON.stringify({ version: 1, runs }));

beforeEach(() => {
  setClock('2027-01-10T12:00Z');
  patch(Date, 'now', () => now);
  results = [];
  listen(document, 'dailyresult', ({ detail }) => results.push(detail));
  afterTest(() => history.replaceState(null, '', PAGE));
});

describe('<game-daily date>', () => {
  it("records a past day's first game as late, in no streak and apart from the others", async () => {
    play((await mount()).game);
    const onTime = localStorage.getItem('tile-arcade:daily:game-2048:');
    const { daily, game } = await mount('date="2027/1/9"');
    expect([daily.today, daily.number, game.seed]).to.eql(['2027-01-09', 9, '2027-01-09']);
    expect(textOf(daily, 'message')).to.equal('Jan 9 · Not for your streak');
    play(game);
    const { score, won, time } = game;
    game.restart();
    start(game);
    game.end();
    expect(daily.history[0]).to.eql({
      date: '2027-01-09',
      score,
      won,
      time,
      assisted: false,
      late: true,
    });
    expect([daily.streak, daily.bestStreak, daily.practice]).to.eql([1, 1, true]);
    expect(results.map(({ late }) => late)).to.eql([undefined, true]);
    expect(daily.shareText).to.match(/^2048 #9\n.*Played late\n/);
    expect(localStorage.getItem('tile-arcade:daily:game-2048:')).to.equal(onTime);
  });

  it('gives no second result to a day that was played on time', async () => {
    const { daily, game } = await mount();
    play(game);
    const { result } = daily;
    setClock('2027-01-12T12:00Z');
    daily.date = '2027-01-10';
    expect([daily.result, game.status]).to.eql([result, 'over']);
    game.restart();
    play(game);
    expect([datesOf(daily), results.length]).to.eql([['2027-01-10'], 1]);
  });

  it('stores nothing of a future day, which counts once it has come', async () => {
    const { daily, game } = await mount('date="2027-01-11"');
    expect(textOf(daily, 'message')).to.equal('Jan 11 · Preview, not saved');
    await game.hint();
    play(game);
    game.restart();
    expect([localStorage.length, daily.result, results]).to.eql([0, null, []]);
    setClock('2027-01-11T00:01Z');
    play(game);
    expect([datesOf(daily), daily.streak]).to.eql([['2027-01-11'], 1]);
  });

  it('stays on its day at midnight, where only a game that has begun is on time', async () => {
    const begun = await mount('date="2027-01-10" name="a"');
    const untouched = await mount('date="2027-01-10" name="b"');
    start(begun.game);
    setClock('2027-01-11T00:01Z');
    finish(begun.game);
    play(untouched.game);
    expect(datesOf(begun.daily)).to.eql(['2027-01-10']);
    expect(datesOf(untouched.daily)).to.eql(['2027-01-10 late']);
  });

  it('is one late attempt in two tabs and after a reload, and moves to another browser', async () => {
    const one = await mount('date="2027-01-05"');
    start(one.game);
    const other = await mount('date="2027-01-05"');
    expect(other.game.state).to.eql(one.game.state);
    finish(other.game);
    expect([one.daily.result, results.length]).to.eql([other.daily.result, 1]);
    const file = exportData();
    for (const { daily } of [one, other]) daily.remove();
    localStorage.clear();
    store('late', 'game-2048', { '2027-01-02': [[8, 900, 0]] });
    importData(file);
    expect(datesOf((await mount()).daily)).to.eql(['2027-01-02 late', '2027-01-05 late']);
  });

  it('is the day of a challenge link', async () => {
    const racing = '<game-race><game-2048></game-2048></game-race>';
    const first = await mount('name="paper"', racing);
    play(first.game);
    const { link } = first.game.parentElement;
    first.daily.remove();
    localStorage.clear();
    setClock('2027-01-12T12:00Z');
    history.replaceState(null, '', link);
    const { daily, game } = await mount('name="paper"', racing);
    play(game);
    expect([datesOf(daily), game.parentElement.outcome]).to.eql([['2027-01-10 late'], 'tied']);
  });

  it("plays a leaderboard's puzzle of that day, and sends nothing", async () => {
    const server = new FakeLeaderboard({ daily: { name: 'club' } });
    const leaderboard = await fixture(
      `<game-leaderboard src="${server.src}"><game-daily date="2027-01-09"><game-2048></game-2048></game-daily></game-leaderboard>`,
    );
    const game = leaderboard.querySelector('game-2048');
    await until(() => game.seed === 'club:2027-01-09');
    play(game);
    expect(await statusOf(leaderboard)).to.equal('Only today’s puzzle is ranked.');
    game.parentElement.showToday();
    await until(async () => (await statusOf(leaderboard)) === 'This game is ranked.');
    play(game);
    await giveName(leaderboard);
    await until(() => server.entries.length);
    expect(server.entries.map(({ seed }) => seed)).to.eql(['club:2027-01-10']);
    expect(server.refused.size).to.equal(0);
  });

  it("names a bad date, and shows today's puzzle", async () => {
    captureWarnings();
    const { daily } = await mount('date="9/1/2027"');
    expect(textOf(daily, 'error')).to.match(/date=.*year first/);
    expect(daily.today).to.equal('2027-01-10');
  });

  it('shows a loss where time ranks', async () => {
    const { daily, game } = await mount('', '<mine-field></mine-field>');
    startMines(game);
    game.act({ type: 'reveal-all' });
    await daily.updateComplete;
    expect(textOf(daily, 'message')).to.equal('Jan 10 · Lost');
    expect(textOf(daily, 'verdict')).to.equal(`Lost · Score ${game.score}`);
    expect(textOf(daily, 'lost')).to.equal('Sunday: lost');
  });
});

describe('<game-daily archive>', () => {
  it("opens a past day, and keeps today's game for the way back", async () => {
    const { daily, game } = await mount();
    start(game);
    const { state } = game;
    await pick(daily, '2027-01-03');
    expect([daily.today, game.status, part(daily, 'calendar')]).to.eql([
      '2027-01-03',
      'ready',
      null,
    ]);
    await press('ArrowLeft', 'ArrowUp');
    expect(game.status).to.equal('playing');
    await click(part(daily, 'today-button'));
    expect([daily.today, game.state, results]).to.eql(['2027-01-10', state, []]);
  });

  for (const { tag, start, finish } of GAMES) {
    for (const storage of ['off', 'full']) {
      it(`keeps each day's <${tag}> for the way back while storage is ${storage}`, async () => {
        useQuota().isFull = storage === 'full';
        const attributes = `storage="${storage === 'off' ? 'off' : 'on'}"`;
        const { daily, game } = await mount('', `<${tag} ${attributes}></${tag}>`);
        const quits = [];
        listen(game, 'gamequit', ({ detail }) => quits.push(detail));
        const days = ['2027-01-10', '2027-01-03'];
        const left = days.map((date) => {
          daily.date = date;
          start(game);
          expect(game.status).to.equal('playing');
          return [game.gameId, game.score];
        });
        const found = days.map((date) => {
          daily.date = date;
          return [game.gameId, game.score];
        });
        expect(found).to.eql(left);
        daily.showToday();
        finish(game);
        expect([datesOf(daily), daily.practice, quits]).to.eql([['2027-01-10'], false, []]);
        expect(localStorage.length).to.equal(0);
      });
    }
  }

  it('saves the game of a day that the player has left, once storage goes on', async () => {
    const { daily, game } = await mount('', '<game-2048 storage="off"></game-2048>');
    start(game);
    const { state } = game;
    await pick(daily, '2027-01-03');
    game.storage = true;
    await game.updateComplete;
    expect((await mount()).game.state).to.eql(state);
  });

  it('lets that game replace a saved one only with its next move', async () => {
    const saved = await mount();
    start(saved.game);
    const { gameId } = saved.game;
    saved.daily.remove();
    const { daily, game } = await mount('', '<game-2048 storage="off"></game-2048>');
    start(game);
    const left = game.gameId;
    await pick(daily, '2027-01-03');
    game.storage = true;
    await game.updateComplete;
    daily.showToday();
    expect([game.gameId, (await mount()).game.gameId]).to.eql([left, gameId]);
    finish(game);
    expect((await mount()).game.gameId).to.equal(left);
  });

  for (const theme of ['original', 'dark', 'contrast']) {
    it(`marks each day, fits 320 px and is accessible in the ${theme} theme`, async () => {
      store('daily', 'mine-field', {
        '2027-01-02': [
          [71, 41_200, 1],
          [5, 900, 0],
        ],
      });
      store('late', 'mine-field', { '2027-01-04': [[71, 9000, 1]] });
      const attributes = `theme="${theme}" style="width: 304px"`;
      const { daily } = await mount(attributes, '<mine-field></mine-field>');
      await openCalendar(daily);
      const partsOf = (day) => dayIn(daily, `2027-01-${day}`)?.getAttribute('part');
      expect(['01', '02', '03', '04', '10', '11'].map(partsOf)).to.eql([
        'day',
        'day won',
        'day lost',
        'day won late',
        'day today selected',
        undefined,
      ]);
      expect(dayIn(daily, '2027-01-04').title).to.match(
        /January 4.*: won · Played late · Time 0:09/,
      );
      expect(daily.scrollWidth).to.equal(304);
      for (const name of ['header', 'calendar']) await expect(part(daily, name)).to.be.accessible();
    });
  }

  it('goes through ten years by keys and by its menu', async () => {
    store('daily', 'game-2048', { '2017-01-10': Array(3652).fill([123_456, 600_000, 0]) });
    const { daily } = await mount('start="2017-01-10"');
    expect([daily.history.length, daily.streak]).to.eql([3652, 3652]);
    await openCalendar(daily);
    const steps = {
      ArrowRight: '2027-01-10',
      ArrowUp: '2027-01-03',
      ArrowLeft: '2027-01-02',
      Home: '2026-12-27',
      PageUp: '2026-11-27',
      End: '2026-11-28',
    };
    for (const [key, date] of Object.entries(steps)) {
      await press(key);
      await until(() => focused(daily) === date);
    }
    await press('Enter');
    expect([daily.today, daily.result.score]).to.eql(['2026-11-28', 123_456]);
    await openCalendar(daily);
    Object.assign(part(daily, 'month'), { value: '2017-01' }).dispatchEvent(new Event('change'));
    await daily.updateComplete;
    expect([dayIn(daily, '2017-01-09'), `${dayIn(daily, '2017-01-10').part}`]).to.eql([
      null,
      'day done',
    ]);
    expect(part(daily, 'previous-month-button').getAttribute('aria-disabled')).to.equal('true');
    part(daily, 'month').focus();
    await press('Escape');
    expect(part(daily, 'calendar')).to.equal(null);
    expect(daily.shadowRoot.activeElement === part(daily, 'archive-button')).to.equal(true);
  });

  it('starts the week on the usual day of the language', async () => {
    for (const [lang, column] of Object.entries({ en: 0, 'en-GB': 6, de: 6, ar: 1 })) {
      const { daily } = await mount(`lang="${lang}"`);
      daily.toggleArchive();
      await daily.updateComplete;
      expect(dayIn(daily, '2027-01-10').parentElement.cellIndex, lang).to.equal(column);
    }
  });

  it('gains a day at midnight, with a game from outside', async () => {
    const { daily, game } = await mount('', '<snake-game clock="manual"></snake-game>');
    await pick(daily, '2027-01-09');
    await press('ArrowUp');
    game.advance(60_000);
    daily.toggleArchive();
    setClock('2027-01-11T00:00Z');
    await until(() => dayIn(daily, '2027-01-11'));
    expect(`${dayIn(daily, '2027-01-09').part}`).to.equal('day done late selected');
  });

  it("leaves a hub's card to today's puzzle", async () => {
    const hub = await fixture(
      `<game-hub><game-daily ${SERIES}><game-2048></game-2048></game-daily></game-hub>`,
    );
    const daily = hub.firstElementChild;
    hub.showPuzzle('game-2048');
    await hub.updateComplete;
    await pick(daily, '2027-01-09');
    play(daily.firstElementChild);
    await hub.updateComplete;
    expect([textOf(hub, 'message'), hub.shareText]).to.eql(['0 of 1 done', '']);
    history.back();
    await oneEvent(window, 'popstate');
    await until(() => part(hub, 'new') && textOf(hub, 'verdict') === 'Puzzle #10');
  });
});
