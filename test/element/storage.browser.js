import { aTimeout, expect, fixture } from '@open-wc/testing';
import { verify } from '../../src/engine/index.ts';
import {
  afterTest,
  captureWarnings,
  eachGame,
  GAMES,
  mount,
  part,
  patch,
  reload,
  tagOf,
} from '../support/games.js';
import { playMoves } from '../support/moves.js';

const keysOf = (kind) =>
  Object.keys(localStorage).filter((key) => key.startsWith(`tile-arcade:${kind}:`));
const stored = () => [...keysOf('save'), ...keysOf('game')].sort().map((key) => localStorage[key]);
const [{ start: start2048, finish: finish2048 }] = GAMES;

function visit(query) {
  const { href } = location;
  history.replaceState(null, '', query);
  afterTest(() => history.replaceState(null, '', href));
}

describe('storage', () => {
  eachGame(({ tag, start, finish, option, realTime }) => {
    it('brings back a game with no seed, and then the finished game', async () => {
      let game = await fixture(`<${tag} clock="manual"></${tag}>`);
      start(game);
      game.advance(120);
      const { state, score } = game;
      game = await reload(game);
      expect([game.state, game.score, game.time]).to.eql([state, score, 120]);
      expect(game.status).to.equal(realTime ? 'paused' : 'playing');
      finish(game);
      const { replay } = game;
      expect(await reload(game)).to.include({ status: 'over', replay });
    });

    it('keeps a save through other options and a bad attribute', async () => {
      captureWarnings();
      let game = await mount(tag, `clock="manual" ${option[0]}="${option[1]}"`);
      start(game);
      const { replay } = game;
      game = await reload(game, { [option[0]]: 'nonsense' });
      expect(game.status).to.equal('ready');
      game = await reload(game, { seed: null });
      expect(game.status).to.equal('ready');
      expect((await reload(game)).replay).to.equal(replay);
    });

    it('gives two games of one kind a save each', async () => {
      const box = await fixture(`<div>${tagOf(tag)}${tagOf(tag)}</div>`);
      start(box.lastChild);
      const { score } = box.lastChild;
      box.innerHTML += '';
      expect([box.firstChild.score, box.lastChild.score]).to.eql([0, score]);
    });

    it('is not touched when it is off', async () => {
      const uses = [];
      await aTimeout(0);
      for (const name of ['getItem', 'setItem', 'removeItem']) {
        patch(Storage.prototype, name, () => uses.push(name));
      }
      const game = await mount(tag, 'storage="off"');
      start(game);
      finish(game);
      await game.updateComplete;
      expect(uses).to.eql([]);
    });

    for (const method of ['getItem', 'setItem']) {
      it(`is not missed when ${method} throws`, async () => {
        patch(Storage.prototype, method, () => {
          throw new DOMException('Refused', 'QuotaExceededError');
        });
        const game = await mount(tag);
        start(game);
        finish(game);
        await game.updateComplete;
        expect([game.status, part(game, 'error')]).to.eql(['over', null]);
      });
    }

    it('says that a save is damaged, leaves it until the next action, and plays on', async () => {
      let game = await mount(tag);
      start(game);
      const [[heading], [body]] = [keysOf('save'), keysOf('game').sort()];
      const { tail, progress } = JSON.parse(localStorage[body]);
      const edits = {
        [heading]: [{ id: 'other' }, { options: {} }, { options: null }, { rules: 0 }],
        [body]: [
          { tail: `${tail}!` },
          { tail: `${tail}gA` },
          { chunks: 1e15 },
          { tail: null },
          { progress: { ...progress, time: -1 } },
        ],
      };
      for (const key of [heading, body]) {
        const sound = localStorage[key];
        const texts = edits[key].map((edit) => JSON.stringify({ ...JSON.parse(sound), ...edit }));
        for (const rubbish of ['', '{', 'null', '[]', '7', ...texts]) {
          localStorage[key] = rubbish;
          game = await reload(game);
          expect([game.status, localStorage[key]], rubbish).to.eql(['ready', rubbish]);
          expect(part(game, 'message').textContent, rubbish).to.contain('damaged');
        }
        if (key === heading) localStorage[key] = sound;
      }
      start(game);
      expect((await reload(game)).score).to.equal(game.score);
    });

    for (const field of ['version', 'rules']) {
      it(`leaves alone a save with a newer ${field}`, async () => {
        let game = await mount(tag, 'clock="manual"');
        start(game);
        const [key] = keysOf('save');
        const record = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...record, tail: '!', [field]: 99 });
        const before = stored();
        game = await reload(game);
        expect(part(game, 'message').textContent).not.to.contain('damaged');
        start(game);
        game.restart();
        expect(stored()).to.eql(before);
      });
    }
  });

  it('writes a large position once, and brings it back, braces in the seed and all', async () => {
    const position = Array(40).fill('*.'.repeat(20)).join('/');
    let game = await mount('mine-field', `seed="{a}}" position="${position}"`);
    game.act({ type: 'reveal', row: 0, col: 1 });
    const written = [];
    patch(Storage.prototype, 'setItem', (setItem, key, text) => {
      written.push(text.length);
      setItem(key, text);
    });
    game.act({ type: 'flag', row: 0, col: 0 });
    expect(Math.max(...written)).to.be.within(1, 300);
    const { state } = game;
    game = await reload(game);
    expect([game.status, game.state]).to.eql(['playing', state]);
  });

  it('brings back a game after 25 hours between two moves', async () => {
    let game = await mount('game-2048', 'clock="manual"');
    start2048(game);
    game.advance(25 * 3_600_000);
    playMoves(game, 2);
    game = await reload(game);
    expect(verify(game.replay)).to.include({ ok: true, time: 25 * 3_600_000, score: game.score });
  });

  it('writes little for each move of a long game, and drops it all on a restart', async () => {
    let game = await mount('game-2048', 'size="8" clock="manual"');
    playMoves(game, 3000);
    let written = 0;
    patch(Storage.prototype, 'setItem', (set, key, text) => {
      written = Math.max(written, text.length);
      set(key, text);
    });
    playMoves(game, 300);
    expect(written).to.be.below(600);
    const { replay } = game;
    game = await reload(game);
    expect([game.replay, game.act({ type: 'undo' })]).to.eql([replay, true]);
    game.restart();
    expect(keysOf('game')).to.have.length(1);
  });

  it('keeps a whole game when two tabs write one save, and an idle tab writes nothing', async () => {
    const attributes = 'size="8" clock="manual" storage-key="shared"';
    const one = await mount('game-2048', attributes);
    playMoves(one, 301);
    const [other, idle] = [
      await mount('game-2048', attributes),
      await mount('game-2048', attributes),
    ];
    playMoves(one, 600);
    other.act({ type: 'undo' });
    playMoves(other, 300);
    playMoves(one, 1);
    await reload(idle);
    expect((await mount('game-2048', attributes)).replay).to.equal(one.replay);
  });

  it('brings back the difficulty that the player chose, unless it is damaged', async () => {
    let game = await mount('mine-field');
    const menu = Object.assign(part(game, 'difficulty'), { value: 'expert' });
    menu.dispatchEvent(new Event('change'));
    GAMES[2].start(game);
    const { state } = game;
    game = await reload(game);
    expect([game.difficulty, game.state]).to.eql(['expert', state]);
    const key = keysOf('game').find((name) => localStorage[name].includes('choices'));
    localStorage[key] = localStorage[key].replace(/("choices":{"difficulty":")expert/, '$1?');
    game = await reload(game);
    expect([game.difficulty, part(game, 'error')]).to.eql(['beginner', null]);
  });

  it('keeps the 50 newest games, every game in play, and every best', async () => {
    let now = 0;
    patch(Date, 'now', () => ++now);
    const gameAt = (index) =>
      Object.assign(document.createElement('game-2048'), {
        storageKey: `game ${index}`,
        size: index ? 4 : 8,
      });
    for (let index = 0; index < 55; index++) {
      const game = gameAt(index);
      playMoves(game, index ? 30 : 600);
      game.end();
    }
    expect([4, 5].map((index) => gameAt(index).status)).to.eql(['ready', 'over']);
    expect(['save', 'game', 'best'].map((kind) => keysOf(kind).length)).to.eql([50, 50, 2]);

    for (let index = 100; index < 155; index++) playMoves(gameAt(index), 3);
    expect([54, 100].map((index) => gameAt(index).status)).to.eql(['ready', 'playing']);
    expect(keysOf('save')).to.have.length(55);
  });

  it('tells pages apart by their query, but not by tracking parameters', async () => {
    visit('?p=1');
    let game = await mount('game-2048');
    start2048(game);
    visit('?utm_source=mail&p=1&fbclid=x');
    game = await reload(game);
    expect(game.status).to.equal('playing');
    visit('?p=2');
    expect((await reload(game)).status).to.equal('ready');
  });

  it('lets a daily game in progress keep its date, but not a finished one', async () => {
    let date = '2030-01-01';
    patch(Date.prototype, 'toISOString', () => `${date}T12:00:00.000Z`);
    let game = await mount('game-2048', 'seed="daily"');
    start2048(game);
    date = '2030-01-02';
    game = await reload(game);
    expect(verify(game.replay).options.seed).to.equal('2030-01-01');
    finish2048(game);
    game = await reload(game);
    expect([game.status, verify(game.replay).options.seed]).to.eql(['ready', '2030-01-02']);
  });

  describe('best', () => {
    it('is kept by variant, and two tabs never lower it', async () => {
      const [one, other] = [await mount('game-2048'), await mount('game-2048')];
      expect(other.best).to.equal(null);
      finish2048(one);
      start2048(other);
      expect(other.best.score).to.equal(one.score);
      expect((await mount('game-2048', 'size="5"')).best).to.equal(null);
    });

    for (const attributes of ['clock="manual"', 'position="2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"']) {
      it(`does not count a game with ${attributes}`, async () => {
        const game = await mount('game-2048', attributes);
        start2048(game);
        expect(game.best).to.equal(null);
      });
    }

    it('does not count a game with a hint, also after a reload', async () => {
      let game = await mount('game-2048');
      await game.hint();
      game.act((await game.hint()).action);
      game = await reload(game);
      const { best } = game;
      finish2048(game);
      expect([game.best, best]).to.eql([null, null]);
    });

    it('counts only a won game of mines', async () => {
      const game = await mount('mine-field', 'rows="9" cols="9" mines="1"');
      const lost = await mount('mine-field');
      GAMES[2].start(lost);
      GAMES[2].finish(lost);
      game.act({ type: 'reveal', row: game.state.start[0], col: game.state.start[1] });
      expect([lost.best, game.best]).to.eql([null, { score: 80, time: game.time }]);
    });

    it('replaces rubbish, but not what a newer release stored', async () => {
      const key = 'tile-arcade:best:game-2048:4';
      localStorage[key] = '{"version":1,"score":"many"}';
      start2048(await mount('game-2048'));
      expect(JSON.parse(localStorage[key]).score).to.be.above(0);
      localStorage[key] = '{"version":2}';
      const game = await mount('game-2048');
      finish2048(game);
      expect([localStorage[key], game.best.score]).to.eql(['{"version":2}', game.score]);
    });
  });
});
