import { formatTime } from '../element/view/pieces.js';
import type { Wording } from '../element/types/words.js';

export interface Finish {
  score: number;
  won: boolean;
  time: number;
}

/** What a finished game is told by: the time of a win against the clock, and otherwise the score. */
export const figureOf = (
  { score, won, time }: Finish,
  byTime: boolean,
  wording: Wording,
): { name: 'time' | 'score'; value: string } =>
  byTime && won
    ? { name: 'time', value: formatTime(time, true) }
    : { name: 'score', value: wording.figure(score) };
