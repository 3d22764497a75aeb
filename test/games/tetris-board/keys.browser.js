import { expect, fixture, waitUntil } from '@open-wc/testing';
import { engine, keyDown, keyUp, press } from '../../support/input.js';
import { board, leftOf, part, parts, started } from './board.js';
import { cellsOf, play, topOf } from './play.js';

describe('<tetris-board> by keys', () => {
  it('plays every action', async () => {
    const game = await board('mode="modern" pieces="T I O"');
    await press('Enter');
    expect(game.status).to.equal('playing');
    await press('ArrowLeft', 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp');
    expect(cellsOf(game)).to.equal('0,3 1,3 1,4 2,3');
    await press('KeyX', 'KeyX', 'KeyZ');
    expect(cellsOf(game)).to.equal('1,2 1,3 1,4 2,3');
    await press('KeyC', 'Space');
    expect([game.state.hold, game.state.grid[19]]).to.eql(['T', '...IIII...']);
    await press('KeyP');
    expect(game.status).to.equal('paused');
    await press('Enter');
    expect(game.status).to.equal('playing');
  });

  it('leaves C and Z to the page in classic mode', async () => {
    const game = await board();
    const heard = [];
    game.parentNode.addEventListener('keydown', ({ code }) => heard.push(code));
    await press('KeyC', 'KeyZ', 'KeyX');
    expect(heard).to.eql(['KeyC', 'KeyZ']);
  });

  it('makes a half turn with A, unless the page has given A to something else', async () => {
    const game = await started('mode="modern" pieces="T"');
    await press('KeyA');
    expect(cellsOf(game)).to.equal('0,3 0,4 0,5 1,4');
    game.keys = 'left: KeyA';
    await press('KeyA');
    expect(cellsOf(game)).to.equal('0,2 0,3 0,4 1,3');
  });

  it('only starts with Space', async () => {
    const game = await board();
    await press('Space');
    expect([game.status, game.moves, game.score]).to.eql(['playing', 0, 0]);
  });

  it('lowers a row every soft-drop ms, whatever arr is', async () => {
    const game = await started('pieces="I" soft-drop="100" arr="0"');
    await keyDown('ArrowDown');
    expect([0, 99, 1, 200].map((ms) => (game.advance(ms), topOf(game)))).to.eql([1, 1, 2, 4]);
  });

  it('goes to the floor at once with soft-drop 0, and does not lock', async () => {
    const game = await started('mode="modern" pieces="I" soft-drop="0"');
    await press('ArrowDown');
    expect([topOf(game), game.moves]).to.eql([19, 0]);
  });

  it('names the keys in use', async () => {
    const game = await board('mode="modern" keys="left: KeyJ; drop: KeyK"');
    const help = part(game, 'message').textContent;
    expect(help).to.equal('Move: J →. Rotate: ↑.\nDrop: K. Hold: C.');
  });

  it('shows the pieces a second, only in a game against the clock', async () => {
    expect(parts(await started('mode="modern"'), 'pace')).to.have.length(0);
    const game = await started('mode="modern" line-goal="40"');
    play(game, 'drop*3');
    game.advance(2000);
    await game.updateComplete;
    expect(part(game, 'pace').querySelector('b').textContent).to.equal('1.5');
  });

  it('takes other keys', async () => {
    const game = await board('mode="modern" pieces="T I" keys="hold: ShiftLeft; drop: ArrowUp"');
    await press('ShiftLeft', 'ArrowUp');
    expect([game.state.hold, game.state.grid[19]]).to.eql(['T', '...IIII...']);
  });

  it('repeats a held direction after das, then every arr, until it is let go', async () => {
    const game = await board('pieces="I"');
    await keyDown('ArrowRight');
    const columns = [0, 169, 1, 32, 1].map((ms) => (game.advance(ms), leftOf(game)));
    expect(columns).to.eql([5, 5, 6, 6, 7]);
    await keyUp('ArrowRight');
    game.advance(500);
    expect(leftOf(game)).to.equal(7);
  });

  it('ignores the system’s key repeat', async () => {
    const game = await board('pieces="I"');
    await keyDown('ArrowRight');
    const repeat = { code: 'ArrowRight', repeat: true, bubbles: true, composed: true };
    part(game, 'board').dispatchEvent(new KeyboardEvent('keydown', repeat));
    expect(leftOf(game)).to.equal(5);
  });

  it('goes to the wall with arr 0, and takes the next piece there too', async () => {
    const game = await board('pieces="I I" das="50" arr="0"');
    await keyDown('ArrowLeft');
    game.advance(49);
    expect(leftOf(game)).to.equal(3);
    game.advance(1);
    expect(leftOf(game)).to.equal(0);
    await press('Space');
    game.advance(1);
    expect([leftOf(game), topOf(game)]).to.eql([0, 0]);
  });

  it('repeats Down with no delay, beside a direction', async () => {
    const game = await board('pieces="I"');
    await keyDown('ArrowDown');
    await keyDown('ArrowLeft');
    game.advance(170);
    expect([topOf(game), leftOf(game), game.score]).to.eql([6, 2, 6]);
  });

  it('lets the later direction win, and the earlier go on after it', async () => {
    const game = await board('pieces="I"');
    await keyDown('ArrowRight');
    await keyDown('ArrowLeft');
    game.advance(203);
    expect(leftOf(game)).to.equal(2);
    await keyUp('ArrowLeft');
    game.advance(33);
    expect(leftOf(game)).to.equal(3);
    await press('ArrowLeft');
    game.advance(300);
    expect(leftOf(game)).to.equal(9);
  });

  it('plays the same game at any frame rate', async () => {
    const replays = [];
    for (const frame of [7, 16, 1120]) {
      const game = await board('mode="modern" level="12"');
      await keyDown('ArrowLeft');
      while (game.time < 1120) game.advance(frame);
      await keyUp('ArrowLeft');
      replays.push(game.replay);
    }
    expect(new Set(replays).size).to.equal(1);
  });

  it('lets go of a key when focus leaves before it comes up', async () => {
    const input = await fixture('<input aria-label="Comment">');
    const game = await board('pieces="I" clock="auto" das="5000"');
    await keyDown('ArrowLeft');
    input.focus();
    await keyUp('ArrowLeft');
    expect(game.status).to.equal('paused');
    game.resume();
    game.advance(5500);
    expect(leftOf(game)).to.equal(3);
  });

  // WebKit's driver sends Command as the key Alt.
  const withCommand = engine === 'webkit' ? it.skip : it;
  withCommand('lets go of a key when Command goes down, as a Mac then sends no keyup', async () => {
    const game = await board('pieces="I"');
    await keyDown('ArrowLeft');
    await keyDown('MetaLeft');
    game.advance(700);
    expect(leftOf(game)).to.equal(3);
  });

  it('ignores a drop just after a piece has locked by itself, but not after a drop', async () => {
    const game = await started('mode="modern"');
    play(game, 'down*20');
    game.advance(500 + 20);
    await press('Space');
    expect(game.moves).to.equal(1);
    game.advance(130);
    await press('Space', 'Space');
    expect(game.moves).to.equal(3);
  });

  it('stops repeating when a listener pauses or restarts', async () => {
    for (const [method, left] of Object.entries({ pause: 2, restart: 4 })) {
      const game = await board('pieces="I" arr="0"');
      await keyDown('ArrowLeft');
      game.addEventListener('statechange', () => game[method](), { once: true });
      game.advance(700);
      await keyUp('ArrowLeft');
      expect(game.status).to.not.equal('playing');
      expect(leftOf(game)).to.equal(left);
    }
  });

  it('falls and repeats on the real clock', async () => {
    const game = await board('pieces="I" clock="auto" level="5"');
    await keyDown('ArrowRight');
    // A loaded machine may stall, which pauses the game and lets go of the key.
    const done = () => (leftOf(game) === 9 && topOf(game) > 0) || game.status === 'paused';
    await waitUntil(done, 'the piece reaches the wall and falls', { timeout: 10_000 });
    expect(leftOf(game)).to.be.above(4);
  });

  it('falls as fast after five restarts as in the first game', async () => {
    const game = await started('pieces="I"');
    for (let round = 0; round < 6; round++) {
      game.advance(1499);
      expect(topOf(game)).to.equal(1);
      await press('KeyR', 'KeyR');
      expect(game.status).to.equal('ready');
      await press('Enter');
    }
  });
});
