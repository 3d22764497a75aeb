import { expect, fixture, waitUntil } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.ts';
import { captureWarnings, eachGame, mount, part, record } from '../support/games.js';
import { click, press } from '../support/input.js';

const PATIENT = { timeout: 40_000 };
const screenOf = (player) => player.shadowRoot.querySelector('[exportparts]');
const pictureOf = (game) =>
  [...game.shadowRoot.querySelectorAll('[data-row]')]
    .map(({ dataset, part }) => `${dataset.row} ${dataset.col} ${part}`)
    .sort();

describe('<game-replay>', () => {
  eachGame(({ tag, start, finish }) => {
    it('plays a game to its last board, with no events and no storage', async () => {
      const size = tag === 'game-2048' ? 'size="3"' : '';
      const game = await mount(tag, `${size} storage="off" clock="manual"`);
      start(game);
      game.advance(300);
      finish(game);
      const log = record(window);
      const player = await fixture(
        `<game-replay speed="8x" replay="${game.replay}"></game-replay>`,
      );
      expect([player.score, player.paused]).to.eql([0, true]);
      await click(part(player, 'play-button'));
      await waitUntil(() => player.paused, 'it ends', PATIENT);
      await player.updateComplete;
      expect([player.progress, player.score]).to.eql([1, game.score]);
      expect(pictureOf(screenOf(player))).to.eql(pictureOf(game));
      expect(part(player, 'name').textContent).to.equal(game.displayName);
      expect(part(player, 'message').textContent).to.contain(
        part(game, 'dialog-title').textContent,
      );
      expect([log, localStorage.length]).to.eql([[], 0]);
    });

    it('cannot be played by the one who watches', async () => {
      const game = await mount(tag, 'storage="off" clock="manual"');
      start(game);
      game.remove();
      const player = await fixture(`<game-replay replay="${game.replay}"></game-replay>`);
      player.progress = 1;
      await player.updateComplete;
      const picture = pictureOf(screenOf(player));
      await click(screenOf(player));
      await press('ArrowDown', 'Space', 'KeyD', 'KeyR', 'KeyR', 'KeyP');
      expect([pictureOf(screenOf(player)), player.score]).to.eql([picture, game.score]);
    });
  });

  it('seeks both ways by its slider, and skips a day of thought', async () => {
    const game = createGame('game-2048', { position: '2 2 4/0 0 0/0 0 0', seed: 'a' });
    game.act({ type: 'move', direction: 'left' });
    game.advance(86_400_000);
    game.act({ type: 'move', direction: 'left' });
    const player = await fixture(`<game-replay replay="\n ${game.replay} "></game-replay>`);
    part(player, 'slider').focus();
    await press('End');
    expect(part(player, 'score').textContent).to.contain(game.score);
    await press('Home');
    expect([player.score, pictureOf(screenOf(player)).filter((it) => it.includes('tile'))]).to.eql([
      0,
      ['0 0 tile tile-2', '0 1 tile tile-2', '0 2 tile tile-4'],
    ]);
    await click(part(player, 'speed-button'));
    player.play();
    await waitUntil(() => player.paused, 'it ends', PATIENT);
    expect([player.speed, player.score]).to.eql([2, game.score]);
  });

  it('scrolls a wide mine field to where it is played', async () => {
    const game = createGame('mine-field', { rows: 16, cols: 100, seed: 'a' });
    game.act({ type: 'reveal', row: 5, col: 98 });
    const player = await fixture(
      `<game-replay style="width:360px" autoplay replay="${game.replay}"></game-replay>`,
    );
    await waitUntil(() => player.score > 0, 'it plays', PATIENT);
    expect(part(screenOf(player), 'board').scrollLeft).to.be.above(200);
  });

  it('shows all columns of an expert field, and the move that is sought on a wider one', async () => {
    for (const cols of [30, 100]) {
      const game = createGame('mine-field', { rows: 16, cols, seed: 'a' });
      game.act({ type: 'reveal', row: 5, col: cols - 1 });
      const player = await fixture(`<game-replay replay="${game.replay}"></game-replay>`);
      player.progress = 1;
      await player.updateComplete;
      const { shadowRoot } = screenOf(player);
      const view = part(screenOf(player), 'board').getBoundingClientRect();
      const isInView = (col) => {
        const cell = shadowRoot.querySelector(`[data-row="5"][data-col="${col}"]`);
        const { left, right } = cell.getBoundingClientRect();
        return left >= view.left - 1 && right <= view.right + 1;
      };
      await waitUntil(() => isInView(cols - 1), 'the move shows', PATIENT);
      expect(isInView(0)).to.equal(cols === 30);
    }
  });

  it('keeps its place when its theme changes, and starts by itself with autoplay', async () => {
    const { replay } = createGame('mine-field');
    const player = await fixture(
      `<game-replay autoplay lang="zh" replay="${replay}"></game-replay>`,
    );
    await waitUntil(() => player.progress === 1, 'it plays', PATIENT);
    const colour = () => getComputedStyle(part(screenOf(player), 'cell')).backgroundColor;
    const light = colour();
    player.theme = 'dark';
    await player.updateComplete;
    expect([player.progress, colour() === light]).to.eql([1, false]);
    expect(part(player, 'title').textContent).to.equal('回放');
  });

  it('tells the reader that a link is damaged, in their language, and the author why', async () => {
    const warnings = captureWarnings();
    const { replay } = createGame('game-2048');
    const player = await fixture('<game-replay></game-replay>');
    for (const [text, lang, shown, cause] of [
      [replay.slice(0, -1), 'en', 'This link is damaged.', /damaged|cut short/],
      [replay.slice(0, -9), 'zh', '链接已损坏。', /damaged|cut short/],
      [`9${replay}`, 'en', 'This replay needs a newer version of the games.', /newer release/],
      ['1.game-2048.1.eyJzZWVkIjoiYSJ9.E.0', 'en', 'This link is damaged.', /rules don't allow/],
    ]) {
      Object.assign(player, { replay: text, lang });
      await player.updateComplete;
      expect([part(player, 'error').textContent, part(player, 'frame')]).to.eql([shown, null]);
      expect(warnings.pop()).to.match(cause);
    }
  });

  it('plays a replay that ends a sentence', async () => {
    const game = createGame('game-2048', { position: '2 2 4/0 0 0/0 0 0' });
    game.act({ type: 'move', direction: 'left' });
    for (const mark of ['.', ')', ').']) {
      const player = await fixture(`<game-replay replay="${game.replay}${mark}"></game-replay>`);
      player.progress = 1;
      await player.updateComplete;
      expect([player.score, part(player, 'message').textContent]).to.eql([
        4,
        'Not played to its end',
      ]);
    }
  });
});
