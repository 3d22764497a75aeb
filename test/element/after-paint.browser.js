import { expect, waitUntil } from '@open-wc/testing';
import { mount, part, parts } from '../support/games.js';
import { playMoves } from '../support/moves.js';

const saved = () =>
  Object.keys(localStorage)
    .filter((key) => /^tile-arcade:(game|best):/.test(key))
    .sort()
    .map((key) => localStorage[key]);
const spoken = (game) => game.shadowRoot.querySelector('[role=status]').textContent;

/** Plays on until a key merges tiles. The key is synthetic, so that no frame can come between. */
async function mergeByKey() {
  const game = await mount('game-2048');
  playMoves(game, 20);
  for (const code of ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'].flatMap((key) => [
    key,
    key,
  ])) {
    await game.updateComplete;
    const before = { saved: saved(), spoken: spoken(game), score: game.score };
    part(game, 'board').dispatchEvent(
      new KeyboardEvent('keydown', { code, key: code, bubbles: true, composed: true }),
    );
    if (game.score > before.score) return { game, before };
  }
  throw new Error('No key merged anything.');
}

const savedBest = () => JSON.parse(saved()[0]).score;

describe('a move by the player', () => {
  it('shows its score and the new best before it is saved and announced', async () => {
    const { game, before } = await mergeByKey();
    await null;
    const figures = ['score', 'best'].map(
      (name) => +part(game, name).querySelector('b').textContent,
    );
    expect(figures).to.eql([game.score, game.score]);
    expect([saved(), spoken(game)]).to.eql([before.saved, before.spoken]);
    await waitUntil(() => spoken(game) !== before.spoken);
    expect(savedBest()).to.equal(game.score);
  });

  const EXITS = {
    'the page goes away': () => dispatchEvent(new Event('pagehide')),
    'the page is hidden': () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    },
    'the game is removed': (game) => game.remove(),
    'the page reads the best': (game) => game.best,
    'the page asks for updateComplete': (game) => void game.updateComplete,
  };
  for (const [when, leave] of Object.entries(EXITS)) {
    it(`is saved at once when ${when}`, async () => {
      const { game, before } = await mergeByKey();
      leave(game);
      expect(savedBest()).to.equal(game.score);
      expect(saved()[1]).not.to.equal(before.saved[1]);
    });
  }

  it('keeps its best through a restart in the same moment', async () => {
    const { game } = await mergeByKey();
    const { score } = game;
    game.restart();
    expect(savedBest()).to.equal(score);
  });
});

describe('a real-time game', () => {
  it('draws the well at once, and the figures and the preview by themselves soon after', async () => {
    const game = await mount('tetris-board', 'clock="auto" pieces="O T I"');
    game.act({ type: 'start' });
    await game.updateComplete;
    const look = () => [
      parts(game, 'active')[0].part.contains('tile-t'),
      part(game, 'score').querySelector('b').textContent === `${game.score}`,
      part(game, 'next').getAttribute('aria-label'),
    ];
    game.act({ type: 'drop' });
    await null;
    expect(look()).to.eql([true, false, 'Next, T']);
    await waitUntil(() => `${look()}` === `${[true, true, 'Next, I']}`);
  });
});
