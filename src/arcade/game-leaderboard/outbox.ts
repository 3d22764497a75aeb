import {
  LEADERBOARD_KEYS,
  waitingRecord,
  type WaitingResult,
} from '../../element/storage/leaderboard.js';
import type { Store } from '../../element/storage/store.js';
import type { BoardApi, Receipt, Ticket } from './api.js';
import { Fault } from './fault.js';
import type { Player } from './player.js';

/** Past this many characters of waiting replays, the worst results make way for the others. */
const MOST_CHARACTERS = 200_000;

type Waiting = WaitingResult & { seed: string };

export interface OutboxListener {
  changed(): void;
  /** The server has taken a result, or has refused it for good. */
  settled(seed: string, outcome: Receipt | Fault, gameId?: string): void;
}

/** Results that wait for a name or for the server. Sending one twice, as two tabs may, is harmless. */
export class Outbox {
  /** What became of the latest result that was sent. */
  outcome?: Receipt | Fault;
  #isSending = false;
  readonly #src: string;
  readonly #api: BoardApi;
  readonly #store: Store;
  readonly #player: Player;
  readonly #listener: OutboxListener;

  constructor(src: string, api: BoardApi, store: Store, player: Player, listener: OutboxListener) {
    this.#src = player.own(src);
    this.#api = api;
    this.#store = store;
    this.#player = player;
    this.#listener = listener;
  }

  /** Oldest first. */
  get waiting(): Waiting[] {
    return this.#store
      .keysAfter(`${LEADERBOARD_KEYS.result}${this.#src} `)
      .map((seed) => ({ ...this.#store.get(this.#recordOf(seed)), seed }) as Waiting)
      .filter(({ replay }) => replay)
      .sort((one, other) => one.at - other.at);
  }

  get size(): number {
    return this.waiting.length;
  }

  /** The last try failed, and its result still waits. */
  get isStalled(): boolean {
    return this.outcome instanceof Fault && !this.outcome.isFinal;
  }

  has(seed: string): boolean {
    return !!this.#store.get(this.#recordOf(seed)).replay;
  }

  /** Whether a waiting result would outlast the page. */
  isKept(seed: string): boolean {
    return this.#store.isWritten(this.#recordOf(seed));
  }

  add(seed: string, result: Omit<WaitingResult, 'at'>): void {
    this.outcome = undefined;
    this.#put(seed, { ...result, at: Date.now() });
    const bestFirst = this.waiting.sort((one, other) => (other.merit ?? 0) - (one.merit ?? 0));
    let characters = 0;
    for (const worse of bestFirst.slice(1).filter(({ merit }) => merit !== undefined)) {
      characters += worse.replay.length;
      if (characters > MOST_CHARACTERS) this.#put(worse.seed, {});
    }
  }

  /** Gives a daily puzzle's ticket to results that lack one. The server refuses an earlier day's. */
  supply({ ticket, options }: Ticket): void {
    for (const { seed, ...result } of this.waiting) {
      if (result.ticket || seed > options.seed) continue;
      this.#put(seed, { ...result, ticket });
      this.outcome = undefined;
    }
  }

  clear(): void {
    this.outcome = undefined;
    for (const { seed } of this.waiting) this.#put(seed, {});
  }

  /** Sends the oldest first, and stops at one that has to wait. */
  async flush(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#player.canSend) {
      const next = this.waiting.find(({ ticket }) => ticket);
      if (!next || !(await this.#send(next))) break;
    }
    this.#isSending = false;
    this.#listener.changed();
  }

  #recordOf(seed: string): ReturnType<typeof waitingRecord> {
    return waitingRecord(`${this.#src} ${seed}`);
  }

  #put(seed: string, result: Partial<WaitingResult>): void {
    this.#store.change(this.#recordOf(seed), 'result', () => result);
  }

  /** Returns whether the result is settled. */
  async #send({ seed, ticket, replay, late, gameId }: Waiting): Promise<boolean> {
    this.#listener.changed();
    const outcome = await this.#api
      .submit(this.#player, ticket!, replay)
      .catch((fault: Fault) => (late && fault.code === 'too-soon' ? new Fault() : fault));
    this.outcome = outcome;
    const isBadName = outcome instanceof Fault && outcome.code === 'bad-name';
    if (isBadName && !this.#player.account) this.#player.name = '';
    if (this.isStalled) return false;
    // Of two tabs that have sent it at once, only the first tells its page.
    if (!this.has(seed)) return true;
    this.#put(seed, {});
    this.#listener.settled(seed, outcome, gameId);
    return true;
  }
}
