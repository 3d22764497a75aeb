import type { Wording } from '../../element/types/words.js';

/** ISO times. `now` is the server's. */
export interface ContestDates {
  opens?: string;
  closes?: string;
  now?: string;
}

/** A leaderboard's dates, by the server's clock. One that has none is always open. */
export class Contest {
  readonly #opens: number;
  readonly #closes: number;
  readonly #serverLead: number;

  constructor({ opens = '', closes = '', now = '' }: ContestDates) {
    this.#opens = Date.parse(opens) || -Infinity;
    this.#closes = Date.parse(closes) || Infinity;
    this.#serverLead = Date.parse(now) - Date.now() || 0;
  }

  get phase(): 'not-open' | 'open' | 'closed' {
    const now = Date.now() + this.#serverLead;
    if (now < this.#opens) return 'not-open';
    return now < this.#closes ? 'open' : 'closed';
  }

  /** Says when it opens or closes, in the reader's own time zone. */
  describe({ text, locale }: Wording): string | undefined {
    const { phase } = this;
    if (phase === 'closed') return text('contest-closed');
    // Closing at midnight is shown as 23:59, so that nobody counts on the day after.
    const endsWithDay = new Date(this.#closes).toTimeString().startsWith('00:00:00');
    const moment = phase === 'open' ? this.#closes - +endsWithDay : this.#opens;
    if (moment === Infinity) return;
    const date = new Date(moment).toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' });
    return text(phase === 'open' ? 'contest-closes' : 'contest-opens', { date });
  }
}
