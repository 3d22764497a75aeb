import type { Playback } from '../../engine/playback.js';
import { writeReplay } from '../../engine/replay-format.js';
import type { Session } from '../../engine/session.js';
import { beats, bestRecord, type Best } from '../storage/bests.js';
import { digest } from '../storage/digest.js';
import { hasResult, resultsRecord, withResult, type ResultRow } from '../storage/results.js';
import type { Progress, Setup, Unranked } from '../storage/saved-game.js';
import { seenRecord, timesSeen, withSeen } from '../storage/seen-boards.js';
import type { Store } from '../storage/store.js';
import type { GameDefinition } from '../types/definition.js';
import { migrateLongName, variantOf, type GameVariant } from './variant.js';

/** What the best, the statistics and the wrappers judge an attempt by. */
export interface Facts {
  /** The goal was reached at some point. An undo does not take that back. */
  readonly won: boolean;
  readonly hinted: boolean;
  readonly undone: boolean;
  /** It came from `load`. */
  readonly loaded: boolean;
  readonly manualClock: boolean;
  /** Another game had shown the player this board's secrets. */
  readonly seen: boolean;
}

/** An attempt as it stood at one moment. */
export interface Result extends Facts {
  readonly score: number;
  readonly time: number;
  readonly replay: string;
  readonly revision: number;
}

/** What a save knows of an attempt, besides its moves. */
export type Marks = Pick<Progress, 'unranked' | 'isRecord'>;

/** A time is shown to this many milliseconds. */
const TIME_STEP = 10;

const looksBetter = (result: Best, before: Best | null, byTime: boolean): boolean =>
  !before ||
  (byTime
    ? Math.floor(result.time / TIME_STEP) < Math.floor(before.time / TIME_STEP)
    : result.score > before.score);

/**
 * One game, from its first move until it is handed in. It knows the facts, produces one result, and
 * enters that in the player's best and statistics.
 */
export class Attempt {
  readonly session: Session;
  readonly setup: Setup;
  /** A game on a board that the page has set is of no variant, and enters nothing. */
  readonly variant?: GameVariant;
  /** The result that was handed in: the game as it stood when it was first over. */
  result?: Result;
  readonly #store: Store;
  readonly #hidesBoard: boolean;
  /** Names the board among those that the player has seen. */
  readonly #board: string;
  readonly #isLoaded: boolean;
  #isOnManualClock: boolean;
  #isSeen: boolean;
  #isRecord: boolean;
  /** What `update` has dealt with so far. */
  #entered = { score: 0, won: false, showsSecrets: false };

  constructor(
    game: GameDefinition,
    store: Store,
    session: Session,
    setup: Setup,
    marks: Marks = {},
  ) {
    this.session = session;
    this.setup = setup;
    this.variant = variantOf(game, session);
    if (this.variant) migrateLongName(store, this.variant);
    this.#store = store;
    this.#hidesBoard = !!game.hidesBoard;
    this.#board = digest(`${this.variant?.boards} ${session.options.seed}`);
    this.#isLoaded = marks.unranked === 'loaded';
    this.#isOnManualClock = marks.unranked === 'clock';
    this.#isSeen = marks.unranked === 'seen';
    this.#isRecord = !!marks.isRecord;
  }

  /** It stays the same through reloads, and in every tab. */
  get id(): number {
    return this.setup.startedAt;
  }

  /** The id as a page gets it. */
  get gameId(): string {
    return `${this.id}`;
  }

  /** The player has moved, or has had a hint. */
  get isTouched(): boolean {
    return this.session.log.length > 0;
  }

  /** The player has gone on after the hand-in, by an undo. */
  get isPastResult(): boolean {
    return !!this.result && this.session.revision > this.result.revision;
  }

  get facts(): Facts {
    const { wonAt, hinted, undone } = this.session;
    return {
      won: wonAt > 0,
      hinted,
      undone,
      loaded: this.#isLoaded,
      manualClock: this.#isOnManualClock,
      seen: this.#isSeen,
    };
  }

  /** The result that it would have if it were handed in now. */
  get resultSoFar(): Result {
    const { score, time, revision } = this.session;
    return { ...this.facts, score, time, revision, replay: writeReplay(this.session) };
  }

