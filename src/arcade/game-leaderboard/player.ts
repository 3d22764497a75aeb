import { identityRecord, serverOf, type Identity } from '../../element/storage/leaderboard.js';
import type { StoredRecord } from '../../element/storage/record.js';
import type { Store } from '../../element/storage/store.js';

const isSecret = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]+$/.test(value);

/** Who this browser is to one server. */
export class Player {
  readonly #store: Store;
  readonly #record: StoredRecord<Partial<Identity>>;

  constructor(store: Store, src: string) {
    this.#store = store;
    this.#record = identityRecord(serverOf(src));
  }

  /** Empty until the player has given one. */
  get name(): string {
    const { name } = this.#store.get(this.#record);
    return typeof name === 'string' ? name : '';
  }

  set name(name: string) {
    this.#store.change(this.#record, 'name', (identity) => ({ ...identity, name }));
  }

  /** The player's secret, which is made the first time that it is needed. */
  secret(): string {
    const known = this.#store.get(this.#record).secret;
    if (isSecret(known)) return known;
    // Not `randomUUID`, which a page on plain HTTP lacks.
    const secret = crypto.getRandomValues(new Uint32Array(4)).join('-');
    this.#store.change(this.#record, 'secret', (identity) =>
      isSecret(identity.secret) ? identity : { ...identity, secret },
    );
    return secret;
  }
}
