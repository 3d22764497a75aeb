import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomFrom } from '../../../src/engine/random.ts';
import { rules } from '../../../src/games/tetris-board/rules/index.ts';
import { cellsOf, modern, play, textOf } from './play.js';

// A model of the Super Rotation System that shares nothing with the rules. It builds a position
// that forces each kick, and finds the moves that bring a piece there from its entry.
const STATES = '0R2L';
const BOXES = {
  I: ['....', '####', '....', '....'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
  S: ['.##', '##.', '...'],
  T: ['.#.', '###', '...'],
  Z: ['##.', '.##', '...'],
};
const SHIFTS = [
  ['JLSTZ', '0R 2R', '-1,0 -1,1 0,-2 -1,-2'],
  ['JLSTZ', 'R0 R2', '1,0 1,-1 0,2 1,2'],
  ['JLSTZ', '0L 2L', '1,0 1,1 0,-2 1,-2'],
  ['JLSTZ', 'L0 L2', '-1,0 -1,-1 0,2 -1,2'],
  ['I', '0R L2', '-2,0 1,0 -2,-1 1,2'],
  ['I', 'R0 2L', '2,0 -1,0 2,1 -1,-2'],
  ['I', 'R2 0L', '-1,0 2,0 -1,2 2,-1'],
  ['I', '2R L0', '1,0 -2,0 1,-2 -2,1'],
  ['JLSTZ', '02', '0,1 1,1 -1,1 1,0 -1,0'],
  ['JLSTZ', '20', '0,-1 -1,-1 1,-1 -1,0 1,0'],
  ['JLSTZ', 'RL', '1,0 1,2 1,1 0,2 0,1'],
  ['JLSTZ', 'LR', '-1,0 -1,2 -1,1 0,2 0,1'],
  ['I', '02', '0,1'],
  ['I', '20', '0,-1'],
  ['I', 'RL', '1,0'],
  ['I', 'LR', '-1,0'],
];
const TURNS = { rotate: 1, 'rotate-back': 3 };
const ALL_TURNS = { ...TURNS, 'rotate-180': 2 };

function cellsAt({ kind, state, row, col }) {
  let box = BOXES[kind];
  for (let turn = 0; turn < state; turn++) {
    box = box.map((_, index, lines) => lines.map((line) => line[index]).reverse());
  }
  return box.flatMap((line, down) =>
    [...line].flatMap((cell, right) => (cell === '#' ? [[row + down, col + right]] : [])),
  );
}

/** The places that a move tries, in order. */
function triesOf(piece, move) {
  if (move === 'down') return [{ ...piece, row: piece.row + 1 }];
  if (!ALL_TURNS[move]) return [{ ...piece, col: piece.col + (move === 'left' ? -1 : 1) }];
  const state = (piece.state + ALL_TURNS[move]) % 4;
  const name = STATES[piece.state] + STATES[state];
  const [, , shifts] = SHIFTS.find((row) => row[0].includes(piece.kind) && row[1].includes(name));
  return `0,0 ${shifts}`.split(' ').map((shift) => {
    const [x, y] = shift.split(',').map(Number);
    return { ...piece, state, row: piece.row - y, col: piece.col + x };
  });
}

const namesAt = (piece) => cellsAt(piece).map(String);

function routeTo(goal, blocks) {
  const fits = (piece) =>
    cellsAt(piece).every(
      ([row, col]) => col >= 0 && col < 10 && row < 12 && !blocks.includes(`${row},${col}`),
    );
  const routes = new Map([[JSON.stringify({ kind: goal.kind, state: 0, row: -1, col: 3 }), '']]);
  for (const [place, route] of routes) {
    if (place === JSON.stringify(goal)) return route;
    for (const move of ['down', 'left', 'right', ...Object.keys(TURNS)]) {
      const next = JSON.stringify(triesOf(JSON.parse(place), move).find(fits));
      if (next && !routes.has(next)) routes.set(next, `${route} ${move}`);
    }
  }
}

/** Every way to take one item from each list. */
function* choices([first, ...rest]) {
  if (!first) return yield [];
  for (const item of first) for (const others of choices(rest)) yield [item, ...others];
}

/** A game whose piece lies at `start`, with a block in each of the `taken` places. */
function gameWith(start, taken, free) {
  const kept = free.flatMap(namesAt);
  const candidates = taken.map((place) => namesAt(place).filter((cell) => !kept.includes(cell)));
  for (const blocks of choices(candidates)) {
    const route = routeTo(start, blocks);
    if (!route) continue;
    const position = Array.from({ length: 20 }, (_, row) =>
      Array.from({ length: 10 }, (_, col) => (blocks.includes(`${row},${col}`) ? '#' : '.')),
    );
    const game = modern({ pieces: start.kind, position: position.join('/') });
    play(game, route);
    assert.equal(cellsOf(game), textOf(cellsAt(start)));
    return game;
  }
}

/** Where these shifts have room, so has an earlier one: no position can call for them. */
const NEVER_USED = ['T 0R 3', 'T 0L 3', 'T 2R 2', 'T 2L 2'];

for (const kind in BOXES) {
  for (let state = 0; state < 4; state++) {
    for (const move in TURNS) {
      const start = { kind, state, row: 4, col: 3 };
      const tries = triesOf(start, move);
      const turn = `${kind} ${STATES[state]}${STATES[tries[0].state]}`;

      tries.forEach((target, kick) => {
        test(`${turn}, shift ${kick}`, () => {
          const earlier = tries.slice(0, kick);
          if (NEVER_USED.includes(`${turn} ${kick}`)) {
            const free = [start, target].flatMap(namesAt);
            assert.ok(earlier.some((place) => namesAt(place).every((cell) => free.includes(cell))));
            return;
          }
          const game = gameWith(start, earlier, [start, target]);
          assert.equal(play(game, move), true);
          assert.equal(cellsOf(game), textOf(cellsAt(target)));
        });
      });

      test(`${turn} does nothing when all five places are taken`, () => {
        const game = gameWith(start, tries, [start]);
        assert.equal(play(game, move), false);
        assert.equal(cellsOf(game), textOf(cellsAt(start)));
      });
    }
  }
}

/** A play with a piece put at `start`, in a well that is full but for the `free` places. */
function boxedIn(start, free) {
  const kept = [start, ...free].flatMap(namesAt);
  const position = Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 10 }, (_, col) =>
      !col || kept.includes(`${row},${col}`) ? '.' : '#',
    ).join(''),
  ).join('/');
  const options = { mode: 'modern', level: 1, position, pieces: start.kind };
  const blocks = rules.start(options, randomFrom('a'));
  blocks.act({ type: 'start' }, 0);
  const { kind, state: turn, row } = start;
  blocks.piece = { kind, turn, shape: blocks.mode.shapes[kind][turn], row, col: 0 };
  return blocks;
}

