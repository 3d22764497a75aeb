import { isNewer, parse, read, STORAGE_VERSION, write } from './store.js';

export interface Best {
  score: number;
  time: number;
}

const beats = (one: Best, other: Best | null): boolean =>
  !other || one.score > other.score || (one.score === other.score && one.time < other.time);

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** Best results by variant. Storage is read afresh each time, as other tabs write it too. */
export class Bests {
  /** Whether storage may be used. Without it, results last as long as the element. */
  persistent = false;
  /** What the last `get` found or the last `offer` kept. */
  latest: Best | null = null;
  readonly #unstored = new Map<string, Best>();
  #mayWrite = false;

  get(variant: string): Best | null {
    const record = parse<Best>(this.persistent ? read(`best:${variant}`) : undefined);
    const { score, time } = record;
    this.#mayWrite = this.persistent && !isNewer(record);
    const stored = this.#mayWrite && isCount(score) && isCount(time) ? { score, time } : null;
    const own = this.#unstored.get(variant);
    this.latest = own && beats(own, stored) ? own : stored;
    return this.latest && { ...this.latest };
  }

  /** Keeps a result if it is the best so far, and returns whether it was. */
  offer(variant: string, result: Best): boolean {
    if (!beats(result, this.get(variant))) return false;
    const stored =
      this.#mayWrite &&
      write(`best:${variant}`, JSON.stringify({ version: STORAGE_VERSION, ...result }));
    if (!stored) this.#unstored.set(variant, result);
    this.latest = result;
    return true;
  }
}
