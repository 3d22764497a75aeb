import type { Input, PadButton, Player } from '../../kit.js';
import { AutoRepeat, intervalOf, type Held, type RepeatSettings } from './auto-repeat.js';
import { gestureFrom } from './gestures.js';
import { CLASSIC_PAD, MODERN_PAD } from './pad.js';
import { MODERN_MOVES, type Blocks, type Move } from './rules/blocks.js';
import type { TetrisBoardOptions } from './rules/options.js';
import { WIDTH } from './rules/well.js';

/** In a tiny or hidden well, a step must still take this many px. */
const SMALLEST_STEP = 8;
/** A drop within this many ms of a piece locking by itself was meant for that piece. */
const LATE_DROP = 150;

export class TetrisBoardInput implements Input {
  readonly #player: Player<TetrisBoardOptions, Blocks, RepeatSettings>;
  readonly #repeat = new AutoRepeat();

  constructor(player: Player<TetrisBoardOptions, Blocks, RepeatSettings>) {
    this.#player = player;
  }

  get deadline(): number | undefined {
    return this.#repeat.next?.due;
  }

  attach(board: HTMLElement): void {
    // A thumb that lands beside the well plays as one on it does.
    const cabinet = board.parentElement!;
    cabinet.addEventListener('pointerdown', (down) => this.#startGesture(down, board));
    cabinet.addEventListener('click', () => this.#player.scene.status === 'ready' && this.start());
  }

  start(): void {
    this.#play('start');
  }

  press(command: string, repeats: boolean): boolean | void {
    const { session, settings, status } = this.#player.scene;
    if (!session.play.modern && MODERN_MOVES.includes(command)) return false;
    if (repeats) return this.hold(command);
    // Many players start a game with Space, and have not yet looked at the first piece.
    if (command === 'drop' && status === 'ready') return this.start();
    this.#repeat.press(command as Move, session.time, settings);
    this.#play(command as Move);
    if (command === 'down' && settings.softDrop === 0) this.#playHeld(this.#repeat.down);
  }

  hold(command: string): void {
    const { session, settings, status } = this.#player.scene;
    if ((status === 'playing' || status === 'paused') && !this.#repeat.has(command)) {
      this.#repeat.press(command as Move, session.time, settings);
    }
  }

  release(command: string): void {
    const { session, settings } = this.#player.scene;
    this.#repeat.release(command, session.time, settings);
  }

  releaseAll(): void {
    this.#repeat.releaseAll();
  }

  tick(): void {
    this.#playHeld(this.#repeat.next);
  }

  pad(): PadButton[][] {
    return this.#player.scene.session.play.modern ? MODERN_PAD : CLASSIC_PAD;
  }

  /** Plays one repeat, or with an interval of 0 as many as there is room for. */
  #playHeld(held?: Held): void {
    if (!held) return;
    const interval = intervalOf(held.move, this.#player.scene.settings);
    // A listener may pause or restart at any step, which lets go of the move.
    while (this.#repeat.holds(held) && this.#play(held.move) && !interval);
    held.due += interval || 1;
  }

  #play(type: Move): boolean {
    const { play, time } = this.#player.scene.session;
    const { landing } = play;
    const isLate = landing && landing.dropped === undefined && time - landing.time < LATE_DROP;
    return !(type === 'drop' && isLate) && this.#player.act({ type });
  }

  /** Takes a pointer for a game in play. Any other game leaves it free to scroll the page. */
  #startGesture(down: PointerEvent, board: HTMLElement): void {
    const { scene } = this.#player;
    if (scene.status !== 'playing' || down.button) return;
    const { session } = scene;
    const { landing } = session.play;
    const cell = Math.max(board.getBoundingClientRect().width / WIDTH, SMALLEST_STEP);
    const play = (move: Move): void => {
      // A gesture belongs to one piece: a late flick must not drop the next.
      const samePiece = session === scene.session && landing === session.play.landing;
      if (samePiece && scene.status === 'playing') this.#play(move);
    };
    const tap = (down.target as Element).closest('[part=hold]') ? 'hold' : 'rotate';
    this.#player.focus();
    this.#player.follow(down, gestureFrom(down, cell, tap, play));
  }
}
