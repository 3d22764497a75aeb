import type { Board } from './boards.js';
import type { Commit } from './database/group-commit.js';
import type { Health } from './database/health.js';
import type { Database } from './database/tables.js';
import type { Names } from './names.js';
import type { Referee } from './referee.js';
import type { Tickets } from './tickets.js';
import type { Users } from './users.js';

/** What the routes work with. */
export interface Services {
  boards: Map<string, Board>;
  database: Database;
  commit: Commit;
  health: Health;
  names: Names;
  referee: Referee;
  tickets: Tickets;
  users: Users;
  now(): number;
}
