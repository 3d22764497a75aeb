import type { Attempt } from '../../element/play/attempt.js';
import type { GamePort, Plan } from '../../element/play/wrapper-rules.js';
import type { HeldTicket } from '../../element/storage/leaderboard.js';
import { completeOptions, differingOption } from '../../engine/game-options.js';
import type { BoardApi, Description, Ticket } from './api.js';
import type { Fault } from './fault.js';
import type { Player } from './player.js';
import type { TicketStore } from './ticket-store.js';

/** What of the held ticket shapes the game. */
type Terms = Partial<Pick<HeldTicket, 'board' | 'options' | 'seed'>>;

const termsIn = ({ board, options, seed }: Terms): Terms => ({ board, options, seed });

export interface DealerListener {
  changed(): void;
  issued(ticket: Ticket): void;
  say(key: string): string;
}

/** Has a ticket ready for each game, and gives the game its seed and options. */
export class Dealer {
  /** Why the last request for a ticket failed. */
  fault?: Fault;
  isAsking = false;
  /** What the server has said of the leaderboard during this visit. */
  described?: Description;
  readonly #api: BoardApi;
  readonly #port: GamePort;
  readonly #tickets: TicketStore;
  readonly #player: Player;
  readonly #listener: DealerListener;
  /** What the game was last given. */
  #terms?: Terms;
  #cover?: string;
  /** For the next game, so that it can begin at once. It is good for the player who asked for it. */
  #spare?: { issued: Ticket; secret: string };
  /** A ticket that may have outlived the leaderboard's options. It is replaced if it is unplayed. */
  #old?: string;
  /** Tickets that the server has lately issued or vouched for. */
  readonly #trusted = new Set<string>();
  #refused?: { ticket: string; fault: Fault };
  /** The seed of the daily puzzle, or nothing, for which asking at once again would not help. */
  #askedFor?: string;
  /** Where the server's clock runs from the ticket, the player has pressed Start for one. */
  #isStarting = false;

  constructor(
    api: BoardApi,
    port: GamePort,
    tickets: TicketStore,
    player: Player,
    listener: DealerListener,
  ) {
    this.#api = api;
    this.#port = port;
    this.#tickets = tickets;
    this.#player = player;
    this.#listener = listener;
    this.#old = tickets.held.ticket;
  }

