import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { exportData } from '../../src/data.ts';
import { eachGame, GAMES, part, parts, patch } from '../support/games.js';
import { playMoves } from '../support/moves.js';

const [{ finish: finish2048 }] = GAMES;

async function mountWith(games, attributes = '') {
  const arcade = await fixture(
    `<game-arcade>${games}<game-stats ${attributes}></game-stats></game-arcade>`,
  );
  await arcade.lastChild.updateComplete;
  return [arcade.lastChild, ...arcade.children];
}

async function figuresOf(stats) {
  await stats.updateComplete;
  return ['played', 'won', 'mean', 'best'].map(
    (name) => part(stats, name).querySelector('dd').textContent,
  );
}

const rowsOf = (stats) =>
  parts(stats, 'row').map(({ cells }) => [...cells].map((cell) => cell.textContent));

function playGames(game, count) {
  return Array.from({ length: count }, () => {
    game.restart();
    finish2048(game);
    return game.score;
  });
}

async function chooseFile(stats, content) {
  const before = part(stats, 'message').textContent;
  const input = stats.shadowRoot.querySelector('input');
  const files = [new File([content], 'games.json')];
  Object.defineProperty(input, 'files', { value: files, configurable: true });
  input.dispatchEvent(new Event('change'));
  await waitUntil(() => part(stats, 'message').textContent !== before, '', { timeout: 30_000 });
  return part(stats, 'message').textContent;
}

