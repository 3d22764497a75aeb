import { aTimeout, expect, fixture } from '@open-wc/testing';
import {
  eachGame,
  listen,
  mount,
  openMenu,
  part,
  settle,
  startingKeys,
  tagOf,
  takeIn,
} from '../support/games.js';
import {
  click,
  doubleTap,
  drag,
  emulateMedia,
  hasTimestamps,
  pointIn,
  press,
  swipe,
  tap,
} from '../support/input.js';

const withTimes = hasTimestamps ? it : it.skip;

/** Counts the presses that get as far as the board. */
function watchBoard(game) {
  const presses = [];
  listen(part(game, 'board'), 'pointerdown', ({ type }) => presses.push(type), true);
  return presses;
}

describe('input that was not meant for the board', () => {
  eachGame((kind) => {
    const { tag, start, finish, keys } = kind;

    it('reaches no board while a question, the menu or the settings are open', async () => {
      const game = await mount(tag, 'clock="manual"');
      start(game);
      const { replay } = game;
      const presses = watchBoard(game);
      for (const opener of ['restart', 'settings', 'more']) {
        game.focus();
        if (opener === 'settings') await openMenu(game);
        part(game, `${opener}-button`).click();
        await settle(game);
        await press(...keys, 'ArrowLeft');
        await click(pointIn(part(game, 'board'), 0.03, 0.03));
        expect([game.replay, presses], opener).to.eql([replay, []]);
        await press('Escape');
      }
    });

    for (const [button, open] of Object.entries({
      resume: (game) => game.pause(),
      continue: (game) => part(game, 'restart-button').click(),
      confirm: (game) => part(game, 'restart-button').click(),
    })) {
      withTimes(`does nothing with the second half of a double tap on ${button}`, async () => {
        const game = await mount(tag, 'clock="manual"');
        start(game);
        await game.updateComplete;
        open(game);
        await settle(game);
        const presses = watchBoard(game);
        const point = pointIn(part(game, `${button}-button`));
        await doubleTap(point);
        expect([game.status, presses]).to.eql([button === 'confirm' ? 'ready' : 'playing', []]);
        if (button === 'confirm') return;
        await aTimeout(400);
        await tap(point);
        expect(presses, 'a later tap').to.have.length(1);
      });
    }

    withTimes('does not take a double tap on Restart for an answer', async () => {
      const game = await mount(tag, 'clock="manual" omit="dialog"');
      start(game);
      await doubleTap(part(game, 'restart-button'));
      expect([game.status, !!part(game, 'notice')]).to.eql(['playing', true]);
    });

    withTimes('keeps the result until it has been seen, also with reduced motion', async () => {
      await emulateMedia({ reducedMotion: 'reduce' });
      const game = await mount(tag, 'clock="manual"');
      start(game);
      await settle(game);
      // The game ends within the first tap, and the second lands on what has appeared.
      const point = pointIn(part(game, 'restart-button'), 0.9, 0.5);
      listen(game, 'pointerup', () => game.status === 'over' || finish(game), true);
      await doubleTap(point, { gap: 500 });
      expect([game.status, part(game, 'dialog').ariaLabel]).to.eql(['over', 'Game over']);
      await takeIn(game);
      await press('Enter');
      expect(game.status).to.equal('ready');
    });

    it('gives a click the keys inside a carousel that cancels pointerdown', async () => {
      const page = await fixture(`<div>${tagOf(tag, 'clock="manual"')}</div>`);
      const game = page.firstChild;
      listen(page, 'pointerdown', (event) => event.preventDefault());
      await game.updateComplete;
      await click(part(game, 'best'));
      await press(...startingKeys(kind, game));
      expect(game.status).to.equal('playing');
    });
  });

  it('holds back keys that go on after the end', async () => {
    const game = await mount('game-2048', 'position="8 16 32/64 128 256/16 32 0"');
    game.focus();
    const late = [];
    let endedAt;
    listen(game, 'gameover', () => (endedAt = performance.now()));
    listen(window, 'keydown', ({ timeStamp }) => endedAt && late.push(timeStamp - endedAt), true);
    const restarts = [];
    listen(
      game,
      'statuschange',
      ({ detail }) => detail.status === 'ready' && restarts.push(late.at(-1)),
    );
    await press('ArrowRight', 'Enter', 'KeyR');
    await aTimeout(1600);
    await press('KeyR');
    // However slowly the keys came, one that restarted the game was at least half a second late.
    expect(restarts).to.have.length(1);
    expect(restarts[0]).to.be.above(500);
  });

  it('keeps a swipe from the carousel around it', async () => {
    const page = await fixture(`<div>${tagOf('game-2048', 'position="0 2 0/0 0 0/0 0 0"')}</div>`);
    const game = page.firstChild;
    await game.updateComplete;
    const heard = [];
    for (const type of ['pointerdown', 'mousedown', 'touchstart', 'touchmove']) {
      listen(page, type, () => heard.push(type));
    }
    await drag(part(game, 'board'), { dx: -80 });
    if (hasTimestamps) await swipe(part(game, 'board'), { dx: 80 });
    expect([game.moves, heard]).to.eql([hasTimestamps ? 2 : 1, []]);
  });
});
