import { Kysely, PostgresAdapter } from 'kysely';
import { postgres, type PostgresOptions } from './postgres.js';
import type { Database } from './tables.js';

export const isPostgres = (database: Pick<Database, 'getExecutor'>): boolean =>
  database.getExecutor().adapter instanceof PostgresAdapter;

export async function connect(address: string, options: PostgresOptions): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(address)) {
    return new Kysely({ dialect: postgres(address, options) });
  }
  if (/^\w{2,}:/.test(address)) throw new Error("it takes a file's path or a postgres:// address");
  // libsql has no build for some systems, and those can still use PostgreSQL.
  const { sqlite } = await import('./sqlite.js').catch((cause) => {
    throw new Error('libsql is not installed for this system. Use a postgres:// address.', {
      cause,
    });
  });
  return new Kysely({ dialect: sqlite(address) });
}
