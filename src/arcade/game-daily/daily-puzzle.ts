import type { Attempt } from '../../element/play/attempt.js';
import type { Puzzle, Series } from '../../element/play/wrapper-rules.js';
import type { DailyResult } from '../../element/storage/daily.js';
import { dailySeed, dateIn } from '../../engine/calendar.js';
import { dailyResultOf, type DailyStore } from './daily-store.js';

/** One day's puzzle, and how it judges the attempts at it. */
export class DailyPuzzle implements Puzzle {
  readonly days: DailyStore;
  readonly series: Series;
  readonly date: string;
  readonly seed: string;
  /** A game of it ended after its day did, so its result stays until the player moves on. */
  endedLate = false;

  constructor(days: DailyStore, series: Series, date: string) {
    this.days = days;
    this.series = series;
    this.date = date;
    this.seed = dailySeed(series.name, date);
  }

  isToday(): boolean {
    return this.date === dateIn(this.series.timezone);
  }

  /** Whether its day has gone by, and nothing on the board holds today's puzzle back. */
  isOutdated({ session: { status } }: Attempt): boolean {
    return (status === 'ready' || (status === 'over' && !this.endedLate)) && !this.isToday();
  }

  /** Whether the day's result is still to come from this attempt. */
  awaits(attempt: Attempt): boolean {
    const isOfPuzzle = attempt.session.options.seed === this.seed;
    return isOfPuzzle && !attempt.facts.seen && this.days.awaits(this.date, attempt);
  }

  isPractice(attempt: Attempt): boolean {
    if (attempt.facts.seen) return true;
    if (this.days.awaits(this.date, attempt)) return false;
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
