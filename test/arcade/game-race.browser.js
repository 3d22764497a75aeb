import { expect, fixture, nextFrame, oneEvent } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { afterTest, eachGame, GAMES, listen, part, takeIn } from '../support/games.js';
import { click, press } from '../support/input.js';

const [{ start, finish }] = GAMES;
const WAYS = ['left', 'up', 'right', 'down'];
const move = (turn) => ({ type: 'move', direction: WAYS[turn % 4] });
const textOf = (element, name) => part(element, name).textContent.trim();
const boardOf = (race) => part(race, 'rival')?.firstElementChild.shadowRoot;
let outcomes;

async function mount(tag, replay, attributes = '') {
  const rival = replay ? `replay="${replay}"` : '';
  const race = await fixture(
    `<game-race ${rival}><${tag} clock="manual" ${attributes}></${tag}></game-race>`,
  );
  await race.updateComplete;
  return { race, game: race.firstElementChild };
}

function visit(address) {
  const { href } = location;
  history.replaceState(null, '', address);
  afterTest(() => history.replaceState(null, '', href));
}

/** A game of 2048, and its score after each move. */
function rival2048(options, moves = Infinity) {
  const game = createGame('game-2048', { seed: 'rival', ...options });
  const scores = [0];
  for (let turn = 0; game.status !== 'over' && game.moves < moves; turn++) {
    if (game.act(move(turn))) scores.push(game.score);
    game.advance(2000);
  }
  return { replay: game.replay, scores };
}

