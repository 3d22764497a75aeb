import { identityRecord, serverOf, type Identity } from '../../element/storage/leaderboard.js';
import type { StoredRecord } from '../../element/storage/record.js';
import type { Store } from '../../element/storage/store.js';
import { Fault } from './fault.js';
import type { SignIn } from './sign-in.js';

const isSecret = (value: unknown): value is string =>
  typeof value === 'string' && /^[\w-]+$/.test(value);

/** Who plays: one of the site's users, or else the guest that this browser is to one server. */
export class Player {
  /** A guest has none. */
  readonly account?: string;
  readonly signIn: SignIn;
  readonly #store: Store;
  readonly #record: StoredRecord<Partial<Identity>>;

  /** Until the site has said who is signed in, it is the user of the last visit, whose game goes on. */
  constructor(store: Store, src: string, signIn: SignIn) {
    this.signIn = signIn;
    this.#store = store;
    this.#record = identityRecord(serverOf(src));
    this.account = signIn.isKnown ? signIn.user?.account : store.get(this.#record).account;
  }

  /** The site has named somebody else since. */
  get isReplaced(): boolean {
    return this.signIn.isKnown && this.signIn.user?.account !== this.account;
  }

  /** The server will have a name for their results. */
  get canSend(): boolean {
    return !!(this.account ?? this.name);
  }

  /** What tells the server which guest asks. */
  get headers(): Record<string, string> {
    return this.account ? {} : { player: this.secret() };
  }

  /** Keeps the tickets, results and games of a user apart from those of others in this browser. */
  own(name: string): string {
    return this.account ? `${name}#${this.account}` : name;
  }

  /** Makes a request as this player, and once more if their token has expired. */
  async withToken<Answer>(
    request: (token?: string) => Promise<Answer>,
    renews = true,
  ): Promise<Answer> {
    const { signIn } = this;
    const token = (await signIn.current())?.token;
    if (this.isReplaced) throw new Fault();
    this.#noteAccount();
    if (signIn.hasLapsed) throw new Fault(undefined, 'token-expired');
    return request(token).catch(async (fault: Fault) => {
      if (fault.code !== 'token-expired') throw fault;
      if (renews) await signIn.renew(token!);
      else signIn.lapse();
      return this.withToken(request, false);
    });
  }

  /** A guest's is empty until they have given one. */
  get name(): string {
    if (this.account) return this.signIn.user?.name ?? '';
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

  #noteAccount(): void {
    const { account } = this;
    if (this.#store.get(this.#record).account === account) return;
    this.#store.change(this.#record, 'account', (identity) => ({ ...identity, account }));
  }
}
