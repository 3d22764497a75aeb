import type { Attempt, Result } from '../../element/play/attempt.js';
import {
  mergeHistories,
  type DailyHistory,
  type DailyResult,
} from '../../element/storage/daily.js';
import type { StoredRecord } from '../../element/storage/record.js';
import type { Store } from '../../element/storage/store.js';

export const dailyResultOf = ({
  score,
  won,
  time,
  hinted,
  undone,
  replay,
}: Result): DailyResult => ({
  score,
  won,
  time,
  assisted: hinted || undone,
  replay,
});

const awaits = ({ results, begun, open }: DailyHistory, date: string, id: number): boolean =>
  !results.has(date) || (date === begun && open === id);

/** The days of one series that were played on time, or those played late, in a user's store. */
export class DailyStore {
  readonly store: Store;
  readonly #record: StoredRecord<DailyHistory>;

  constructor(store: Store, record: StoredRecord<DailyHistory>) {
    this.store = store;
    this.#record = record;
  }

  get history(): DailyHistory {
    return this.store.get(this.#record);
  }

  /** Storage has refused the history, so the player's results will be gone with the page. */
  get isForgetful(): boolean {
    return this.store.isPersistent && !this.store.isWritten(this.#record);
  }

  /** The date of the puzzle that was begun last, if it has not been handed in. */
  get unfinished(): string | undefined {
    const { begun, results, open } = this.history;
    return begun && (open || !results.has(begun)) ? begun : undefined;
  }

  /** Whether a day has no result yet, or only the one of this attempt's win so far. */
  awaits(date: string, { id }: Attempt): boolean {
    return awaits(this.history, date, id);
  }

  /** `isOffline` says that a leaderboard, once it answers, may move the player to another series. */
  begin(date: string, isOffline: boolean): void {
    if (this.history.begun === date) return;
    const offlineSince = isOffline ? (this.history.offlineSince ?? date) : undefined;
    this.store.change(this.#record, 'begun', (history) =>
      history.begun === date ? history : { ...history, begun: date, open: undefined, offlineSince },
    );
  }

  /** Keeps the result of an attempt that is handed in, or the result so far of one that is won. */
  enter(date: string, attempt: Attempt): void {
    const { id, result: handedIn } = attempt;
    const result = dailyResultOf(handedIn ?? attempt.resultSoFar);
    this.store.change(this.#record, date, (history) => {
      if (!awaits(history, date, id)) return history;
      const results = new Map(history.results).set(date, result);
      if (!handedIn) return { ...history, results, begun: date, open: id };
      return { ...history, results, open: history.begun === date ? undefined : history.open };
    });
  }

  /** Takes over the days that were played in another series while the leaderboard was away. */
  takeOfflineDays({ history: { results, offlineSince } }: DailyStore): void {
    if (!offlineSince) return;
    const days = { results: new Map([...results].filter(([date]) => date >= offlineSince)) };
    this.store.change(this.#record, 'offline', (history) => mergeHistories(history, days));
  }
}
