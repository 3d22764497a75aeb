import { setImmediate } from 'node:timers/promises';

/**
 * Lets requests that arrive together share a read, as the readers of a busy page all ask for the
 * same list. It starts after the last of them has come, so nobody gets an older answer than their own.
 */
export function sharedReads<Result>() {
  const waiting = new Map<string, Promise<Result>>();

  async function readSoon(key: string, read: () => Promise<Result>): Promise<Result> {
    await setImmediate();
    waiting.delete(key);
    return read();
  }

  return (key: string, read: () => Promise<Result>): Promise<Result> => {
    if (!waiting.has(key)) waiting.set(key, readSoon(key, read));
    return waiting.get(key)!;
  };
}
