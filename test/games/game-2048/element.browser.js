import { expect, fixture, waitUntil } from '@open-wc/testing';
import { createGame, verify } from '../../../src/engine/index.ts';
import {
  addStyles,
  captureWarnings,
  part,
  parts,
  patch,
  reload,
  scrollsPage,
  tagOf,
  takeIn,
} from '../../support/games.js';
import {
  click,
  drag,
  hasTouch,
  nextFrame,
  pointIn,
  press,
  swipe,
  tap,
} from '../../support/input.js';

const PAIR = 'position="0 0 0 0/0 2 2 0/0 0 0 0/0 0 0 0"';
const NEARLY_OVER = 'position="8 16 32/64 128 256/16 32 0"';
const COLOURS = {
  2: '238, 228, 218',
  4: '237, 224, 200',
  8: '242, 177, 121',
  16: '245, 149, 99',
  32: '246, 124, 95',
  64: '246, 94, 59',
  128: '237, 207, 114',
  256: '237, 204, 97',
  512: '153, 204, 0',
  1024: '131, 175, 155',
  2048: '0, 153, 204',
};

async function mount(attributes) {
  const game = await fixture(tagOf('game-2048', attributes));
  game.focus();
  return game;
}

const spoken = (game) => game.shadowRoot.querySelector('[role=status]').textContent;

function drawnGrid(game) {
  const grid = game.state.grid.map((row) => row.map(() => 0));
  for (const { dataset, textContent } of parts(game, 'tile')) {
    if (dataset.row) grid[dataset.row][dataset.col] = +textContent;
  }
  return grid;
}

function expectTextToFit(tile) {
  const range = document.createRange();
  range.selectNodeContents(tile);
  const { width, height } = range.getBoundingClientRect();
  expect(Math.max(width, height), tile.textContent).to.be.within(5, tile.offsetWidth);
  return range.getClientRects().length;
}

