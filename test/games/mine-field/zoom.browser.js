import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { createGame } from '../../../src/engine/index.ts';
import { addStyles, listen, reload, scrollsPage, settle } from '../../support/games.js';
import * as input from '../../support/input.js';
import { drawingFaults } from '../../support/pictures.js';
import { act, cell, cursorOf, mount, part, partsOf } from './board.js';

const { click, nextFrame, press, swipe, tap, touchEnd, touchMove, touchStart } = input;
const PATIENT = { timeout: 10_000 };
const EXPERT = 'difficulty="expert" seed="a" style="width: 360px"';

const sizeOf = (game) => cell(game, 0, 0).getBoundingClientRect().width;

function isInView(element) {
  const [inner, outer] = [element, element.closest('[part=board]')].map((box) =>
    box.getBoundingClientRect(),
  );
  const isAcross = inner.left >= outer.left && inner.right <= outer.right;
  return isAcross && inner.top >= outer.top && inner.bottom <= outer.bottom;
}

const showsAll = (game) => partsOf(game, 'cell').every(isInView);

/** The field hears of its size in the frame after a change, and measures itself in the next. */
async function atRest(game) {
  await nextFrame().then(nextFrame).then(nextFrame);
  await settle(game);
  return game;
}

const phone = async () => atRest(await mount(EXPERT));

async function toggleZoom(game) {
  part(game, 'zoom-button').click();
  await atRest(game);
}

describe('a mine field that does not fit', () => {
  it('starts whole on a phone, and its button zooms in and out', async () => {
    const game = await phone();
    const label = () => part(game, 'zoom-button').textContent.trim();
    expect([showsAll(game), label()]).to.eql([true, 'Zoom in']);
    await toggleZoom(game);
    expect([showsAll(game), label(), sizeOf(game)]).to.eql([false, 'Whole field', 24]);
    await toggleZoom(game);
    expect([showsAll(game), game.status]).to.eql([true, 'ready']);
  });

  it('starts close up where the whole field would be a blur', async () => {
    const game = await atRest(await mount('rows="100" cols="100" style="width: 360px"'));
    expect(sizeOf(game)).to.equal(24);
  });

  it('has no such button once it fits', async () => {
    const game = await phone();
    await toggleZoom(game);
    game.style.width = '780px';
    await atRest(game);
    expect([showsAll(game), part(game, 'zoom-button').offsetWidth]).to.eql([true, 0]);
  });

  it('zooms in on a click, where cells are too small for a mouse', async () => {
    const game = await phone();
    await click(cell(game, 8, 28));
    await atRest(game);
    expect([game.status, sizeOf(game), isInView(cell(game, 8, 28))]).to.eql(['ready', 24, true]);
  });

  it('keeps the clicked cell under the pointer as it zooms in, at every edge too', async () => {
    const game = await phone();
    for (const place of [
      [0, 0],
      [1, 17],
      [8, 22],
      [15, 29],
    ]) {
      const { x, y } = input.pointIn(cell(game, ...place));
      await click({ x, y });
      await atRest(game);
      // In the far corner, a scroll bar may now lie over the cell.
      const { left, right, top, bottom } = cell(game, ...place).getBoundingClientRect();
      expect(sizeOf(game)).to.equal(24);
      expect(x, `${place}`).to.be.within(left, right);
      expect(y, `${place}`).to.be.within(top, bottom);
      await toggleZoom(game);
      expect(showsAll(game)).to.equal(true);
      // Any sooner, the next click would be the second half of a double one.
      await aTimeout(400);
    }
  });

  it('hands no sideways swipe on to the browser', async () => {
    const { overscrollBehaviorX, overscrollBehaviorY } = getComputedStyle(
      part(await phone(), 'board'),
    );
    expect([overscrollBehaviorX, overscrollBehaviorY]).to.eql(['contain', 'auto']);
  });

  it('plays a click that no pointer made, as from a screen reader', async () => {
    const game = await phone();
    cell(game, 8, 28).click();
    expect(game.status).to.equal('playing');
  });

  it('zooms in on the cursor and on a hint', async () => {
    for (const show of [() => press('ArrowRight'), (game) => game.hint()]) {
      const game = await phone();
      game.focus();
      await show(game);
      await atRest(game);
      expect([sizeOf(game), isInView(cursorOf(game))]).to.eql([24, true]);
    }
  });

  it('keeps the cursor in view when keys come while it is still zooming in', async () => {
    const game = await phone();
    game.focus();
    // Real keys would let frames pass, and the motion end.
    const key = { code: 'ArrowRight', bubbles: true, composed: true };
    for (let step = 0; step < 25; step++) {
      part(game, 'board').dispatchEvent(new KeyboardEvent('keydown', key));
      await game.updateComplete;
    }
    await atRest(game);
    expect([cursorOf(game).dataset.col > 24, isInView(cursorOf(game))]).to.eql([true, true]);
  });

  it('brings the mine that was hit into view', async () => {
    const position = Array(9)
      .fill(`${'.'.repeat(29)}*`)
      .join('/');
    const game = await atRest(await mount(`position="${position}" style="width: 360px"`));
    await toggleZoom(game);
    await act(game, 'reveal', 8, 29);
    expect(isInView(part(game, 'exploded'))).to.equal(true);
  });

  it('has the same view and flag mode after a reload, and starts another size whole', async () => {
    const game = await atRest(await fixture(`<mine-field ${EXPERT}></mine-field>`));
    await act(game, 'reveal', 2, 2);
    part(game, 'flag-mode-button').click();
    await toggleZoom(game);
    const stored = () => Object.values(localStorage).join();
    await waitUntil(() => stored().includes('zoom'), 'the zoom is stored', PATIENT);
    const before = stored();
    part(game, 'board').scrollTo(350, 40);
    await waitUntil(() => stored() !== before, 'the view is stored', PATIENT);

    const again = await atRest(await reload(game));
    const { scrollLeft, scrollTop } = part(again, 'board');
    expect(scrollLeft).to.be.closeTo(350, 1);
    expect(scrollTop).to.be.closeTo(40, 1);
    expect(part(again, 'flag-mode-button').getAttribute('aria-pressed')).to.equal('true');
    again.difficulty = 'intermediate';
    expect(showsAll(await atRest(again))).to.equal(true);
  });
});

