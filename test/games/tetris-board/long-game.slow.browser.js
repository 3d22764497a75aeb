import { expect } from '@open-wc/testing';
import { verify } from '../../../src/engine/index.ts';
import { press } from '../../support/input.js';
import { part, started } from './board.js';
import { movesForPiece } from './bot.js';

describe('<tetris-board> in a long game by keys', () => {
  const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', rotate: 'ArrowUp', drop: 'Space' };
  for (const mode of ['classic', 'modern']) {
    it(`a bot plays 200 pieces of ${mode}, and verify agrees with the score shown`, async () => {
      const game = await started(`mode="${mode}"`);
      for (let piece = 0; piece < 200; piece++) {
        game.advance(100);
        const keys = [];
        for (const move of movesForPiece(game)) {
          if (move === 'rotate') await press(KEYS.rotate);
          else keys.push(KEYS[move]);
        }
        await press(...keys);
      }
      await game.updateComplete;
      const { grid, lines } = game.state;
      expect(game.status).to.equal('playing');
      expect(grid.join('').replaceAll('.', '').length + 10 * lines).to.equal(800);
      const shown = +part(game, 'score').querySelector('b').textContent.replaceAll(',', '');
      expect(verify(game.replay)).to.include({ ok: true, score: shown, time: 20_000 });
    }).timeout(180_000);
  }
});
