import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, loadGame, verify } from '../../../src/engine/index.ts';
import { fixtures } from '../../fixtures/load.js';
import { classic, modern, play } from './play.js';

test('a half turn is recorded by rules 2, and does nothing in classic mode', () => {
  const game = modern({ pieces: 'T' });
  play(game, 'rotate-180 drop');
  const { rules, state } = verify(game.replay);
  assert.deepEqual([rules, ...state.grid.slice(-2)], [2, '...TTT....', '....T.....']);
  assert.equal(play(classic(), 'rotate-180'), false);
});

test('a game by rules 1 goes on by them, and is accepted wherever one by rules 2 is', () => {
  const recorded = fixtures.filter(({ replay }) => replay.includes('.tetris-board.1.'));
  assert.ok(recorded.length >= 4);
  for (const { replay, outcome } of recorded) {
    const { game, options } = verify(createGame('tetris-board', outcome.options).replay);
    assert.equal(verify(replay, { game, options }).score, outcome.score);
    assert.equal(verify(loadGame(replay).replay).rules, 1);
  }
});
