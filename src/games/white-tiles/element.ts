import { html } from 'lit';
import { QUIET_FOCUS } from '../../element/controllers/focus.js';
import { followPointer } from '../../element/follow-pointer.js';
import { settingsOf, type GameDefinition } from '../../element/game-definition.js';
import { RealTimeGame } from '../../element/real-time-game.js';
import type { Change } from '../../element/game-host.js';
import { sharedWords } from '../../element/shared-words.js';
import { formatTime } from '../../element/view/pieces.js';
import type { Phrase } from '../../engine/phrase.js';
import { melodySetting, pianoNote } from './melody.js';
import { RowsView } from './rows-view.js';
import { rules, ZEN_MS } from './rules/index.js';
import type { WhiteTilesMode, WhiteTilesOptions } from './rules/options.js';
import { COLUMNS } from './rules/rows.js';
import type { Strip, WhiteTilesAction, WhiteTilesState } from './rules/strip.js';
import { styles } from './styles.js';
import { words } from './words.js';

const COLUMN_COMMANDS = COLUMNS.map((col) => `column-${col + 1}`);

const isUnplayed = (name: string): boolean => ['start', 'black', 'hold'].includes(name);

const game: GameDefinition<WhiteTilesOptions, Strip> = {
  rules,
  keys: {
    'column-1': ['KeyD'],
    'column-2': ['KeyF'],
    'column-3': ['KeyJ'],
    'column-4': ['KeyK'],
    pause: ['KeyP', 'Escape'],
  },
  variant: ({ mode, holds, speedUp }) =>
    `${mode}${holds ? '-holds' : ''}${speedUp ? '' : '-steady'}`,
  isRace: ({ mode }) => mode === 'sprint',
  passiveActions: ['release'],
  choiceUnless: ['mode', 'position', 'holds', 'speedUp'],
};

/**
 * White tiles: play the black tiles as they pass, and never a white one.
 *
 * @tag white-tiles
 * @csspart tile - Every tile.
 * @csspart white - A tile that must not be pressed.
 * @csspart black - A tile to play, or the first row of a long one.
 * @csspart start - The tile that starts the game.
 * @csspart hold - The later rows of a long tile.
 * @csspart pressed - A tile that is held down.
 * @csspart done - A tile that has been played.
 * @csspart wrong - The tile that ended the game.
 * @csspart progress - The bar that shows how much of a sprint, a zen game or a chart is behind.
 * @csspart time - The clock of a sprint or a zen game.
 * @csspart mode - The menu of modes.
 * @cssprop --tile-arcade-tile-<name> - The colour of one kind of tile, such as `--tile-arcade-tile-black`.
 */
export class WhiteTiles extends RealTimeGame<
  WhiteTilesOptions,
  Strip,
  { melody: readonly string[] }
