import { expect, fixture } from '@open-wc/testing';
import { verify } from '../../src/engine/index.ts';
import { eachGame, mount, record, reload } from '../support/games.js';

const left = { type: 'move', direction: 'left' };
const typesOf = (log) => log.splice(0).map(({ type }) => type);

describe('events and methods', () => {
  eachGame(({ tag, start, finish }) => {
    it('work before the element is in a page', () => {
      const game = Object.assign(document.createElement(tag), { seed: 'test' });
      const log = record(game);
      start(game);
      expect(typesOf(log).slice(0, 3)).to.eql(['gamestart', 'statuschange', 'statechange']);
      expect(game.score).to.be.above(0);
    });

    it('tell the page of a whole game, out of a shadow root', async () => {
      const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
      root.innerHTML = `<${tag} seed="test"></${tag}>`;
      const game = root.firstChild;
      const log = record();
      start(game);
      finish(game);
      const { score, won, time, replay, ending, moves } = game;
      expect(log.at(-1)).to.eql({
        type: 'gameover',
        game: tag,
        id: game.gameId,
        score,
        won,
        time,
        replay,
        ending,
        moves,
        seed: 'test',
        assisted: false,
        variant: game.variant,
        counts: true,
        newBest: tag !== 'mine-field',
        again: false,
      });
      expect([ending, moves > 0]).to.eql([tag === 'mine-field' ? 'stopped' : 'lost', true]);
      expect(log.reduce((sum, { delta = 0 }) => sum + delta, 0)).to.equal(score);
      expect(verify(replay)).to.include({ ok: true, game: tag, score, time, status: 'over' });

      log.length = 0;
      game.restart();
      expect(log.at(-1)).to.include({ type: 'score', score: 0, delta: -score, cause: 'restart' });
      expect(typesOf(log)).to.eql(['statuschange', 'statechange', 'score']);
    });

    it('report a restored game as a score, but not as a start or an end', async () => {
      const game = await mount(tag);
      start(game);
      finish(game);
      const log = record();
      await reload(game);
      expect(log.at(-1)).to.include({ score: game.score, delta: game.score, cause: 'restore' });
      expect(typesOf(log)).to.eql(['statuschange', 'statechange', 'score']);
    });

    it('pause, hide the board, and resume with an action', async () => {
      const game = await mount(tag, 'clock="manual"');
      game.pause();
      expect(game.matches(':state(ready)')).to.equal(true);
      start(game);
      game.advance(40);
      game.pause();
      game.advance(1000);
      await game.updateComplete;
      const shown = [...game.shadowRoot.querySelectorAll('[data-row]')].filter(
        (cell) => getComputedStyle(cell).visibility === 'visible',
      );
      expect([game.matches(':state(paused)'), game.time, shown.length]).to.eql([true, 40, 0]);
      const log = record();
      finish(game);
      expect(log[0]).to.include({ type: 'statuschange', status: 'playing' });
      expect(game.matches(':state(over):not(:state(paused))')).to.equal(true);
    });

    it('throw on a malformed action or time, and change nothing', async () => {
      const game = await mount(tag, 'clock="manual"');
      start(game);
      game.pause();
      const { replay } = game;
      expect(() => game.act({ type: 'jump' })).to.throw(/type can't be "jump": it takes \w+/);
      expect(() => game.act()).to.throw(/type/);
      expect(() => game.advance(0.5)).to.throw(/whole milliseconds/);
      expect([game.status, game.replay]).to.eql(['paused', replay]);
    });

    it('give a state that is only a copy', async () => {
      const game = await mount(tag, 'clock="manual"');
      const before = JSON.stringify(game.state);
      for (const value of Object.values(game.state)) if (Array.isArray(value)) value.length = 0;
      expect(JSON.stringify(game.state)).to.equal(before);
    });
  });

  it('come in order, and those that a listener causes come after', async () => {
    const game = await mount('game-2048', 'target="4" position="2 2 0/0 0 0/0 0 0"');
    const log = record();
    game.addEventListener('gamestart', () => game.act({ type: 'undo' }));
    game.act(left);
    expect(log.map(({ type, cause }) => cause ?? type)).to.eql([
      ...['gamestart', 'statuschange', 'statechange', 'play', 'win'],
      ...['statechange', 'undo'],
    ]);
  });

  it('report a win once in a game, though undo takes it back', async () => {
    const game = await mount('game-2048', 'target="4" position="2 2 0/0 0 0/0 0 0"');
    const log = record();
    game.act(left);
    game.act({ type: 'undo' });
    expect(game.matches(':state(won)')).to.equal(false);
    game.act(left);
    expect([game.won, game.matches(':state(won)')]).to.eql([true, true]);
    expect(typesOf(log).filter((type) => type === 'win')).to.have.length(1);
  });
});
