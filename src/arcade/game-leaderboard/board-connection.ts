import type { Board } from '../../element/storage/leaderboard.js';
import { BoardApi, Fault, type Receipt } from './api.js';
import { ScoreList } from './score-list.js';
import { ScoreSubmitter, type Entrant } from './score-submitter.js';

/** Refusals that only the site's owner can mend. */
const OWNERS_FAULTS = ['bad-origin', 'no-board', 'not-found', 'newer-version'];

export interface ConnectionListener {
  changed(): void;
  ranked(receipt: Receipt): void;
}

/** All that an element has of one leaderboard: what kind it is, its list, and a game's entry on it. */
export class BoardConnection {
  readonly src: string;
  readonly api: BoardApi;
  readonly list: ScoreList;
  submitter?: ScoreSubmitter;
  #board?: Board;
  #fault?: Fault;
  #isAsking = false;
  readonly #listener: ConnectionListener;

  constructor(src: string, listener: ConnectionListener) {
    this.src = src;
    this.api = new BoardApi(src);
    this.list = new ScoreList(this.api, listener.changed);
    this.#listener = listener;
  }

  /** From the last visit, until the server has answered. */
  get board(): Board | undefined {
    return this.#board ?? this.submitter?.board;
  }

  get problems(): string[] {
    const { dealer, outbox, misfit } = this.submitter ?? {};
    const fault = [this.#fault, dealer?.fault, outbox?.outcome, this.list.fault]
      .filter((one) => one instanceof Fault)
      .find(({ code, message }) => (code ? OWNERS_FAULTS.includes(code) : message));
    return [misfit ?? [], fault ? `${this.src}: ${fault.message}` : []].flat();
  }

  /** Asking again later may help. */
  get isWanting(): boolean {
    const faults = [this.#fault, this.list.fault];
    return faults.some((fault) => fault && !fault.code) || !!this.submitter?.isWanting;
  }

  /** Takes on a game, or the same game for another user. */
  enter(entrant: Entrant): ScoreSubmitter {
    this.submitter = new ScoreSubmitter(this.src, this.api, entrant, {
      changed: this.#listener.changed,
      ranked: (receipt) => {
        void this.loadList();
        this.#listener.ranked(receipt);
      },
      puzzleDealt: () => void this.loadList(),
    });
    this.submitter.dealer.board = this.#board;
    return this.submitter;
  }

  loadList(): Promise<void> {
    const player = this.submitter?.player;
    // Without a name there is no entry to look for, and no need for a preflight request.
    return this.list.load(player?.name ? player.secret() : undefined);
  }

  /** Asks the server for everything that is missing or may have changed. */
  refresh(): void {
    void this.#describe();
    void this.submitter?.catchUp(true);
    void this.loadList();
  }

  async #describe(): Promise<void> {
    if (this.#board || this.#isAsking) return;
    this.#isAsking = true;
    try {
      const { game, ranking, daily } = await this.api.describe();
      this.#board = { game, ranking, daily };
      this.#fault = undefined;
    } catch (fault) {
      this.#fault = fault as Fault;
    }
    this.#isAsking = false;
    this.#listener.changed();
    if (!this.#board) return;
    if (this.submitter) this.submitter.dealer.board = this.#board;
    void this.submitter?.catchUp();
    if (this.#board.daily && this.list.period === 'all') {
      this.list.choose('day');
      void this.loadList();
    }
  }
}
