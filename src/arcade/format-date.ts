import type { Wording } from '../element/types/words.js';

/** A date of `YYYY-MM-DD` in words. Puzzles go by the Gregorian calendar in every language. */
export const formatDate = (
  date: string,
  { locale }: Wording,
  parts: Intl.DateTimeFormatOptions,
): string =>
  new Date(date).toLocaleDateString(locale, {
    timeZone: 'UTC',
    calendar: 'gregory',
    numberingSystem: 'latn',
    ...parts,
  });
