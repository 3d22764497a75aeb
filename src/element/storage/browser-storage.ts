import { digest } from './digest.js';

export const PREFIX = 'tile-arcade:';

/** It is written and removed at once, to tell every tab that its user's data has been erased. */
export const ERASED = 'erased';

/** The most characters, keys included, that the kit keeps on a site: a fifth of the usual quota. */
export const TOTAL = 1_000_000;

/** Records are counted in whole blocks, so one that stays within its blocks needs no new count. */
const BLOCK = 512;

const USER_PREFIX = /^tile-arcade:user:[^:]+:/;

/** Storage may be blocked or full, and even naming it may throw. The game plays on regardless. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const readItem = (key: string): string | undefined =>
  attempt((storage) => storage.getItem(key) ?? undefined);

const kitKeys = (): string[] =>
  (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));

const prefixOf = (key: string): string => USER_PREFIX.exec(key)?.[0] ?? PREFIX;

const sizeOf = (key: string, text?: string): number =>
  text === undefined ? 0 : Math.ceil((key.length + text.length) / BLOCK) * BLOCK;

export const isBlocked = (): boolean => attempt((storage) => storage.length) === undefined;

/** How much of `TOTAL` is taken, by all users together. */
export const used = (): number =>
  kitKeys().reduce((sum, key) => sum + sizeOf(key, readItem(key)), 0);

/** One user's keys in `localStorage`. None of its methods throws. */
export class BrowserStorage {
  readonly prefix: string;
  readonly #written?: () => void;

  constructor(prefix: string, written?: () => void) {
    this.prefix = prefix;
    this.#written = written;
  }

  /** Without a user, it is the guest's. */
  static of(user?: string | null, written?: () => void): BrowserStorage {
    return new BrowserStorage(user ? `${PREFIX}user:${digest(user)}:` : PREFIX, written);
  }

  /** That of each user who has stored anything. */
  static all(): BrowserStorage[] {
    return [...new Set(kitKeys().map(prefixOf))].map((prefix) => new BrowserStorage(prefix));
  }

  read(key: string): string | undefined {
    return readItem(this.prefix + key);
  }

  /** What follows `start` in each key that begins with it. */
  keysAfter(start: string): string[] {
    return kitKeys()
      .filter((key) => key.startsWith(this.prefix + start) && prefixOf(key) === this.prefix)
      .map((key) => key.slice((this.prefix + start).length));
  }

  /** What a write, or without a text a removal, would add to what is used of `TOTAL`. */
  growthBy(key: string, text: string | undefined): number {
    return sizeOf(this.prefix + key, text) - sizeOf(this.prefix + key, this.read(key));
  }

  /** Returns whether it worked. It refuses what would take the kit past `TOTAL`. */
  write(key: string, text: string): boolean {
    const growth = this.growthBy(key, text);
    return (growth <= 0 || used() + growth <= TOTAL) && this.writeUncounted(key, text);
  }

  /** Writes whatever the total, for a caller that has seen to that. Returns whether it worked. */
  writeUncounted(key: string, text: string): boolean {
    return !!attempt((storage) => {
      storage.setItem(this.prefix + key, text);
      this.#written?.();
      return true;
    });
  }

  remove(key: string): void {
    if (this.read(key) !== undefined) this.#written?.();
    attempt((storage) => storage.removeItem(this.prefix + key));
  }
}
