import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rules } from 'sudoku-puzzle/rules';
import { createGame } from 'tile-arcade/engine';
import { checkRules } from 'tile-arcade/testing';

const CELLS = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SEEDS = [...Array(25).keys()];

// These share no code with the game's own solver.
const UNIT_OF = {
  row: (cell) => Math.floor(cell / 9),
  column: (cell) => cell % 9,
  box: (cell) => `${Math.floor(cell / 27)}${Math.floor((cell % 9) / 3)}`,
};
const unitAround = (kind, cell) =>
  CELLS.filter((other) => UNIT_OF[kind](other) === UNIT_OF[kind](cell));
const SEEN = CELLS.map((cell) => Object.keys(UNIT_OF).flatMap((kind) => unitAround(kind, cell)));
const fitting = (grid, cell) =>
  grid[cell] ? [] : DIGITS.filter((digit) => SEEN[cell].every((other) => grid[other] !== digit));

/** Tries everything. */
function solutionsOf(grid) {
  const open = CELLS.filter((cell) => !grid[cell]).map((cell) => [cell, fitting(grid, cell)]);
  if (!open.length) return [grid];
  const [cell, digits] = open.reduce((one, other) =>
    other[1].length < one[1].length ? other : one,
  );
  return digits.flatMap((digit) => solutionsOf(grid.with(cell, digit)));
}

/** Checks the sentence of a hint that needs no pattern against the grid. */
function assertTrue({ action: { cell, digit }, reason }, grid) {
  const [, kind] = /^\d fits nowhere else in this (\w+)/.exec(reason) ?? [];
  if (!kind) return assert.deepEqual(fitting(grid, cell), [digit], reason);
  const places = unitAround(kind, cell).filter((other) => fitting(grid, other).includes(digit));
  assert.deepEqual(places, [cell], reason);
}

const gradeOf = (reason) =>
  reason.includes('marked') ? 2 : reason.endsWith('in this box.') ? 0 : 1;

test('the rules are sound', () => {
  assert.ok(checkRules(rules, {}, { games: 8, actions: 100 }).won > 0);
});

for (const [grade, difficulty] of ['easy', 'medium', 'hard'].entries()) {
  test(`${difficulty}: one solution, which true hints of that grade reach without a guess`, () => {
    for (const seed of SEEDS) {
      const game = createGame(rules, { seed, difficulty });
      const solutions = solutionsOf(game.state.clues);
      const grades = [];
      for (let hint = game.hint(); hint; hint = game.hint()) {
        grades.push(gradeOf(hint.reason));
        if (grades.at(-1) < 2) assertTrue(hint, game.state.digits);
        assert.ok(game.act(hint.action));
      }
      assert.deepEqual([solutions, Math.max(...grades)], [[game.state.digits], grade], `${seed}`);
      assert.equal(game.ending, 'goal');
    }
  });
}

test('there is a hint in whatever order the player has filled a hard puzzle', () => {
  for (const seed of SEEDS) {
    const game = createGame(rules, { seed, difficulty: 'hard' });
    const [solution] = solutionsOf(game.state.clues);
    for (const cell of CELLS.map((index) => (index * 31 + seed) % 81)) {
      if (game.won) break;
      const { action } = game.hint();
      assert.equal(action.digit, solution[action.cell]);
      game.act({ type: 'write', cell, digit: solution[cell] });
    }
  }
});

test('a hint first takes a wrong digit away, and says why', () => {
  const game = createGame(rules, { seed: 'abc' });
  const { clues } = game.state;
  const [solution] = solutionsOf(clues);
  const cell = CELLS.find((cell) => fitting(clues, cell).length > 1);
  const erase = { type: 'write', cell, digit: 0 };
  game.act({ ...erase, digit: fitting(clues, cell).find((digit) => digit !== solution[cell]) });
  assert.deepEqual([game.state.clashes, game.hint().action], [[], erase]);
  assert.match(game.hint().reason, /can’t be finished/);
  game.act({ ...erase, digit: SEEN[cell].map((other) => clues[other]).find(Boolean) });
  assert.ok(game.state.clashes.includes(cell));
  assert.match(game.hint().reason, /clashes/);
});

test('a digit clears itself from the notes that see it, and undo brings them back', () => {
  const game = createGame(rules, { seed: 'abc' });
  const { clues } = game.state;
  const cell = clues.indexOf(0);
  const peer = SEEN[cell].find((other) => other !== cell && !clues[other]);
  for (const digit of [7, 2]) game.act({ type: 'note', cell: peer, digit });
  game.act({ type: 'write', cell, digit: 7 });
  assert.deepEqual(game.state.notes[peer], [2]);
  game.act({ type: 'undo' });
  assert.deepEqual([game.state.notes[peer], game.moves], [[2, 7], 0]);
  game.act({ type: 'write', cell: peer, digit: 0 });
  assert.deepEqual(game.state.notes[peer], []);
  assert.equal(game.act({ type: 'write', cell: clues.findIndex(Boolean), digit: 0 }), false);
});

test('a seed gives the puzzle that it always gave, as saves and replays need', () => {
  const cluesOf = (difficulty) =>
    createGame(rules, { seed: 'abc', difficulty }).state.clues.join('');
  assert.deepEqual(['easy', 'medium', 'hard'].map(cluesOf), [
    '179300450006000273005067000537009000600582007000700145000610900451000700063004521',
    '090582000000093080020600050910000200006305900002000068030009010040810000000734090',
    '320000760007004001900000080009520000000003205400090010070300000200000009106080007',
  ]);
});
