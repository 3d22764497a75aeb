import { expect, fixture, waitUntil } from '@open-wc/testing';
import { exportData, importData } from '../../src/data.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { writeFile } from '../../src/player-data/file.ts';
import { listen, part, parts, patch, record } from '../support/games.js';
import {
  actAll,
  loseField,
  makeMoves,
  openPage,
  playUntil,
  pressButton,
  showTabs,
  solutionOf,
  tallyOf,
  textOf,
  useClock,
  useQuota,
} from '../support/player.js';

const STATS = '<game-stats></game-stats>';
const tiles = (attributes = '') => `<game-2048 id="game" ${attributes}></game-2048>`;
const mines = (attributes = '') => `<mine-field id="game" ${attributes}></mine-field>`;
const daily = (inside) => `<game-daily timezone="UTC">${inside}</game-daily>`;
const race = (replay, inside) => `<game-race replay="${replay}">${inside}</game-race>`;
const win = (game) => playUntil(game, ({ won }) => won);
const scoresIn = (stats) =>
  parts(stats, 'row').map(({ cells }) => +cells[2].textContent.replace(',', ''));

function heard(type) {
  const details = [];
  listen(document, type, ({ detail }) => details.push(detail));
  return details;
}

/** A slow win at mines, whose first cell is `first`. */
function rivalAtMines(first = { row: 4, col: 4 }) {
  const twin = createGame('mine-field', { seed: 'rival' });
  const actions = [{ type: 'reveal', ...first }];
  for (twin.act(actions[0]); twin.status !== 'over'; twin.act(actions.at(-1))) {
    actions.push(twin.hint().action);
  }
  const rival = createGame('mine-field', { seed: 'rival' });
  for (const action of actions) {
    rival.act(action);
    rival.advance(5000);
  }
  return { replay: rival.replay, actions };
}

let clock;
beforeEach(() => (clock = useClock()));

describe('a getter', () => {
  it('gives the new game straight after a setting, and leaves its events for later', async () => {
    const { game } = await openPage(tiles());
    makeMoves(game, 20);
    const events = record(game);
    game.size = 5;
    expect([game.score, game.state.grid.length, events]).to.eql([0, 5, []]);
    await null;
    expect(events.map(({ type }) => type)).to.eql(['statuschange', 'statechange', 'score']);
  });

  it('sends no event when it finds that the time is up', async () => {
    const { game } = await openPage(tiles('time-limit="5"'));
    makeMoves(game, 2);
    const endings = heard('gameover');
    clock.pass(6000);
    expect([game.time, endings.length]).to.eql([5000, 0]);
    await null;
    expect(endings).to.have.length(1);
  });
});

