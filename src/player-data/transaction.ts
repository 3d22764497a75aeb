import { BrowserStorage, TOTAL, used } from '../element/storage/browser-storage.js';

/** A run of writes that can be taken back. It counts the total once, and not at each of them. */
export class Transaction extends BrowserStorage {
  /** How much of `TOTAL` is taken. */
  used = used();
  /** What each key held before its first change. */
  readonly #before = new Map<string, string | undefined>();

  override write(key: string, text: string): boolean {
    const growth = this.growthBy(key, text);
    this.#note(key);
    const isWritten =
      (growth <= 0 || this.used + growth <= TOTAL) && this.writeUncounted(key, text);
    if (isWritten) this.used += growth;
    return isWritten;
  }

  override remove(key: string): void {
    this.#note(key);
    this.used += this.growthBy(key, undefined);
    super.remove(key);
  }

  /** All that is new goes first, so that there is room for all that was there. */
  rollBack(): void {
    for (const key of this.#before.keys()) super.remove(key);
    for (const [key, text] of this.#before) if (text !== undefined) this.writeUncounted(key, text);
  }

  /** The browser tells only the other tabs of a change, and this one's elements must follow too. */
  announce(): void {
    for (const [key, oldValue] of this.#before) {
      const change = { key: this.prefix + key, oldValue, newValue: this.read(key) };
      dispatchEvent(new StorageEvent('storage', { ...change, storageArea: localStorage }));
    }
  }

  #note(key: string): void {
    if (!this.#before.has(key)) this.#before.set(key, this.read(key));
  }
}
