import { dailyRecord, lateRecord, type DailyResult } from '../../element/storage/daily.js';
import type { Store } from '../../element/storage/store.js';
import { DailyStore } from './daily-store.js';

/** One day's result, as `history` lists it. */
export interface PlayedDay extends Omit<DailyResult, 'replay'> {
  date: string;
  /** It was played after its day, and is in no streak. */
  late: boolean;
}

/** All that a user has played of one series. */
export class SeriesHistory {
  readonly store: Store;
  readonly key: string;
  readonly onTime: DailyStore;
  readonly late: DailyStore;

  constructor(store: Store, key: string) {
    this.store = store;
    this.key = key;
    this.onTime = new DailyStore(store, dailyRecord(key));
    this.late = new DailyStore(store, lateRecord(key));
  }

  /** By date. After an import a day may have both results, and the one on time stands. */
  get days(): Map<string, PlayedDay> {
    const days = new Map<string, PlayedDay>();
    for (const source of [this.late, this.onTime]) {
      for (const [date, { score, won, time, assisted }] of source.history.results) {
        days.set(date, { date, score, won, time, assisted, late: source === this.late });
      }
    }
    return days;
  }

  takeOfflineDays(other: SeriesHistory): void {
    this.onTime.takeOfflineDays(other.onTime);
    this.late.takeOfflineDays(other.late);
  }
}
