import { html, nothing } from 'lit';
import { QUIET_FOCUS } from '../../element/controllers/focus.js';
import { settingsOf, type GameDefinition } from '../../element/game-definition.js';
import { TurnBasedGame } from '../../element/turn-based-game.js';
import type { Change } from '../../element/game-host.js';
import { sharedWords } from '../../element/shared-words.js';
import { icon } from '../../element/view/icons.js';
import type { Wording } from '../../element/words.js';
import type { Phrase } from '../../engine/phrase.js';
import { BoardView } from './board-view.js';
import { labelsSetting } from './labels.js';
import { traceMove, type Move } from './move.js';
import type { Board, Game2048Action } from './rules/board.js';
import { rules } from './rules/index.js';
import type { Game2048Options } from './rules/options.js';
import { rankOf, valueOf, type Direction, type Ranks } from './rules/slide.js';
import { styles } from './styles.js';
import { canScrollPast, followSwipe } from './swipe.js';
import { words } from './words.js';

const UNDO = 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4';
const ARROW = 'M5 12h14m-6-6 6 6-6 6';

const game: GameDefinition<Game2048Options, Board> = {
  rules,
  keys: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    undo: ['KeyU'],
    hint: ['KeyH'],
  },
  variant: ({ size }) => `${size}`,
};

/**
 * 2048: slide the tiles, and join equal ones.
 *
 * @tag game-2048
 * @csspart cell - A place on the board.
 * @csspart tile - Every tile.
 * @csspart tile-<value> - The tiles of one value, such as `tile-2048`.
 * @csspart tile-super - Tiles above 2048.
 * @csspart hint - The arrow that shows a hint.
 * @csspart undo-button - Takes back a move.
 * @cssprop --tile-arcade-tile-<value> - The colour of the tiles of one value, such as `--tile-arcade-tile-2`.
 * @cssprop --tile-arcade-tile-super - The colour of tiles above 2048.
 */
export class Game2048 extends TurnBasedGame<Game2048Options, Board, { labels: readonly string[] }> {
  static override game = game;
  static override settings = { ...settingsOf(game), labels: labelsSetting };
  static override dictionaries = [sharedWords, words];
  static override styles = [TurnBasedGame.styles, styles];

  /**
   * The number of cells along a side.
   * @attr size
   */
  declare size: number;

  /**
   * The tile that wins, a power of two.
   * @attr target
   */
  declare target: number;

  /**
   * Lets the player take moves back.
   * @attr undo
   */
  declare undo: boolean;

  /**
   * Texts to show and announce for 2, 4, 8 and so on, split by commas.
   * @attr labels
   */
  declare labels: readonly string[];

  #view!: BoardView;
  /** The view is made anew when one of these changes. */
  #viewSize?: number;
  #viewWording?: Wording;
  #couldUndo = false;
  /** The board before the next change. */
  #ranks: Ranks = [];
  /** Changes of the board since it was drawn. Only a single move can be animated. */
  #undrawn: (Move | undefined)[] = [];

