// Plays the steps of a game again in other ways, none of which may make a difference.
import { Playback } from '../engine/playback.js';
import { readReplay, ReplayError, writeReplay } from '../engine/replay-format.js';
import type { Session } from '../engine/session.js';
import { Fault } from './fault.js';
import { resultOf, type Step } from './random-game.js';
import { differenceOf } from './values.js';

/** Another year, month, weekday, hour, minute, second and millisecond. */
const CLOCK_SHIFT = 34_567_890_123;

/** Runs a function with `Date` set forward, so that rules which read it give themselves away. */
function onAnotherDay<Result>(run: () => Result): Result {
  const RealDate = Date;
  const now = (): number => RealDate.now() + CLOCK_SHIFT;
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, given) => Reflect.construct(target, given.length ? given : [now()]),
    get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
  });
  try {
    return run();
  } finally {
    globalThis.Date = RealDate;
  }
}

/** Says where a session first leaves the results of the steps, if it does. */
function firstDifference(
  session: Session,
  steps: readonly Step[],
  prepare = (current: Session, _step: Step): Session => current,
): string | undefined {
  for (const step of steps) {
    session = prepare(session, step);
    step.take(session);
    const found = resultOf(session);
    if (found !== step.result) return `after ${step.name}, ${differenceOf(step.result, found)}`;
  }
}

/** Goes on with a copy, after the original has taken the step. What they share is changed twice. */
function swapForCopy(session: Session, step: Step): Session {
  if (step.kind !== 'action') return session;
  const copy = session.copy([...session.log]);
  step.take(session);
  return copy;
}

export function checkRepeats(start: () => Session, steps: readonly Step[]): void {
  const difference = onAnotherDay(() => firstDifference(start(), steps));
  if (!difference) return;
  throw new Fault(
    `the rules don't repeat. With the same seed and actions, ${difference}. Take chance only ` +
      'from random and time only from the arguments, keep nothing outside the play, and change ' +
      'nothing in snapshot().',
  );
}

/** A replay holds no refused action and no hint, so neither may leave a trace that shows later. */
export function checkUnrecorded(start: () => Session, steps: readonly Step[]): void {
  const faults = {
    refused: 'an act() changed the game and did not return true. Without the refused actions',
    hint: 'hint() changed the game. Without the hints',
  };
  for (const [kind, fault] of Object.entries(faults)) {
    const others = steps.filter((step) => step.kind !== kind);
    const difference = others.length < steps.length && firstDifference(start(), others);
    if (difference) throw new Fault(`${fault}, ${difference}. A draw from random is a change too.`);
  }
}

export function checkClones(start: () => Session, steps: readonly Step[]): void {
  const session = start();
  const difference = session.play.clone && firstDifference(session, steps, swapForCopy);
  if (!difference) return;
  throw new Fault(
    `a clone, as undo and a replay use it, gives another state: ${difference}. ` +
      'clone() must copy all that can change, and random too, with random.clone().',
  );
}

export function checkReplay(session: Session): void {
  const fault = (what: string): Fault =>
    new Fault(
      `a replay gives another state: ${what}. ` +
        'The seeded argument of start() must not change how a game plays, because a replay always has a seed.',
    );
  let replayed: Session;
  try {
    const { rules, recording } = readReplay(session.rules, writeReplay(session));
    replayed = new Playback(rules, recording).finish();
  } catch (error) {
    throw error instanceof ReplayError ? fault(error.message.replace(/\.$/, '')) : error;
  }
  const [expected, found] = [session, replayed].map(resultOf);
  if (found !== expected) throw fault(differenceOf(expected, found));
}
