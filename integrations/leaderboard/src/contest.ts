import { DateTime } from 'luxon';
import { Refusal } from './refusal.js';

/** Scores are taken from `opens` until just before `closes`. A date that is not set is infinite. */
export interface Contest {
  opens: number;
  closes: number;
}

const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)(?:[\sT]+(\d\d?:\d\d\S*))?$/i;

/** A date alone means the whole day, so it opens at its start and closes at its end. */
function readMoment(key: keyof Contest, text: string, zone: string): number {
  const [, date, time] = DATE_AND_TIME.exec(text.trim()) ?? [];
  const clock = time?.replace(/^\d:/, '0$&').toUpperCase() ?? '00:00';
  const moment = DateTime.fromISO(`${date}T${clock}`, { zone });
  if (!moment.isValid) {
    const examples = 'a date such as 2027-03-31, or a time such as 2027-03-31 18:00';
    throw new Error(`${key}="${text}" can't be used: it takes ${examples}.`);
  }
  return (key === 'closes' && !time ? moment.plus({ days: 1 }).startOf('day') : moment).toMillis();
}

export function readContest(given: { opens?: string; closes?: string }, zone: string): Contest {
  const opens = given.opens === undefined ? -Infinity : readMoment('opens', given.opens, zone);
  const closes = given.closes === undefined ? Infinity : readMoment('closes', given.closes, zone);
  if (closes <= opens) throw new Error('closes must be later than opens.');
  return { opens, closes };
}

export const isoTime = (moment: number): string | undefined =>
  Number.isFinite(moment) ? new Date(moment).toISOString() : undefined;

export function checkOpen({ opens, closes }: Contest, now: number): void {
  if (now < opens) throw new Refusal(403, 'not-open', `This contest opens at ${isoTime(opens)}.`);
  if (now >= closes) throw new Refusal(403, 'closed', `This contest closed at ${isoTime(closes)}.`);
}
