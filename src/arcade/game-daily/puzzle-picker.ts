import type { Series, Situation } from '../../element/play/wrapper-rules.js';
import { dateIn } from '../../engine/calendar.js';
import { DailyPuzzle, dateOfSeed } from './daily-puzzle.js';
import { SeriesHistory } from './history.js';

/** What the page, or a leaderboard in its place, asks of a daily puzzle. */
export interface WantedPuzzle {
  readonly series: Series;
  /** Names the series' history. */
  readonly key: string;
  /** The page's `date`. */
  readonly date: string | null;
  /** A leaderboard has named the series, which may not be the one that was played while it was away. */
  readonly isFromServer: boolean;
}

/** Works out which day's puzzle a daily shows. */
export class PuzzlePicker {
  puzzle?: DailyPuzzle;
  /** The day that the player has turned to. `null` is today, whichever day that is. */
  turnedTo?: string | null;
  #challengeDate?: string;
  /** Whether storage could be read when the puzzle was picked. */
  #wasPersistent = false;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Keeps the puzzle for as long as it is the one that is wanted. */
  pick(wanted: WantedPuzzle, { store, attempt, challengeSeed }: Situation): DailyPuzzle {
    const { series, key } = wanted;
    const asked = this.#askedDate(wanted, challengeSeed);
    const last = this.puzzle;
    const isSameSeries = last?.history.key === key && last.history.store === store;
    const hasNewHistory = store.isPersistent && !this.#wasPersistent && !attempt?.isTouched;
    this.#wasPersistent = store.isPersistent;

    if (!isSameSeries || hasNewHistory || asked !== last.asked) {
      const history = new SeriesHistory(store, key);
      if (wanted.isFromServer && !isSameSeries && last?.history.store === store) {
        history.takeOfflineDays(last.history);
      }
      // If no game of the unfinished puzzle comes back from its save, the date moves on at once.
      return this.#show(new DailyPuzzle(history, series, asked, history.onTime.unfinished));
    }
    if (series.timezone !== last.series.timezone) {
      const begun = last.kind === 'on-time' ? last.date : undefined;
      return this.#show(new DailyPuzzle(last.history, series, asked, begun));
    }
    if (attempt && last.isOutdated(attempt)) {
      return this.#show(new DailyPuzzle(last.history, series, asked));
    }
    return last;
  }

  /** Leaves a puzzle whose game has held today's back. */
  moveOn(): void {
    const { history, series } = this.puzzle!;
    this.#show(new DailyPuzzle(history, series));
  }

  #show(puzzle: DailyPuzzle): DailyPuzzle {
    this.puzzle = puzzle;
    this.#changed();
    return puzzle;
  }

  /** The player's pick, or else the day of a challenge, or else the page's `date`. */
  #askedDate({ series, date }: WantedPuzzle, challengeSeed?: string): string | undefined {
    const challenge = dateOfSeed(challengeSeed, series);
    if (challenge !== this.#challengeDate) this.turnedTo = undefined;
    this.#challengeDate = challenge;
    if (this.turnedTo !== undefined) return this.turnedTo ?? undefined;
    if (!challenge) return date ?? undefined;
    return challenge === dateIn(series.timezone) ? undefined : challenge;
  }
}