describe('nothing is lost', () => {
  it('of a move, which is saved as it is made', async () => {
    const { game } = await openPage(tiles('seed="a"'));
    makeMoves(game, 20);
    const before = JSON.stringify(localStorage);
    const key = { code: 'ArrowRight', key: 'ArrowRight', bubbles: true, composed: true };
    part(game, 'board').dispatchEvent(new KeyboardEvent('keydown', key));
    expect(game.moves).to.equal(21);
    expect(JSON.stringify(localStorage)).not.to.equal(before);
    expect(JSON.parse(localStorage['tile-arcade:best:game-2048:4']).score).to.equal(game.score);
  });

  it('of a long game while the page has another size, or of the short one after it', async () => {
    let page = await openPage(tiles('size="6"'));
    const long = makeMoves(page.game, 60).replay;
    page = await page.reload(tiles('size="5"'));
    const short = makeMoves(page.game, 1).replay;
    page = await page.reload(tiles('size="6"'));
    expect(page.game.replay).to.equal(long);
    makeMoves(page.game, 1);
    page = await page.reload(tiles('size="5"'));
    expect(page.game.replay).to.equal(short);
    page.game.restart();
    page = await page.reload(tiles('size="6"'));
    expect(page.game.moves).to.equal(61);
    expect((await page.reload(tiles('size="5"'))).game.moves).to.equal(0);
  });

  it('when storage is full as the game moves to another place, and has room later', async () => {
    const quota = useQuota();
    let page = await openPage('<game-2048 id="game" storage-key="first"></game-2048>');
    quota.isFull = true;
    const { moves } = makeMoves(page.game, 20);
    page.game.storageKey = 'second';
    expect(page.game.moves).to.equal(0);
    quota.isFull = false;
    page = await page.reload();
    expect([moves, page.game.moves]).to.eql([20, 20]);
  });

  it('when storage is full as a daily puzzle ends, and has room before the reload', async () => {
    const quota = useQuota();
    let page = await openPage(daily(tiles('size="3"') + STATS));
    makeMoves(page.game, 2);
    quota.isFull = true;
    const { score } = playUntil(page.game);
    expect(await textOf(page.daily, 'result')).to.contain('not saving');
    quota.isFull = false;
    page = await page.reload();
    expect([page.game.score, page.game.best.score, page.daily.result.score]).to.eql([
      score,
      score,
      score,
    ]);
    expect([page.daily.streak, await tallyOf(page.stats)]).to.eql([1, [1, 0]]);
  });

  it('when only the save of a finished puzzle was written', async () => {
    const quota = { refuses: true };
    patch(Storage.prototype, 'setItem', (setItem, key, text) => {
      if (quota.refuses && /:(best|results|daily):/.test(key)) throw new DOMException('Full');
      setItem(key, text);
    });
    const first = await openPage(daily(tiles('size="3"') + STATS));
    const { score } = playUntil(first.game);
    first.page.remove();
    await showTabs();
    quota.refuses = false;
    const { game, daily: puzzle, stats } = await first.reload();
    expect([game.best.score, puzzle.result.score, await tallyOf(stats)]).to.eql([
      score,
      score,
      [1, 0],
    ]);
  });

  it('of a daily puzzle that was finished before the reader consented', async () => {
    const results = heard('dailyresult');
    let page = await openPage(daily(tiles('size="3" storage="off"') + STATS));
    const { score, replay } = playUntil(page.game);
    expect(localStorage.length).to.equal(0);
    page.game.storage = true;
    expect([page.daily.result.score, page.daily.streak]).to.eql([score, 1]);
    page = await page.reload(daily(tiles('size="3"') + STATS));
    expect([page.game.replay, page.game.best.score, page.daily.streak]).to.eql([replay, score, 1]);
    page.game.restart();
    playUntil(page.game, undefined, 1);
    expect([results.length, await tallyOf(page.stats)]).to.eql([1, [2, 0]]);
  });

  it('of the time spent thinking in another window', async () => {
    const one = await openPage(mines('seed="a"'));
    const [first, ...others] = solutionOf(one.game);
    one.game.act(first);
    const other = await openPage(mines('seed="a"'));
    clock.pass(15_000);
    dispatchEvent(new Event('blur'));
    other.game.resume();
    clock.pass(6000);
    actAll(other.game, others);
    expect(other.game.best.time).to.equal(21_000);
  });
});

describe('users', () => {
  it('each have their own game, best, statistics and daily result', async () => {
    const {
      page,
      game,
      daily: puzzle,
      stats,
    } = await openPage(`<game-arcade user="ann">${daily(tiles('size="3"') + STATS)}</game-arcade>`);
    const shown = async () => [
      game.score,
      game.best?.score,
      puzzle.streak,
      (await tallyOf(stats))[0],
    ];
    const { score } = playUntil(game);
    for (const user of ['bob', null]) {
      page.firstChild.user = user;
      expect(await shown()).to.eql([0, undefined, 0, 0]);
      makeMoves(game, 1);
    }
    page.firstChild.user = ' ann ';
    expect(await shown()).to.eql([score, score, 1, 1]);
  });

  it('export and import their own data alone', async () => {
    const { game } = await openPage(tiles('user="ann"'));
    const { replay } = makeMoves(game, 30);
    expect(JSON.parse(exportData()).records).to.eql({});
    importData(exportData({ user: 'ann' }), { user: 'bob' });
    expect(JSON.parse(exportData()).records).to.eql({});
    expect(Object.assign(game, { user: 'bob' }).replay).to.equal(replay);
  });
});

