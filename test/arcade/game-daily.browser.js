import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { captureWarnings, eachGame, GAMES, listen, part, patch, takeIn } from '../support/games.js';
import { click, press } from '../support/input.js';

const [{ start, finish }] = GAMES;
let now;
let results;

const setClock = (time) => (now = Date.parse(time));
const textOf = (element, name) => part(element, name).textContent.replace(/\s+/g, ' ').trim();

async function mount(tag = 'game-2048', attributes = 'timezone="UTC"', gameAttributes = '') {
  const daily = await fixture(
    `<game-daily start="2027-01-01" ${attributes}><${tag} ${gameAttributes}></${tag}></game-daily>`,
  );
  const game = daily.firstElementChild;
  await game.updateComplete;
  return { daily, game };
}

async function reload({ daily }, ...options) {
  daily.remove();
  await null;
  return mount(...options);
}

function play(game) {
  start(game);
  finish(game);
}

describe('<game-daily>', () => {
  beforeEach(() => {
    setClock('2027-01-10T12:00Z');
    patch(Date, 'now', () => now);
    results = [];
    listen(document, 'dailyresult', ({ detail }) => results.push(detail));
  });

  eachGame(({ tag, start, finish }) => {
    it('counts the first game of the day, and no later one', async () => {
      const { daily, game } = await mount(tag, 'timezone="UTC" name="blog"', 'clock="manual"');
      expect([daily.today, daily.number, daily.result]).to.eql(['2027-01-10', 10, null]);
      expect(game.seed).to.equal('blog:2027-01-10');
      start(game);
      finish(game);
      const { score, won, time, replay, gameId: id } = game;
      const result = { score, won, time, assisted: false, replay };
      expect(daily.result).to.eql(result);
      expect(daily.practice).to.equal(false);

      game.restart();
      start(game);
      game.end();
      game.restart();
      await daily.updateComplete;
      expect(textOf(daily, 'message')).to.equal('Jan 10 · Practice');
      expect(daily.result).to.eql(result);
      expect(results).to.eql([
        { game: tag, id, date: '2027-01-10', number: 10, score, won, time, streak: 1, replay },
      ]);
    });
  });

  it('works with a game from outside', async () => {
    const { daily, game } = await mount('snake-game', 'timezone="UTC"', 'clock="manual"');
    game.focus();
    await press('ArrowUp');
    game.advance(60_000);
    expect(daily.result.replay).to.equal(game.replay);
    expect(daily.shareText).to.match(/^Snake #10\n/);
  });

  it('gives everyone the same mine field, with no menu to change it', async () => {
    const { game } = await mount('mine-field');
    const options = { seed: '2027-01-10', fixedStart: true };
    expect(game.state).to.eql(createGame('mine-field', options).state);
    expect(verify(game.replay, { options }).ok).to.equal(true);
    expect(game.shadowRoot.querySelector('select')).to.equal(null);
  });

  it('ends the game with its score when the player gives up', async () => {
    const { daily, game } = await mount();
    start(game);
    const { score } = game;
    await click(part(game, 'restart-button'));
    await takeIn(game);
    await click(part(game, 'confirm-button'));
    expect(verify(daily.result.replay)).to.include({ score, ending: 'stopped' });
    expect([game.status, daily.practice, results.length]).to.eql(['ready', true, 1]);
  });

  it('says that giving up spends the day, and not so in practice', async () => {
    const { game } = await mount();
    async function question() {
      start(game);
      game.focus();
      await press('KeyR');
      await game.updateComplete;
      return part(game, 'dialog').ariaLabel;
    }
    expect(await question()).to.equal('Give up? This is the day’s only game that counts.');
    game.restart();
    await game.updateComplete;
    await takeIn(game);
    expect(await question()).to.equal('Give up this game?');
  });

  it('goes on after a reload in mid-game, and shows the result after another', async () => {
    let page = await mount();
    start(page.game);
    const { state } = page.game;
    page = await reload(page);
    expect(page.game.state).to.eql(state);
    finish(page.game);
    page = await reload(page);
    expect(textOf(page.daily, 'message')).to.equal('Jan 10 · Done');
    expect(textOf(page.daily, 'next')).to.equal('Next puzzle 12:00:00');
    expect(results).to.have.length(1);
  });

  it('moves an untouched or finished puzzle on at midnight, with the page open', async () => {
    const untouched = await mount('mine-field', 'timezone="Asia/Tokyo"');
    const finished = await mount('game-2048', 'timezone="Asia/Tokyo"');
    play(finished.game);
    await finished.daily.updateComplete;
    setClock('2027-01-10T15:00Z');
    const changes = [untouched, finished].map(({ daily }) => oneEvent(daily, 'dailychange'));
    for (const { detail } of await Promise.all(changes)) expect(detail.number).to.equal(11);
    for (const { game } of [untouched, finished]) {
      expect([game.seed, game.status]).to.eql(['2027-01-11', 'ready']);
    }
    expect([finished.daily.result, finished.daily.streak]).to.eql([null, 1]);
  });

  it('plays today’s puzzle if the first move comes before any timer', async () => {
    const { game } = await mount();
    setClock('2027-01-11T08:00Z');
    play(game);
    expect(results[0].date).to.equal('2027-01-11');
  });

  it('lets a game in progress keep its day, through a reload too, and counts it for that', async () => {
    let page = await mount();
    start(page.game);
    setClock('2027-01-11T00:05Z');
    await waitUntil(() => part(page.daily, 'today-button'), '', { timeout: 5000 });
    page = await reload(page);
    const { daily, game } = page;
    expect(textOf(daily, 'message')).to.equal('Jan 10 · A new one is out');
    finish(game);
    expect(results[0]).to.include({ date: '2027-01-10', streak: 1 });
    expect(daily.result.score).to.equal(game.score);
    await click(part(daily, 'today-button'));
    expect([daily.today, game.status, daily.result]).to.eql(['2027-01-11', 'ready', null]);
  });

  it('keeps the score of a game that is left for today’s', async () => {
    const { daily, game } = await mount();
    start(game);
    const { score } = game;
    setClock('2027-01-11T00:05Z');
    daily.showToday();
    expect(results[0]).to.include({ date: '2027-01-10', score });
    play(game);
    expect(daily.streak).to.equal(2);
  });

  it('counts the streak until a whole day is missed', async () => {
    const { daily, game } = await mount();
    for (const day of [10, 11, 12, 14]) {
      setClock(`2027-01-${day}T23:59Z`);
      expect(daily.result).to.equal(null);
      play(game);
    }
    expect(results.map(({ streak }) => streak)).to.eql([1, 2, 3, 1]);
    expect([daily.streak, daily.bestStreak]).to.eql([1, 3]);
  });

  it('counts down through a night in which the clocks change', async () => {
    setClock('2027-03-28T00:30+01:00');
    const { daily, game } = await mount('game-2048', 'timezone="Europe/Paris"');
    play(game);
    await daily.updateComplete;
    expect(textOf(daily, 'next')).to.equal('Next puzzle 22:30:00');
  });

  it('gives no second try after a flight to the west, or with the clock set back', async () => {
    let offset = -540;
    patch(Date.prototype, 'getTimezoneOffset', () => offset);
    const { daily, game } = await mount('game-2048', '');
    play(game);
    setClock('2027-01-10T16:00Z');
    expect(daily.today).to.equal('2027-01-11');
    play(game);
    offset = 480;
    expect([daily.today, daily.streak]).to.eql(['2027-01-10', 2]);
    expect(daily.result.replay).to.equal(results[0].replay);
    offset = -540;
    setClock('2027-01-10T01:00Z');
    game.restart();
    play(game);
    expect(results.map(({ date }) => date)).to.eql(['2027-01-10', '2027-01-11']);
  });

  it('is one attempt in two tabs', async () => {
    const [one, other] = [await mount(), await mount()];
    start(one.game);
    const { score } = one.game;
    other.game.restart();
    play(one.game);
    expect(results.map((result) => result.score)).to.eql([score]);
    expect(one.daily.result).to.eql(other.daily.result);
  });

  it('keeps series apart by name and by options', async () => {
    play((await mount()).game);
    expect((await mount('game-2048', 'timezone="UTC" name="b"')).daily.result).to.equal(null);
    expect((await mount('game-2048', 'timezone="UTC"', 'size="5"')).daily.result).to.equal(null);
    expect((await mount('game-2048', 'timezone="UTC"', 'size="4"')).daily.streak).to.equal(1);
  });

  it('keeps its history when the saves are gone', async () => {
    let page = await mount();
    play(page.game);
    const { result } = page.daily;
    for (const key of Object.keys(localStorage)) {
      if (!key.startsWith('tile-arcade:daily:')) localStorage.removeItem(key);
    }
    page = await reload(page);
    expect([page.daily.result, page.daily.practice]).to.eql([result, true]);
  });

  it('plays on with storage blocked, and says that nothing is saved', async () => {
    for (const name of ['getItem', 'setItem']) {
      patch(Storage.prototype, name, () => {
        throw new DOMException('Blocked', 'SecurityError');
      });
    }
    const { daily, game } = await mount();
    play(game);
    game.restart();
    play(game);
    await daily.updateComplete;
    expect([results.length, daily.streak]).to.eql([1, 1]);
    expect(textOf(daily, 'result')).to.contain('not saving');
  });

  it('stores nothing with storage off, and leaves a newer release’s history alone', async () => {
    play((await mount('game-2048', 'timezone="UTC"', 'storage="off"')).game);
    expect(localStorage.length).to.equal(0);
    localStorage.setItem('tile-arcade:daily:game-2048:', '{"version":2}');
    play((await mount()).game);
    expect(localStorage.getItem('tile-arcade:daily:game-2048:')).to.equal('{"version":2}');
    expect(results).to.have.length(2);
  });

  it('shares its text by either Share button, and shows the replay', async () => {
    const shared = [];
    Object.defineProperty(navigator, 'share', {
      configurable: true,
      value: async ({ text }) => shared.push(text),
    });
    const { daily, game } = await mount('game-2048', 'timezone="UTC" name="<b>Ann</b>"');
    play(game);
    await takeIn(game);
    for (const element of [daily, game]) part(element, 'share-button').click();
    delete navigator.share;
    expect(shared).to.eql([daily.shareText, daily.shareText]);
    const [heading, result, ...rest] = daily.shareText.split('\n');
    expect([heading, result]).to.eql([
      '<b>Ann</b> · 2048 #10',
      `🏁 Score ${game.score.toLocaleString('en')}`,
    ]);
    expect(rest.pop()).to.equal(location.href.split('#')[0]);
    expect(rest.join('')).to.match(/^[🟧🟨🟩⬜]{24}$/u);
    part(daily, 'replay-button').click();
    await daily.updateComplete;
    expect(part(daily, 'replay').replay).to.equal(game.replay);
  });

  it('names a bad date or zone, and plays all the same', async () => {
    captureWarnings();
    const daily = await fixture(
      '<game-daily start="2027-02-30" timezone="Mars"><game-2048></game-2048></game-daily>',
    );
    expect(textOf(daily, 'error')).to.match(/start=.*no such day.*timezone="Mars"/);
    expect([daily.number, daily.firstChild.seed]).to.eql([null, daily.today]);
  });

  it('takes on a game that comes later, and lets go of one that leaves', async () => {
    const daily = await fixture('<game-daily timezone="UTC" theme="dark" lang="zh"></game-daily>');
    const game = daily.appendChild(document.createElement('game-2048'));
    expect([game.seed, game.theme]).to.eql(['2027-01-10', 'dark']);
    expect(textOf(daily, 'title')).to.equal('每日一题');
    daily.after(game);
    await null;
    expect([game.seed, game.theme]).to.eql([null, 'original']);
  });

  it('waits for a game whose script comes later', async () => {
    const daily = await fixture('<game-daily timezone="UTC"><late-game></late-game></game-daily>');
    customElements.define('late-game', class extends customElements.get('game-2048') {});
    play(daily.firstChild);
    expect(verify(daily.result.replay).options.seed).to.equal('2027-01-10');
  });

  it('is accessible', async () => {
    const { daily, game } = await mount('game-2048', 'theme="dark"');
    play(game);
    await takeIn(game);
    await expect(daily).to.be.accessible();
  });
});