(input.hasTouch ? describe : describe.skip)('a mine field that does not fit, by touch', () => {
  it('zooms in on a double tap and opens nothing; a later tap opens', async () => {
    const game = await phone();
    await input.doubleTap(cell(game, 8, 20));
    await aTimeout(500);
    await atRest(game);
    expect([game.status, sizeOf(game), isInView(cell(game, 8, 20))]).to.eql(['ready', 32, true]);
    await tap(cell(game, 8, 20));
    await waitUntil(() => game.state.grid[8][20] === '0', 'it opens', PATIENT);
  });

  it('zooms in on a long press, and sets no flag', async () => {
    const game = await phone();
    await act(game, 'reveal', 0, 0);
    const { grid } = game.state;
    await touchStart(cell(game, 12, 25));
    await waitUntil(() => sizeOf(game) > 24, 'it zooms', PATIENT);
    await touchEnd();
    await atRest(game);
    expect(game.state.grid).to.eql(grid);
  });

  it('pinches in about the fingers and out again, and plays nothing', async () => {
    const game = await phone();
    const { x, y } = input.pointIn(cell(game, 8, 15));
    const whole = sizeOf(game);
    async function pinch(from, to) {
      const place = (distance, finger) => ({ x: x + (finger ? distance : -distance), y });
      for (const finger of [0, 1]) await touchStart(place(from, finger), finger);
      for (const finger of [0, 1]) await touchMove(place(to, finger), finger);
      for (const finger of [0, 1]) await touchEnd(finger);
      await atRest(game);
    }
    await pinch(30, 120);
    expect(sizeOf(game)).to.be.closeTo(whole * 4, 1);
    expect(input.pointIn(cell(game, 8, 15)).x).to.be.closeTo(x, 3);
    await pinch(120, 20);
    expect([showsAll(game), game.status, visualViewport.scale]).to.eql([true, 'ready', 1]);
  });

  it('pans by a swipe that no carousel hears', async () => {
    const game = await phone();
    await toggleZoom(game);
    let heard = 0;
    for (const type of ['pointerdown', 'pointermove', 'touchstart', 'touchmove']) {
      listen(game.parentNode, type, () => heard++);
    }
    const board = part(game, 'board');
    const { scrollLeft } = board;
    await swipe(board, { dx: -120 });
    await waitUntil(() => board.scrollLeft > scrollLeft, 'it pans', PATIENT);
    expect([heard, game.status]).to.eql([0, 'ready']);
  });

  it('lets a reader scroll the page past it, whole or zoomed', async () => {
    addStyles('body { height: 3000px }');
    const game = await phone();
    const board = part(game, 'board');
    await scrollsPage(() => swipe(board, { dy: -100 }));
    scrollTo(0, 0);
    await toggleZoom(game);
    board.scrollTop = board.scrollHeight;
    await atRest(game);
    await swipe(board, { dy: -100 });
    await waitUntil(() => scrollY > 0, 'the page scrolls', PATIENT);
    expect(game.status).to.equal('ready');
  });
});

describe('a replay of mines', () => {
  /** It starts on the left, and then flags on the right. */
  async function watch(options, width) {
    const game = createGame('mine-field', { seed: 'a', ...options });
    const last = { row: 15, col: game.state.grid[0].length - 1 };
    game.act({ type: 'reveal', row: 0, col: 0 });
    game.act({ type: 'flag', ...last });
    const player = await fixture(
      `<game-replay replay="${game.replay}" style="width: ${width}px"></game-replay>`,
    );
    player.progress = 1;
    await player.updateComplete;
    const { shadowRoot } = player.shadowRoot.querySelector('[exportparts]');
    return { player, screen: { shadowRoot, localName: 'mine-field', state: game.state } };
  }

  it('shows all the columns of expert', async () => {
    for (const width of [360, 780]) {
      const { screen } = await watch({ difficulty: 'expert' }, width);
      expect(showsAll(screen), `${width}`).to.equal(true);
    }
  });

  it('has the move that is sought in view, and keeps its cells', async () => {
    const { player, screen } = await watch({ level: 0 }, 360);
    const flag = part(screen, 'flag');
    expect([showsAll(screen), isInView(flag), drawingFaults(screen)]).to.eql([false, true, []]);
    // By then a live game would have stored its view.
    await aTimeout(400);
    player.progress = 0;
    await player.updateComplete;
    expect(isInView(cell(screen, 0, 0))).to.equal(true);
    expect([partsOf(screen, 'covered').length, flag.isConnected]).to.eql([1250, true]);
    expect(partsOf(screen, 'flag')).to.eql([]);
  });
});
