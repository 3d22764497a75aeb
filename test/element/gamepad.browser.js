import { expect, waitUntil } from '@open-wc/testing';
import { mount, part, patch, takeIn } from '../support/games.js';
import { nextFrame } from '../support/input.js';

const INDEX = { a: 0, b: 1, x: 2, y: 3, back: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };
const OPEN = 'position="0 0 0/0 2 0/0 0 0"';
const polled = () => nextFrame().then(nextFrame);

let pad;

async function push(...names) {
  for (const name of names) {
    for (const pressed of [true, false]) {
      pad.buttons[INDEX[name]] = { pressed };
      await polled();
    }
  }
}

async function focused(tag, attributes) {
  const game = await mount(tag, attributes);
  game.focus();
  return game;
}

describe('a gamepad', () => {
  beforeEach(() => {
    pad = { mapping: 'standard', axes: [0, 0], buttons: Array(17).fill({ pressed: false }) };
    patch(navigator, 'getGamepads', () => [null, pad]);
    // Another browser may have the screen's focus.
    patch(document, 'hasFocus', () => true);
  });

  it('plays only the game that has the focus, once for each lean of the stick', async () => {
    const other = await mount('game-2048', `${OPEN} storage="off"`);
    const game = await focused('game-2048', OPEN);
    for (const axes of [
      [-0.3, 0],
      [-0.9, 0.1],
      [-0.6, 0.8],
      [0, 0],
    ]) {
      pad.axes = axes;
      await polled();
    }
    expect([game.moves, game.state.grid[1][0], other.moves]).to.eql([1, 2, 0]);
    await push('x');
    expect(game.moves).to.equal(0);
  });

  it('starts, turns, drops and pauses falling blocks', async () => {
    const game = await focused('tetris-board', 'mode="modern" pieces="T I" clock="manual"');
    await push('start', 'x', 'left', 'up', 'start');
    expect([game.status, ...game.state.grid.slice(-2)]).to.eql([
      'paused',
      '..TTT.....',
      '...T......',
    ]);
    await push('a');
    expect([game.status, game.moves]).to.eql(['playing', 1]);
  });

  it('plays white tiles', async () => {
    const game = await focused('white-tiles', 'mode="sprint" position="#.../.#../..#./...#"');
    await push('left', 'right', 'x', 'b');
    expect(game.won).to.equal(true);
  });

  it('plays mines, and answers the result only once it can have been seen', async () => {
    const game = await focused('mine-field', 'position="*.*/.o./..."');
    await push('b', 'right', 'right');
    patch(performance, 'now', () => 1);
    await push('a', 'a');
    expect([game.status, game.state.grid[0]]).to.eql(['over', '*#X']);
    performance.now = () => 5000;
    await push('a');
    expect(game.status).to.equal('ready');
  });

  it('reaches the menu, the settings and the question', async () => {
    const game = await focused('game-2048', OPEN);
    const walkTo = async (selector) => {
      for (let step = 0; step < 12 && !game.shadowRoot.activeElement.matches(selector); step++)
        await push('down');
    };
    await push('left', 'back');
    await walkTo('[part~=settings-button]');
    await push('a');
    await walkTo('[name=theme]');
    await push('right', 'b');
    expect([game.theme, part(game, 'dialog')]).to.eql(['dark', null]);
    await push('back');
    await walkTo('[part~=restart-button]');
    await push('a');
    await takeIn(game);
    expect(game.moves).to.equal(1);
    await walkTo('[part~=confirm-button]');
    await push('a');
    expect(game.status).to.equal('ready');
  });

  it('chooses a mode and a level under the title', async () => {
    const game = await focused('tetris-board', 'clock="manual"');
    await push('back', 'down', 'right', 'down', 'right', 'right', 'a', 'start');
    expect([game.mode, game.level, game.status]).to.eql(['modern', 3, 'playing']);
  });

  it('is not polled where there is none, or where the page forbids it', async () => {
    let polls = 0;
    navigator.getGamepads = () => {
      polls++;
      throw new DOMException('', 'SecurityError');
    };
    await focused('game-2048', OPEN);
    await polled();
    expect(polls).to.equal(1);
    navigator.getGamepads = () => (polls++, [pad]);
    dispatchEvent(new Event('gamepadconnected'));
    await waitUntil(() => polls > 4);
  });
});
