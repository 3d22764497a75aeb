import type { Attempt } from '../../element/play/attempt.js';
import type { Puzzle, Series } from '../../element/play/wrapper-rules.js';
import type { DailyResult } from '../../element/storage/daily.js';
import { dailySeed, dateIn, isDate } from '../../engine/calendar.js';
import { dailyResultOf, type DailyStore } from './daily-store.js';
import type { SeriesHistory } from './history.js';

/** The date of a seed of this series. */
export function dateOfSeed(seed: string | undefined, { name }: Series): string | undefined {
  const date = seed?.slice(-'YYYY-MM-DD'.length) ?? '';
  return isDate(date) && seed === dailySeed(name, date) ? date : undefined;
}

/** What a game at a date's puzzle would be, if it began now. */
function kindOf({ onTime }: SeriesHistory, { timezone }: Series, date: string): Puzzle['kind'] {
  const today = dateIn(timezone);
  if (date === today || onTime.history.results.has(date)) return 'on-time';
  return date > today ? 'preview' : 'late';
}

/** One day's puzzle, and how it judges the attempts at it. */
export class DailyPuzzle implements Puzzle {
  readonly history: SeriesHistory;
  readonly series: Series;
  readonly date: string;
  readonly seed: string;
  readonly kind: Puzzle['kind'];
  readonly asked?: string;
  /** A game of it ended after its day did, so its result stays until the player moves on. */
  endedLate = false;

  /** `begun` is the date of a game that was begun on time, and that may still be in play. */
  constructor(history: SeriesHistory, series: Series, asked?: string, begun?: string) {
    this.history = history;
    this.series = series;
    this.asked = asked;
    this.date = asked ?? begun ?? dateIn(series.timezone);
    this.seed = dailySeed(series.name, this.date);
    this.kind = this.date === begun ? 'on-time' : kindOf(history, series, this.date);
  }

  /** Where its result is kept. */
  get days(): DailyStore {
    return this.kind === 'late' ? this.history.late : this.history.onTime;
  }

  /** A late game has a save of its own, so that it is never taken for one that was begun on time. */
  get storageKey(): string {
    return `${this.kind === 'late' ? 'late' : 'daily'}:${this.history.key}:${this.date}`;
  }

  isToday(): boolean {
    return this.date === dateIn(this.series.timezone);
  }

  /** Whether the date has moved on from what it was picked for, and nothing on the board holds it. */
  isOutdated({ session: { status } }: Attempt): boolean {
    if (status === 'playing' || (status === 'over' && this.endedLate)) return false;
    return this.asked
      ? this.kind !== kindOf(this.history, this.series, this.date)
      : !this.isToday();
  }

  /** Whether the day's result is still to come from this attempt. */
  awaits(attempt: Attempt): boolean {
    const isOfPuzzle = this.kind !== 'preview' && attempt.session.options.seed === this.seed;
    return isOfPuzzle && !attempt.facts.seen && this.days.awaits(this.date, attempt);
  }

  isPractice(attempt: Attempt): boolean {
    if (attempt.facts.seen || this.kind === 'preview') return true;
    if (this.days.awaits(this.date, attempt)) return false;
    // A stored result names no attempt, but no player repeats both a score and its time.
    const { score, time } = this.days.history.results.get(this.date)!;
    return attempt.result?.score !== score || attempt.result.time !== time;
  }

  /** The attempt counts, is won, and goes on. */
  hasOpenWin(attempt: Attempt): boolean {
    return attempt.facts.won && !attempt.result && this.awaits(attempt);
  }

  /** The day's result. That of a win which goes on follows the board. */
  resultWith(attempt: Attempt): DailyResult | undefined {
    if (this.hasOpenWin(attempt)) return dailyResultOf(attempt.resultSoFar);
    const kept = this.days.history.results.get(this.date);
    // The history leaves out a replay that is too long for it.
    const own = !this.isPractice(attempt) && attempt.result?.replay;
    return kept && { ...kept, replay: kept.replay ?? (own || null) };
  }
}
