import { isCount, type StoredRecord } from './record.js';

export interface Best {
  score: number;
  time: number;
}

/** A kind of game that has a best and results of its own. */
export interface Variant {
  /** The tag and the options that matter, as part of a storage key. */
  readonly name: string;
  /** Only wins count, and the shortest time is best. */
  readonly byTime: boolean;
}

export const beats = (one: Best, other: Best | null, byTime: boolean): boolean =>
  !other || (byTime || one.score === other.score ? one.time < other.time : one.score > other.score);

export const bestIn = ({ score, time }: Partial<Best>): Best | null =>
  isCount(score) && isCount(time) ? { score, time } : null;

export const bestRecord = ({ name, byTime }: Variant): StoredRecord<Best | null> => ({
  key: `best:${name}`,
  version: 1,
  read: bestIn,
  write: (best) => ({ ...best, race: byTime || undefined }),
});
