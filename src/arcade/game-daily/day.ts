import { nothing } from 'lit';
import type { Wording } from '../../element/types/words.js';
import { CHECK, CLOSE, icon } from '../../element/view/icons.js';
import type { PlayedDay } from './history.js';

const STAR = 'm12 4 2.4 5.3 5.6.6-4.2 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L4 9.9l5.6-.6z';

export const MARKS = { won: STAR, done: CHECK, lost: CLOSE };

const SAID = { won: 'daily-day-won', done: 'daily-day-played', lost: 'daily-day-lost' };

/** Only a game that is ranked by time can be lost. */
export const outcomeOf = ({ won }: { won: boolean }, byTime: boolean): keyof typeof MARKS =>
  won ? 'won' : byTime ? 'lost' : 'done';

/** How a day shows in the week and in the calendar. `date` is that day in words. */
export function lookOf(
  day: PlayedDay | undefined,
  date: string,
  { byTime, wording: { text } }: { byTime: boolean; wording: Wording },
): { parts: string[]; mark: unknown; said: string } {
  if (!day) return { parts: ['day'], mark: nothing, said: text('daily-day-missed', { date }) };
  const outcome = outcomeOf(day, byTime);
  const said = text(SAID[outcome], { date });
  return {
    parts: ['day', outcome, ...(day.late ? ['late'] : [])],
    mark: icon(MARKS[outcome]),
    said: day.late ? `${said} · ${text('daily-late')}` : said,
  };
}
