import type { Phrase, SessionView, Summary } from '../../kit.js';
import type { Blocks } from './rules/blocks.js';
import type { TetrisBoardOptions } from './rules/options.js';

/** Pieces a second, to two decimal places. The first second is too short to tell. */
export const paceOf = ({
  moves,
  time,
}: SessionView<TetrisBoardOptions, Blocks>): number | undefined =>
  time < 1000 ? undefined : Math.round((moves * 100_000) / time) / 100;

export function summaryOf(session: SessionView<TetrisBoardOptions, Blocks>): Summary {
  const { play, options, ending } = session;
  const lines: Phrase = ['line-count', { count: play.lines }];
  const rate = paceOf(session);
  const pace: Phrase[] = rate === undefined ? [] : [['pace', { rate }]];
  if (options.lineGoal && play.lines >= options.lineGoal) return { cause: lines, figures: pace };
  return { cause: ending === 'lost' && ['topped-out'], figures: [lines, ...pace] };
}
