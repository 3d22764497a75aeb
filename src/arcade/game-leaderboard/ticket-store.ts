import {
  ticketRecord,
  type HeldTicket,
  type TicketProgress,
} from '../../element/storage/leaderboard.js';
import type { StoredRecord } from '../../element/storage/record.js';
import type { Store } from '../../element/storage/store.js';
import type { Ticket } from './api.js';

/** The ticket of the game on the board. Tabs share it as they share the save, and a reload keeps it. */
export class TicketStore {
  readonly #store: Store;
  readonly #record: StoredRecord<Partial<HeldTicket>>;
  /** The latest ticket that this element has shown a game for. */
  #own?: Partial<HeldTicket>;

  constructor(store: Store, name: string) {
    this.#store = store;
    this.#record = ticketRecord(name);
  }

  get held(): Readonly<Partial<HeldTicket>> {
    return this.#store.get(this.#record);
  }

  /** Nobody has played on the ticket, or there is none. */
  get isFresh(): boolean {
    return (this.held.progress ?? 'fresh') === 'fresh';
  }

  /** Its game has not been handed in. */
  get isOpen(): boolean {
    return this.isFresh || this.held.progress === 'begun';
  }

  isFor(seed: string | null): boolean {
    return !!this.held.ticket && this.held.seed === seed;
  }

  /** Notes what kind of leaderboard it is, or its options. */
  learn<Name extends 'board' | 'options'>(name: Name, value: HeldTicket[Name]): void {
    if (JSON.stringify(this.held[name]) === JSON.stringify(value)) return;
    this.#store.change(this.#record, name, (held) => ({ ...held, [name]: value }));
  }

  /** Without a ticket, the game is played by the leaderboard's options but is not ranked. */
  take(issued: Ticket | undefined): void {
    const replaced = this.held.ticket;
    const { ticket, expires, options } = issued ?? {};
    // Storage that is only now allowed may hold the ticket of a game in play.
    this.#store.change(this.#record, 'ticket', (held) =>
      held.ticket !== replaced && held.progress === 'begun'
        ? held
        : { ...held, ticket, seed: options?.seed, expires, progress: 'fresh' as const },
    );
  }

  mark(seed: string | null, progress: TicketProgress): void {
    if (!this.isFor(seed) || this.held.progress === progress) return;
    this.#store.change(this.#record, 'progress', (held) =>
      held.seed === seed ? { ...held, progress } : held,
    );
  }

  /** Remembers the ticket of the game on the board, for `reclaim`. */
  follow(seed: string | null): void {
    if (this.isFor(seed)) this.#own = this.held;
  }

  /** Puts back the ticket of a game that was begun just as another tab replaced it. */
  reclaim(seed: string | null): void {
    const own = this.#own;
    if (own?.seed === seed && !this.isFor(seed))
      this.#store.change(this.#record, 'ticket', () => own);
  }
}
