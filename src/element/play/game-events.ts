import type { BaseAction } from '../../engine/actions.js';
import { writeReplay } from '../../engine/replay-format.js';
import type { Session } from '../../engine/session.js';
import type { EventDetails, GameDetail, ScoreCause, Status } from '../types/events.js';
import type { GameProgress } from '../types/scene.js';
import type { Attempt } from './attempt.js';

/** An event as all of the kit's are: it bubbles, and leaves shadow roots. */
export const kitEvent = (type: string, detail: object, cancelable = false): CustomEvent =>
  new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable });

/** Sends events in order: those that a listener causes wait for the ones before them. */
export class EventQueue {
  readonly #host: EventTarget;
  readonly #subject: () => GameDetail;
  readonly #waiting: [EventTarget, Event][] = [];
  #isHeld = false;
  #owesSaved = false;

  constructor(host: EventTarget, subject: () => GameDetail) {
    this.#host = host;
    this.#subject = subject;
  }

  add<Type extends keyof EventDetails>(
    type: Type,
    details?: EventDetails[Type] & Partial<GameDetail>,
  ): void {
    this.addFor(this.#host, type, details);
  }

  /** Adds an event of an element around the game. */
  addFor(target: EventTarget, type: string, details?: object): void {
    this.#waiting.push([target, kitEvent(type, { ...this.#subject(), ...details })]);
  }

  /** Storage has been written. One `saved` follows all the writes of a task. */
  readonly noteWrite = (): void => {
    if (this.#owesSaved) return;
    this.#owesSaved = true;
    setTimeout(() => {
      this.#owesSaved = false;
      this.add('saved');
      this.send();
    });
  };

  readonly send = (): void => {
    if (this.#isHeld) return;
    this.#isHeld = true;
    while (this.#waiting.length) {
      const [target, event] = this.#waiting.shift()!;
      target.dispatchEvent(event);
    }
    this.#isHeld = false;
  };

  /** Runs work that must call no listener, such as a getter's. Its events follow in a microtask. */
  defer(work: () => void): void {
    const wasHeld = this.#isHeld;
    this.#isHeld = true;
    try {
      work();
    } finally {
      this.#isHeld = wasHeld;
      if (this.#waiting.length) queueMicrotask(this.send);
    }
  }
}

/** What a restored game is compared with, when its element has had none before. */
export const NO_GAME = { status: 'ready', score: 0 } as GameProgress;

export const progressOf = (session: Session, status: Status): GameProgress => ({
  session,
  status,
  revision: session.revision,
  score: session.score,
  won: session.won,
});

export const causeOf = (action?: BaseAction): ScoreCause =>
  action?.type === 'undo' ? 'undo' : 'play';

/** The event for a game that was given up, unless it never began or has had its `gameover`. */
export function queueQuit(events: EventQueue, { session, result, gameId }: Attempt): void {
  const { status, score, time } = session;
  if (status === 'playing' && !result) events.add('gamequit', { id: gameId, score, time });
}

/** Queues the events that lead from one moment of a game to the next, in their promised order. */
export function queueEvents(
  events: EventQueue,
  attempt: Attempt,
  before: GameProgress,
  { session, status, revision, score, won }: GameProgress,
  cause: ScoreCause,
): void {
  const { time } = session;
  const sameGame = session === before.session;
  if (sameGame && revision && !before.revision) events.add('gamestart');
  if (status !== before.status) events.add('statuschange', { status });
  if (!sameGame || revision !== before.revision) events.add('statechange');
  if (score !== before.score) events.add('score', { score, delta: score - before.score, cause });
  if (sameGame && session.wonAt > before.revision) events.add('win', { score, time });
  if (sameGame && status === 'over' && before.status !== 'over') {
    events.add('gameover', {
      score,
      won,
      time,
      replay: writeReplay(session),
      ending: session.ending!,
      moves: session.moves,
      seed: session.options.seed!,
      assisted: session.hinted || session.undone,
      variant: attempt.variant?.name ?? null,
      counts: !attempt.unranked,
      newBest: attempt.isNewBest,
      again: attempt.isPastResult,
    });
  }
}
