import type { Attempt } from '../../element/play/attempt.js';
import type { AttemptNews, GamePort } from '../../element/play/wrapper-rules.js';
import type { Board } from '../../element/storage/leaderboard.js';
import type { Store } from '../../element/storage/store.js';
import type { BoardApi, Receipt } from './api.js';
import { Dealer } from './dealer.js';
import { Fault } from './fault.js';
import { Outbox } from './outbox.js';
import { Player } from './player.js';
import type { SignIn } from './sign-in.js';
import { TicketStore } from './ticket-store.js';

/** The game that is entered, and where its tickets and results are kept. */
export interface Entrant {
  readonly tag: string;
  readonly port: GamePort;
  readonly store: Store;
  /** The game's own `storage-key`, or nothing. */
  readonly storageKey: string;
  readonly signIn: SignIn;
  /** Words a sentence for the game to show, as that has none of the leaderboard's words. */
  say(key: string): string;
}

export interface SubmitterListener {
  changed(): void;
  ranked(receipt: Receipt, gameId?: string): void;
  /** The server has dealt a daily puzzle, so its list may be of a new day. */
  puzzleDealt(): void;
}

/** Enters one game on one leaderboard: it judges each attempt, and sends the results that count. */
export class ScoreSubmitter {
  readonly entrant: Entrant;
  readonly player: Player;
  readonly tickets: TicketStore;
  readonly dealer: Dealer;
  readonly outbox: Outbox;

  constructor(src: string, api: BoardApi, entrant: Entrant, listener: SubmitterListener) {
    const { store, port, storageKey } = entrant;
    const { changed } = listener;
    this.entrant = entrant;
    this.player = new Player(store, src, entrant.signIn);
    this.tickets = new TicketStore(store, `${this.player.own(src)} ${storageKey}`.trim());
    this.outbox = new Outbox(src, api, store, this.player, {
      changed,
      settled: (seed, outcome, gameId) => {
        this.tickets.mark(seed, 'entered');
        if (!(outcome instanceof Fault)) listener.ranked(outcome, gameId);
      },
    });
    this.dealer = new Dealer(api, port, this.tickets, this.player, {
      changed,
      say: entrant.say,
      issued: (ticket) => {
        if (!port.plan.puzzle) return;
        this.outbox.supply(ticket);
        listener.puzzleDealt();
      },
    });
  }

  /** From the last visit, until the server has answered. */
  get board(): Board | undefined {
    return this.dealer.described?.board ?? this.tickets.held.board;
  }

  /** Why this leaderboard can't rank this game, for the page's author. */
  get misfit(): string | undefined {
    const { board } = this;
    const { tag, port } = this.entrant;
    if (board && board.game !== tag) return `This board is for <${board.game}>, not <${tag}>.`;
    if (board && !board.daily && port.plan.puzzle) return '<game-daily> needs a daily board.';
  }

  /** Asking again later may help. */
  get isWanting(): boolean {
    if (this.misfit) return false;
    const { fault, needsTicket } = this.dealer;
    const lacksTicket = needsTicket && (fault ? !fault.code : !!this.entrant.port.plan.puzzle);
    return lacksTicket || (this.player.canSend && this.outbox.size > 0);
  }

  /** The key of the sentence that says why an attempt is never sent, if it is not. */
  obstacleTo(attempt: Attempt): string | undefined {
    const { puzzle, rival } = this.entrant.port.plan;
    const { loaded, manualClock, hinted, seen, won } = attempt.result ?? attempt.facts;
    if (this.misfit) return 'rank-closed';
    const { barrier } = this.dealer;
    if (barrier) return barrier === 'sign-in-needed' ? 'rank-sign-in' : 'rank-no-contest';
    if (rival && !puzzle) return 'rank-race';
    if (puzzle && puzzle.kind !== 'on-time') return 'rank-other-day';
    if (puzzle?.isPractice(attempt)) return 'rank-once-a-day';
    if (loaded) return 'rank-loaded';
    if (hinted) return 'rank-hinted';
    if (seen) return 'rank-seen';
    if (manualClock) return 'rank-clock';
    if (attempt.result && attempt.session.isRace && !won) return 'rank-lost';
  }

  /** Follows a change of the attempt. It must not change the game. */
  changed(attempt: Attempt, { isLive, isHandedIn }: AttemptNews): void {
    const { tickets, outbox } = this;
    const { seed } = attempt.session.options;
    const { deal, puzzle } = this.entrant.port.plan;
    if (isLive && (deal || puzzle) && !attempt.facts.loaded) {
      if (deal) tickets.reclaim(seed);
      if (tickets.isFresh) {
        tickets.mark(seed, 'begun');
        if (!outbox.size) outbox.outcome = undefined;
      }
    }
    this.#enter(attempt, isHandedIn);
    tickets.follow(seed);
  }

  /** Gets what is missing, and sends what is waiting. Without `retries`, not what has just failed. */
  async catchUp(retries = false): Promise<void> {
    if (retries) this.dealer.doubt();
    const flush = async (): Promise<void> => {
      if (retries || !this.outbox.isStalled) await this.outbox.flush();
      retries = false;
    };
    if (this.misfit) return flush();
    await Promise.all([this.dealer.catchUp(), flush()]);
    this.#enter(this.entrant.port.attempt, false);
    await flush();
  }

  /** The player would rather not be listed. */
  withhold(): void {
    for (const { seed } of this.outbox.waiting) this.tickets.mark(seed, 'withheld');
    this.outbox.clear();
  }

  #enter(attempt: Attempt, isHandedIn: boolean): void {
    const { tickets, outbox } = this;
    const { result, session } = attempt;
    if (!result || this.obstacleTo(attempt)) return;
    const seed = session.options.seed!;
    const { puzzle, series } = this.entrant.port.plan;
    const hasTicket = tickets.isFor(seed);
    // A daily puzzle's seed needs no ticket, so that may come after the game.
    // A user gets only the puzzle that they were seen to play, as another may share this browser.
    const isOwnPuzzle = !!puzzle && (isHandedIn || !this.player.account);
    const isDue = hasTicket
      ? tickets.isOpen && (isOwnPuzzle || !tickets.isFresh)
      : isHandedIn && !!puzzle && !!series;
    if (!isDue) return;
    if (!outbox.has(seed)) {
      outbox.add(seed, {
        ticket: hasTicket ? tickets.held.ticket : undefined,
        replay: result.replay,
        late: !!puzzle,
        gameId: attempt.gameId,
        merit: session.isRace ? -result.time : result.score,
      });
    }
    // A result that storage has not taken is entered again from the save, after a reload.
    if (outbox.isKept(seed)) tickets.mark(seed, 'entered');
  }
}