> {
  static override game = game;
  static override settings = { ...settingsOf(game), melody: melodySetting };
  static override dictionaries = [sharedWords, words];
  static override styles = [RealTimeGame.styles, styles];

  /**
   * `arcade` scrolls until the first mistake, `sprint` times 50 tiles, and `zen` counts the tiles
   * of 30 seconds.
   * @attr mode
   */
  declare mode: WhiteTilesMode;

  /**
   * Makes an arcade game faster with each row.
   * @attr speed-up
   */
  declare speedUp: boolean;

  /**
   * Deals long tiles in an arcade game, which score more for being held.
   * @attr holds
   */
  declare holds: boolean;

  /**
   * Note names such as `E4 D#4 Bb3`, played one for each tile when sound is on.
   * @attr melody
   */
  declare melody: readonly string[];

  /** The column that each key or pointer is holding down. */
  readonly #held = new Map<string | number, number>();
  #rows?: RowsView;
  #drawnOffset?: number;
  #drawnShare?: number;

  /** Lets go of every column, stops the clock and hides the board of a game in play. */
  override pause(): void {
    if (this.status === 'playing') this.#releaseColumns();
    super.pause();
  }

  /** Goes on with a paused game, at once. */
  override resume(): void {
    // A game may have been saved with a tile still held.
    if (this.status === 'paused') this.#releaseColumns();
    super.resume();
  }

  protected override get instructions(): Phrase {
    const { mode, holds, position } = this.session.options;
    const hasHolds = this.#scrolls && (position?.includes('|') ?? holds);
    const keys = COLUMN_COMMANDS.map((command) => this.settings.keys[command][0])
      .join(' ')
      .replace(/Key|Digit/g, '');
    return ['instructions', { keys, goal: this.text(`goal-${hasHolds ? 'holds' : mode}`) }];
  }

  protected keyDown(command: string, { repeat }: KeyboardEvent): void {
    const next = this.#nextRow;
    if (next && !repeat) this.#press(command, next.row, COLUMN_COMMANDS.indexOf(command));
  }

  protected override keyUp(command: string): void {
    this.#lift(command);
  }

  protected override releaseInput(): void {
    for (const source of this.#held.keys()) this.#lift(source);
  }

  protected changed({ action, before }: Change<WhiteTilesAction>): void {
    const { play } = this.session;
    const { melody } = this.settings;
    if (play.over && !play.won && before?.session === this.session) {
      if (before.status !== 'over') this.playSound(...['C2', 'C#2', 'F#2'].flatMap(pianoNote));
    } else if (action?.type === 'press') {
      this.playSound(...pianoNote(melody[(play.played - 1) % melody.length]));
    }
    // A strip that waits can be played by ear.
    if (!this.#scrolls && this.status === 'playing' && action?.type !== 'release') {
      this.announce(`${this.#nextRow!.tiles.findIndex(isUnplayed) + 1}`);
    }
  }

  protected override passTime(ms: number): void {
    const drawn = this.#beat;
    super.passTime(ms);
    if (this.#beat !== drawn) this.requestDrawing();
    else if (this.board) this.#scroll(this.board);
  }

  protected override drawBoard(board: HTMLElement): void {
    this.#rows ??= new RowsView(board.firstElementChild!);
    this.#rows.draw(this.session.play, this.#offset, this.text('start'));
    this.#scroll(board);
  }

  protected override renderHeader(): unknown {
    return [this.#renderCorner(), this.stat('score', () => this.score), this.renderBest()];
  }

  protected renderBoard(): unknown {
    const { play } = this.session;
    return html`<div
      part="board"
      role="application"
      tabindex="0"
      aria-label=${this.text('board', { column: COLUMNS.findIndex((col) => play.tileAt(0, col)) + 1 })}
      @pointerdown=${this.#pointerDown}
      @touchstart=${this.#holdPage}
    >
      <div class="strip${this.#scrolls ? '' : ' steps'}"></div>
      <div part="progress"></div>
    </div>`;
  }

  get #scrolls(): boolean {
    return this.session.options.mode === 'arcade';
  }

  get #offset(): number {
    return this.session.play.offsetAt(this.session.time);
  }

  /** Changes when time alone calls for a drawing: for a new row, or the clock's next second. */
  get #beat(): number {
    return Math.floor(this.#scrolls ? this.#offset : this.session.time / 1000);
  }

  /** The lowest row in view that has a tile to play. */
  get #nextRow(): WhiteTilesState['rows'][number] | undefined {
    return this.state.rows.find(({ tiles }) => tiles.some(isUnplayed));
  }

  /** The menu of modes between games, and else the clock or the title. */
  #renderCorner(): unknown {
    const { options, status } = this.session;
    if (status !== 'playing' && this.offersChoice) {
      return html`<select part="mode" aria-label=${this.text('mode')} @change=${this.#chooseMode}>
        ${rules.options.mode.choices!.map(
          (mode) =>
            html`<option
              value=${mode}
              .selected=${mode === options.mode}
              .textContent=${this.text(mode)}
            ></option>`,
        )}
      </select>`;
    }
    if (this.#scrolls) return this.renderTitle();
    const seconds = (): number => (this.isRace ? this.#beat : ZEN_MS / 1000 - this.#beat);
    return this.stat('time', () => formatTime(seconds() * 1000));
  }

  #chooseMode(event: Event): void {
    this.choose({ mode: (event.target as HTMLSelectElement).value });
  }

  /** All that a frame has to do. */
  #scroll({ children }: HTMLElement): void {
    const { play, options, time } = this.session;
    const offset = this.#offset;
    const share = play.won ? 1 : options.mode === 'zen' ? time / ZEN_MS : offset / play.length;
    const [strip, bar] = children as HTMLCollectionOf<HTMLElement>;
    if (offset !== this.#drawnOffset) strip.style.transform = `translateY(${offset * 25}cqh)`;
    if (share !== this.#drawnShare) bar.style.transform = `scaleX(${share})`;
    this.#drawnOffset = offset;
    this.#drawnShare = share;
  }

  /** The browser's own hit test says what was under the finger, however the page is transformed. */
  #pointerDown(down: PointerEvent): void {
    const { dataset, part } = down.target as HTMLElement;
    if (down.button || !dataset.row || !(this.status === 'playing' || part.contains('start'))) {
      return;
    }
    this.focus(QUIET_FOCUS);
    // A quick finger lands where the next row is about to be, while the last still slides away.
    const row = Math.max(+dataset.row, Math.floor(this.#offset));
    this.#press(down.pointerId, row, +dataset.col!);
    followPointer(down, (_x, _y, { type }) => type !== 'pointermove' && this.#lift(down.pointerId));
  }

  /** A long or double press in play must not select, magnify or open a menu. */
  #holdPage(event: TouchEvent): void {
    if (this.status === 'playing' && event.cancelable) event.preventDefault();
  }

  #press(source: string | number, row: number, col: number): void {
    this.#held.set(source, col);
    this.act({ type: 'press', row, col });
  }

  /** A column stays down until the last finger in it lifts. */
  #lift(source: string | number): void {
    const col = this.#held.get(source)!;
    if (this.#held.delete(source) && ![...this.#held.values()].includes(col)) {
      this.act({ type: 'release', col });
    }
  }

  #releaseColumns(): void {
    for (const col of COLUMNS) this.act({ type: 'release', col });
  }
}