  /** The code with which the server would refuse the held ticket, as far as that is known. */
  get refusal(): string | undefined {
    const { ticket, expires = '' } = this.#tickets.held;
    if (this.fault?.code === 'blocked') return 'blocked';
    if (ticket && ticket === this.#refused?.ticket) return this.#refused.fault.code;
    if (Date.parse(expires) < Date.now()) return 'ticket-expired';
  }

  /** The code with which the server would refuse this player any ticket just now. */
  get barrier(): 'not-open' | 'closed' | 'sign-in-needed' | undefined {
    if (!this.described) return;
    const { contest, takesGuests } = this.described;
    const { phase } = contest;
    if (phase !== 'open') return phase;
    const { account, signIn } = this.#player;
    if (!takesGuests && !account && signIn.isKnown) return 'sign-in-needed';
  }

  /** This player's ranked time would run from the ticket to the score's arrival. */
  get isTimedByServer(): boolean {
    return !!(this.described?.board ?? this.#tickets.held.board)?.serverClock && !this.barrier;
  }

  get needsTicket(): boolean {
    if (this.barrier) return false;
    if (this.isTimedByServer) return this.#isStarting;
    const { plan, attempt } = this.#port;
    const { held, isFresh } = this.#tickets;
    const isOld = held.ticket === this.#old;
    if (!plan.puzzle) return !this.#next && (!isFresh || !held.ticket || isOld);
    const isSpoiled = held.ticket === this.#refused?.ticket && this.refusal === 'bad-ticket';
    const lacksTicket = !this.#tickets.isFor(plan.puzzle.seed) || (isSpoiled && !attempt.isTouched);
    // Another day's puzzle needs no ticket, but its seed depends on the leaderboard's series.
    const lacksSeries = plan.puzzle.kind !== 'on-time' && plan.series === null;
    return lacksSeries || (lacksTicket && plan.puzzle.isToday());
  }

  /** Holds the game to the leaderboard's options, unless it was begun before they were known. */
  apply(plan: Plan, tag: string, storageKey: string, attempt?: Attempt): Plan {
    const goesOnUnranked = this.#terms && !this.#terms.options && attempt?.isTouched;
    if (!goesOnUnranked) this.#terms = termsIn(this.#tickets.held);
    this.#cover = this.#coverNow;
    const { board, options, seed = null } = this.#terms!;
    const series = board ? (board.daily ?? undefined) : null;
    if (!options || (board && board.game !== tag)) return { ...plan, series };
    const given = { ...plan.given, ...options, seed: null };
    const start = (): void => this.#start();
    const cover = this.#cover ? { text: this.#cover, start } : undefined;
    return { ...plan, given, series, cover, isFixed: true, deal: { seed, storageKey } };
  }

  isOutdated(attempt: Attempt): boolean {
    const terms = termsIn(this.#tickets.held);
    if (attempt.isTouched) return false;
    return this.#cover !== this.#coverNow || JSON.stringify(terms) !== JSON.stringify(this.#terms);
  }

  /** Lets go of what the server has said, as it may have changed its mind. */
  doubt(): void {
    this.#trusted.clear();
    this.#askedFor = undefined;
  }

  /** Where a ticket is taken at Start, an untouched board is covered again after a failed one. */
  offerStart(): void {
    if (this.isTimedByServer) this.fault = undefined;
  }

  /** The tickets of a daily leaderboard are for yesterday's puzzle now. */
  startNewDay(): void {
    this.#spare = undefined;
    this.#old = this.#tickets.held.ticket;
  }

  /** A ticket is for one game, so the next game gets the next. */
  moveOn(): void {
    this.#askedFor = undefined;
    this.offerStart();
    const isSpent = this.isTimedByServer || !this.#tickets.isFresh;
    if (this.#port.plan.deal && isSpent) this.#takeNext();
  }

  /** Gets a ticket if one is needed, and finds out whether the held one is still good. */
  async catchUp(): Promise<void> {
    this.#deal();
    await this.#fetch();
    if (await this.#check()) await this.#fetch();
  }

  get #next(): Ticket | undefined {
    return this.#spare?.secret === this.#player.secret() ? this.#spare.issued : undefined;
  }

  /** What the board is covered with until Start. If Start brings no ticket, the game plays unranked. */
  get #coverNow(): string | undefined {
    if (!this.isTimedByServer || this.#tickets.held.ticket || this.fault) return;
    return this.#listener.say(this.#player.canSend ? 'clock-start' : 'clock-name');
  }

  #start(): void {
    this.#isStarting = true;
    this.#askedFor = undefined;
    void this.#fetch();
  }

  #takeNext(): void {
    const next = this.#next;
    this.#spare = undefined;
    this.#tickets.take(next);
    if (next) this.#tickets.learn('options', next.options);
  }

  #fits({ options }: Ticket): boolean {
    const { rules, options: played } = this.#port.attempt.session;
    return !differingOption(rules, completeOptions(rules, options), played);
  }

  /** Puts the spare ticket to use. Only a game that nobody has touched is ever changed. */
  #deal(): void {
    const port = this.#port;
    const tickets = this.#tickets;
    port.catchUp();
    const { attempt, plan } = port;
    const next = this.#next;
    const isFree = !attempt.isTouched && !attempt.facts.loaded && (!!plan.puzzle || !plan.rival);
    const { described } = this;
    if (isFree && described) tickets.learn('board', described.board);
    if (isFree && described && (this.barrier || this.isTimedByServer))
      this.#dealNothingYet(described);

    if (plan.puzzle) {
      // Of two tickets for one puzzle the first is kept, as a game can't be older than its ticket.
      const isNew = next && (!tickets.isFor(next.options.seed) || (isFree && !!this.refusal));
      if (isNew && (isFree || this.#fits(next))) tickets.take(next);
      if (next && isFree && described) {
        tickets.learn('options', next.options);
        this.#spare = undefined;
      }
    } else if (isFree) {
      const isReplaceable = !tickets.held.ticket || tickets.held.ticket === this.#old;
      if (!tickets.isFresh || (next && isReplaceable)) this.#takeNext();
    }
    port.catchUp();
  }

  /** The game has the leaderboard's options, but no ticket whose time has run since the last visit. */
  #dealNothingYet({ options }: Description): void {
    const tickets = this.#tickets;
    if (this.#old && tickets.held.ticket === this.#old && this.isTimedByServer)
      tickets.take(undefined);
    if (!tickets.held.ticket) tickets.learn('options', options);
  }

  async #fetch(): Promise<void> {
    const { puzzle } = this.#port.plan;
    const purpose = puzzle?.seed ?? '';
    if (this.isAsking || !this.needsTicket || this.#askedFor === purpose) return;
    this.isAsking = true;
    this.#listener.changed();
    const secret = this.#player.secret();
    try {
      // Either answer may show that no ticket is to be had, or none before Start.
      [this.described] = await Promise.all([this.#api.describe(), this.#player.signIn.current()]);
      const issued = this.needsTicket && (await this.#api.ticket(this.#player));
      this.fault = undefined;
      if (issued && issued.game === this.#port.attempt.session.rules.game)
        this.#keep(issued, secret);
    } catch (fault) {
      this.fault = fault as Fault;
    }
    if (puzzle || !this.#spare) this.#askedFor = purpose;
    this.isAsking = this.#isStarting = false;
    this.#deal();
    this.#listener.changed();
  }

  #keep(issued: Ticket, secret: string): void {
    const { board = this.described?.board, options } = this.#tickets.held;
    const hasNewOptions =
      JSON.stringify({ ...options, seed: null }) !==
      JSON.stringify({ ...issued.options, seed: null });
    if (hasNewOptions) this.#trusted.clear();
    // A daily ticket is issued even to a player who has had their game.
    if (!board?.daily) this.#trusted.add(issued.ticket);
    this.#spare = { issued, secret };
    this.#listener.issued(issued);
  }

  /** Returns whether the server has refused the held ticket. */
  async #check(): Promise<boolean> {
    const { ticket } = this.#tickets.held;
    if (!ticket || !this.#tickets.isOpen || this.#trusted.has(ticket)) return false;
    this.#trusted.add(ticket);
    try {
      await this.#api.check(ticket);
      if (ticket === this.#refused?.ticket) this.#refused = undefined;
    } catch (fault) {
      if ((fault as Fault).isFinal) this.#refused = { ticket, fault: fault as Fault };
    }
    this.#listener.changed();
    const isSpoiled = ['bad-ticket', 'ticket-expired'].includes(this.refusal ?? '');
    if (!isSpoiled || ticket !== this.#refused?.ticket) return false;
    this.#old = ticket;
    this.#askedFor = undefined;
    if (!this.#trusted.has(this.#next?.ticket ?? '')) this.#spare = undefined;
    this.#deal();
    return true;
  }
}
