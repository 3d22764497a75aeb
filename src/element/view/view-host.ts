import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/ancestors.js';
import type { View } from '../types/scene.js';
import { Painter } from './painter.js';

export interface ViewHostListener {
  view(): View;
  /** There is a board for the first time, or a new one. */
  boardMade(board: HTMLElement): void;
  drawn(): void;
}

/** Puts a live game's view on screen. */
export class ViewHost implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #listener: ViewHostListener;
  readonly #painter: Painter;
  #board?: HTMLElement;
  #second = 0;

  constructor(host: ReactiveElement, listener: ViewHostListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
    const drawBoard = (): void => {
      listener.view().draw?.(this.#board!);
      listener.drawn();
    };
    this.#painter = new Painter(host, drawBoard);
  }

  requestDrawing(): void {
    if (this.#listener.view().draw) this.#painter.request();
    else this.#host.requestUpdate();
  }

  /** Tells the view, and keeps a clock in the header going. */
  timePassed(time: number): void {
    if (this.#board && !this.#host.isUpdatePending) this.#listener.view().timePassed?.(this.#board);
    const second = Math.floor(time / 1000);
    if (second !== this.#second) this.#painter.request();
    this.#second = second;
  }

  /** The reader has scrolled the whole board out of the window. */
  get isOffScreen(): boolean {
    const { top = 0, bottom = 0 } = this.#board?.getBoundingClientRect() ?? {};
    return bottom < 0 || top > windowOf(this.#host).innerHeight;
  }

  /** Scrolls whatever is around the game, if that hides part of its board or its controls. */
  reveal(behavior: ScrollBehavior): void {
    // A unit test's DOM can't scroll.
    this.#board?.closest('.layout')?.scrollIntoView?.({ block: 'nearest', behavior });
  }

  hostUpdated(): void {
    const board = this.#host.renderRoot.querySelector<HTMLElement>('[part~=board]');
    if (!board) throw new Error(`The view of <${this.#host.localName}> renders no part "board".`);
    if (board === this.#board) return;
    this.#board = board;
    this.#listener.boardMade(board);
  }
}
