import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ReplayTimeline } from '../../src/element/view/replay-timeline.ts';
import { createGame } from '../../src/engine/index.ts';
import { openReplay } from '../../src/engine/open-replay.ts';
import { below, randomFrom } from '../../src/engine/random.ts';
import { rules as rules2048 } from '../../src/games/game-2048/rules/index.ts';
import { rules as mineRules } from '../../src/games/mine-field/rules/index.ts';

const random = randomFrom('seeking');
const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Runs of undo reach back over the history's own checkpoints. */
function withUndo() {
  const game = createGame('game-2048', { size: 8, seed: 'a', timeLimit: 600 });
  for (let run = 0; run < 6; run++) {
    for (let move = 0; move < 400; move++) {
      game.act({ type: 'move', direction: DIRECTIONS[below(random, 4)] });
      game.advance(below(random, 50));
    }
    for (let left = below(random, 400); left > 0; left--) game.act({ type: 'undo' });
  }
  game.end();
  return game;
}

function hinted(options) {
  const game = createGame('mine-field', { seed: 'a', ...options });
  while (game.status !== 'over') {
    game.act(game.hint().action);
    game.advance(below(random, 3000));
  }
  return game;
}

const factsOf = ({ session }) =>
  ['state', 'score', 'time', 'moves', 'status', 'won', 'ending', 'hinted', 'undone', 'log'].map(
    (name) => session[name],
  );

for (const [name, rules, play] of [
  ['2048 with undo', rules2048, withUndo],
  ['mines', mineRules, () => hinted({ difficulty: 'intermediate' })],
  ['a position of mines', mineRules, () => hinted({ position: '*.*../ooooo/.*...' })],
]) {
  test(`a seek in ${name} gives what playing up to there gives`, (t) => {
    const { recording } = openReplay(play().replay, () => rules);
    // A clock that stands still sets no checkpoint, and one that runs sets one every few moves.
    let now = 0;
    const clock = t.mock.method(performance, 'now', () => now);
    const straight = new ReplayTimeline(rules, recording);
    clock.mock.mockImplementation(() => (now += 0.3));
    const tape = new ReplayTimeline(rules, recording);
    clock.mock.restore();

    const moments = [...Array(41).keys()].map((step) => {
      straight.playTo((straight.length * step) / 40);
      return [straight.position, structuredClone(factsOf(straight))];
    });
    for (const [position, facts] of [...moments.toReversed(), ...moments]) {
      tape.seek(position);
      assert.deepEqual(factsOf(tape), facts);
      // Playing on must leave the checkpoints as they were.
      tape.playTo(tape.length);
      assert.deepEqual(factsOf(tape), moments.at(-1)[1]);
    }
  });
}
