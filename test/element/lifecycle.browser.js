import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { afterTest, eachGame, GAMES, mount, part, patch, tagOf } from '../support/games.js';
import { collectGarbage, hasGarbageCollection, nextFrame } from '../support/input.js';

const PATIENT = { timeout: 30_000 };

/** Counts the timers and frames that are waiting, of those asked for from now on. */
function watchScheduling() {
  const waiting = new Set();
  for (const [ask, cancel] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    patch(window, ask, (original, callback, delay) => {
      const id = original((now) => {
        if (ask !== 'setInterval') waiting.delete(ask + id);
        callback(now);
      }, delay);
      waiting.add(ask + id);
      return id;
    });
    patch(window, cancel, (original, id) => {
      waiting.delete(ask + id);
      original(id);
    });
  }
  return waiting;
}

function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  afterTest(() => delete document.hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

function block(ms) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

describe('life in a page', () => {
  eachGame(({ tag, start, finish, realTime }) => {
    // White tiles would miss a tile while a test waits.
    const calm = tag === 'white-tiles' ? 'mode="sprint"' : '';

    it('runs no timer or frame while ready, paused, over or removed', async () => {
      const waiting = watchScheduling();
      const game = await mount(tag);
      const steps = [
        () => {},
        () => (start(game), game.pause()),
        () => finish(game),
        () => (game.restart(), start(game), game.remove()),
      ];
      for (const step of steps) {
        step();
        await game.updateComplete;
        // The event `saved` and the frame's measuring follow a change, once each.
        for (let frames = 0; waiting.size && frames < 10; frames++) await nextFrame();
        expect([...waiting], game.status).to.eql([]);
      }
    });

    it('keeps its game when it is moved', async () => {
      const page = await fixture(`<div>${tagOf(tag, calm)}<p></p></div>`);
      const game = page.firstChild;
      start(game);
      const { score } = game;
      page.lastChild.append(game);
      await game.updateComplete;
      expect([game.status, game.score]).to.eql(['playing', score]);
    });

    it('counts no time while the page is hidden', async () => {
      const game = await mount(tag, calm);
      start(game);
      await waitUntil(() => (game.resume(), game.time > 0), 'time passes', PATIENT);
      setHidden(true);
      const { time } = game;
      await aTimeout(60);
      expect([game.time, game.status]).to.eql([time, realTime ? 'paused' : 'playing']);
      setHidden(false);
      await waitUntil(() => (game.resume(), game.time > time), 'time passes again', PATIENT);
    });

    if (!realTime) return;

    it('pauses when focus leaves, unless its clock is manual', async () => {
      const [field, game] = (await fixture(`<div><input>${tagOf(tag)}</div>`)).children;
      for (const [clock, status] of [
        ['auto', 'paused'],
        ['manual', 'playing'],
      ]) {
        game.clock = clock;
        game.restart();
        game.focus();
        start(game);
        field.focus();
        expect(game.status).to.equal(status);
      }
    });

    it('pauses when a move in the page takes its focus away', async () => {
      const page = await fixture(`<div>${tagOf(tag, calm)}<p></p></div>`);
      const game = page.firstChild;
      game.focus();
      start(game);
      page.lastChild.append(game);
      await game.updateComplete;
      expect(game.status).to.equal('paused');
    });

    it('pauses when it leaves the viewport', async () => {
      const page = await fixture(`<div>${tagOf(tag, calm)}<div style="height:4000px"></div></div>`);
      await nextFrame();
      await nextFrame();
      start(page.firstChild);
      scrollTo(0, 3000);
      await waitUntil(() => page.firstChild.status === 'paused', 'it pauses', { timeout: 5000 });
    });

    it('pauses after a stall, without jumping ahead', async () => {
      const game = await mount(tag);
      start(game);
      block(900);
      await waitUntil(() => game.status !== 'playing', 'it stops', PATIENT);
      expect([game.status, game.time < 500]).to.eql(['paused', true]);
    });

    it('counts down for a player who resumes, but not for resume()', async () => {
      const game = await mount(tag, calm);
      start(game);
      game.pause();
      await game.updateComplete;
      part(game, 'resume-button').click();
      await game.updateComplete;
      expect([game.status, part(game, 'countdown').textContent]).to.eql(['playing', '3']);
      await nextFrame();
      await nextFrame();
      expect(game.time).to.equal(0);
      game.pause();
      game.resume();
      await game.updateComplete;
      expect(part(game, 'countdown')).to.equal(null);
    });
  });

  (hasGarbageCollection ? it : it.skip)('leaves nothing of 1,000 removed games', async function () {
    this.timeout(300_000);
    const arcade = await fixture('<game-arcade><game-scoreboard></game-scoreboard></game-arcade>');
    const waiting = watchScheduling();
    const listeners = [];
    patch(EventTarget.prototype, 'addEventListener', (add, type, listener, options) => {
      if (options?.signal) listeners.push(options.signal);
      add(type, listener, options);
    });
    async function playAndRemove({ tag, start }) {
      const game = Object.assign(document.createElement(tag), { seed: 'test', storage: false });
      start(arcade.appendChild(game));
      await game.updateComplete;
      game.remove();
      await null;
      return new WeakRef(game);
    }
    const games = [];
    for (let index = 0; index < 1000; index++) games.push(await playAndRemove(GAMES[index % 4]));
    expect([...waiting]).to.eql([]);
    expect(listeners.filter(({ aborted }) => aborted))
      .to.have.length(listeners.length)
      .above(1000);

    listeners.length = 0;
    // Lit's template walker and the browser each hold on to the last thing that they drew.
    await mount('game-2048');
    const alive = async () => (await collectGarbage(), games.filter((game) => game.deref()).length);
    for (let round = 0; round < 10 && (await alive()); round++) await aTimeout(100);
    expect(games.flatMap((game, index) => (game.deref() ? index : []))).to.eql([]);
  });
});
