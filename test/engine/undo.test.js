import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { History } from '../../src/engine/history.ts';
import { createGame, verify } from '../../src/engine/index.ts';

const DIRECTIONS = ['left', 'down', 'right', 'up'];
const seen = ({ state, score, won }) => JSON.stringify([state, score, won]);

/** Runs that end just before, on and just after the history's checkpoints, and any others. */
const run = fc.oneof(
  fc.constantFrom(1, 255, 256, 257, 511, 512, 513, 767, 768, 769, 1025),
  fc.integer({ min: 1, max: 1100 }),
);

test('undo agrees with a list of every earlier state, however far back and forth it goes', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(run, run), { minLength: 2, maxLength: 4 }), (runs) => {
      const options = { seed: 'undo', size: 8, target: 512 };
      const game = createGame('game-2048', options);
      const past = [];
      let turn = 0;
      for (const [forward, back] of runs) {
        for (const goal = past.length + forward; past.length < goal;) {
          const move = { type: 'move', direction: DIRECTIONS[turn++ % 4] };
          const before = seen(game);
          if (game.act(move)) past.push({ before, move });
        }
        for (let step = 0; step < back && past.length; step++) {
          assert.equal(game.act({ type: 'undo' }), true);
          assert.equal(seen(game), past.pop().before);
        }
      }
      // The random state came back too, or the moves that stand would give another board.
      const straight = createGame('game-2048', options);
      for (const { move } of past) straight.act(move);
      assert.equal(seen(game), seen(straight));
      assert.equal(verify(game.replay).score, straight.score);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('the history plays fewer moves again than it is given actions, even astride a checkpoint', () => {
  let played = 0;
  const playAt = (depth) => ({
    depth,
    clone: () => playAt(depth),
    act() {
      played++;
      return (depth = ++this.depth);
    },
  });
  const history = new History();
  let depth = 0;
  let moves = 0;
  let undos = 0;
  const go = (forward, back) => {
    for (; forward--; moves++) history.play(playAt(depth++), {}, 0);
    for (; back--; undos++) assert.equal(history.undo().depth, --depth);
  };
  go(5000, 904);
  for (const swing of [1, 2, 257, 513, 800])
    for (let round = 0; round < 20; round++) go(swing, swing);
  for (let round = 0; round < 500; round++) go(1, 3);
  go(0, depth);
  assert.ok(played > moves && played - moves <= undos, `${played - moves} for ${undos} undos`);
  // A lone undo after a long run finds no recent state, and the moves before it pay for that.
  for (let round = 0; round < 20; round++) go(513, 1);
  const replayed = played - moves;
  assert.ok(replayed > 0 && replayed <= undos + moves / 2, `${replayed} for ${moves} and ${undos}`);
});

test('undo is not misled by an action object that the caller goes on to change', () => {
  const game = createGame('game-2048', { seed: 'reuse', size: 8 });
  const action = { type: 'move' };
  const past = [];
  for (let turn = 0; past.length < 800; turn++) {
    action.direction = DIRECTIONS[turn % 4];
    const before = seen(game);
    if (game.act(action)) past.push(before);
  }
  while (game.act({ type: 'undo' })) assert.equal(seen(game), past.pop());
  assert.equal(past.length, 0);
});