describe('an import', () => {
  const gameAt = (storageKey) => Object.assign(document.createElement('game-2048'), { storageKey });
  const saveCount = () => Object.keys(localStorage).filter((key) => key.includes(':save:')).length;

  function playGames(name, count, isFinished) {
    for (let index = 0; index < count; index++) {
      clock.pass(1);
      const game = makeMoves(gameAt(`${name} ${index}`), 2);
      if (isFinished) game.end();
    }
  }

  function takeFile() {
    const file = exportData();
    localStorage.clear();
    return file;
  }

  it('drops no game in play for finished ones, and says what it left', async () => {
    playGames('done', 50, true);
    const files = [new File([takeFile()], 'games.json')];
    playGames('own', 50, false);
    const stats = await fixture(STATS);
    const input = stats.shadowRoot.querySelector('input');
    Object.defineProperty(input, 'files', { value: files }).dispatchEvent(new Event('change'));
    await waitUntil(() => /Loaded/.test(part(stats, 'message').textContent), '', {
      timeout: 30_000,
    });
    expect(await textOf(stats, 'message')).to.contain('left out: 50');
    expect([saveCount(), gameAt('own 0').status]).to.eql([50, 'playing']);
  });

  it('takes all of a hundred games in play', () => {
    playGames('theirs', 100, false);
    const { taken, left } = importData(takeFile());
    expect([saveCount(), taken.filter((key) => key.startsWith('save:')).length, left]).to.eql([
      100,
      100,
      [],
    ]);
  });

  it('reads a file whose keys were sorted, or whose accents were split', () => {
    playGames('z', 3, true);
    localStorage['tile-arcade:daily:café'] = '{"version":1,"runs":{"2027-01-01":[[1,2,0]]}}';
    const file = JSON.parse(takeFile());
    const reversed = Object.fromEntries(Object.entries(file.records).sort().reverse());
    for (const records of [file.records, reversed]) {
      localStorage.clear();
      importData(JSON.stringify({ ...file, records }, null, 2).normalize('NFD'));
      expect([saveCount(), 'tile-arcade:daily:café' in localStorage]).to.eql([3, true]);
    }
  });

  it('reads storage in proportion to the variants in the file', () => {
    let reads = 0;
    patch(Storage.prototype, 'getItem', (getItem, key) => (reads++, getItem(key)));
    const [few, many] = [30, 900].map((count) => {
      const best = '{"version":1,"score":1,"time":1}';
      const bests = [...Array(count).keys()].map((index) => [`best:a:${index}`, best]);
      localStorage.clear();
      reads = 0;
      importData(writeFile(Object.fromEntries(bests)));
      return reads / count;
    });
    expect(many).to.be.at.most(few);
  });
});