for (const kind in BOXES) {
  for (let state = 0; state < 4; state++) {
    test(`${kind} ${STATES[state]}: a half turn takes the first of its places that is free`, () => {
      const start = { kind, state, row: 4, col: 3 };
      const tries = triesOf(start, 'rotate-180');
      for (const free of choices(tries.map((place) => [[], [place]]))) {
        const room = [start, ...free.flat()].flatMap(namesAt);
        const target = tries.find((place) => namesAt(place).every((cell) => room.includes(cell)));
        const blocks = boxedIn(start, free.flat());
        assert.equal(blocks.act({ type: 'rotate-180' }, 0), !!target);
        assert.equal(textOf(blocks.snapshot().piece.cells), textOf(cellsAt(target ?? start)));
      }
    });
  }
}

test('a half turn makes a T-spin by its corners alone, whichever shift it took', () => {
  const start = { kind: 'T', state: 1, row: 4, col: 3 };
  const target = triesOf(start, 'rotate-180')[4];
  const spinOf = (free) => {
    const blocks = boxedIn(start, free);
    blocks.act({ type: 'rotate-180' }, 0);
    assert.equal(textOf(blocks.snapshot().piece.cells), textOf(cellsAt(target)));
    blocks.act({ type: 'drop' }, 0);
    return blocks.landing.award.spin;
  };
  assert.equal(spinOf([target]), 'spin');
  // This frees a corner beside the T's point.
  assert.equal(spinOf([target, { kind: 'I', state: 0, row: 1, col: 0 }]), 'mini');
});

test('O never moves', () => {
  const game = modern({ pieces: 'O' });
  play(game, 'start');
  assert.equal(play(game, 'rotate'), false);
  assert.equal(play(game, 'rotate-back'), false);
  assert.equal(play(game, 'rotate-180'), false);
  assert.equal(cellsOf(game), '-1,4 -1,5 0,4 0,5');
});

test('the walls and the floor kick as blocks do', () => {
  const game = modern({ pieces: 'I' });
  play(game, 'rotate right*5 rotate');
  assert.equal(cellsOf(game), '1,6 1,7 1,8 1,9');
  play(game, 'rotate left*9 rotate down*20');
  assert.equal(cellsOf(game), '19,0 19,1 19,2 19,3');
  play(game, 'rotate');
  assert.equal(cellsOf(game), '16,3 17,3 18,3 19,3');
});
