import { html, icon, nothing } from '../../kit.js';
import type { Change, Report, Scene, Tone, View, Wording } from '../../kit.js';
import { BoardView } from './board-view.js';
import { loadPictures } from './images.js';
import { labelOf, type TileSettings } from './labels.js';
import { nudge } from './motion.js';
import { traceMove, type Move } from './move.js';
import type { Board } from './rules/board.js';
import type { Game2048Options } from './rules/options.js';
import type { Direction, Ranks } from './rules/slide.js';

const ARROW = 'M5 12h14m-6-6 6 6-6 6';

const SLIDE_TONE: Tone = { hertz: 240, toHertz: 130, length: 0.09, wave: 'triangle', volume: 0.1 };
const UNDO_TONE: Tone = { ...SLIDE_TONE, hertz: 130, toHertz: 240 };

/** Each doubling sounds a whole tone higher. */
const mergeTone = (rank: number): Tone => ({
  hertz: 294 * 2 ** (Math.min(rank, 18) / 6),
  length: 0.3,
  delay: 0.08,
});

export class Game2048View implements View<Board> {
  readonly #scene: Scene<Game2048Options, Board, TileSettings>;
  /** The tiles are made anew for another size or other words. */
  #drawn?: { board: HTMLElement; tiles: BoardView; size: number; wording: Wording };
  #pictures = { addresses: '', loading: new AbortController() };
  #couldUndo = false;
  /** The board before the next change. */
  #ranks: Ranks = [];
  /** Changes of the board since it was drawn. Only a single move can be animated. */
  #undrawn: (Move | undefined)[] = [];

  constructor(scene: Scene<Game2048Options, Board, TileSettings>) {
    this.#scene = scene;
  }

  render(): unknown {
    const { session, hint, wording } = this.#scene;
    const hinted = hint?.action.type === 'move' && hint.action.direction;
    return html`<div
      part="board"
      role="grid"
      tabindex="0"
      translate="no"
      aria-readonly="true"
      aria-label=${wording.text('board')}
      .style=${`--ta-size:${session.options.size}`}
    >
      <div class="layer" aria-hidden="true"></div>
      <div role="rowgroup"></div>
      ${hinted ? html`<div part="hint" class=${hinted} aria-hidden="true">${icon(ARROW)}</div>` : nothing}
    </div>`;
  }

  draw(board: HTMLElement): void {
    const { session, settings, wording, reducedMotion } = this.#scene;
    const { size } = session.options;
    const undrawn = this.#undrawn.splice(0);
    if (size !== this.#drawn?.size || wording !== this.#drawn.wording) {
      const tiles = new BoardView(
        board,
        size,
        (rank) => this.#nameOf(rank),
        settings.images.length,
      );
      this.#showPictures(board, settings.images);
      this.#drawn = { board, tiles, size, wording };
      tiles.draw(session.play.ranks);
    } else if (undrawn.length) {
      this.#drawn.tiles.draw(session.play.ranks, reducedMotion ? undefined : undrawn[0]);
    }
  }

  changed({ action, cause }: Change<Board>): Report | void {
    const { play, options, canUndo } = this.#scene.session;
    if (canUndo !== this.#couldUndo) this.#scene.requestRender();
    this.#couldUndo = canUndo;
    if (cause === 'play' && !action) return;
    const move =
      action?.type === 'move'
        ? traceMove(this.#ranks, play.ranks, options.size, action.direction)
        : undefined;
    this.#ranks = play.ranks.slice();
    this.#undrawn = this.#undrawn.length ? [undefined] : [move];
    if (move) return this.#reportOf(move);
    if (cause === 'undo') return { said: this.#scene.wording.text('undone'), tones: [UNDO_TONE] };
  }

  /** Answers a move that changed nothing. */
  nudge(direction: Direction): void {
    if (this.#drawn && !this.#scene.reducedMotion) nudge(this.#drawn.board, direction);
  }

  #showPictures(board: HTMLElement, images: readonly string[]): void {
    const addresses = images.join(' ');
    if (addresses === this.#pictures.addresses) return;
    this.#pictures.loading.abort();
    this.#pictures = { addresses, loading: loadPictures(board.querySelector('.layer')!, images) };
  }

  #nameOf(rank: number): string {
    return rank ? labelOf(rank, this.#scene.settings) : this.#scene.wording.text('empty');
  }

  #reportOf({ journeys, added }: Move): Report {
    const ranks = this.#ranks;
    const made = journeys.filter(({ merges }) => merges).map(({ to }) => ranks[to]);
    return {
      said: () => this.#describe(made, ranks[added], added),
      tones: made.length ? [SLIDE_TONE, mergeTone(Math.max(...made))] : [SLIDE_TONE],
    };
  }

  #describe(made: Ranks, added: number, cell: number): string {
    const { text, list } = this.#scene.wording;
    const { size } = this.#scene.session.options;
    const place = { row: Math.floor(cell / size) + 1, col: (cell % size) + 1 };
    const news = text('added', { tile: this.#nameOf(added), ...place });
    if (!made.length) return news;
    return `${text('merged', { tiles: list(made.map((rank) => this.#nameOf(rank))) })} ${news}`;
  }
}
