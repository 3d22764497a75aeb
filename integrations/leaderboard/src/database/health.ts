import { randomBytes } from 'node:crypto';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { Database } from './tables.js';

/** PostgreSQL's are for a full disk, a failed one, and a database that is read only. */
const CANNOT_WRITE = /^(SQLITE_(FULL|IOERR|READONLY)|53100|58030|25006)/;

/** A database on a full disk still answers reads, so its health also depends on the last write. */
export class Health {
  readonly #database: Database;
  #writeFault?: Error;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Hears of every error that has failed a request. */
  note(error: NodeJS.ErrnoException): void {
    if (CANNOT_WRITE.test(error.code ?? '')) this.#writeFault = error;
  }

  /** Throws unless the database can take a score. */
  async check(): Promise<void> {
    await this.#database.selectFrom('keys').select('name').execute();
    const fault = this.#writeFault;
    if (!fault) return;
    // A balancer sends no scores to a server that is unwell, so this write has to show the recovery.
    await this.#writeAsMuchAsAScore().catch(() => {
      throw new Refusal(503, 'unavailable', `The database can't be written to: ${fault.message}.`);
    });
    this.#writeFault = undefined;
  }

  async #writeAsMuchAsAScore(): Promise<void> {
    const value = randomBytes(LIMITS.bodyBytes / 2).toString('hex');
    await this.#database
      .insertInto('keys')
      .values({ name: 'trial', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
    await this.#database.deleteFrom('keys').where('name', '=', 'trial').execute();
  }
}
