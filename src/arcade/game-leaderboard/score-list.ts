import type { BoardApi, Page, Period } from './api.js';
import type { Fault } from './fault.js';
import type { Player } from './player.js';

const FIRST_ROWS = 10;
const MORE_ROWS = 30;
const MOST_ROWS = 100;

/** The list on show. It stays until the next one has come. */
export class ScoreList {
  page?: Page;
  fault?: Fault;
  isLoading = false;
  period: Period = 'all';
  readonly #api: BoardApi;
  readonly #changed: () => void;
  #limit = FIRST_ROWS;
  #periodOfPage?: Period;
  #latest?: Promise<Page>;

  constructor(api: BoardApi, changed: () => void) {
    this.#api = api;
    this.#changed = changed;
  }

  get hasMore(): boolean {
    return !!this.page && this.page.scores.length < Math.min(this.page.total, MOST_ROWS);
  }

  choose(period: Period): void {
    this.period = period;
    this.#limit = FIRST_ROWS;
  }

  lengthen(): void {
    this.#limit = Math.min(this.#limit + MORE_ROWS, MOST_ROWS);
  }

  async load(player: Player | undefined): Promise<void> {
    const request = (this.#latest = this.#api.page(this.period, this.#limit, player));
    this.isLoading = true;
    this.#changed();
    const [answer] = await Promise.allSettled([request]);
    if (request !== this.#latest) return;
    this.isLoading = false;
    this.fault = answer.status === 'rejected' ? answer.reason : undefined;
    if (answer.status === 'fulfilled') this.page = answer.value;
    else if (this.period !== this.#periodOfPage) this.page = undefined;
    this.#periodOfPage = this.period;
    this.#changed();
  }
}
