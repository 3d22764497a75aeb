import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.ts';
import {
  addStyles,
  afterTest,
  mount,
  part,
  patch,
  scrollsPage,
  settle,
  tagOf,
} from '../support/games.js';
import * as input from '../support/input.js';

const { keyDown, press, swipe, tap, touchEnd, touchMove, touchStart } = input;
const PATIENT = { timeout: 10_000 };
const OPEN = 'position="0 0 0/0 2 0/0 0 0"';
const BESIDE = { x: 700, y: 300 };
const leftOf = (game) => Math.min(...game.state.piece.cells.map(([, col]) => col));

describe('keys', () => {
  it('play nothing during a countdown that hides the board', async () => {
    const game = await mount('white-tiles', 'mode="sprint" position="#.../#.../#..."');
    game.focus();
    await press('KeyD', 'KeyP');
    for (const code of ['KeyP', 'KeyK']) {
      const init = { code, key: code[3], bubbles: true, composed: true };
      part(game, 'board').dispatchEvent(new KeyboardEvent('keydown', init));
    }
    expect([game.status, game.score]).to.eql(['playing', 1]);
  });

  it("are the page's once the board has been scrolled away", async () => {
    addStyles('body { height: 3000px }');
    const game = await mount('game-2048', OPEN);
    game.focus();
    scrollTo(0, 1000);
    await press('ArrowLeft');
    expect(game.moves).to.equal(0);
  });

  for (const when of ['before', 'during']) {
    it(`that are held from ${when} a pause move the piece after it`, async () => {
      const game = await mount('tetris-board', 'pieces="O" clock="manual"');
      game.focus();
      await press('Enter');
      if (when === 'before') await keyDown('ArrowLeft');
      await press('KeyP');
      if (when === 'during') await keyDown('ArrowLeft');
      await press('KeyP');
      game.advance(400);
      expect(leftOf(game)).to.equal(0);
    });
  }

  it("are the game's again after the menu of modes, and after the pause button", async () => {
    const game = await mount('tetris-board', 'clock="manual"');
    game.act({ type: 'start' });
    part(game, 'mode').focus();
    await press('Escape', 'Space');
    expect(game.moves).to.equal(1);
    part(game, 'pause-button').focus();
    await press('Enter', 'Enter', 'Space');
    expect([game.status, game.moves]).to.eql(['playing', 2]);
  });
});

describe('what the player must see next', () => {
  const inBox = (tag, attributes) =>
    fixture(
      `<div style="height: 590px; overflow: auto"><div style="height: 150px"></div>${tagOf(tag, attributes)}</div>`,
    );
  const comesIntoView = (element, box) =>
    waitUntil(
      () => element.getBoundingClientRect().bottom <= box.getBoundingClientRect().bottom + 1,
      'it scrolls',
      PATIENT,
    );

  it('is the pad and the buttons, when a real-time game starts', async () => {
    const box = await inBox('tetris-board', 'pad="on" clock="manual"');
    const game = box.lastChild;
    await settle(game);
    game.focus({ preventScroll: true });
    await press('Enter');
    await comesIntoView(part(game, 'pause-button'), box);
  });

  it('is the result, when any game ends', async () => {
    const box = await inBox('mine-field', 'position="*../.../..."');
    const game = box.lastChild;
    await settle(game);
    game.focus({ preventScroll: true });
    await press('Enter');
    await comesIntoView(part(game, 'retry-button'), box);
  });
});

(input.hasTouch ? describe : describe.skip)('fingers', () => {
  it('that spread on 2048 are left to the page, and play no move', async () => {
    const game = await mount('game-2048', OPEN);
    game.focus();
    let prevented = 0;
    const count = (event) => (prevented += event.defaultPrevented);
    // The page must not stay zoomed for the next test.
    addStyles('html { touch-action: none }');
    for (const type of ['touchstart', 'touchmove'])
      part(game, 'board').addEventListener(type, count);
    const { x, y } = input.pointIn(part(game, 'board'));
    for (const finger of [0, 1]) await touchStart({ x: x + (finger ? 20 : -20), y }, finger);
    for (const finger of [0, 1]) await touchMove({ x: x + (finger ? 90 : -90), y }, finger);
    for (const finger of [0, 1]) await touchEnd(finger);
    expect([game.moves, prevented]).to.eql([0, 0]);
  });

  it('swipe and press buttons while a thumb rests on the page', async () => {
    const game = await mount('game-2048', OPEN);
    game.focus();
    await touchStart(BESIDE, 1);
    await input.nextFrame();
    await swipe(part(game, 'board'), { dx: -80 });
    expect(game.moves).to.equal(1);
    await tap(part(game, 'undo-button'));
    expect(game.moves).to.equal(0);
  });

  it('only resume by a double tap on the pad', async () => {
    const game = await mount('tetris-board', 'pad="on" clock="manual"');
    game.act({ type: 'start' });
    game.pause();
    await settle(game);
    await input.doubleTap(part(game, 'drop-button'));
    expect([game.status, game.moves]).to.eql(['playing', 0]);
  });

  it('scroll the page from the start tile, which a tap still plays', async () => {
    addStyles('body { height: 3000px }');
    const game = await mount('white-tiles', 'mode="sprint"');
    await scrollsPage(() => swipe(part(game, 'start'), { dy: -60 }, { ms: 400 }));
    expect(game.status).to.equal('ready');
    scrollTo(0, 0);
    await input.nextFrame();
    await tap(part(game, 'start'));
    expect(game.score).to.equal(1);
  });

  it('keep a first note that is held until the browser lets it sound', async () => {
    const game = await mount('white-tiles', 'position="#.../|.../|..." sound clock="manual"');
    let dropped = 0;
    patch(AudioNode.prototype, 'disconnect', () => dropped++);
    const state = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
    Object.defineProperty(AudioContext.prototype, 'state', { ...state, get: () => 'suspended' });
    afterTest(() => delete AudioContext.prototype.state);
    await touchStart(part(game, 'start'));
    await waitUntil(() => game.score, 'it starts', PATIENT);
    await aTimeout(300);
    expect(dropped).to.equal(0);
    await touchEnd();
    await waitUntil(() => dropped, 'a note that still cannot sound is dropped', PATIENT);
  });
});

describe('a replay', () => {
  it('counts the lines of a race, waits while its slider is held, and pauses on Space', async () => {
    const game = createGame('tetris-board', { mode: 'modern', lineGoal: 40, seed: 'a' });
    game.act({ type: 'start' });
    game.advance(60_000);
    const player = await fixture(`<game-replay replay="${game.replay}" autoplay></game-replay>`);
    expect(part(player, 'lines').innerText).to.match(/Lines\s+0/);
    await input.mouseDown(input.pointIn(part(player, 'slider'), 0.2));
    const { progress } = player;
    await input.nextFrame().then(input.nextFrame);
    expect(player.progress).to.equal(progress);
    await input.mouseUp();
    await waitUntil(() => player.progress > progress, 'it plays on', PATIENT);
    part(player, 'slider').focus();
    await press('Space');
    expect(player.paused).to.equal(true);
  });
});
