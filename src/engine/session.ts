import { argumentsOf, formIndex, type ActionForm } from './actions.js';
import type { History } from './history.js';
import { quote } from './options.js';
import { newSeed, randomFrom } from './random.js';
import type { ActionOf, BaseOptions, HintOf, Play, Rules, StateOf } from './rules.js';

export type SessionStatus = 'ready' | 'playing' | 'over';

/** About four months of play. It keeps every number of the log a safe integer. */
const LONGEST_GAME = 1e10;

export function checkDuration(ms: number): void {
  if (!Number.isInteger(ms) || ms < 0) {
    throw new RangeError(
      `advance(${quote(ms)}) can't be used: it takes whole milliseconds from 0.`,
    );
  }
}

/** One game and its record: the clock, the action log and undo, the same for all games. */
export class Session<Options extends BaseOptions = BaseOptions, P extends Play = Play> {
  readonly rules: Rules<Options, P>;
  /** Complete, with the seed that was used. */
  readonly options: Options;
  readonly forms: readonly ActionForm[];
  /** The argument names of each form. */
  readonly formArguments: readonly (readonly string[])[];
  /**
   * For each action `gap × (forms + 1) + form`, then its arguments; `gap` is the time since the
   * entry before. The index after the last form marks a hint.
   */
  readonly log: number[] = [];
  play: P;
  time = 0;
  /** The time of the log's last entry. */
  loggedTime = 0;
  /** Rises with every change of the play. */
  revision = 0;
  /** The revision at which the goal was first reached, or 0. Undo does not take that back. */
  wonAt = 0;
  hinted = false;
  undone = false;
  readonly #history?: History<P>;

  constructor(rules: Rules<Options, P>, options: Options, seeded = options.seed !== null) {
    const seed = options.seed ?? newSeed();
    this.rules = rules;
    this.options = { ...options, seed };
    this.forms = rules.actions(options);
    this.formArguments = this.forms.map(argumentsOf);
    this.play = rules.start(this.options, randomFrom(seed), seeded);
    this.#history = rules.history?.(options);
  }

  get status(): SessionStatus {
    if (!this.revision) return 'ready';
    return this.play.over ? 'over' : 'playing';
  }

  get canUndo(): boolean {
    return this.#history?.canUndo ?? false;
  }

  get state(): StateOf<P> {
    return this.play.snapshot(this.time, this.canUndo) as StateOf<P>;
  }

  /** Returns whether anything changed. It throws on a malformed action, unless given its form. */
  act(action: ActionOf<P>, index = formIndex(this.forms, action)): boolean {
    const names = this.formArguments[index];
    // The history must not hold on to an object that the caller may go on to change.
    if (!this.#apply(names.length ? { ...action } : this.forms[index])) return false;
    this.#note(index);
    for (const name of names) this.log.push(action[name as keyof typeof action] as number);
    this.#changed();
    if (this.play.tick) this.advance(0);
    return true;
  }

  /** Lets time pass, at the cost of only what falls due in it. */
  advance(ms: number): void {
    checkDuration(ms);
    if (this.status !== 'playing') return;
    const { play } = this;
    const end = Math.min(this.time + ms, LONGEST_GAME);
    while (!play.over && (play.deadline ?? Infinity) <= end) {
      this.time = play.deadline!;
      play.tick!(this.time);
      this.#changed();
    }
    if (!play.over) this.time = end;
  }

  hint(): HintOf<P> | null {
    const hint = this.play.over ? null : (this.play.hint?.() ?? null);
    if (hint) this.markHinted();
    return hint as HintOf<P> | null;
  }

  /** Only the first hint is logged, and a replay never searches for it again. */
  markHinted(): boolean {
    if (this.hinted || this.play.over || !this.play.hint) return false;
    this.#note(this.forms.length);
    return (this.hinted = true);
  }

  #apply(action: ActionOf<P>): boolean {
    const history = this.#history;
    if (action.type === 'undo') {
      if (!history?.canUndo) return false;
      this.play = history.undo()!;
      return (this.undone = true);
    }
    if (this.play.over) return false;
    return history ? history.play(this.play, action, this.time) : this.play.act(action, this.time);
  }

  #note(index: number): void {
    this.log.push((this.time - this.loggedTime) * (this.forms.length + 1) + index);
    this.loggedTime = this.time;
  }

  #changed(): void {
    this.revision++;
    if (this.play.won) this.wonAt ||= this.revision;
  }
}
