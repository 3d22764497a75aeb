import { expect, waitUntil } from '@open-wc/testing';
import { mount, settle } from '../../support/games.js';
import * as input from '../../support/input.js';
import { board, leftOf, part, parts, started } from './board.js';
import { cellsOf, play, rows, textOf } from './play.js';

const { emulateMedia, hasMediaEmulation, hasNarrowViewport, press, setViewport } = input;
const boxOf = (game, name) => part(game, name).getBoundingClientRect();
const T_SPIN = 'mode="modern" pieces="T I" position="####....../###...####/####.#####"';
const T_SPIN_MOVES = 'rotate down*20 rotate drop';

const placesOf = (game, name) =>
  textOf(parts(game, name).map(({ dataset }) => [+dataset.row, +dataset.col]));
const colourOf = (element) => getComputedStyle(element).backgroundColor;
const announced = (game) => game.shadowRoot.querySelector('[role=status]').textContent.trim();

async function show(game, moves) {
  play(game, moves);
  await game.updateComplete;
}

describe('<tetris-board> on screen', () => {
  it('draws the classic well with one piece ahead, and no ghost or hold', async () => {
    const game = await board('pieces="T3 S" position="#........Z"');
    expect(placesOf(game, 'active')).to.equal(cellsOf(game));
    expect(placesOf(game, 'tile-filled')).to.equal('14,0');
    expect(placesOf(game, 'tile-z')).to.equal('14,9');
    expect(parts(game, 'cell')).to.have.length(150 - 6);
    expect(part(game, 'next').querySelectorAll('[part~=tile-s]')).to.have.length(4);
    for (const name of ['ghost', 'hold', 'hold-button']) expect(parts(game, name)).to.be.empty;
  });

  it('draws the ghost, the held piece and five ahead in modern mode', async () => {
    const game = await board('pieces="O T I J L S Z" position="...#......"');
    game.mode = 'modern';
    await show(game, 'hold');
    expect(placesOf(game, 'active')).to.equal('-1,4 0,3 0,4 0,5');
    expect(placesOf(game, 'ghost')).to.equal('17,4 18,3 18,4 18,5');
    expect(part(game, 'hold').querySelectorAll('[part~=tile-o]')).to.have.length(4);
    expect(part(game, 'next').querySelectorAll('[part~=tile]')).to.have.length(20);
    expect(part(game, 'next').getAttribute('aria-label')).to.equal('Next, I, J, L, S, Z');
    await show(game, 'right');
    expect(placesOf(game, 'ghost')).to.equal('18,5 19,4 19,5 19,6');
  });

  it('has the original colours, which a page can change', async () => {
    const game = await board('position="ZSITJLO..."');
    expect([...'zsitjlo'].map((kind) => colourOf(part(game, `tile-${kind}`)))).to.eql([
      'rgb(255, 0, 0)',
      'rgb(0, 255, 0)',
      'rgb(0, 255, 255)',
      'rgb(255, 0, 255)',
      'rgb(0, 0, 255)',
      'rgb(255, 255, 255)',
      'rgb(255, 255, 0)',
    ]);
    expect(colourOf(part(game, 'cell'))).to.equal('rgb(23, 21, 29)');
    expect(colourOf(part(game, 'board'))).to.equal('rgb(38, 35, 46)');
    game.style.cssText = '--tile-arcade-board: rgb(4, 5, 6); --tile-arcade-cell: rgb(7, 8, 9)';
    expect(colourOf(part(game, 'board'))).to.equal('rgb(4, 5, 6)');
    expect(colourOf(part(game, 'cell'))).to.equal('rgb(7, 8, 9)');
    game.style.setProperty('--tile-arcade-tile-j', 'rgb(1, 2, 3)');
    expect(colourOf(part(game, 'tile-j'))).to.equal('rgb(1, 2, 3)');
  });

  it('lights up, names and announces a clear, and takes the next key at once', async () => {
    const game = await board(T_SPIN);
    await show(game, T_SPIN_MOVES);
    expect(parts(game, 'flash').map((row) => row.getAnimations().length > 0)).to.eql([true, true]);
    expect(part(game, 'callout').textContent).to.equal('T-spin double');
    expect(part(game, 'callout').dataset.points).to.equal('+1,200');
    expect(announced(game)).to.equal('T-spin double, I piece');
    await press('ArrowLeft');
    expect(leftOf(game)).to.equal(2);
    game.advance(2000);
    await game.updateComplete;
    expect(parts(game, 'callout')).to.be.empty;
  });

  it('names streaks and a new level, in Chinese too', async () => {
    const position = Array(12).fill('#########.').join('/');
    const names = {
      en: 'Quad\nBack-to-back\nCombo 2\nPerfect clear\nLevel 2',
      zh: '四消\n背靠背\n连击 2\n全消\n等级 2',
    };
    for (const lang in names) {
      const game = await board(`lang="${lang}" mode="modern" pieces="III" position="${position}"`);
      await show(game, 'rotate right*5 drop '.repeat(3));
      expect(part(game, 'callout').textContent).to.equal(names[lang]);
      game.restart();
      await game.updateComplete;
      expect(parts(game, 'callout')).to.be.empty;
    }
  });

  (hasMediaEmulation ? it : it.skip)('names a clear without motion, if asked to', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await board(T_SPIN);
    await show(game, T_SPIN_MOVES);
    expect(game.shadowRoot.getAnimations()).to.be.empty;
    expect(getComputedStyle(part(game, 'callout')).opacity).to.equal('1');
    expect(part(game, 'flash').getBoundingClientRect().height).to.equal(0);
  });

  it('hides every piece while paused', async () => {
    const game = await started('mode="modern"');
    play(game, 'hold');
    game.pause();
    await game.updateComplete;
    const looks = parts(game, 'tile').map((tile) => getComputedStyle(tile).visibility);
    expect([...new Set(looks)]).to.eql(['hidden']);
  });

  it('hides them through the countdown of a timed game too', async () => {
    const game = await started('mode="modern" line-goal="40" clock="auto"');
    play(game, 'hold');
    game.pause();
    await game.updateComplete;
    part(game, 'resume-button').click();
    await game.updateComplete;
    const looks = parts(game, 'tile').map((tile) => getComputedStyle(tile).visibility);
    expect([game.status, ...new Set(looks)]).to.eql(['playing', 'hidden']);
  });

  it('leaves a trail from where a piece was dropped, and lights its blocks', async () => {
    const game = await board('pieces="O"');
    await show(game, 'down*3 drop');
    await settle(game);
    const well = boxOf(game, 'board');
    const inCells = (light) => {
      const { top, left, height, width } = light.getBoundingClientRect();
      const lengths = [top - well.top, left - well.left, height, width];
      return lengths.map((px) => Math.round((10 * px) / well.width)).join(' ');
    };
    expect(inCells(game.shadowRoot.querySelector('.trail'))).to.equal('3 4 10 2');
    const lock = game.shadowRoot.querySelector('.lock');
    expect(inCells(lock)).to.equal('13 4 4 4');
    const blocks = getComputedStyle(lock).backgroundPosition.split(',');
    const inBox = (block) => block.match(/[\d.]+/g).map((share) => Math.round(share * 0.03));
    expect(blocks.map(inBox).map(String).sort()).to.eql(['0,0', '0,1', '1,0', '1,1']);
  });

  it('warns while the stack is near the top', async () => {
    const game = await board(`pieces="O O" position="${rows(10, '##..######')}"`);
    const glow = async () => (await settle(game), getComputedStyle(part(game, 'warning')).opacity);
    expect(await glow()).to.equal('0');
    await show(game, 'drop');
    expect([await glow(), announced(game)]).to.eql(['1', 'Near the top, O piece']);
    await show(game, 'left*2 drop');
    expect(await glow()).to.equal('0');
  });

  it('keeps drawing what locks above the well, and the piece that did not fit', async () => {
    const game = await board(`mode="modern" pieces="O T" position="${rows(19, '.#########')}"`);
    await show(game, 'drop');
    await settle(game);
    expect(placesOf(game, 'blocked')).to.equal('-2,4 -1,3 -1,4 -1,5');
    expect(boxOf(game, 'blocked').top).to.be.at.least(boxOf(game, 'cabinet').top);
    expect(part(game, 'dialog-title').textContent).to.equal('No more room');
    game.restart();
    await show(game, 'left*4 drop');
    expect([game.status, placesOf(game, 'tile-o')]).to.eql(['playing', '-1,0 -1,1 0,0 0,1']);
  });

  it('counts a line goal down, and leads with the time', async () => {
    const game = await board(`line-goal="2" pieces="I2 I2" position="${rows(2, '###....###')}"`);
    await show(game, 'drop');
    expect(part(game, 'lines-left').querySelector('b').textContent).to.equal('1');
    expect(part(game, 'time').className).to.contain('strong');
    game.advance(1600);
    await show(game, 'drop');
    expect(part(game, 'dialog-title').textContent).to.equal('2 lines');
    expect(part(game, 'result').textContent).to.equal('1.25 pieces a second');
    expect(announced(game)).to.contain('Time 0:01.60');
  });

  it('comes into view when it is started partly off screen', async () => {
    const game = await mount('tetris-board', 'clock="manual" style="margin: 250px 0 2000px"');
    expect(boxOf(game, 'board').bottom).to.be.above(innerHeight);
    await input.click(input.pointIn(part(game, 'board'), 0.5, 0.1));
    const isInView = () => boxOf(game, 'board').bottom <= innerHeight;
    await waitUntil(isInView, 'the well stayed off screen', { timeout: 10_000 });
  });

  for (const width of [360, 328]) {
    (hasNarrowViewport ? it : it.skip)(
      `has a modern well of 200 px in ${width} × 640`,
      async () => {
        await setViewport({ width: 360, height: 640 });
        const game = await started(`mode="modern" pad="on" style="width:${width}px"`);
        expect(game.offsetHeight).to.be.at.most(640);
        expect(boxOf(game, 'board').width).to.be.at.least(200);
      },
    );
  }

  it('has a half of the pad on each side of the well when held sideways', async () => {
    // In this order, as WebKit misses a resize for a shared style sheet that is not in use.
    const game = await started('mode="modern" pad="on"');
    await setViewport({ width: 700, height: 300 });
    const cabinet = boxOf(game, 'cabinet');
    expect(boxOf(game, 'right-button').right).to.be.below(cabinet.left);
    expect(boxOf(game, 'hold-button').left).to.be.above(cabinet.right);
    expect(boxOf(game, 'left-button').top).to.be.above(boxOf(game, 'best').bottom);
  });

  it('says which piece it does not know, and plays on', async () => {
    const game = await board('pieces="T Q"');
    expect(part(game, 'error').textContent).to.contain('piece 2 is "Q"');
    expect(game.act({ type: 'drop' })).to.equal(true);
  });

  for (const mode of ['classic', 'modern']) {
    for (const size of ['width:240px', 'width:320px', 'height:320px', 'height:420px']) {
      it(`${mode} fits ${size}, with buttons for a thumb`, async () => {
        const game = await started(`pad="on" mode="${mode}" style="${size}"`);
        const host = game.getBoundingClientRect();
        const buttons = [...part(game, 'pad').querySelectorAll('button')];
        const others = ['board', 'next', 'lines', 'restart-button'].map((name) => part(game, name));
        for (const element of [...buttons, ...others]) {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const margins = [
            left - host.left,
            top - host.top,
            host.right - right,
            host.bottom - bottom,
          ];
          expect(Math.min(...margins), element.part.value).to.be.at.least(0);
        }
        for (const { offsetWidth, offsetHeight } of buttons) {
          expect(offsetWidth).to.be.at.least(40);
          expect(offsetHeight).to.be.at.least(44);
        }
        expect(part(game, 'cell').offsetWidth).to.be.at.least(10);
      });
    }
  }
});