describe('a result is true', () => {
  it('of games that were given up, which count as played', async () => {
    const { game, stats } = await openPage(`<div>${mines()}${STATS}</div>`);
    for (let count = 0; count < 3; count++) {
      game.act({ type: 'reveal', row: 4, col: 4 });
      if (game.won) count--;
      game.restart();
    }
    game.restart();
    const [played, won] = await tallyOf(stats);
    expect(played - won).to.equal(3);
  });

  it('of a new best, which must be visibly better, and outlasts a reload', async () => {
    let page = await openPage(tiles('seed="a"'));
    const play = async (ms) => {
      makeMoves(page.game, 1);
      clock.pass(ms);
      makeMoves(page.game, 19, 1).pause();
      page = await page.reload();
      page.game.end();
      const label = await textOf(page.game, 'best');
      page.game.restart();
      return label;
    };
    expect(await play(9000)).to.contain('New best');
    expect(await play(1000)).not.to.contain('New best');
    expect(page.game.best.time).to.equal(1000);
  });

  for (const [cause, attributes] of Object.entries({
    'fills the board': 'position="1024 1024 8 16/8 16 32 64/64 128 256 512/2 4 8 16"',
    'is the last one allowed': 'position="1024 1024 0/0 0 0/0 0 0" move-limit="1"',
  })) {
    it(`of a winning move that ${cause}`, async () => {
      const { game } = await openPage(tiles(`seed="a" ${attributes}`));
      game.act({ type: 'move', direction: 'left' });
      expect([game.status, await textOf(game, 'dialog-title')]).to.eql(['over', 'You win!']);
    });
  }

  it('after a reload while "You win!" shows, but not once the player has gone on', async () => {
    let page = await openPage(tiles('target="16"'));
    win(page.game);
    page = await page.reload();
    expect(await textOf(page.game, 'dialog-title')).to.equal('You win!');
    expect([!!part(page.game, 'share-button'), part(page.game, 'finish-button')]).to.eql([
      true,
      null,
    ]);
    makeMoves(page.game, 1);
    expect(part((await page.reload()).game, 'dialog')).to.equal(null);
  });
});

describe('a daily puzzle that is won and can go on', () => {
  const PAGE = daily(tiles('target="32"') + STATS);

  it('shows its win at once, follows the score, and is handed in by Finish', async () => {
    const results = heard('dailyresult');
    let page = await openPage(PAGE);
    win(page.game);
    expect([page.daily.streak, page.daily.result.won, await tallyOf(page.stats)]).to.eql([
      1,
      true,
      [1, 1],
    ]);
    await pressButton(page.game, 'continue');
    const { score } = makeMoves(page.game, 10);
    page = await page.reload();
    expect([page.daily.result.score, page.daily.practice, results]).to.eql([score, false, []]);
    await pressButton(page.game, 'more');
    await pressButton(page.game, 'finish');
    expect(results).to.have.length(1);
    expect(results[0]).to.include({ score, won: true, streak: 1 });
    expect(await textOf(page.game, 'dialog-title')).to.equal('You win!');
    expect([await textOf(page.daily, 'message'), scoresIn(page.stats)]).to.eql([
      'Jan 10 · Done',
      [score],
    ]);
  });

  it('keeps its streak if the player simply leaves, and its day when they come back', async () => {
    const first = await openPage(PAGE);
    const { score } = makeMoves(win(first.game), 10);
    clock.set('2027-01-11T09:00Z');
    const { game, daily: puzzle } = await first.reload();
    expect([puzzle.today, puzzle.streak, puzzle.result.score]).to.eql(['2027-01-10', 1, score]);
    const results = heard('dailyresult');
    puzzle.showToday();
    win(game);
    expect([results.map(({ date }) => date), puzzle.streak]).to.eql([['2027-01-10'], 2]);
  });
});

describe('after the hand-in', () => {
  it('an undo is practice, and the statistics keep the result', async () => {
    const results = heard('dailyresult');
    let page = await openPage(daily(tiles('size="3"') + STATS));
    const { score } = playUntil(page.game);
    while (page.game.score > score / 2) page.game.act({ type: 'undo' });
    expect(await textOf(page.daily, 'message')).to.contain('Practice');
    page = await page.reload();
    page.game.end();
    await showTabs();
    expect([page.daily.result.score, scoresIn(page.stats), results.length]).to.eql([
      score,
      [score],
      1,
    ]);
    expect(page.daily.practice).to.equal(true);
  });
});

describe('a hint', () => {
  it('names all that it costs', async () => {
    const { replay } = makeMoves(createGame('game-2048', { seed: '2027-01-10' }), 5);
    const { game } = await openPage(daily(race(replay, tiles())));
    await pressButton(game, 'hint');
    expect(await textOf(game, 'dialog-title')).to.match(/your best\..*had help\..*your rival/);
  });

  it('before the first move does not cost the day, though the player restarts', async () => {
    const { game, daily: puzzle } = await openPage(daily(tiles('size="3"')));
    await game.hint();
    game.restart();
    playUntil(game);
    expect(puzzle.result).to.include({ assisted: true, score: game.score });
  });
});

