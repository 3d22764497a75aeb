import type { BaseAction } from '../../engine/actions.js';
import { Playback, type Recording } from '../../engine/playback.js';
import type { Rules } from '../../engine/rules.js';
import type { Session } from '../../engine/session.js';

/** In a turn-based game, hasty moves are spread out and long thoughts cut short. */
const SHORTEST_WAIT = 200;
const LONGEST_WAIT = 1500;
/** Checkpoints lie this many ms of work apart. Not by moves, as one may cost what thousands do. */
const CHECKPOINT_WORK = 2;

interface Checkpoint {
  /** How many entries of the log come before it. */
  readonly played: number;
  readonly resume: () => Playback;
}

/** A recording laid out for watching. Its positions are milliseconds of watching, not of play. */
export class ReplayTimeline {
  readonly length: number;
  position = 0;
  readonly #recording: Recording;
  /** The position of each entry of the log. */
  readonly #marks: number[] = [];
  readonly #checkpoints: Checkpoint[];
  #playback: Playback;
  #played = 0;

  /** Throws if the rules don't allow the recording. */
  constructor(rules: Rules, recording: Recording, realTime?: boolean) {
    const start = (): Playback => new Playback(rules, recording, false);
    const trial = start();
    const canCopy = !!trial.session.play.clone;
    this.#checkpoints = [{ played: 0, resume: canCopy ? trial.bookmark() : start }];
    const waitUntil = (time: number): number => {
      const gap = time - trial.session.loggedTime;
      return realTime && recording.time
        ? gap
        : Math.min(Math.max(gap, SHORTEST_WAIT), LONGEST_WAIT);
    };
    let mark = SHORTEST_WAIT;
    let due = performance.now() + CHECKPOINT_WORK;
    while (trial.nextTime < Infinity) {
      this.#marks.push((mark += waitUntil(trial.nextTime)));
      trial.step();
      if (!canCopy || performance.now() < due) continue;
      this.#checkpoints.push({ played: this.#marks.length, resume: trial.bookmark() });
      due = performance.now() + CHECKPOINT_WORK;
    }
    this.length = mark + waitUntil(trial.finish().time);
    this.#recording = recording;
    this.#playback = this.#checkpoints[0].resume();
  }

  get session(): Session {
    return this.#playback.session;
  }

  /** Jumps to any position, with a new session. */
  seek(position: number): void {
    const { played, resume } = this.#checkpoints.findLast(
      ({ played }) => !played || this.#marks[played - 1] <= position,
    )!;
    this.#playback = resume();
    this.#played = played;
    this.playTo(position);
  }

  /** Plays on to a later position, and tells `acted` of each action on the way. */
  playTo(position: number, acted?: (action?: BaseAction) => void): void {
    const playback = this.#playback;
    const { session } = playback;
    this.position = Math.min(position, this.length);
    for (; this.#marks[this.#played] <= this.position; this.#played++) {
      const action = playback.step();
      acted?.(action);
    }
    const sinceAction =
      this.position < this.length ? this.position - (this.#marks[this.#played - 1] ?? 0) : Infinity;
    const time = Math.min(
      session.loggedTime + sinceAction,
      playback.nextTime,
      this.#recording.time,
    );
    session.advance(Math.max(0, Math.floor(time) - session.time));
  }
}
