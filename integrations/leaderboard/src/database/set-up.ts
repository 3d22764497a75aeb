import type { Board, BoardPlan } from '../boards.js';
import { LIMITS } from '../limits.js';
import { connect, isPostgres } from './connect.js';
import { markUndone } from './mark-undone.js';
import { migrate } from './migrate.js';
import type { Database } from './tables.js';

async function register(database: Database, plan: BoardPlan): Promise<Board> {
  const { name, variant } = plan;
  const { id, unread_below } = await database
    .insertInto('boards')
    .values({ name, variant })
    .onConflict((conflict) => conflict.columns(['name', 'variant']).doUpdateSet({ name }))
    .returning(['id', 'unread_below'])
    .executeTakeFirstOrThrow();
  const board = { ...plan, id };
  if (plan.allowsUndo) await markUndone(database, board, unread_below);
  return board;
}

async function setUp(database: Database, plans: BoardPlan[]) {
  await migrate(database);
  const boards = new Map<string, Board>();
  for (const plan of plans) boards.set(plan.name, await register(database, plan));
  const key = await database
    .selectFrom('keys')
    .select('value')
    .where('name', '=', 'tickets')
    .executeTakeFirstOrThrow();
  return { boards, ticketKey: key.value };
}

function explain({ message, code }: NodeJS.ErrnoException): string {
  if (/SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code ?? '')) {
    return `${message}. Download your host's CA certificate, and end the address with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem`;
  }
  if (/(table|relation) .* already exists/.test(message)) {
    return `${message}. Another app uses that name: give the leaderboard a schema or a file of its own.`;
  }
  return message || `${code}`;
}

/** Connects, and brings the database up to date. Any number of instances may do so at once. */
export async function openDatabase(
  address: string,
  plans: BoardPlan[],
  onError: (error: Error) => void,
) {
  let database: Database | undefined;
  try {
    // A migration may take long, or wait for another instance's, so its queries have no timeout.
    database = await connect(address, { onError });
    const found = await setUp(database, plans);
    if (isPostgres(database)) {
      await database.destroy();
      database = await connect(address, { onError, queryMs: LIMITS.databaseMs });
    }
    return { database, ...found };
  } catch (cause) {
    await database?.destroy();
    throw new Error(`The database can't be used: ${explain(cause as Error)}`, { cause });
  }
}
