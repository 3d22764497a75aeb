import { hash } from 'node:crypto';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { LIMITS } from '../limits.js';

/**
 * A query that times out leaves its connection in an unknown state: silent, or inside a transaction
 * that would swallow later scores. So after any error that is not the database's own answer, the
 * connection runs nothing more and is closed.
 */
function borrow(client: pg.PoolClient): PostgresPoolClient {
  let broken: Error | undefined;
  async function query(text: string, values: unknown[]) {
    if (broken) throw broken;
    // Naming a statement has PostgreSQL keep it, as planning ours takes longer than running them.
    const name = values.length ? hash('sha256', text, 'base64url') : '';
    try {
      return await client.query({ text, values, name });
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) broken = error as Error;
      throw error;
    }
  }
  // Kysely's type also asks for cursors, which nothing here uses.
  return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
}

/** `onError` hears of connections that break while no request is using them. */
export function postgres(connectionString: string, onError: (error: Error) => void): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: LIMITS.databaseMs,
    query_timeout: LIMITS.databaseMs,
  });
  pool.on('error', onError);
  // A connection that breaks while in use fails its query too, which is where it is reported.
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({
    pool: { connect: () => pool.connect().then(borrow), end: () => pool.end() },
  });
}
