import { sql } from 'kysely';
import { isPostgres } from '../connect.js';
import type { Database } from '../tables.js';

/** Neither engine rewrites a table for these, so they take no longer with a million scores. */
const COLUMNS = [
  `alter table scores add column undone integer not null default 0`,
  `alter table scores add column sub text`,
  `alter table scores add column sealed_name text`,
  `alter table boards add column unread_below bigint not null default 0`,
  `update boards set unread_below = (select coalesce(max(id) + 1, 0) from scores)`,
];

const RENAME = `
  update scores set name = new.name where player = new.player and removed = 0 and name <> new.name;`;

// PostgreSQL fires triggers by name, so this one has its rows before `score_added` takes any band.
const POSTGRES = [
  `create function name_given() returns trigger language plpgsql
   as $$ begin ${RENAME} return null; end $$`,
  `create trigger name_given after insert on scores for each row execute function name_given()`,
];

const SQLITE = [`create trigger name_given after insert on scores begin ${RENAME} end`];

export async function up(database: Database): Promise<void> {
  for (const statement of [...COLUMNS, ...(isPostgres(database) ? POSTGRES : SQLITE)]) {
    await sql.raw(statement).execute(database);
  }
}
