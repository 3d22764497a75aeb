import { argumentsOf, isAmong, type BaseAction } from '../engine/actions.js';
import { quote } from '../engine/options.js';
import { below, type Random } from '../engine/random.js';
import type { Play } from '../engine/rules.js';
import type { Session } from '../engine/session.js';
import { Fault } from './fault.js';
import { differenceOf, fingerprintOf, pathOfNonJson, pathOfShared } from './values.js';

/** One thing that a player did, and what the game was afterwards. */
export interface Step {
  readonly kind: 'start' | 'wait' | 'hint' | 'action' | 'refused';
  /** How an error names it. */
  readonly name: string;
  readonly take: (session: Session) => unknown;
  readonly result: string;
}

const LONGEST_WAIT = 400;
/** Half of all arguments are below this, as a game may accept only the first of very many. */
const FEW = 4;

/** All that can be seen of a play at a time. */
const lookAt = (play: Play, time: number): string => {
  const { score, won, over, moves, deadline } = play;
  return fingerprintOf({ score, won, over, moves, deadline, state: play.snapshot(time, false) });
};

export const resultOf = ({ play, time }: Session): string => lookAt(play, time);

function checkPlay({ play, time }: Session): void {
  const { score, deadline = Infinity } = play;
  if (!Number.isInteger(score)) {
    throw new Fault(`score must be a whole number, but it is ${quote(score)}.`);
  }
  if (deadline !== Infinity && !Number.isInteger(deadline)) {
    throw new Fault(
      `deadline must be whole milliseconds or Infinity, but it is ${quote(deadline)}.`,
    );
  }
  const state = play.snapshot(time, false);
  const foreign = pathOfNonJson(state, 'state');
  if (foreign) throw new Fault(`snapshot() must return plain JSON, but ${foreign} is not JSON.`);
  const shared = pathOfShared(state, play.snapshot(time, false), 'state');
  if (shared) {
    throw new Fault(`snapshot() must return a fresh copy, but ${shared} is the play's own object.`);
  }
}

/** Plays one game at random, checks each step as it is taken, and keeps the steps. */
export class RandomGame {
  readonly steps: Step[] = [];
  readonly #session: Session;
  readonly #random: Random;
  /** The game before each action that undo can still take back. */
  readonly #earlier: { result: string; time: number }[] = [];

  constructor(session: Session, random: Random) {
    this.#session = session;
    this.#random = random;
  }

  play(turns: number): void {
    const session = this.#session;
    const random = this.#random;
    // Random actions seldom win, so some games mostly follow the hints.
    const hintsInTen = session.play.hint ? [0, 1, 9][below(random, 3)] : 0;
    this.#note('start', 'the start', () => {});
    for (let turn = 0; turn < turns; turn++) {
      const undoes = session.canUndo && !below(random, 8);
      if (session.over && !undoes) return;
      const hinted = !undoes && below(random, 10) < hintsInTen && this.#askForHint();
      this.#act(undoes ? { type: 'undo' } : hinted || this.#anyAction());
      const ms = below(random, LONGEST_WAIT);
      session.advance(ms);
      this.#note('wait', `advance(${ms})`, (other) => other.advance(ms));
    }
  }

  #anyAction(): BaseAction {
    const { rules, options } = this.#session;
    const forms = rules.actions(options);
    const random = this.#random;
    const form = forms[below(random, forms.length)];
    const values = argumentsOf(form).map((name) => {
      const count = form[name] as number;
      return [name, below(random, below(random, 2) ? count : Math.min(count, FEW))];
    });
    return { ...form, ...Object.fromEntries(values) };
  }

  #askForHint(): BaseAction | undefined {
    const hint = this.#session.hint();
    this.#note('hint', 'hint()', (other) => other.hint());
    if (hint && !(isAmong(this.#session.forms, hint.action) && Array.isArray(hint.reason))) {
      throw new Fault(
        'hint() must return null, or one of the actions with a reason, as in ' +
          `{ action, reason: ['key'] }, but it returned ${fingerprintOf(hint)}.`,
      );
    }
    return hint?.action;
  }

  #act(action: BaseAction): void {
    const session = this.#session;
    const { time, canUndo } = session;
    const before = this.steps.at(-1)!.result;
    const name = `act(${JSON.stringify(action)})`;
    const isAccepted = session.act(action);
    const after = this.#note(isAccepted ? 'action' : 'refused', name, (other) => other.act(action));
    if (!isAccepted && after !== before) {
      throw new Fault(
        `${name} changed the game and did not return true: ${differenceOf(before, after)}.`,
      );
    }
    if (canUndo && action.type === 'undo') this.#checkUndone();
    else if (isAccepted) this.#earlier.push({ result: before, time });
  }

  #checkUndone(): void {
    const { result, time } = this.#earlier.pop()!;
    const found = lookAt(this.#session.play, time);
    if (found === result) return;
    throw new Fault(
      `an undo gives another state than the one before the action: ${differenceOf(result, found)}. ` +
        'clone() must copy all that can change, and random too, with random.clone().',
    );
  }

  #note(kind: Step['kind'], name: string, take: Step['take']): string {
    const result = resultOf(this.#session);
    this.steps.push({ kind, name, take, result });
    if (kind === 'start' || kind === 'action') checkPlay(this.#session);
    return result;
  }
}
