import { isDate, LOCAL } from '../../engine/calendar.js';
import { optional, refuse, textOf, tidy, unquote, type OptionSpec } from '../../engine/options.js';

/** The year comes first, as any other order means two things. */
const YEAR_MONTH_DAY = /^(\d{4})[\s\p{P}年]+(\d\d?)[\s\p{P}月]+(\d\d?)[日.]?$/u;

export const dateOption = optional((value) => {
  const [, year, month = '', day = ''] = YEAR_MONTH_DAY.exec(tidy(value)) ?? [];
  if (!year) refuse('it takes a date with the year first, such as 2027-01-31');
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isDate(date) ? date : refuse('the calendar has no such day');
});

export const zoneOption: OptionSpec<string> = {
  default: LOCAL,
  read(value) {
    const timeZone = tidy(value)
      .replace(/\s*\/\s*/g, '/')
      .replace(/\s+/g, '_');
    if (timeZone === LOCAL) return LOCAL;
    try {
      return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    } catch {
      return refuse('it takes local, UTC or the name of a zone, such as Asia/Tokyo');
    }
  },
};

const LONGEST_NAME = 100;

export const nameOption = optional((value) => {
  const name = unquote(textOf(value));
  return name.length > LONGEST_NAME ? refuse(`it takes at most ${LONGEST_NAME} characters`) : name;
});

export const hrefOption = optional((value) => {
  const href = unquote(textOf(value));
  const accepted = 'it takes the address of a web page, such as /games/2048/';
  try {
    if (new URL(href, 'https://site.example').protocol.startsWith('http')) return href;
  } catch {
    // It is refused below.
  }
  return refuse(accepted);
});