describe('<game-race>', () => {
  beforeEach(() => {
    outcomes = [];
    listen(document, 'raceresult', ({ detail }) => outcomes.push(detail));
  });

  it('labels the score of a rival who did not win, where time ranks', async () => {
    const rival = createGame('mine-field', { seed: 'rival' });
    rival.act({ type: 'reveal', row: 4, col: 4 });
    rival.act({ type: 'reveal-all' });
    const { race } = await mount('mine-field', rival.replay);
    expect(part(race, 'frame').textContent).to.contain(`score ${rival.score}, not won`);
  });

  eachGame(({ tag, start, finish, option: [name, value] }) => {
    it('makes a link that gives a friend the same game, and the same moves tie', async () => {
      const first = await mount(tag, null, `${name}="${value}"`);
      start(first.game);
      expect(first.race.link).to.equal(null);
      finish(first.game);
      expect(outcomes).to.eql([]);
      visit(first.race.link);
      first.race.remove();

      const { race, game } = await mount(tag);
      expect([game.status, game[name]]).to.eql(['ready', value]);
      start(game);
      finish(game);
      expect(game.replay).to.equal(first.game.replay);
      expect(outcomes).to.eql([{ game: tag, id: game.gameId, outcome: 'tied' }]);
      await race.updateComplete;
      expect(textOf(race, 'verdict')).to.equal('It’s a tie');
    });
  });

  it('works with a game from outside', async () => {
    const first = await mount('snake-game');
    first.game.focus();
    await press('ArrowUp');
    first.game.advance(60_000);
    const { replay } = first.game;
    // Left there, it would push the next board out of sight, where keys do not reach it.
    first.race.remove();
    const { race, game } = await mount('snake-game', replay);
    expect(boardOf(race).querySelector('[part~=board]')).to.exist;
    game.focus();
    await press('ArrowUp');
    game.advance(60_000);
    expect([game.replay, race.outcome]).to.eql([replay, 'tied']);
  });

  it('keeps step with the moves in 2048, through undo and restart', async () => {
    const { replay, scores } = rival2048();
    const { race, game } = await mount('game-2048', replay);
    for (let turn = 0; game.moves < 30; turn += 3) {
      game.act(move(turn));
      expect(race.rivalScore).to.equal(scores[game.moves]);
    }
    for (let undo = 0; undo < 10; undo++) game.act({ type: 'undo' });
    await race.updateComplete;
    expect(textOf(race, 'rival-score')).to.equal(`${scores[20]}`);
    game.end();
    expect([race.rivalScore, outcomes[0].outcome]).to.eql([scores.at(-1), 'lost']);
    game.restart();
    expect([race.rivalScore, race.outcome]).to.eql([0, null]);
  });

  it('is won by the higher score', async () => {
    const { game } = await mount('game-2048', rival2048({}, 5).replay);
    finish(game);
    expect(outcomes[0].outcome).to.equal('won');
  });

  it('keeps step with the player’s clock, and hides the rival in a pause', async () => {
    const rival = createGame('tetris-board', { pieces: 'O O' });
    rival.act({ type: 'start' });
    rival.advance(500);
    rival.act({ type: 'drop' });
    const { race, game } = await mount('tetris-board', rival.replay);
    game.act({ type: 'start' });
    game.advance(499);
    await race.updateComplete;
    expect(textOf(race, 'rival-score')).to.equal('0');
    game.advance(1);
    await nextFrame();
    await nextFrame();
    expect(textOf(race, 'rival-score')).to.equal(`${rival.score}`);
    game.pause();
    await race.updateComplete;
    expect(getComputedStyle(part(race, 'rival')).visibility).to.equal('hidden');
  });

  it('opens the rival’s mine field wherever the player clicks, and shows the rival’s board only at the end', async () => {
    const rival = createGame('mine-field', { seed: 'rival' });
    rival.act({ type: 'reveal', row: 7, col: 7 });
    const { grid } = rival.state;
    rival.advance(9000);
    const solution = [];
    while (rival.status !== 'over') rival.act((solution[solution.length] = rival.hint().action));
    const { race, game } = await mount('mine-field', rival.replay);
    await click(part(game, 'cell'));
    await race.updateComplete;
    expect(game.state.grid).to.eql(grid);
    expect([race.rivalScore, boardOf(race)]).to.eql([game.score, undefined]);
    game.advance(8000);
    for (const action of solution) game.act(action);
    await race.updateComplete;
    expect(outcomes[0].outcome).to.equal('won');
    expect(boardOf(race).querySelector('[part~=board]')).to.exist;
  });

  it('leaves the player’s own game whole, and gives it back', async () => {
    const { race, game } = await mount('game-2048');
    start(game);
    const own = game.replay;
    visit('#');
    location.hash = `race=${rival2048({ size: 3 }).replay}).`;
    await oneEvent(window, 'hashchange');
    expect(game.size).to.equal(3);
    start(game);
    location.hash = 'comments';
    await oneEvent(window, 'hashchange');
    expect([game.size, game.status]).to.eql([3, 'playing']);
    await click(part(race, 'leave-button'));
    expect([game.replay, race.rivalScore, location.hash]).to.eql([own, null, '']);
  });

  it('refuses a rival that does not fit, says why, and plays the page’s game', async () => {
    const { replay } = rival2048({}, 5);
    for (const [rival, attributes, message] of [
      [replay, 'time-limit="2m"', 'another “time-limit”'],
      [replay, 'seed="ours"', 'another puzzle'],
      [replay.slice(0, -1), '', 'This link is damaged.'],
      ['&lt;img src=x&gt;', '', 'This link is damaged.'],
      [`9${replay}`, '', 'newer version'],
      [createGame('mine-field').replay, '', 'another game'],
    ]) {
      const { race, game } = await mount('game-2048', rival, attributes);
      expect(textOf(race, 'error')).to.contain(message);
      expect(race.rivalScore).to.equal(null);
      expect(game.seed).not.to.equal('rival');
    }
    const chinese = await fixture(
      '<game-race lang="zh" replay="x"><game-2048></game-2048></game-race>',
    );
    expect(textOf(chinese, 'error')).to.equal('链接已损坏。');
  });

  it('leaves a link to the race of its game, where a page has several', async () => {
    visit(`#race=${rival2048({}, 5).replay}`);
    const page = await fixture(
      '<div><game-race><mine-field></mine-field></game-race><game-race><game-2048></game-2048></game-race></div>',
    );
    const [mines, tiles] = page.children;
    await mines.updateComplete;
    expect([mines.rivalScore, tiles.rivalScore]).to.eql([null, 0]);
    expect(part(mines, 'error')).not.to.exist;
  });

  it('shortens a long link, and says when a game is too long for one', async () => {
    const { race, game } = await mount('game-2048', null, 'size="8" storage="off"');
    game.load(rival2048({ size: 8 }, 1500).replay);
    game.end();
    expect(game.replay.length).to.be.above(4000);
    expect(race.link.length).to.be.below(2000);
    expect(verify(race.link.split('#race=')[1]).score).to.equal(game.score);
    game.load(rival2048({ size: 8 }, 8100).replay);
    game.end();
    await race.updateComplete;
    expect([race.link, textOf(race, 'result')]).to.eql([
      null,
      'This game is too long to fit in a link.',
    ]);
  });

  for (const [outer, inner] of [
    ['game-race', 'game-daily'],
    ['game-daily', 'game-race'],
  ]) {
    it(`races today’s puzzle, and none of another series or size, with <${outer}> round <${inner}>`, async () => {
      const page = await fixture(
        `<${outer}><${inner}><game-2048></game-2048></${inner}></${outer}>`,
      );
      const [race, daily, game] = ['game-race', 'game-daily', 'game-2048'].map((tag) =>
        page.parentNode.querySelector(tag),
      );
      const { seed } = daily;
      for (const options of [{ seed: 'club:2020-01-01' }, { seed, size: 5 }]) {
        race.replay = rival2048(options, 5).replay;
        expect([race.rivalScore, game.seed, game.size]).to.eql([null, seed, 4]);
      }
      start(game);
      race.replay = rival2048({ seed }, 5).replay;
      expect(game.status).to.equal('playing');
      finish(game);
      expect([race.outcome, daily.result.score]).to.eql(['won', game.score]);
    });
  }

  it('is accessible', async () => {
    const { race, game } = await mount('game-2048', rival2048().replay, 'theme="dark"');
    finish(game);
    await takeIn(game);
    await expect(race).to.be.accessible();
  });
});
