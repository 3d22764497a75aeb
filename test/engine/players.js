import { createGame } from '../../src/engine/index.ts';
import { movesForPiece } from '../games/tetris-board/bot.js';

const DIRECTIONS = ['left', 'down', 'right', 'up'];

/** Each yields the actions of one turn, from what a player can see. */
const PLAYERS = {
  *'game-2048'(game, turn) {
    if (turn === 20) yield game.hint().action;
    yield turn % 17 === 16 ? { type: 'undo' } : { type: 'move', direction: DIRECTIONS[turn % 4] };
  },

  *'tetris-board'(game, turn) {
    // Classic play ignores these three.
    if (turn % 9 === 4) yield* [{ type: 'rotate-back' }, { type: 'hold' }];
    if (turn % 9 === 7) yield { type: 'rotate-180' };
    yield { type: 'down' };
    for (const type of movesForPiece(game)) yield { type };
  },

  *'mine-field'(game, turn) {
    const { action } = game.hint();
    const flag = { ...action, type: 'flag' };
    if (turn % 5 === 4) yield* [flag, flag];
    if (turn === 3) yield* flagAndChord(game.state.grid);
    yield action;
  },

  *'white-tiles'(game) {
    const isUnplayed = (name) => name === 'start' || name === 'black';
    const next = game.state.rows.find(({ tiles }) => tiles.some(isUnplayed));
    if (!next) return yield { type: 'release', col: 0 };
    yield { type: 'press', row: next.row, col: next.tiles.findIndex(isUnplayed) };
  },
};

/** Flags the mine of a 1 that has a single covered neighbour, and chords the numbers around it. */
function* flagAndChord(grid) {
  const cells = grid.flatMap((symbols, row) => [...symbols].map((_, col) => ({ row, col })));
  const around = ({ row, col }) =>
    cells.filter((cell) => Math.max(Math.abs(cell.row - row), Math.abs(cell.col - col)) === 1);
  const covered = (cell) => around(cell).filter(({ row, col }) => grid[row][col] === '#');
  const one = cells.find((cell) => grid[cell.row][cell.col] === '1' && covered(cell).length === 1);
  if (!one) return;
  const [mine] = covered(one);
  yield { type: 'flag', ...mine };
  for (const cell of around(mine)) yield { type: 'chord', ...cell };
}

/** Every game and mode: `[game, options, turns]`. */
export const VARIANTS = {
  2048: ['game-2048', {}, 400],
  '2048, 3 × 3 without undo': ['game-2048', { size: 3, target: 32, undo: false }, 200],
  '2048, 8 × 8': ['game-2048', { size: 8 }, 300],
  '2048 from a position': ['game-2048', { position: '1024 1024 0/0 0 0/0 0 4' }, 15],
  'falling blocks, classic': ['tetris-board', {}, 40],
  'falling blocks, classic at a steady level 9': ['tetris-board', { level: 9, speedUp: false }, 30],
  'falling blocks, modern': ['tetris-board', { mode: 'modern' }, 40],
  'falling blocks from a position': [
    'tetris-board',
    { mode: 'modern', level: 3, position: '#########./#########.', pieces: 'I T O' },
    8,
  ],
  'white tiles, arcade': ['white-tiles', {}, 150],
  'white tiles, steady with holds': ['white-tiles', { holds: true, speedUp: false }, 150],
  'white tiles, sprint': ['white-tiles', { mode: 'sprint' }, 50],
  'white tiles, zen': ['white-tiles', { mode: 'zen' }, 200],
  'white tiles from a chart': ['white-tiles', { position: '#.../.#../.|.#/#|../..#.' }, 20],
  'white tiles, a song': ['white-tiles', { song: 'minuet' }, 200],
  'mines, beginner': ['mine-field', {}, 100],
  'mines, intermediate with guessing': [
    'mine-field',
    { difficulty: 'intermediate', noGuess: false },
    250,
  ],
  'mines, expert': ['mine-field', { difficulty: 'expert' }, 60],
  'mines, level 5': ['mine-field', { level: 5 }, 20],
  'mines from a position': ['mine-field', { position: '*..*/..../oo../oo.*' }, 20],
};

/**
 * Plays a variant at an uneven pace, and then lets a minute pass, which ends a real-time game.
 * `wait` may let the time pass in another way, and is told the action. `more` adds options.
 */
export function playVariant(name, wait = (game, ms) => game.advance(ms), more = {}) {
  const [tag, options, turns] = VARIANTS[name];
  const game = createGame(tag, { seed: name, ...options, ...more });
  let steps = 0;
  for (let turn = 0; turn < turns && game.status !== 'over'; turn++) {
    for (const action of PLAYERS[tag](game, turn)) {
      game.act(action);
      wait(game, (++steps * 97) % (tag === 'tetris-board' ? 120 : 400), action);
      if (game.status === 'over') break;
    }
  }
  wait(game, 60_000);
  return game;
}
