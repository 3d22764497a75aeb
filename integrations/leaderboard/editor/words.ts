import type { Board, Entry } from './api.js';

export const dateAndTime = (moment: string): string =>
  new Date(moment).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const counted = (count: number, thing: string): string =>
  `${count.toLocaleString()} ${thing}${count === 1 ? '' : 's'}`;

function duration(ms: number): string {
  const seconds = ((ms % 60_000) / 1000).toFixed(3);
  return ms < 60_000 ? `${seconds} s` : `${Math.floor(ms / 60_000)} min ${seconds} s`;
}

export const resultOf = ({ score, time }: Entry, board?: Board): string =>
  board?.ranking === 'time' ? duration(time) : counted(score, 'point');

function contestOf({ opens, closes, now = '' }: Board): string {
  if (opens && now < opens) return `Opens on ${dateAndTime(opens)}.`;
  if (!closes) return '';
  return `${now < closes ? 'Closes' : 'Closed'} on ${dateAndTime(closes)}.`;
}

export const describeBoard = (board: Board): string =>
  [
    board.ranking === 'time' ? 'The shortest time wins.' : 'The highest score wins.',
    board.serverClock && 'The server measures the time.',
    board.guests === false && 'Only signed-in users are ranked.',
    contestOf(board),
  ]
    .filter(Boolean)
    .join(' ');