describe('<game-2048>', () => {
  it('plays arrows and WASD as the engine does, dropping none during an animation', async () => {
    const game = await mount();
    const engine = createGame('game-2048', { seed: 'test' });
    const keys = { ArrowLeft: 'left', KeyS: 'down', ArrowRight: 'right', KeyW: 'up' };
    Object.assign(keys, { KeyA: 'left', ArrowDown: 'down', KeyD: 'right', ArrowUp: 'up' });
    const codes = Array(4).fill(Object.keys(keys)).flat();
    await press(...codes);
    for (const code of codes) engine.act({ type: 'move', direction: keys[code] });
    expect([game.state, game.score]).to.eql([engine.state, engine.score]);
    expect(drawnGrid(game)).to.eql(engine.state.grid);
  });

  it('slides two tiles together, and then shows only the new one', async () => {
    const game = await mount(PAIR);
    game.act({ type: 'move', direction: 'left' });
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) animation.currentTime = 0;
    const leftOf = (element) => Math.round(element.getBoundingClientRect().left);
    const sliding = parts(game, 'tile-2').filter(({ dataset }) => !dataset.row);
    expect(sliding.map(leftOf).sort()).to.eql(parts(game, 'cell').slice(5, 7).map(leftOf).sort());
    await waitUntil(() => parts(game, 'tile').length === 2, 'the copies go', { timeout: 20_000 });
    expect(spoken(game)).to.match(/^Made 4\. New [24] at row \d, column \d\.$/);
  });

  it('starts a hasty move from the cells, so that no tile cuts a corner', async () => {
    const game = await mount('position="0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0"');
    const tile = part(game, 'tile-8');
    const leftOf = (element) => element.getBoundingClientRect().left;
    expect(leftOf(tile)).to.be.closeTo(leftOf(parts(game, 'cell')[3]), 1);
    for (const direction of ['left', 'down']) {
      game.act({ type: 'move', direction });
      await game.updateComplete;
      expect(tile.getAnimations()).to.have.length(1);
      for (const animation of game.shadowRoot.getAnimations()) animation.pause();
    }
    expect(leftOf(tile)).to.be.closeTo(leftOf(part(game, 'cell')), 1);
  });

  it('lays the farthest tile on its cell at any width', async () => {
    const game = await mount(`position="${'0 0 0 0 0 0 0 0/'.repeat(7)}0 0 0 0 0 0 0 2"`);
    for (let width = 301; width < 480; width += 13) {
      game.style.width = `${width}px`;
      const [tile, cell] = [part(game, 'tile'), parts(game, 'cell')[63]].map((element) =>
        element.getBoundingClientRect(),
      );
      for (const side of ['left', 'top', 'right', 'bottom']) {
        expect(tile[side], `${side} at ${width} px`).to.be.closeTo(cell[side], 0.6);
      }
    }
  });

  it('takes a mouse swipe of more than 5 px along its longer axis', async () => {
    const game = await mount(PAIR);
    const { x, y } = pointIn(part(game, 'board'));
    const from = { x: Math.round(x), y: Math.round(y) };
    await drag(from, { dx: 5 });
    expect(game.status).to.equal('ready');
    await drag(from, { dx: 6, dy: -4 });
    expect(game.state.grid[1][3]).to.equal(4);
    await drag(from, { dx: -60, dy: 200 });
    expect(game.state.grid[3][3]).to.be.above(0);
    expect([game.act({ type: 'undo' }), game.act({ type: 'undo' }), game.state.canUndo]).to.eql([
      true,
      true,
      false,
    ]);
  });

  (hasTouch ? it : it.skip)(
    'takes swipes from a player, and scrolls beside the board',
    async () => {
      const page = await fixture(
        `<div>${tagOf('game-2048', PAIR)}<p style="height:3000px"></p></div>`,
      );
      const game = page.firstChild;
      await game.updateComplete;
      await tap(part(game, 'board'));
      await swipe(part(game, 'tile'), { dy: -120 });
      await nextFrame();
      expect([game.state.grid[0].slice(1, 3), scrollY]).to.eql([[2, 2], 0]);
      await scrollsPage(() => swipe(pointIn(game, 0.004, 0.6), { dy: -150 }));
    },
  );

  it('offers to undo, try again or close at the end', async () => {
    const game = await mount(NEARLY_OVER);
    async function loseAndClick(button) {
      await press('ArrowRight');
      await takeIn(game);
      await click(part(game, 'dialog').querySelector(`[part~=${button}-button]`));
      return [game.status, part(game, 'dialog')];
    }
    expect(await loseAndClick('undo')).to.eql(['playing', null]);
    expect(await loseAndClick('retry')).to.eql(['ready', null]);
    expect(await loseAndClick('close')).to.eql(['over', null]);
    await press('KeyU');
    expect(drawnGrid(game)[2]).to.eql([16, 32, 0]);
  });

  it('lets a winner keep going', async () => {
    const game = await mount(`${PAIR} target="4" undo="off"`);
    await press('ArrowLeft');
    await takeIn(game);
    expect([part(game, 'dialog').ariaLabel, part(game, 'undo-button')]).to.eql(['You win!', null]);
    await click(part(game, 'continue-button'));
    for (let turn = 0; game.status !== 'over'; turn++) {
      game.act({ type: 'move', direction: ['left', 'up', 'right', 'down'][turn % 4] });
    }
    await game.updateComplete;
    expect([game.won, part(game, 'dialog').ariaLabel]).to.eql([true, 'Game over']);
  });

  it('shows the time of the win while the clock runs on, and after a reload', async () => {
    const game = await mount(`${PAIR} target="4" clock="manual"`);
    game.act({ type: 'move', direction: 'down' });
    game.advance(2000);
    game.act({ type: 'move', direction: 'left' });
    game.advance(5000);
    await game.updateComplete;
    expect([game.time, part(game, 'result').textContent]).to.eql([7000, '2 moves in 0:02']);
    expect(part(await reload(game), 'result').textContent).to.equal('2 moves in 0:02');
  });

  it('asks before a winner gives the game up', async () => {
    const game = await mount(`${PAIR} target="4"`);
    await press('ArrowLeft');
    await takeIn(game);
    await click(part(game, 'retry-button'));
    expect([game.status, part(game, 'dialog').ariaLabel]).to.eql(['playing', 'Give up this game?']);
  });

  (hasTouch ? it : it.skip)('holds the page to the end of the swipe that loses', async () => {
    const lastMove = 'position="16 128 0/32 64 32/8 16 8"';
    const page = await fixture(
      `<div>${tagOf('game-2048', lastMove)}<p style="height:3000px"></p></div>`,
    );
    const game = page.firstChild;
    game.focus();
    await swipe(part(game, 'board'), { dy: -150 });
    await takeIn(game);
    expect([game.status, scrollY]).to.eql(['over', 0]);
    await scrollsPage(() => swipe(part(game, 'board'), { dy: -150 }));
  });

  (hasTouch ? it : it.skip)('lets a reader scroll past a game from an earlier visit', async () => {
    const page = await fixture(
      `<div>${tagOf('game-2048', PAIR)}<p style="height:3000px"></p></div>`,
    );
    page.firstChild.act({ type: 'move', direction: 'down' });
    const game = await reload(page.firstChild);
    const { state } = game;
    await scrollsPage(() => swipe(part(game, 'board'), { dy: -150 }));
    expect([game.status, game.state]).to.eql(['playing', state]);
  });

  it('shows and announces a hint until the next move', async () => {
    const game = await mount(PAIR);
    await press('KeyH');
    const { action, reason } = await game.hint();
    expect(reason).to.contain(action.direction);
    expect([part(game, 'message').textContent, spoken(game).trim()]).to.eql([reason, reason]);
    expect(part(game, 'hint')).not.to.equal(null);
    expect(game.act(action)).to.equal(true);
    await game.updateComplete;
    expect([part(game, 'hint'), verify(game.replay).assisted]).to.eql([null, true]);
  });

  it('has the original colours, which a page can change', async () => {
    const game = await mount('position="2 4 8 16/32 64 128 256/512 1024 2048 4096/0 0 0 0"');
    const styleOf = (name) => getComputedStyle(part(game, name));
    for (const [value, colour] of Object.entries(COLOURS)) {
      expect(styleOf(`tile-${value}`)).to.include({
        backgroundColor: `rgb(${colour})`,
        color: value > 4 ? 'rgb(255, 255, 255)' : 'rgb(100, 91, 82)',
      });
    }
    expect(styleOf('cell').backgroundColor).to.equal('rgb(205, 193, 180)');
    expect(parts(game, 'tile-super').map((tile) => tile.textContent)).to.eql(['4096']);
    addStyles('body{--tile-arcade-tile-4096:rgb(1,2,3)} ::part(tile-2048){background:rgb(4,5,6)}');
    expect(styleOf('tile-4096').backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(styleOf('tile-2048').backgroundColor).to.equal('rgb(4, 5, 6)');
  });

  for (const size of [4, 8]) {
    it(`fits six digits on one line, 320 px wide at size ${size}`, async () => {
      const position = Array(size)
        .fill(`131072${' 0'.repeat(size - 1)}`)
        .join('/');
      const game = await mount(`style="width:320px" position="${position}"`);
      expect(expectTextToFit(part(game, 'tile'))).to.equal(1);
    });
  }

  it('fits and announces labels, as text', async () => {
    const labels = [
      '<img src=x>',
      'Senior Vice President',
      '中华人民共和国',
      'WWWWWWWWWWWWWWWWWW',
      '32',
    ];
    const game = await mount(
      `style="width:320px" labels=" ${labels.slice(0, 4).join(' ，')},," position="2 2 4/8 16 32/0 0 0"`,
    );
    expect(parts(game, 'tile').map((tile) => tile.textContent)).to.eql([labels[0], ...labels]);
    parts(game, 'tile').forEach(expectTextToFit);
    await press('ArrowLeft');
    expect(spoken(game)).to.contain('Made Senior Vice President.');
  });

  for (const labels of ['ant; bee; cat', 'ant\tbee\tcat', 'ant ；bee；cat']) {
    it(`reads ${JSON.stringify(labels)} as three labels`, async () => {
      expect((await mount(`labels="${labels}"`)).labels).to.eql(['ant', 'bee', 'cat']);
    });
  }

  it('shows the pictures that load, keeps the number of one that fails, and speaks both', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><!--");color:red--></svg>';
    const game = await mount('position="2 4 8/0 0 0/0 0 0"');
    game.images = [`data:image/svg+xml,${svg}`, '/no-such-picture.png'];
    await game.updateComplete;
    const lookOf = (value) => {
      const { backgroundImage, webkitTextFillColor } = getComputedStyle(
        part(game, `tile-${value}`),
      );
      return [
        backgroundImage.includes('data:image/svg'),
        webkitTextFillColor === 'rgba(0, 0, 0, 0)',
      ];
    };
    await waitUntil(() => lookOf(2)[0], 'it loads', { timeout: 20_000 });
    expect([2, 4, 8].map(lookOf)).to.eql([
      [true, true],
      [false, false],
      [false, false],
    ]);
    expect(
      parts(game, 'cell')
        .slice(0, 2)
        .map((cell) => cell.ariaLabel),
    ).to.eql(['2', '4']);
    game.images = null;
    await game.updateComplete;
    expect(lookOf(2)).to.eql([false, false]);
  });

  it('reads a list of pictures as people paste it', async () => {
    const game = await mount('images="a.png, b.JPG,c.webp\n\n /w_9,h_9/d?x=1;e "');
    expect(game.images).to.eql(['a.png', 'b.JPG', 'c.webp', '/w_9,h_9/d?x=1;e']);
  });

  it('nudges the board for a move that changes nothing', async () => {
    const game = await mount('position="2 0 0/0 0 0/0 0 0"');
    let nudges = 0;
    patch(part(game, 'board'), 'animate', (animate, ...values) => (nudges++, animate(...values)));
    await press('ArrowLeft');
    expect([game.status, nudges, spoken(game)]).to.eql(['ready', 1, 'Nothing moves that way.']);
  });

  it('can be read cell by cell', async () => {
    const game = await mount(NEARLY_OVER);
    const rows = [
      ...game.shadowRoot.querySelectorAll('[role=grid] > [role=rowgroup] > [role=row]'),
    ];
    const read = (cell) => cell.ariaLabel ?? cell.textContent.trim();
    expect([...rows[2].querySelectorAll('[role=gridcell]')].map(read)).to.eql([
      '16',
      '32',
      'empty',
    ]);
  });

  it('names the row of a bad position', async () => {
    captureWarnings();
    const game = await mount('position="2 2 0/0 3 0/0 0 0"');
    expect(part(game, 'error').textContent).to.contain('3 in row 2');
    expect(game.size).to.equal(4);
  });
});