  protected override get instructions(): Phrase {
    const key = 'keys' in this.given ? 'instructions-swipe' : 'instructions';
    return [key, { target: this.#label(rankOf(this.session.options.target)) }];
  }

  protected keyDown(command: string, { repeat }: KeyboardEvent): boolean | void {
    if (command === 'undo') return this.session.options.undo && void this.#undo();
    // A key held a moment too long would play moves that nobody meant.
    if (!repeat) this.#move(command as Direction);
  }

  protected changed({ action, cause }: Change<Game2048Action>): void {
    if (cause === 'play' && !action) return;
    const { play, options, canUndo } = this.session;
    const move =
      action?.type === 'move'
        ? traceMove(this.#ranks, play.ranks, options.size, action.direction)
        : undefined;
    this.#ranks = play.ranks.slice();
    this.#undrawn = this.#undrawn.length ? [undefined] : [move];
    if (move) this.#tell(move);
    if (cause === 'undo') this.announce(this.text('undone'));
    if (canUndo !== this.#couldUndo) this.requestUpdate();
    this.#couldUndo = canUndo;
  }

  protected override drawBoard(board: HTMLElement): void {
    const { play, options } = this.session;
    const undrawn = this.#undrawn.splice(0);
    if (options.size !== this.#viewSize || this.wording !== this.#viewWording) {
      this.#viewSize = options.size;
      this.#viewWording = this.wording;
      this.#view = new BoardView(board, options.size, (rank) => this.#label(rank));
      this.#view.draw(play.ranks);
    } else if (undrawn.length) {
      this.#view.draw(play.ranks, this.preferences.reducedMotion ? undefined : undrawn[0]);
    }
  }

  protected renderBoard(): unknown {
    const hinted = this.shownHint?.action;
    return html`<div
      part="board"
      role="grid"
      tabindex="0"
      translate="no"
      aria-readonly="true"
      aria-label=${this.text('board')}
      .style=${`--size:${this.session.options.size}`}
      @pointerdown=${this.#startSwipe}
      @touchstart=${this.#holdPage}
    >
      <div class="layer" aria-hidden="true"></div>
      <div role="rowgroup"></div>
      ${
        hinted?.type === 'move'
          ? html`<div part="hint" class=${hinted.direction} aria-hidden="true">${icon(ARROW)}</div>`
          : nothing
      }
    </div>`;
  }

  protected override renderTools(): unknown {
    return [this.renderDialogTools(), super.renderTools()];
  }

  protected override renderDialogTools(): unknown {
    const { options, canUndo } = this.session;
    return options.undo ? this.button('undo', this.#undo, { icon: UNDO, disabled: !canUndo }) : '';
  }

  #label(rank: number): string {
    if (!rank) return this.text('empty');
    return this.settings.labels[rank - 1] || `${valueOf(rank)}`;
  }

  #undo = (): boolean => this.act({ type: 'undo' });

  #move(direction: Direction): void {
    if (!this.act({ type: 'move', direction }) && this.status !== 'over') {
      this.announce(this.text('blocked'));
    }
  }

  #startSwipe(event: PointerEvent): void {
    const mayScroll = event.pointerType === 'touch' && !this.#hasPlayer;
    followSwipe(event, (direction) => {
      if (mayScroll && (direction === 'up' || direction === 'down')) return;
      if (!this.hasFocus) this.focus(QUIET_FOCUS);
      this.#move(direction);
    });
  }

  /** Up and down are swipes for a player, but scroll the page for a reader who is passing by. */
  get #hasPlayer(): boolean {
    return this.status !== 'over' && (this.hasFocus || !canScrollPast(this));
  }

  readonly #holdPage = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (!this.#hasPlayer || !event.cancelable) return;
      event.preventDefault();
      this.focus(QUIET_FOCUS);
    },
  };

  /** Sounds and announces a move. */
  #tell({ journeys, added }: Move): void {
    const { size } = this.session.options;
    const ranks = this.#ranks;
    const made = journeys.filter(({ merges }) => merges).map(({ to }) => ranks[to]);
    const tiles = made.map((rank) => this.#label(rank)).join(', ');
    const place = { row: Math.floor(added / size) + 1, col: (added % size) + 1 };
    const news = this.text('added', { tile: this.#label(ranks[added]), ...place });
    this.announce(tiles ? `${this.text('merged', { tiles })} ${news}` : news);

    this.playSound({ hertz: 240, toHertz: 130, length: 0.09, wave: 'triangle', volume: 0.1 });
    // Each doubling sounds a whole tone higher.
    const hertz = 294 * 2 ** (Math.min(Math.max(...made), 18) / 6);
    if (tiles) this.playSound({ hertz, length: 0.3, delay: 0.08 });
  }
}
