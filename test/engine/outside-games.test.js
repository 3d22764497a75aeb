import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, loadGame, verify, wholeNumber } from '../../src/engine/index.ts';
import { counterRules } from './counter.js';

const ROLL = { type: 'roll' };
const UNDO = { type: 'undo' };
const first = counterRules();

function rolled(rules, options) {
  const game = createGame(rules, { seed: 'abc', ...options });
  for (const ms of [100, 200, 300]) {
    game.act(ROLL);
    game.advance(ms);
  }
  return game;
}

const old = rolled(first);

test('outside rules get a seed and the limits without declaring them', () => {
  const { replay, ending, moves } = rolled(first, { sides: 1, moveLimit: 2 });
  assert.deepEqual([ending, moves], ['moves', 2]);
  const options = { seed: 'abc', sides: 1, timeLimit: null, moveLimit: 2, scoreGoal: null };
  for (const game of ['dice-counter', first]) {
    const verdict = verify(replay, { game, options }, { games: [first] });
    assert.deepEqual(verdict, { ...verdict, ok: true, game: 'dice-counter', score: 2, options });
  }
  assert.throws(
    () => createGame(first, { position: '1' }),
    /options of dice-counter are seed, sides/,
  );
});

test('outside rules are known only where they are passed, and beside the built-in games', () => {
  assert.match(verify(old.replay).reason, /"dice-counter", is not known/);
  assert.throws(() => loadGame(old.replay), { code: 'malformed' });
  assert.equal(loadGame(old.replay, { games: [first] }).score, old.score);
  assert.equal(verify(createGame('mine-field').replay, undefined, { games: [first] }).ok, true);
  assert.equal(verify(old.replay, { game: 'mine-field' }, { games: [first] }).code, 'mismatch');
});

test('any name of a custom element fits in a replay that is safe in a URL', () => {
  for (const game of ['my.site-game', 'a-b_c', 'math-Α', 'game-😍', 'x-~002e', 'x-']) {
    const rules = counterRules({ game });
    const { replay } = rolled(rules);
    assert.equal(encodeURIComponent(replay), replay);
    assert.equal(verify(replay, { game }, { games: [rules] }).game, game);
  }
});

test('after a raised version, a replay plays and goes on by the rules that made it', () => {
  const second = counterRules({ version: 2, previous: first }, 10);
  const third = counterRules({ version: 3, previous: second }, 100);
  const games = [third];
  const verdicts = [first, second, third].map((rules) =>
    verify(rolled(rules).replay, {}, { games }),
  );
  assert.deepEqual(
    verdicts.map(({ rules, score }) => [rules, score - old.score]),
    [
      [1, 0],
      [2, 27],
      [3, 297],
    ],
  );
  const loaded = loadGame(old.replay, { games });
  const original = rolled(first);
  for (const game of [loaded, original]) game.act(ROLL);
  assert.deepEqual([loaded.replay, loaded.score], [original.replay, original.score]);
});

test('a version that is newer, or was not kept, is refused with the reason', () => {
  const second = counterRules({ version: 2 });
  assert.equal(verify(rolled(second).replay, {}, { games: [first] }).code, 'newer-version');
  assert.match(verify(old.replay, {}, { games: [second] }).reason, /version "1" .* no longer kept/);
});

test('an added action leaves old replays as they were', () => {
  const actions = () => [...first.actions(), { type: 'double' }];
  const games = [counterRules({ version: 2, previous: first, actions })];
  assert.deepEqual(verify(old.replay, {}, { games }), verify(old.replay, {}, { games: [first] }));
  const game = rolled(games[0]);
  game.act({ type: 'double' });
  assert.equal(verify(game.replay, {}, { games }).score, 2 * old.score);
});

test('an added option is at its default in old replays, and newer-version to an old release', () => {
  const options = { ...first.options, bonus: wholeNumber(0, 9, 0) };
  for (const versions of [{}, { version: 2, previous: first }]) {
    const games = [counterRules({ options, ...versions })];
    assert.equal(verify(old.replay, { options: { bonus: 0 } }, { games }).score, old.score);
    assert.equal(verify(old.replay, { options: { bonus: 1 } }, { games }).code, 'mismatch');
    const { replay } = rolled(games[0], { bonus: 1 });
    assert.equal(verify(replay, { options: { bonus: 1 } }, { games }).score, old.score + 3);
    assert.equal(verify(replay, undefined, { games: [first] }).code, 'newer-version');
  }
});

test('declared undo takes back actions, with the times at which they were played', () => {
  const rules = counterRules({ undo: () => true });
  const game = rolled(rules);
  const scores = [];
  for (let turn = 0; turn < 600; turn++) {
    scores.push(game.score);
    game.act(turn % 2 ? ROLL : { type: 'wait' });
    game.advance(7);
  }
  while (scores.length) {
    game.act(UNDO);
    assert.equal(game.score, scores.pop());
  }
  assert.equal(verify(game.replay, {}, { games: [rules] }).moves, 3);
  assert.throws(() => old.act(UNDO), /takes roll, wait/);
});

test('undo is refused, with the reason, for a game with ticks or without clone', () => {
  const withPlay = (members) =>
    counterRules({
      undo: () => true,
      start: (...given) => Object.assign(first.start(...given), members),
    });
  assert.throws(() => createGame(withPlay({ tick() {} })), /can't have undo: it has ticks/);
  assert.throws(() => createGame(withPlay({ clone: undefined })), /can't have undo: .*clone/);
});

test('the clock can start before the first action, and a replay keeps that time', () => {
  const rules = counterRules({ undo: () => true });
  const games = [rules];
  const game = createGame(rules, { seed: 'abc', timeLimit: 5 });
  assert.deepEqual([game.startClock(), game.startClock()], [true, false]);
  game.advance(700);
  assert.deepEqual([game.status, game.moves, game.act(UNDO)], ['playing', 0, false]);
  assert.equal(loadGame(game.replay, { games }).time, 700);
  game.act(ROLL);
  game.advance(9000);
  const { time, ending, moves, hinted } = verify(game.replay, undefined, { games });
  assert.deepEqual([time, ending, moves, hinted], [5000, 'time', 1, false]);
  assert.equal(createGame('tetris-board').startClock(), false);
});
