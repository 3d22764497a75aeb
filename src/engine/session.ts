import { argumentsOf, formIndex, type ActionForm } from './actions.js';
import { History } from './history.js';
import { expectForms, expectPlay } from './mistakes.js';
import { quote } from './options.js';
import { newSeed, randomFrom } from './random.js';
import type { ActionOf, BaseOptions, Ending, HintOf, Play, Rules, StateOf } from './rules.js';

export type { Ending };

export type SessionStatus = 'ready' | 'playing' | 'over';

/** A goal that the options set, and how far the game has come. */
export interface Goal {
  /** `scoreGoal`, or one of the game's own, such as `lineGoal`. */
  option: string;
  target: number;
  reached: number;
}

/** About four months of play. It keeps every number of the log a safe integer. */
const LONGEST_GAME = 1e10;

/** More ticks than this in one millisecond would never end, and hang the page or the server. */
const MOST_TICKS_AT_ONCE = 10_000;

const UNDO: ActionForm = { type: 'undo' };

/** Every form of action, the engine's own included. */
export const formsOf = <Options extends BaseOptions>(
  rules: Rules<Options>,
  options: Options,
): readonly ActionForm[] => [
  ...expectForms(rules, rules.actions(options)),
  ...(rules.undo ? [UNDO] : []),
];

export function checkDuration(ms: number): void {
  if (!Number.isInteger(ms) || ms < 0) {
    throw new RangeError(
      `advance(${quote(ms)}) can't be used: it takes whole milliseconds from 0.`,
    );
  }
}

function checkUndoable({ game }: Rules, play: Play): void {
  if (play.tick) {
    throw new TypeError(`${game} can't have undo: it has ticks, and the clock never goes back.`);
  }
  if (!play.clone) throw new TypeError(`${game} can't have undo: its play has no clone().`);
}

/** One game and its record: the clock, the action log, undo, limits and goals, for all games. */
export class Session<Options extends BaseOptions = BaseOptions, P extends Play = Play> {
  readonly rules: Rules<Options, P>;
  /** Complete, with the seed that was used. */
  readonly options: Options;
  readonly forms: readonly ActionForm[];
  /** The argument names of each form. */
  readonly formArguments: readonly (readonly string[])[];
  /** The index after the last form. Once in the log it is the first hint; twice, it is `end()`. */
  readonly mark: number;
  /**
   * For each action `gap × (forms + 1) + form`, then its arguments; `gap` is the time since the
   * entry before.
   */
  log: number[] = [];
  /** For drawing. Whether the game is won or over is the session's to say. */
  play: P;
  time = 0;
  /** The time of the log's last entry. */
  loggedTime = 0;
  /** Rises with every change of the play. */
  revision = 0;
  /** The time of that change. The clock runs on from a win that can be played on. */
  revisionTime = 0;
  /** The revision at which the goal was first reached, or 0. Undo does not take that back. */
  wonAt = 0;
  hinted = false;
  undone = false;
  #history?: History<P>;
  readonly #hasGoal: boolean;
  /** In milliseconds; `Infinity` for none. */
  readonly #timeLimit: number;
  /** Actions played, less those taken back. */
  #actions = 0;
  /** What ended play, if the rules did not. */
  #stoppedBy?: Ending;

  /** `play` is for `copy`. */
  constructor(
    rules: Rules<Options, P>,
    options: Options,
    seeded = options.seed !== null,
    play?: P,
  ) {
    const seed = options.seed ?? newSeed();
    this.rules = rules;
    this.options = { ...options, seed };
    this.forms = formsOf(rules, options);
    this.formArguments = this.forms.map(argumentsOf);
    this.mark = this.forms.length;
    this.play = play ?? rules.start(this.options, randomFrom(seed), seeded);
    expectPlay(rules, this.play);
    this.#hasGoal = this.goals.length > 0;
    this.#timeLimit = (options.timeLimit ?? Infinity) * 1000;
    if (rules.undo?.(options)) {
      checkUndoable(rules, this.play);
      this.#history = new History();
    }
  }

  /** The entry of `startClock()`: a mark after a gap of 1 ms, which no ready game can have. */
  get clockMark(): number {
    return this.forms.length + 1 + this.mark;
  }

  get score(): number {
    return this.play.score;
  }

  /** With a goal, only reaching it wins. */
  get won(): boolean {
    return this.#hasGoal ? this.#stoppedBy === 'goal' : this.play.won;
  }

  get over(): boolean {
    return this.play.over || this.#stoppedBy !== undefined;
  }

  get moves(): number {
    return this.play.moves ?? this.#actions;
  }

