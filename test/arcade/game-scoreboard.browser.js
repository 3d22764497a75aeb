import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { writeFile } from '../../src/player-data/file.ts';
import { importData } from '../../src/player-data/import.ts';
import { GAMES, part, parts } from '../support/games.js';

const textsOf = (board, name) => parts(board, name).map((cell) => cell.innerText.trim());

describe('<game-scoreboard>', () => {
  it('follows the scores and bests of the games in its arcade, as they come and go', async () => {
    const page = await fixture(
      '<div><game-arcade seed="test"><game-scoreboard></game-scoreboard><game-2048></game-2048></game-arcade><white-tiles></white-tiles></div>',
    );
    const [board, game] = page.firstChild.children;
    await board.updateComplete;
    expect(['name', 'score', 'best'].flatMap((name) => textsOf(board, name))).to.eql([
      '2048',
      '0',
      '–',
    ]);
    GAMES[0].start(game);
    const { score } = game;
    await board.updateComplete;
    expect(textsOf(board, 'score')).to.eql([`${score}`]);
    game.restart();
    await board.updateComplete;
    expect([textsOf(board, 'score'), parseInt(textsOf(board, 'best'))]).to.eql([['0'], score]);

    page.firstChild.insertAdjacentHTML(
      'beforeend',
      '<mine-field aria-label="<b>Mine"></mine-field>',
    );
    await waitUntil(() => `${textsOf(board, 'name')}` === '2048,<b>Mine');
    game.remove();
    await waitUntil(() => `${textsOf(board, 'name')}` === '<b>Mine');
  });

  it('leads with the figure that ranks each game, and the best that the game shows', async () => {
    const arcade = await fixture(
      '<game-arcade><game-scoreboard></game-scoreboard><mine-field rows="2" cols="2" mines="3"></mine-field></game-arcade>',
    );
    const [board, game] = arcade.children;
    game.act({ type: 'reveal', row: 0, col: 0 });
    await Promise.all([board.updateComplete, game.updateComplete]);
    const best = part(game, 'best').lastElementChild.textContent;
    expect([game.won, best]).to.eql([true, '0:00.00']);
    expect([...textsOf(board, 'score'), part(board, 'best').firstElementChild.textContent]).to.eql([
      best,
      best,
    ]);
  });

  it('shows a best that another tab or an import has stored', async () => {
    const arcade = await fixture(
      '<game-arcade><game-scoreboard></game-scoreboard><game-2048></game-2048></game-arcade>',
    );
    const [board, game] = arcade.children;
    await game.updateComplete;
    await nextFrame();
    const best = JSON.stringify({ version: 1, score: 640, time: 9000 });
    importData(writeFile({ 'best:game-2048:4': best }));
    await board.updateComplete;
    expect(parseInt(textsOf(board, 'best'))).to.equal(640);
  });

  it('shows the one game that it is for, in the language of the page', async () => {
    const page = await fixture(
      '<div lang="zh"><game-scoreboard for="b"></game-scoreboard><game-2048 id="a"></game-2048><tetris-board id="b"></tetris-board></div>',
    );
    const [board, , blocks] = page.children;
    GAMES[1].start(blocks);
    await board.updateComplete;
    expect(textsOf(board, 'score')).to.eql([`${blocks.score}`]);
    expect(part(board, 'header').textContent).to.contain('得分');
    board.for = 'nothing';
    await board.updateComplete;
    expect(part(board, 'message').textContent).to.contain('没有');
  });
});
