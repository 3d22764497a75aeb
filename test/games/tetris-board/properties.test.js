import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verify } from '../../../src/engine/index.ts';
import { movesForPiece } from './bot.js';
import { classic, play } from './play.js';

const options = fc.record({
  seed: fc.nat(),
  mode: fc.constantFrom('classic', 'modern'),
  level: fc.integer({ min: 1, max: 20 }),
  speedUp: fc.boolean(),
  position: fc
    .array(fc.constantFrom('###....###', '####..####', '#########.', '#..#..#..#'), {
      minLength: 1,
    })
    .map((rows) => rows.slice(0, 12).join('/')),
});
const steps = fc.array(
  fc.tuple(
    fc.constantFrom(
      'start',
      'left',
      'right',
      'rotate',
      'rotate-back',
      'down',
      'drop',
      'hold',
      'rotate-180',
    ),
    fc.nat(700),
  ),
  { maxLength: 120, size: 'max' },
);

const check = (property) => fc.assert(fc.property(options, steps, property), { seed: 7 });
const blocksIn = ({ grid }) => grid.join('').replaceAll('.', '').length;

test('a piece has four free cells, no full row stays, and the score never falls', () => {
  check((given, moves) => {
    const game = classic(given);
    for (const [move, wait] of moves) {
      const before = game.score;
      play(game, move);
      game.advance(wait);
      const { grid, piece } = game.state;
      assert.ok(game.score >= before);
      assert.ok(grid.every((row) => row.length === 10 && row.includes('.')));
      assert.equal(piece === null, game.status === 'over');
      if (!piece) return;
      assert.equal(new Set(piece.cells.map(String)).size, 4);
      for (const [row, col] of piece.cells) {
        assert.equal((row < 0 ? '..........' : grid[row])[col], '.');
      }
    }
  });
});

test('refused actions and the way time is split leave no trace', () => {
  check((given, moves) => {
    const [whole, split] = [classic(given), classic(given)];
    for (const [move, wait] of moves) {
      if (play(whole, move)) play(split, move);
      whole.advance(wait);
      split.advance(Math.floor(wait / 3));
      split.advance(wait - Math.floor(wait / 3));
      assert.deepEqual(split.state, whole.state);
    }
    assert.equal(split.replay, whole.replay);
  });
});

test('verify agrees with play', () => {
  check((given, moves) => {
    const game = classic(given);
    for (const [move, wait] of moves) {
      play(game, move);
      game.advance(wait);
    }
    const { ok, score, status, time } = verify(game.replay);
    assert.deepEqual([ok, score, status, time], [true, game.score, game.status, game.time]);
  });
});

test('a game that is left alone ends', () => {
  check((given) => {
    const game = classic(given);
    play(game, 'start');
    game.advance(Number.MAX_SAFE_INTEGER);
    assert.equal(game.status, 'over');
  });
});

for (const mode of ['classic', 'modern']) {
  test(`${mode}: over 200 pieces, every block is in the well or in a cleared row`, () => {
    const game = classic({ mode });
    for (let pieces = 1; pieces <= 200; pieces++) {
      for (const move of movesForPiece(game)) play(game, move);
      assert.equal(blocksIn(game.state) + 10 * game.state.lines, 4 * pieces);
    }
    assert.equal(verify(game.replay).score, game.score);
  });
}
