import type { GameDefinition } from '../../element/types/definition.js';
import type { BaseAction } from '../../engine/actions.js';
import type { OpenedReplay } from '../../engine/open-replay.js';
import { Playback } from '../../engine/playback.js';
import type { Session } from '../../engine/session.js';

type Acted = (action?: BaseAction) => void;

/** A recorded game that keeps step with a live one. */
export class Rival {
  /** The game at its end. */
  readonly finish: Session;
  /** Its first action, in a game whose board is laid round that. */
  readonly opening?: BaseAction;
  /** The board holds secrets, which the rival's copy of it would give away. */
  readonly isSecret: boolean;
  /** Its board must not show before the player's own does. */
  readonly startsCovered: boolean;
  /** It keeps step with the player's count of moves, and not with their clock. */
  readonly byMoves: boolean;
  readonly #replay: OpenedReplay;
  /** For each count of moves, the length of the log when the rival had it last: undo lowers it. */
  readonly #logLengths = [0];
  #playback: Playback;

  /** Throws `ReplayError` if the rules don't allow the replay. */
  constructor({ clock, hidesBoard, startsCovered }: GameDefinition, replay: OpenedReplay) {
    const { rules, recording } = replay;
    const trial = new Playback(rules, recording);
    let first: BaseAction | undefined;
    while (trial.nextTime < Infinity) {
      const action = trial.step();
      first ??= action;
      this.#logLengths[trial.session.moves] = trial.session.log.length;
    }
    this.finish = trial.finish();
    const options: Record<string, unknown> = { ...recording.options };
    if (options.fixedStart === false && !options.position) this.opening = first;
    this.isSecret = !!hidesBoard;
    this.startsCovered = !!startsCovered;
    this.byMoves = clock === 'turns' && !this.isSecret;
    this.#replay = replay;
    this.#playback = this.#fromStart();
  }

  /** The game as far as it has come. It is another session after going back. */
  get session(): Session {
    return this.#playback.session;
  }

  /** Goes to where the rival was when it stood as the player does now. */
  keepStep(player: { status: string; time: number; moves: number }, acted?: Acted): void {
    const { status, time, moves } = player;
    if (status === 'ready') {
      if (this.session.revision) this.#playback = this.#fromStart();
    } else if (status === 'over' || (this.byMoves && moves >= this.finish.moves)) {
      this.#playback.playUntil(Infinity, acted);
    } else if (this.byMoves) {
      const length = this.#logLengths[moves] ?? this.session.log.length;
      if (length < this.session.log.length) this.#playback = this.#fromStart();
      while (this.session.log.length < length) {
        const action = this.#playback.step();
        acted?.(action);
      }
    } else {
      if (time < this.session.time) this.#playback = this.#fromStart();
      this.#playback.playUntil(time, acted);
    }
  }

  #fromStart(): Playback {
    return new Playback(this.#replay.rules, this.#replay.recording, false);
  }
}