describe('<game-stats>', () => {
  it("erases one user's data after a question, and their games start afresh", async () => {
    const [stats, daily, playing, others] = await mountWith(
      `<game-daily><game-2048 user="ann"></game-2048></game-daily>
      <game-2048 user="ann" id="playing"></game-2048><game-2048 user="bo" id="others"></game-2048>`,
      'for="playing"',
    );
    const games = [daily.firstChild, playing, others];
    games.forEach(GAMES[0].start);
    finish2048(daily.firstChild);
    const dataOf = (user) => JSON.parse(exportData({ user })).records;
    const keys = Object.keys(dataOf('bo'));
    async function answer(name) {
      for (const button of ['erase', name]) {
        part(stats, `${button}-button`).click();
        await stats.updateComplete;
      }
    }
    await answer('cancel');
    expect(daily.streak).to.equal(1);
    await answer('confirm');
    expect(games.map(({ status }) => status)).to.eql(['ready', 'ready', 'playing']);
    expect([daily.streak, playing.best]).to.eql([0, null]);
    dispatchEvent(new Event('pagehide'));
    expect([dataOf('ann'), Object.keys(dataOf('bo'))]).to.eql([{}, keys]);
  });

  it('has no data buttons with omit="data"', async () => {
    const [stats] = await mountWith('<game-2048></game-2048>', 'omit="data"');
    expect(parts(stats, 'button')).to.eql([]);
  });

  eachGame(({ tag, start, finish }) => {
    it('counts a game when it ends', async () => {
      const [stats, game] = await mountWith(`<${tag} seed="test"></${tag}>`);
      start(game);
      expect(await figuresOf(stats)).to.include.ordered.members(['0', '0', '–']);
      finish(game);
      expect(await figuresOf(stats)).to.include.ordered.members(['1', '0']);
      expect(parts(stats, 'bar')).to.have.length(1);
    });
  });

  it('counts a game from outside', async () => {
    const [stats, game] = await mountWith('<snake-game clock="manual"></snake-game>');
    game.act({ type: 'turn', direction: 'up' });
    game.advance(60_000);
    expect([game.status, (await figuresOf(stats))[0]]).to.eql(['over', '1']);
  });

  it('counts every game, and plots and lists the latest 100', async () => {
    const [stats, game] = await mountWith('<game-2048 size="3"></game-2048>');
    const scores = playGames(game, 103);
    const latest = scores.slice(3);
    const mean = Math.round(latest.reduce((sum, score) => sum + score) / 100);
    const written = (number) => number.toLocaleString('en');
    expect(await figuresOf(stats)).to.eql([103, 0, mean, Math.max(...scores)].map(written));
    expect(rowsOf(stats).map(([number, , score]) => [number, score])).to.eql(
      latest.map((score, index) => [index + 4, score].map(written)).reverse(),
    );
    const heights = parts(stats, 'bar').map((bar) => bar.getBoundingClientRect().height);
    const tallest = Math.max(...heights);
    latest.forEach((score, index) => {
      expect(heights[index]).to.be.closeTo((tallest * score) / Math.max(...latest), 3);
    });
  });

  it('counts a game once, through a win, more play, an undo and a second end', async () => {
    const [stats, game] = await mountWith('<game-2048 seed="test" target="32"></game-2048>');
    finish2048(game);
    game.act({ type: 'undo' });
    finish2048(game);
    game.restart();
    playMoves(game, 60);
    const { score, status } = game;
    game.restart();
    expect([status, ...(await figuresOf(stats)).slice(0, 2)]).to.eql(['playing', '2', '2']);
    expect(rowsOf(stats)[0][2]).to.equal(`${score}`);
  });

  it('gives the times of a race, without the lost and the hinted games', async () => {
    let now = 1000;
    patch(performance, 'now', () => now);
    const [stats, game] = await mountWith('<game-2048 score-goal="40"></game-2048>');
    for (const [ms, deed] of [[2000], [4000], [500, 'end'], [500, 'hint']]) {
      game.restart();
      playMoves(game, 3);
      now += ms;
      await game[deed]?.();
      finish2048(game);
    }
    expect(await figuresOf(stats)).to.eql(['4', '3', '0:03.00', '0:02.00']);
    expect(rowsOf(stats).map((row) => row[4])).to.eql([
      'Won · Not counted',
      'Not won',
      'Won',
      'Won',
    ]);
  });

  it('follows the variant and the game in play, and lets the player pick', async () => {
    const [stats, mines, game] = await mountWith(
      '<mine-field></mine-field><game-2048></game-2048>',
    );
    expect(part(stats, 'name').value).to.equal('Mines · Beginner');
    playGames(game, 2);
    expect([(await figuresOf(stats))[0], part(stats, 'name').value]).to.eql(['2', '2048 · 4 × 4']);
    game.size = 5;
    await game.updateComplete;
    expect((await figuresOf(stats))[0]).to.equal('0');
    mines.position = '*./..';
    Object.assign(part(stats, 'name'), { selectedIndex: 0 }).dispatchEvent(new Event('change'));
    await stats.updateComplete;
    expect(part(stats, 'empty').textContent).to.contain('set board');
  });

  it('shows the game that it is for, and says when there is none or nothing is kept', async () => {
    const games = '<game-2048></game-2048><white-tiles id="a" storage="off"></white-tiles>';
    const [stats] = await mountWith(games, 'for="a"');
    expect(part(stats, 'empty').textContent).to.contain('keeps no results');
    stats.for = 'missing';
    await stats.updateComplete;
    expect(part(stats, 'empty').textContent).to.contain('no games');
  });

  it('takes its game’s theme, unless it has its own', async () => {
    const [stats] = await mountWith('<game-2048 theme="dark"></game-2048>');
    expect(part(stats, 'frame')).to.have.class('dark');
    await Object.assign(stats, { theme: 'contrast' }).updateComplete;
    expect(part(stats, 'frame')).to.have.class('contrast');
  });

  it('is accessible, with its table open', async () => {
    const [stats, game] = await mountWith('<game-2048 size="3"></game-2048>');
    playGames(game, 20);
    await stats.updateComplete;
    stats.shadowRoot.querySelector('details').open = true;
    for (const theme of ['original', 'dark', 'contrast']) {
      await Object.assign(stats, { theme }).updateComplete;
      await expect(stats).to.be.accessible();
    }
  });

  it('saves a file, and loads it into a browser that has nothing', async () => {
    const [stats, game] = await mountWith('<game-2048></game-2048>');
    playGames(game, 3);
    const figures = await figuresOf(stats);
    let link;
    patch(HTMLAnchorElement.prototype, 'click', () => {});
    patch(URL, 'createObjectURL', (create, blob) => (link = create(blob)));
    part(stats, 'export-button').click();
    const text = await (await fetch(link)).text();
    expect(text).to.equal(exportData());
    localStorage.clear();
    expect(await chooseFile(stats, text)).to.contain('Loaded');
    expect(await figuresOf(stats)).to.eql(figures);
  });

  it('says what is wrong with a file in the player’s language', async () => {
    const [stats] = await mountWith('', 'lang="zh-CN"');
    expect(await chooseFile(stats, '<img src=x>')).to.contain('不是游戏数据');
    expect(await chooseFile(stats, exportData().slice(0, -2))).to.contain('损坏');
    patch(Blob.prototype, 'text', () => expect.fail('It was read.'));
    expect(await chooseFile(stats, new Uint8Array(5_300_000))).to.contain('5 MB');
  });
});
