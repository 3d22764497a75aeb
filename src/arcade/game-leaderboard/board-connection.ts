import type { Board } from '../../element/storage/leaderboard.js';
import { BoardApi, type Description, type Receipt } from './api.js';
import { Fault } from './fault.js';
import { ScoreList } from './score-list.js';
import { ScoreSubmitter, type Entrant } from './score-submitter.js';

/** Refusals that only the site's owner can mend. */
const OWNERS_FAULTS = ['bad-origin', 'no-board', 'not-found', 'bad-token', 'newer-version'];

export interface ConnectionListener {
  changed(): void;
  ranked(receipt: Receipt, gameId?: string): void;
}

/** All that an element has of one leaderboard: what kind it is, its list, and a game's entry on it. */
export class BoardConnection {
  readonly src: string;
  readonly api: BoardApi;
  readonly list: ScoreList;
  submitter?: ScoreSubmitter;
  described?: Description;
  /** The last name that the server was told, so that one that it shortens is not told for ever. */
  #toldName?: string;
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
    return this.described?.board ?? this.submitter?.board;
  }

  get problems(): string[] {
    const { dealer, outbox, misfit, entrant } = this.submitter ?? {};
    const fault = [
      this.#fault,
      entrant?.signIn.fault,
      dealer?.fault,
      outbox?.outcome,
      this.list.fault,
    ]
      .filter((one) => one instanceof Fault)
      .find(({ code, message }) => (code ? OWNERS_FAULTS.includes(code) : message));
    return [misfit ?? [], fault ? `${this.src}: ${fault.message}` : []].flat();
  }

  /** Asking again later may help. */
  get isWanting(): boolean {
    const faults = [this.#fault, this.list.fault, this.submitter?.entrant.signIn.fault];
    return faults.some((fault) => fault && !fault.code) || !!this.submitter?.isWanting;
  }

  /** Takes on a game, or the same game for another user. */
  enter(entrant: Entrant): ScoreSubmitter {
    this.submitter = new ScoreSubmitter(this.src, this.api, entrant, {
      changed: this.#listener.changed,
      ranked: (receipt, gameId) => {
        void this.list.load(this.submitter?.player);
        this.#listener.ranked(receipt, gameId);
      },
      puzzleDealt: () => void this.loadList(),
    });
    this.submitter.dealer.described = this.described;
    return this.submitter;
  }

  async loadList(): Promise<void> {
    await Promise.all([this.list.load(this.submitter?.player), this.#followPlace()]);
    if (this.list.fault) return;
    this.submitter?.dealer.offerStart();
    this.#listener.changed();
    await this.#tellName();
  }

  /** Rejects with a `Fault` if they could not be removed. */
  async removeEntries(): Promise<void> {
    const { player, outbox } = this.submitter!;
    await this.api.removeEntries(player);
    outbox.clear();
    await this.loadList();
  }

  /** Asks the server for everything that is missing or may have changed. */
  refresh(): void {
    this.submitter?.entrant.signIn.recheck();
    void this.#describe();
    void this.submitter?.catchUp(true);
    void this.loadList();
  }

  /** Other players move the last result down the list, and an editor may remove it. */
  async #followPlace(): Promise<void> {
    const outbox = this.submitter?.outbox;
    const receipt = outbox?.outcome;
    if (!receipt || receipt instanceof Fault) return;
    const outcome = await this.api.place(receipt.id).then(
      (place) => ({ ...receipt, ...place }),
      ({ code }: Fault) => (code === 'no-score' ? undefined : receipt),
    );
    if (outbox.outcome === receipt) outbox.outcome = outcome;
    this.#listener.changed();
  }

  /** A name may have changed on the site, or while the server was away. */
  async #tellName(): Promise<void> {
    const player = this.submitter?.player;
    const listed = this.list.page?.own?.name;
    if (!player?.name || !listed) return;
    if (player.name === listed || player.name === this.#toldName) return;
    this.#toldName = player.name;
    const [told] = await Promise.allSettled([this.api.rename(player, player.name)]);
    if (told.status === 'fulfilled') await this.list.load(player);
  }

  async #describe(): Promise<void> {
    if (this.described || this.#isAsking) return;
    this.#isAsking = true;
    try {
      this.described = await this.api.describe();
      this.#fault = undefined;
    } catch (fault) {
      this.#fault = fault as Fault;
    }
    this.#isAsking = false;
    this.#listener.changed();
    if (!this.described) return;
    if (this.submitter) this.submitter.dealer.described = this.described;
    void this.submitter?.catchUp();
    if (this.described.board.daily && this.list.period === 'all') {
      this.list.choose('day');
      void this.loadList();
    }
  }
}
