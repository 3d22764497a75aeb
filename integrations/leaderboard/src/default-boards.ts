import type { GivenBoards } from './settings.js';

/** The boards of a server that was given none. */
export const DEFAULT_BOARDS: GivenBoards = {
  'game-2048': { game: 'game-2048', options: { undo: false } },
  'tetris-board': { game: 'tetris-board', options: { mode: 'modern' } },
  'mine-field': { game: 'mine-field' },
  'white-tiles': { game: 'white-tiles' },
  'daily-mines': { game: 'mine-field', daily: true },
};
