import { dateOf, dayOf } from '../../engine/calendar.js';

/** Regions whose week does not start on Monday, by CLDR. Not every browser has `Intl`'s week data. */
const ON_SATURDAY = /AF|BH|DJ|DZ|EG|IQ|IR|JO|KW|LY|OM|QA|SD|SY/;
const ON_SUNDAY =
  /AG|AS|BD|BR|BS|BT|BW|BZ|CA|CO|DM|DO|ET|GT|GU|HK|HN|ID|IL|IN|JM|JP|KE|KH|KR|LA|MH|MM|MO|MT|MX|MZ|NI|NP|PA|PE|PH|PK|PR|PT|PY|SA|SG|SV|TH|TT|TW|US|VE|VI|WS|YE|ZA|ZW/;

/** 0 is Sunday. */
function weekStartIn(locale: string): number {
  const { region = '' } = new Intl.Locale(locale).maximize();
  return ON_SUNDAY.test(region) ? 0 : ON_SATURDAY.test(region) ? 6 : 1;
}

export const addDays = (date: string, days: number): string => dateOf(dayOf(date) + days);

/** A month is `YYYY-MM`. */
export const monthOf = (date: string): string => date.slice(0, 7);

/** The same day of another month, or the last one of a month that is shorter. */
export function addMonths(date: string, months: number): string {
  const last = new Date(`${monthOf(date)}-01`);
  last.setUTCMonth(last.getUTCMonth() + months + 1, 0);
  last.setUTCDate(Math.min(last.getUTCDate(), new Date(date).getUTCDate()));
  return last.toISOString().slice(0, 10);
}

/** How many days of its week come before a date. */
export const placeInWeek = (date: string, locale: string): number =>
  (new Date(date).getUTCDay() - weekStartIn(locale) + 7) % 7;

/** The whole weeks that a date's month touches. */
export function weeksAround(date: string, locale: string): string[][] {
  const first = `${monthOf(date)}-01`;
  const weeks: string[][] = [];
  let start = addDays(first, -placeInWeek(first, locale));
  for (; monthOf(start) <= monthOf(date); start = addDays(start, 7)) {
    weeks.push([...Array(7).keys()].map((index) => addDays(start, index)));
  }
  return weeks;
}
