import { BrowserStorage } from './browser-storage.js';
import { isNewer, parse, textFor, valueIn, type StoredRecord } from './record.js';

/** Gives a record's next value. It may be run again, on a value that another tab has written. */
type Change<Value> = (value: Value) => Value;

interface Unwritten {
  readonly record: StoredRecord<unknown>;
  readonly changes: Map<string, Change<unknown>>;
}

/**
 * One user's records. A change is kept in memory until it may be written and there is room for it,
 * so a game works alike with storage on, off, full or blocked. Storage is read afresh each time, as
 * other tabs write it too.
 */
export class Store {
  readonly storage: BrowserStorage;
  /** Whether storage may be used at all. */
  isPersistent = false;
  readonly #unwritten = new Map<string, Unwritten>();
  /** The latest value of each record, with the stored text that it came from. */
  readonly #known = new Map<string, { text?: string; value: unknown }>();

  /** `written` hears of each change that reaches storage, be it of a record or of a save. */
  constructor(user?: string | null, written?: () => void) {
    this.storage = BrowserStorage.of(user, written);
  }

  /** It is the same object until the record changes, so don't alter it. */
  get<Value>(record: StoredRecord<Value>): Value {
    const text = this.#read(record.key);
    let known = this.#known.get(record.key);
    if (!known || known.text !== text) {
      const changes = [...(this.#unwritten.get(record.key)?.changes.values() ?? [])];
      const stored: unknown = valueIn(record, text);
      known = { text, value: changes.reduce((value, change) => change(value), stored) };
      this.#known.set(record.key, known);
    }
    return known.value as Value;
  }

  /** A change takes the place of an unwritten one of the same `name`. */
  change<Value>(record: StoredRecord<Value>, name: string, change: Change<Value>): void {
    const { key } = record;
    const value = change(this.get(record));
    this.#known.get(key)!.value = value;
    const changes = this.#unwritten.get(key)?.changes ?? new Map();
    changes.delete(name);
    this.#unwritten.set(key, { record, changes: changes.set(name, change) });
    this.flush();
  }

  /** Gives a stored record another key, unless that is taken. */
  move(from: string, to: string): void {
    const text = this.#read(from);
    if (text && !this.#read(to) && this.storage.writeUncounted(to, text)) this.storage.remove(from);
  }

  /** Whether a record would outlast the page as it is now. */
  isWritten({ key }: StoredRecord<unknown>): boolean {
    return !this.#unwritten.has(key);
  }

  /** What follows `start` in the key of each record that begins with it. */
  keysAfter(start: string): string[] {
    const stored = this.isPersistent ? this.storage.keysAfter(start) : [];
    const unwritten = [...this.#unwritten.keys()].filter((key) => key.startsWith(start));
    return [...new Set([...stored, ...unwritten.map((key) => key.slice(start.length))])];
  }

  /** Writes all that waits, as far as it can. */
  flush(): void {
    if (!this.isPersistent) return;
    for (const [key, { record }] of this.#unwritten) {
      if (isNewer(parse(this.#read(key)), record.version)) continue;
      const value = this.get(record);
      const text = textFor(record, value);
      if (text === undefined) this.storage.remove(key);
      else if (!this.storage.write(key, text)) continue;
      this.#unwritten.delete(key);
      this.#known.set(key, { text, value });
    }
  }

  #read(key: string): string | undefined {
    return this.isPersistent ? this.storage.read(key) : undefined;
  }
}
