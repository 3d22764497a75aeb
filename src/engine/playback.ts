import type { BaseAction } from './actions.js';
import { ReplayError } from './replay-format.js';
import type { BaseOptions, Play, Rules } from './rules.js';
import { Session } from './session.js';

/** A game that has been read, from a replay or a save, but not yet played. */
export interface Recording<Options extends BaseOptions = BaseOptions> {
  options: Options;
  log: readonly number[];
  time: number;
}

/** Plays a recording into a new session, and refuses whatever a session could not have logged. */
export class Playback<Options extends BaseOptions = BaseOptions, P extends Play = Play> {
  readonly session: Session<Options, P>;
  readonly #recording: Recording<Options>;

  constructor(
    rules: Rules<Options, P>,
    recording: Recording<Options>,
    seeded?: boolean,
    session = new Session(rules, recording.options, seeded),
  ) {
    this.session = session;
    this.#recording = recording;
  }

  /** When the next entry of the log was played; `Infinity` after the last. */
  get nextTime(): number {
    if (this.#startsClock) return 0;
    const { log, loggedTime, forms } = this.session;
    const entry = this.#recording.log[log.length] ?? Infinity;
    return loggedTime + Math.floor(entry / (forms.length + 1));
  }

  /** Plays the next entry, and returns its action unless it was the start, a hint or the end. */
  step(): BaseAction | undefined {
    const { session } = this;
    const { log } = this.#recording;
    if (this.#startsClock) return void (session.startClock() || this.#refuse('the action'));
    // The session logs each entry again, so the length of its log is the place to read.
    let place = session.log.length;
    const index = log[place] % (session.forms.length + 1);
    this.#advanceTo(this.nextTime);

    if (index === session.mark) {
      const isEnd = place === log.length - 2 && log[place + 1] === session.mark;
      if (!(isEnd ? session.end() : session.markHinted())) this.#refuse('the action');
      return;
    }
    let action = session.forms[index];
    for (const name of session.formArguments[index]) {
      const value = log[++place];
      if (!(value < (action[name] as number))) this.#refuse('an action off the board');
      action = { ...action, [name]: value };
    }
    if (!session.act(action, index)) this.#refuse('the action');
    return action;
  }

  /** Plays on to a time, or to the end if that comes first, and tells `acted` of each entry. */
  playUntil(time: number, acted?: (action?: BaseAction) => void): void {
    const until = Math.min(time, this.#recording.time);
    while (this.nextTime <= until) {
      const action = this.step();
      acted?.(action);
    }
    if (until > this.session.time) this.#advanceTo(until);
  }

  /** Plays all that is left. Throws `ReplayError` if the rules don't allow it. */
  finish(): Session<Options, P> {
    while (this.nextTime < Infinity) this.step();
    this.#advanceTo(this.#recording.time);
    return this.session;
  }

  /** Gives a way to play on from here, any number of times. The play must have `clone`. */
  bookmark(): () => Playback<Options, P> {
    const recording = this.#recording;
    const { length } = this.session.log;
    // With a log each, the bookmarks of a long game would fill the memory.
    const kept = this.session.copy([]);
    return () =>
      new Playback(kept.rules, recording, false, kept.copy(recording.log.slice(0, length)));
  }

  get #startsClock(): boolean {
    const { revision, log, clockMark } = this.session;
    return !revision && this.#recording.log[log.length] === clockMark;
  }

  #advanceTo(time: number): void {
    const { session } = this;
    if (time > session.time) session.advance(time - session.time);
    if (time !== session.time) this.#refuse(`play until ${time} ms`);
  }

  #refuse(what: string): never {
    const reason = `At ${this.session.time} ms, the rules don't allow ${what}.`;
    throw new ReplayError('illegal-action', reason);
  }
}