  get ending(): Ending | null {
    if (!this.over) return null;
    return this.won ? 'goal' : (this.#stoppedBy ?? this.play.ending ?? 'lost');
  }

  /** `end()` has ended it. */
  get isStopped(): boolean {
    return this.#stoppedBy === 'stopped';
  }

  get status(): SessionStatus {
    if (!this.revision) return 'ready';
    return this.over ? 'over' : 'playing';
  }

  /** The goals that the options set. Reaching any one of them wins. */
  get goals(): Goal[] {
    const progress = { scoreGoal: this.score, ...this.rules.progress?.(this.play) };
    return Object.entries(progress).flatMap(([option, reached]) => {
      const target = this.options[option as keyof Options];
      return typeof target === 'number' ? [{ option, target, reached }] : [];
    });
  }

  /** Whether only wins count, and the shortest time is best. Otherwise the highest score is. */
  get isRace(): boolean {
    return this.#hasGoal || !!this.rules.isRace?.(this.options);
  }

  /** The next millisecond at which time alone changes something; `Infinity` for never. */
  get deadline(): number {
    if (this.status !== 'playing') return Infinity;
    return Math.min(this.play.deadline ?? Infinity, this.#timeLimit);
  }

  get canUndo(): boolean {
    const isFinal = this.#stoppedBy === 'time' || this.#stoppedBy === 'stopped';
    return !isFinal && !!this.#history?.length;
  }

  get state(): StateOf<P> {
    return this.play.snapshot(this.time, this.canUndo) as StateOf<P>;
  }

  /** Returns whether anything changed. It throws on a malformed action, unless given its form. */
  act(action: ActionOf<P>, index = formIndex(this.forms, action)): boolean {
    const form = this.forms[index];
    const names = this.formArguments[index];
    // The history must not hold on to an object that the caller may go on to change.
    const changed = form === UNDO ? this.#undo() : this.#apply(names.length ? { ...action } : form);
    if (!changed) return false;
    this.#note(index);
    for (const name of names) this.log.push(action[name as keyof typeof action] as number);
    this.#changed();
    if (this.play.tick) this.advance(0);
    return true;
  }

  /** Lets time pass, at the cost of only what falls due in it. */
  advance(ms: number): void {
    checkDuration(ms);
    const end = Math.min(this.time + ms, LONGEST_GAME);
    let stalls = 0;
    while (this.deadline <= end) {
      stalls = this.deadline > this.time ? 0 : stalls + 1;
      if (stalls > MOST_TICKS_AT_ONCE) {
        throw new RangeError(`${this.rules.game}: tick() must move deadline on, or end the game.`);
      }
      this.time = this.deadline;
      if (this.time === this.play.deadline) this.play.tick!(this.time);
      else this.#stop('time');
      this.#changed();
    }
    if (this.status === 'playing') this.time = end;
  }

  /**
   * Starts the clock of a ready game before its first action, and returns whether it did. A
   * real-time game is left to start by an action, which also sets its first deadline.
   */
  startClock(): boolean {
    if (this.revision || this.play.tick) return false;
    this.log.push(this.clockMark);
    this.#changed();
    return true;
  }

  /** Ends a game in play for good, with its score standing. Returns whether there was one. */
  end(): boolean {
    if (this.status !== 'playing') return false;
    this.#note(this.mark);
    this.#note(this.mark);
    this.#stop('stopped');
    this.#changed();
    return true;
  }

  hint(): HintOf<P> | null {
    const hint = this.over ? null : (this.play.hint?.() ?? null);
    if (hint) this.markHinted();
    return hint as HintOf<P> | null;
  }

  /** Only the first hint is logged, and a replay never searches for it again. */
  markHinted(): boolean {
    if (this.hinted || this.over || !this.play.hint) return false;
    this.#note(this.mark);
    this.hinted = true;
    return true;
  }

  /** The same game at the same moment, if its play has `clone`. The caller supplies the log. */
  copy(log: number[]): Session<Options, P> {
    const copy = new Session(this.rules, this.options, false, this.play.clone!() as P);
    const { time, loggedTime, revision, revisionTime, wonAt, hinted, undone } = this;
    copy.#history = this.#history?.copy();
    copy.#actions = this.#actions;
    copy.#stoppedBy = this.#stoppedBy;
    return Object.assign(copy, {
      log,
      time,
      loggedTime,
      revision,
      revisionTime,
      wonAt,
      hinted,
      undone,
    });
  }

  #apply(action: ActionOf<P>): boolean {
    if (this.over) return false;
    const changed = this.#history
      ? this.#history.play(this.play, action, this.time)
      : this.play.act(action, this.time);
    if (changed) this.#actions++;
    return changed;
  }

  #undo(): boolean {
    if (!this.canUndo) return false;
    this.play = this.#history!.undo();
    this.#actions--;
    this.#stoppedBy = undefined;
    this.undone = true;
    return true;
  }

  #note(index: number): void {
    this.log.push((this.time - this.loggedTime) * (this.forms.length + 1) + index);
    this.loggedTime = this.time;
  }

  #changed(): void {
    this.revision++;
    this.revisionTime = this.time;
    if (this.#hasGoal && this.goals.some(({ reached, target }) => reached >= target)) {
      this.#stop('goal');
    } else if (!this.over && this.moves >= (this.options.moveLimit ?? Infinity)) {
      this.#stop('moves');
    }
    if (this.won) this.wonAt ||= this.revision;
  }

  #stop(cause: Ending): void {
    if (!this.over) this.play.stop?.(this.time);
    this.#stoppedBy = cause;
  }
}
