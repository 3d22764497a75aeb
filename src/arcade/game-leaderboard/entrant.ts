import type { GameEventMap } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import type { GivenValues } from '../../element/settings.js';
import type { Board, BoardApi, Fault, Receipt, Ticket } from './api.js';
import { Memory } from './memory.js';
import { Outbox } from './outbox.js';
import { Player } from './player.js';
import { Seat } from './seat.js';

/** What is used of a `<game-daily>`. */
export interface Daily extends Element {
  name: string | null;
  timezone: string;
  readonly practice: boolean;
  readonly result: { replay: string | null; won: boolean } | null;
}

export interface Venue {
  readonly game: GameElement;
  daily(): Daily | undefined;
  termsChanged(): void;
  changed(): void;
  ranked(receipt: Receipt): void;
}

/** The game's own settings that say where its ticket is kept. */
export interface Keeping {
  persistent: boolean;
  storageKey: string;
}

/** Enters one game on one board: it has a ticket ready for each game, and hands in the results. */
export class Entrant {
  readonly player: Player;
  readonly outbox: Outbox;
  readonly seat: Seat;
  /** Why the last request for a ticket failed. */
  fault?: Fault;
  isAsking = false;
  readonly #api: BoardApi;
  readonly #venue: Venue;
  readonly #storageKey: string;
  /** For the next game, so that it can begin at once. */
  #spare?: Ticket;
  /** The seat's ticket is from this visit. An older one may have outlived the board's options. */
  #isRecent = false;

  constructor(src: string, api: BoardApi, venue: Venue, { persistent, storageKey }: Keeping) {
    const memory = new Memory(persistent);
    this.#api = api;
    this.#venue = venue;
    // Like its ticket, the game is the same one on every page that shows this board.
    this.#storageKey = storageKey || src;
    this.player = new Player(memory, src);
    this.seat = new Seat(memory, `${src} ${storageKey}`.trim());
    this.outbox = new Outbox(src, api, memory, this.player, venue);
  }

  /** The settings that the game is held to. Around a daily puzzle, the seed and the save are its. */
  get terms(): GivenValues | undefined {
    const { options, seed = null } = this.seat.record;
    if (!options || this.misfit) return;
    return {
      ...options,
      ...(this.#venue.daily() ? { seed: null } : { seed, storageKey: this.#storageKey }),
    };
  }

  /** Why this board can't rank this game, for the page's author. */
  get misfit(): string | undefined {
    const { board } = this.seat.record;
    const tag = this.#venue.game.localName;
    if (board && board.game !== tag) return `This board is for <${board.game}>, not <${tag}>.`;
    if (board && !board.daily && this.#venue.daily()) return '<game-daily> needs a daily board.';
  }

  /** The game on the board is the one that the ticket is for. */
  get hasTicket(): boolean {
    return !!this.seat.record.ticket && this.seat.record.seed === this.#venue.game.seed;
  }

  /** Asking again later may help. */
  get isWanting(): boolean {
    if (this.misfit) return false;
    const lacksPuzzle = !this.fault && !!this.#venue.daily() && !this.hasTicket;
    const lacksTicket = !!this.fault && !this.fault.code;
    return lacksPuzzle || lacksTicket || (!!this.player.name && this.outbox.size > 0);
  }

  learn(board: Board): void {
    const { game, ranking, daily } = board;
    this.seat.update({ board: { game, ranking, daily } });
  }

  /** Gets what is missing, and sends what is waiting. */
  async catchUp(): Promise<void> {
    if (this.misfit) return;
    this.#seatNextGame();
    this.#enterPuzzle();
    await Promise.all([this.#fetchTicket(), this.outbox.flush()]);
    if (this.#enterPuzzle()) await this.outbox.flush();
  }

  gameStarted(): void {
    if (!this.outbox.size) this.outbox.outcome = undefined;
    if (this.seat.record.progress === 'fresh') this.seat.update({ progress: 'begun' });
  }

  hinted(): void {
    if (this.#isInPlay) this.seat.update({ hinted: true });
  }

  /** A hint before the first move has spent the ticket too. */
  restarting(): void {
    if (this.seat.record.hinted) this.gameStarted();
  }

  played(): void {
    if (this.#venue.game.status === 'playing') this.seat.reclaim();
  }

  gameEnded({ replay, won, seed }: GameEventMap['gameover']['detail']): void {
    if (!this.#venue.daily() && seed === this.seat.record.seed) this.#enter(replay, won);
  }

  /** The player would rather not be listed. */
  withhold(): void {
    this.outbox.clear();
    if (this.seat.record.progress === 'entered') this.seat.update({ progress: 'withheld' });
  }

  get #isInPlay(): boolean {
    const { progress, hinted } = this.seat.record;
    return this.hasTicket && !hinted && (progress === 'fresh' || progress === 'begun');
  }

  get #needsTicket(): boolean {
    if (this.#venue.daily()) return !this.hasTicket;
    return !this.#spare && (!this.#isRecent || this.seat.record.progress !== 'fresh');
  }

  async #fetchTicket(): Promise<void> {
    if (this.isAsking || !this.#needsTicket) return;
    this.isAsking = true;
    this.#venue.changed();
    try {
      const issued = await this.#api.ticket(this.player.secret);
      this.fault = undefined;
      // Of two tickets for one puzzle the first is kept, as a game can't be older than its ticket.
      const isNewPuzzle = this.#venue.daily() && issued.options.seed !== this.seat.record.seed;
      if (isNewPuzzle) this.seat.take(issued);
      if (issued.game === this.#venue.game.localName) this.#spare = issued;
    } catch (fault) {
      this.fault = fault as Fault;
    }
    this.isAsking = false;
    this.#seatNextGame();
    this.#venue.changed();
  }

  /** Only a game that nobody has touched is ever changed. */
  #seatNextGame(): void {
    if (this.#venue.game.status !== 'ready') return;
    const spare = this.#spare;
    const { progress = 'fresh' } = this.seat.record;
    if (this.#venue.daily()) {
      if (!spare) return;
    } else {
      if (progress === 'fresh' && (this.#isRecent || !spare)) return;
      this.seat.take(spare);
      this.#isRecent = !!spare;
    }
    this.#spare = undefined;
    if (spare) this.seat.update({ options: spare.options });
    this.#venue.termsChanged();
    this.#venue.changed();
  }

  /** A puzzle's seed needs no ticket, so its result can be entered whenever one has come. */
  #enterPuzzle(): boolean {
    const daily = this.#venue.daily();
    const result = daily?.result;
    if (!result) return false;
    // The history leaves out a very long replay, but its game may still be on the board.
    const replay = result.replay ?? (daily.practice ? null : this.#venue.game.replay);
    return !!replay && this.#enter(replay, result.won, true);
  }

  #enter(replay: string, won: boolean, late = false): boolean {
    if (!this.#isInPlay) return false;
    const counts = won || this.#venue.game.ranking === 'score';
    const { seed, ticket } = this.seat.record;
    this.seat.update({ progress: counts ? 'entered' : 'lost' });
    if (counts) this.outbox.add(seed!, { ticket: ticket!, replay, late });
    return true;
  }
}
