import { readContest, type Contest } from './contest.js';
import {
  allRules,
  dateIn,
  nextDateAt,
  rulesOf,
  Session,
  strictOptions,
  type Rules,
} from './engine.js';
import type { Ranking } from './merit.js';
import type { BoardSettings, Settings } from './settings.js';

type Options = Record<string, unknown>;

export interface BoardPlan extends Contest {
  name: string;
  game: string;
  rules: Rules;
  /** Complete, but for the seed. */
  options: Options;
  ranking: Ranking;
  allowsUndo: boolean;
  /** The ranked time runs from the ticket to the score's arrival. */
  serverClock: boolean;
  guests: boolean;
  daily: { name: string; timezone: string } | null;
  /** The board's date at a moment. */
  dayOf(moment: number): string;
  /** When the date of a moment ends. */
  midnightAfter(moment: number): number;
  /** The same text for as long as scores can be compared. */
  variant: string;
}

export interface Board extends BoardPlan {
  id: number;
}

/** `Intl` is slow, so the last day that it was asked about is kept. */
function calendarOf(zone: string): Pick<BoardPlan, 'dayOf' | 'midnightAfter'> {
  let known = { from: NaN, until: NaN, date: '' };
  function dayAt(moment: number) {
    if (moment >= known.from && moment < known.until) return known;
    const date = dateIn(zone, moment);
    const until = date === known.date ? known.until : nextDateAt(zone, moment);
    return (known = { from: moment, until, date });
  }
  return { dayOf: (moment) => dayAt(moment).date, midnightAfter: (moment) => dayAt(moment).until };
}

function planBoard(name: string, given: BoardSettings, zone: string, games: Rules[]): BoardPlan {
  const rules = rulesOf(given.game, [...games, ...(allRules as readonly Rules[])]);
  const { game } = rules;
  if ('seed' in given.options) throw new Error('options takes no seed: each ticket brings one.');
  const daily = given.daily && {
    name: given.daily.name ?? '',
    timezone: given.daily.timezone ?? zone,
  };
  const defaults: Options = { ...strictOptions(rules, {}) };
  const sameForAll = daily && 'fixedStart' in defaults && { fixedStart: true };
  const complete = strictOptions(rules, { ...given.options, ...sameForAll, seed: 'any' });
  const options = { ...complete, seed: null };
  const ranking = new Session(rules, complete).isRace ? 'time' : 'score';
  const { serverClock, guests } = given;
  if (serverClock && daily) {
    throw new Error("serverClock can't be used on a daily board, whose puzzle everyone can see.");
  }
  if (serverClock && ranking !== 'time') {
    throw new Error('serverClock needs a board that is ranked by time, such as mines or a sprint.');
  }
  // Defaults are left out, so that a release with one more option keeps each board's scores.
  const changes = Object.entries(options).filter(([option, value]) => value !== defaults[option]);
  const variant = [game, changes.sort(), ranking, daily?.name];
  return {
    name,
    game,
    rules,
    options,
    ranking,
    allowsUndo: !!rules.undo?.(complete),
    serverClock,
    guests,
    daily: daily ?? null,
    ...calendarOf(daily?.timezone ?? zone),
    ...readContest(given, daily?.timezone ?? zone),
    variant: JSON.stringify(serverClock ? [...variant, 'serverClock'] : variant),
  };
}

/** Throws at the first board that can't be played, naming it. */
export const planBoards = ({ boards, timezone }: Settings, games: Rules[]): BoardPlan[] =>
  Object.entries(boards).map(([name, given]) => {
    try {
      return planBoard(name, given, timezone, games);
    } catch (cause) {
      throw new Error(`boards.${name}: ${(cause as Error).message}`, { cause });
    }
  });
