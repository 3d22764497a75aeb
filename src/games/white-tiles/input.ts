import { canScrollPast, TAP_SLOP, type Input, type Player } from '../../kit.js';
import { COLUMN_COMMANDS, nextRowOf } from './columns.js';
import type { WhiteTilesOptions } from './rules/options.js';
import { COLUMNS } from './rules/rows.js';
import type { Strip } from './rules/strip.js';
import type { WhiteTilesView } from './view.js';

/** A long start tile must be held, so it also counts once a finger has rested on it this many ms. */
const HELD_START = 300;

export class WhiteTilesInput implements Input {
  readonly #player: Player<WhiteTilesOptions, Strip>;
  readonly #view: WhiteTilesView;
  /** The column that each command or pointer is holding down. */
  readonly #held = new Map<string | number, number>();
  /** Plays a press on the start tile that is not yet known to be a tap. */
  #start?: () => void;

  constructor(player: Player<WhiteTilesOptions, Strip>, view: WhiteTilesView) {
    this.#player = player;
    this.#view = view;
  }

  attach(board: HTMLElement): void {
    board.addEventListener('pointerdown', (down) => this.#pointerDown(down));
    // A long or double press in play must not select, magnify or open a menu.
    const holdPage = (event: TouchEvent): void => {
      if (this.#player.scene.status === 'playing' && event.cancelable) event.preventDefault();
    };
    board.addEventListener('touchstart', holdPage, { passive: false });
  }

  press(command: string, repeats: boolean): void {
    const next = nextRowOf(this.#player.scene.session);
    if (next && !repeats) this.#hold(command, next.row, COLUMN_COMMANDS.indexOf(command));
  }

  /** A column stays down until the last finger in it lifts. */
  release(source: string | number): void {
    const col = this.#held.get(source)!;
    if (this.#held.delete(source) && ![...this.#held.values()].includes(col)) {
      this.#player.act({ type: 'release', col });
    }
  }

  releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source);
  }

  /** The browser's own hit test says what was under the finger, however the page is transformed. */
  #pointerDown(down: PointerEvent): void {
    const tile = down.target as HTMLElement;
    if (down.button || !tile.dataset.row) return;
    // A second thumb shows that the first has come to play.
    this.#start?.();
    const { status } = this.#player.scene;
    if (status !== 'playing' && !tile.classList.contains('start')) return;
    const [row, col] = [+tile.dataset.row, +tile.dataset.col!];
    const press = (): void => this.#pressTile(down, row, col);
    if (status === 'ready' && down.pointerType === 'touch' && canScrollPast(tile))
      this.#awaitTap(press);
    else press();
    this.#player.follow(down, (x, y, { type }) => {
      if (type === 'pointercancel' || Math.hypot(x, y) > TAP_SLOP) this.#start = undefined;
      if (type === 'pointermove') return;
      this.#start?.();
      this.release(down.pointerId);
    });
  }

  /** A finger on the start tile may be a reader's, about to scroll. It counts once it lifts. */
  #awaitTap(press: () => void): void {
    const { session } = this.#player.scene;
    const start = (): void => {
      if (this.#start !== start) return;
      this.#start = undefined;
      press();
    };
    this.#start = start;
    if (COLUMNS.some((col) => session.play.tileAt(0, col)?.top)) setTimeout(start, HELD_START);
  }

  #pressTile(down: PointerEvent, touched: number, col: number): void {
    const { session } = this.#player.scene;
    this.#player.focus();
    // A quick finger lands where the next row is about to be, while the last still slides away.
    const row = Math.max(touched, Math.floor(session.play.offsetAt(session.time)));
    this.#view.finger = down;
    this.#hold(down.pointerId, row, col);
    this.#view.finger = undefined;
  }

  #hold(source: string | number, row: number, col: number): void {
    this.#held.set(source, col);
    this.#player.act({ type: 'press', row, col });
  }
}
