import { hash } from 'node:crypto';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { LIMITS } from '../limits.js';

export interface PostgresOptions {
  /** How long a query may take. Without it, there is no limit. */
  queryMs?: number;
  /** Hears of connections that break while no request is using them. */
  onError(error: Error): void;
}

const directness = new WeakMap<pg.PoolClient, boolean>();

/** A pooler greets each client with a process id of its own making. */
async function isDirect(client: pg.PoolClient & { processID?: number }): Promise<boolean> {
  if (!directness.has(client)) {
    const { rows } = await client.query('select pg_backend_pid() as id');
    directness.set(client, rows[0].id === client.processID);
  }
  return directness.get(client)!;
}

/**
 * A query that times out leaves its connection in an unknown state: silent, or inside a transaction
 * that would swallow later scores. So after any error that is not the database's own answer, the
 * connection runs nothing more and is closed.
 */
function borrow(client: pg.PoolClient): PostgresPoolClient {
  let broken: Error | undefined;
  async function query(text: string, values: unknown[]) {
    if (broken) throw broken;
    try {
      // Naming a statement has PostgreSQL keep it, as planning ours takes longer than running them.
      // A pooler may send the next one to a session that has never heard the name.
      const isKept = values.length && (await isDirect(client));
      const name = isKept ? hash('sha256', text, 'base64url') : '';
      return await client.query({ text, values, name });
    } catch (error) {
      if (!(error instanceof pg.DatabaseError)) broken = error as Error;
      throw error;
    }
  }
  // Kysely's type also asks for cursors, which nothing here uses.
  return { query, release: () => client.release(broken) } as unknown as PostgresPoolClient;
}

export function postgres(connectionString: string, { queryMs, onError }: PostgresOptions): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: LIMITS.databaseMs,
    query_timeout: queryMs,
  });
  pool.on('error', onError);
  // A connection that breaks while in use fails its query too, which is where it is reported.
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({
    pool: { connect: () => pool.connect().then(borrow), end: () => pool.end() },
  });
}
