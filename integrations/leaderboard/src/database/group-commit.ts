import { setTimeout } from 'node:timers/promises';
import { isPostgres } from './connect.js';
import type { Database } from './tables.js';

/** Verdicts come from their threads one by one, so a write waits this long for company. */
const GATHER_MS = 3;

/** Runs a write, and gives its result once that is on disk. */
export type Commit = <Result>(write: (database: Database) => Promise<Result>) => Promise<Result>;

/**
 * Most of what a score costs SQLite is the wait for the disk, so writes that arrive together share
 * a transaction, and fail together. PostgreSQL shares that wait by itself.
 */
export function groupCommit(database: Database): Commit {
  if (isPostgres(database)) return (write) => write(database);
  let writes: ((database: Database) => Promise<unknown>)[] = [];
  let committed: Promise<unknown[]>;

  async function commitSoon(): Promise<unknown[]> {
    await setTimeout(GATHER_MS);
    const group = writes;
    writes = [];
    return database.transaction().execute(async (transaction) => {
      const results = [];
      for (const write of group) results.push(await write(transaction));
      return results;
    });
  }

  return async <Result>(write: (database: Database) => Promise<Result>) => {
    const place = writes.push(write) - 1;
    if (place === 0) committed = commitSoon();
    return (await committed)[place] as Result;
  };
}