  get marks(): Marks {
    const reason = this.#isLoaded
      ? 'loaded'
      : this.#isSeen
        ? 'seen'
        : this.#isOnManualClock && 'clock';
    return { unranked: reason || undefined, isRecord: this.#isRecord || undefined };
  }

  /** Why it does not count for the best. */
  get unranked(): Unranked | undefined {
    if (!this.variant) return 'board';
    return this.session.hinted && !this.#isLoaded ? 'hint' : this.marks.unranked;
  }

  /** The best of its variant, from any game. */
  get best(): Best | null {
    return this.variant ? this.#store.get(bestRecord(this.variant)) : null;
  }

  /** The figure on show is the best, and is visibly better than the one before it. */
  get isNewBest(): boolean {
    const { best, session } = this;
    const isSameTime = !this.variant?.byTime || best?.time === session.time;
    return this.#isRecord && best?.score === session.score && isSameTime;
  }

  /** Plays a save or a replay into the session, and notes the result on the way. */
  playBack(playback: Playback): void {
    while (playback.nextTime < Infinity) {
      playback.step();
      this.#noteResult();
    }
    playback.finish();
    this.#noteResult();
  }

  /** Takes on the game as it stands. A saved one has made its entries, unless storage was full. */
  begin(isSaved: boolean): void {
    const { result, variant } = this;
    const { score, wonAt } = this.session;
    this.#entered = { score, won: wonAt > 0, showsSecrets: this.#showsSecrets };
    if (this.#showsSecrets && !(isSaved && this.#timesSeen)) this.#noteSeen();
    this.checkSeen();
    if (result && variant && !hasResult(this.#store.get(resultsRecord(variant.name)), this.id)) {
      this.#offerBest();
      this.#enterResult(result);
    }
  }

  /** A manual clock marks a game for good, unless it is put back before the first move. */
  setManualClock(isManual: boolean): void {
    if (this.session.status === 'ready') this.#isOnManualClock = isManual;
    else if (this.session.status === 'playing') this.#isOnManualClock ||= isManual;
  }

  /** Finds out whether another game, in any tab, has shown the board of this unfinished one. */
  checkSeen(): void {
    if (!this.variant || this.result || this.#isLoaded) return;
    this.#isSeen ||= this.#timesSeen > +this.#entered.showsSecrets;
  }

  /** Follows a change of the session. Returns whether that has handed the attempt in. */
  update(): boolean {
    const before = this.#entered;
    const { score, wonAt } = this.session;
    const showsSecrets = this.#showsSecrets;
    this.checkSeen();
    this.#entered = { score, won: wonAt > 0, showsSecrets };
    if (showsSecrets && !before.showsSecrets) this.#noteSeen();
    const isHandedIn = this.#noteResult();
    if (score !== before.score || this.session.over) this.#offerBest();
    if (isHandedIn || (wonAt && !before.won && !this.result)) this.#enterResult(this.session);
    return isHandedIn;
  }

  /** The player leaves it for another game. A win stands, and any other game counts as played. */
  giveUp(): void {
    if (this.result || this.session.status !== 'playing') return;
    this.#enterResult(this.session, this.facts.won);
  }

  get #showsSecrets(): boolean {
    const { hinted, revision } = this.session;
    return !!this.variant && (hinted || (this.#hidesBoard && revision > 0));
  }

  get #timesSeen(): number {
    return timesSeen(this.#store.get(seenRecord), this.#board);
  }

  #noteSeen(): void {
    const board = this.#board;
    this.#store.change(seenRecord, `${this.id}`, (boards) => withSeen(boards, board));
  }

  #noteResult(): boolean {
    if (this.result || this.session.status !== 'over') return false;
    this.result = this.resultSoFar;
    return true;
  }

  #offerBest(): void {
    const { variant, best } = this;
    const { score, time, won } = this.session;
    if (!variant || this.unranked || !(variant.byTime ? won : score)) return;
    const offer = { score, time };
    if (!beats(offer, best, variant.byTime)) return;
    this.#isRecord ||= looksBetter(offer, best, variant.byTime);
    this.#store.change(bestRecord(variant), 'best', (kept) =>
      beats(offer, kept, variant.byTime) ? offer : kept,
    );
  }

  #enterResult({ score, time }: Best, isWhole = true): void {
    if (!this.variant || this.#isLoaded) return;
    const { won } = this.result ?? this.facts;
    const row: ResultRow = [this.id, score, time, +won, +(isWhole && !this.unranked)];
    const record = resultsRecord(this.variant.name);
    this.#store.change(record, `${this.id}`, (results) => withResult(results, row));
  }
}
