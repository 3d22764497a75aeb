import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conflictingOption } from '../../src/arcade/game-race/conflict.ts';
import { linkTo } from '../../src/arcade/game-race/address.ts';
import { replayIn } from '../../src/arcade/replay-link.ts';
import { withoutTimes } from '../../src/arcade/game-race/challenge.ts';
import { outcomeOf } from '../../src/arcade/game-race/outcome.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { openReplay } from '../../src/engine/open-replay.ts';
import { rules as game2048 } from '../../src/games/game-2048/rules/index.ts';
import { rules as mines } from '../../src/games/mine-field/rules/index.ts';
import { playVariant } from '../engine/players.js';

test('a link keeps the query and an app’s route, and replaces any other hash', () => {
  for (const [hash, expected] of [
    ['', '#race=R'],
    ['#comments', '#race=R'],
    ['#race=old', '#race=R'],
    ['#/play', '#/play?race=R'],
    ['#/play?race=old', '#/play?race=R'],
    ['#/play?level=2', '#/play?level=2&race=R'],
    ['#/play?race=old&level=2', '#/play?level=2&race=R'],
    ['#!play', '#!play?race=R'],
  ]) {
    assert.equal(
      linkTo(`https://blog.example/?p=1${hash}`, 'R'),
      `https://blog.example/?p=1${expected}`,
    );
    assert.equal(replayIn(expected), 'R');
  }
  assert.deepEqual(['', '#embrace=1', '#race=a%2Eb%'].map(replayIn), [
    undefined,
    undefined,
    'a.b%',
  ]);
});

test('without its times, a game of 2048 is the same game in under half the text', () => {
  const game = playVariant('2048, 8 × 8');
  game.end();
  const { rules, recording } = openReplay(game.replay, () => game2048);
  const short = withoutTimes(rules, recording);
  assert.deepEqual(verify(short), { ...verify(game.replay), time: 0 });
  assert.ok(short.length < game.replay.length / 2);
});

test('the score decides, or against the clock the win and then the time', () => {
  const finish = (score, won, time) => ({ score, won, time });
  for (const [better, worse, byTime] of [
    [finish(9, false, 50), finish(8, true, 10), false],
    [finish(8, true, 50), finish(9, false, 10), true],
    [finish(8, true, 10), finish(9, true, 50), true],
    [finish(9, false, 50), finish(8, false, 10), true],
  ]) {
    assert.equal(outcomeOf(better, worse, byTime), 'won');
    assert.equal(outcomeOf(worse, better, byTime), 'lost');
    assert.equal(outcomeOf(better, better, byTime), 'tied');
  }
});

test('a rival must agree with what the page sets, and only with that', () => {
  const conflict = (given, options) =>
    conflictingOption(
      mines,
      given,
      verify(createGame(mines, { seed: 'a', ...options }).replay).options,
    );
  assert.equal(conflict({}, { difficulty: 'expert', timeLimit: 9 }), undefined);
  assert.equal(
    conflict({ timeLimit: '2m', fixedStart: '' }, { timeLimit: 120, fixedStart: true }),
    undefined,
  );
  assert.equal(conflict({ difficulty: 'Expert' }, { rows: 16, cols: 30, mines: 99 }), undefined);
  assert.equal(conflict({ difficulty: 'beginner' }, { mines: 1 }), 'mines');
  assert.equal(conflict({ timeLimit: '2m' }, {}), 'timeLimit');
  assert.equal(conflict({ seed: 'b' }, {}), 'seed');
  assert.equal(conflict({ seed: 'daily' }, { seed: '2020-01-01' }), 'seed');
});