describe('a race', () => {
  it('is not won with hints, and its challenge says so', async () => {
    const [results, shares] = [heard('raceresult'), heard('share')];
    listen(document, 'share', (event) => event.preventDefault());
    const page = await openPage(race(rivalAtMines().replay, mines()));
    while (page.game.status !== 'over') page.game.act((await page.game.hint()).action);
    expect([page.game.won, results[0].outcome]).to.eql([true, 'lost']);
    expect(await textOf(page.race, 'result')).to.contain('beats no rival');
    await pressButton(page.race, 'share');
    expect(shares[0].text).to.match(/^Mines · Beginner: .* · With hints\n/);
  });

  for (const attributes of ['', 'clock="manual"']) {
    it(`on a field that a loss has shown is practice ${attributes}`, async () => {
      const results = heard('raceresult');
      const { replay, actions } = rivalAtMines();
      const { game, race: contest } = await openPage(race(replay, mines(attributes)));
      loseField(game);
      game.restart();
      actAll(game, actions);
      expect([game.won, contest.outcome, contest.practice]).to.eql([true, null, true]);
      expect([await textOf(contest, 'verdict'), results.length]).to.eql(['Practice', 1]);
    });
  }

  it('with undo counts and says so, and is handed in once', async () => {
    const results = heard('raceresult');
    const { replay } = makeMoves(createGame('game-2048', { seed: 'rival', size: 3 }), 3);
    const { game, race: contest } = await openPage(race(replay, tiles()));
    makeMoves(game, 2).act({ type: 'undo' });
    playUntil(game);
    expect(await textOf(contest, 'result')).to.match(/You beat your rival!.*With undo/);
    game.act({ type: 'undo' });
    playUntil(game, undefined, 1);
    expect([await textOf(contest, 'verdict'), results.length]).to.eql(['Practice', 1]);
  });

  it('is a new game for a friend who has played the page’s fixed seed', async () => {
    const first = await openPage(tiles('seed="fixed" size="3"'));
    const { replay } = playUntil(first.game);
    const {
      game,
      race: contest,
      reload,
    } = await first.reload(race(replay, tiles('seed="fixed" size="3"')));
    expect([game.status, contest.outcome, contest.rivalScore]).to.eql(['ready', null, 0]);
    makeMoves(game, 1);
    expect((await reload(tiles('seed="fixed" size="3"'))).game.replay).to.equal(replay);
  });

  it('in mines ticks the cell that will open', async () => {
    const { game } = await openPage(race(rivalAtMines({ row: 7, col: 2 }).replay, mines()));
    expect(parts(game, 'start').map(({ dataset }) => [dataset.row, dataset.col])).to.eql([
      ['7', '2'],
    ]);
  });

  it('is played by the rules of the rival’s replay', async () => {
    const { rules } = customElements.get('tetris-board').definition;
    const rival = createGame(rules.previous, { seed: 'old', mode: 'modern' });
    rival.act({ type: 'drop' });
    const { game, reload } = await openPage(
      race(rival.replay, '<tetris-board id="game"></tetris-board>'),
    );
    game.act({ type: 'drop' });
    expect([verify(game.replay).rules, game.act({ type: 'rotate-180' })]).to.eql([1, false]);
    expect(verify((await reload()).game.replay)).to.include({ rules: 1, moves: 1 });
  });
});

describe('a wrapper of another release', () => {
  it('says so, and leaves the game as it is', async () => {
    const Game = customElements.get('game-2048');
    customElements.define(
      'other-game',
      class extends Game {
        [Symbol.for('tile-arcade.port')] = { version: 0 };
      },
    );
    const { game, daily: puzzle } = await openPage(daily('<other-game id="game"></other-game>'));
    expect([await textOf(puzzle, 'error'), game.seed]).to.eql([
      '<other-game> and <game-daily> are of different releases. Load both from one.',
      null,
    ]);
  });
});
