import { html } from 'lit';
import { QUIET_FOCUS } from '../../element/controllers/focus.js';
import { followPointer } from '../../element/follow-pointer.js';
import { settingsOf, type GameDefinition } from '../../element/game-definition.js';
import { RealTimeGame } from '../../element/real-time-game.js';
import type { Change } from '../../element/game-host.js';
import { sharedWords } from '../../element/shared-words.js';
import { wholeNumber } from '../../engine/options.js';
import type { Phrase } from '../../engine/phrase.js';
import { AutoRepeat, type RepeatSettings } from './auto-repeat.js';
import { BoxView } from './box-view.js';
import { followGesture } from './gestures.js';
import { createEffects, namesOf, nudge, tonesOf } from './landing.js';
import { CLASSIC_PAD, MODERN_PAD, PAD_ICONS } from './pad.js';
import type { Blocks, Landing, Move, TetrisBoardAction } from './rules/blocks.js';
import { rules } from './rules/index.js';
import type { TetrisBoardOptions } from './rules/options.js';
import { WIDTH } from './rules/well.js';
import { styles } from './styles.js';
import { WellView } from './well-view.js';
import { words } from './words.js';

/** How long a clear's name stays, in ms of play. It matches the styles' animation. */
const CALLOUT_TIME = 1200;

const game: GameDefinition<TetrisBoardOptions, Blocks> = {
  rules,
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    down: ['ArrowDown'],
    rotate: ['ArrowUp', 'KeyX'],
    'rotate-back': ['KeyZ'],
    drop: ['Space'],
    hold: ['KeyC'],
    pause: ['KeyP', 'Escape'],
    start: ['Enter', 'NumpadEnter'],
  },
  variant: ({ mode, level, speedUp }) => `${mode}-${level}${speedUp ? '' : '-steady'}`,
  isUnranked: ({ pieces }) => !!pieces,
};

/**
 * Falling blocks: fill rows to clear them, by classic or modern rules.
 *
 * @tag tetris-board
 * @csspart cell - An empty place in the well.
 * @csspart tile - Every block, in the well and in the boxes beside it.
 * @csspart tile-<kind> - The blocks of one piece: `tile-i`, `tile-j`, `tile-l`, `tile-o`, `tile-s`, `tile-t` or `tile-z`.
 * @csspart tile-filled - A block that `position` gave as `#`.
 * @csspart active - The blocks of the falling piece.
 * @csspart ghost - Where the falling piece would land, in modern mode.
 * @csspart ghost-<kind> - The ghost of one piece, such as `ghost-t`.
 * @csspart next - The box of pieces to come.
 * @csspart hold - The box of the held piece, in modern mode.
 * @csspart level - The level, with its label.
 * @csspart lines - The number of cleared rows, with its label.
 * @csspart flash - The light on a row that has just cleared.
 * @csspart callout - Names a clear, such as "T-spin double".
 * @csspart pad - The buttons that play the game.
 * @csspart start-button - Starts a ready game.
 * @csspart left-button - Moves left, and repeats while held.
 * @csspart right-button - Moves right, and repeats while held.
 * @csspart down-button - Moves down, and repeats while held.
 * @csspart drop-button - Drops and locks the piece.
 * @csspart rotate-button - Rotates clockwise.
 * @csspart rotate-back-button - Rotates the other way, in modern mode.
 * @csspart hold-button - Holds the piece, in modern mode.
 * @cssprop --tile-arcade-tile-<kind> - The colour of one piece, such as `--tile-arcade-tile-t`.
 * @cssprop --tile-arcade-tile-filled - The colour of a block that `position` gave as `#`.
 */
export class TetrisBoard extends RealTimeGame<TetrisBoardOptions, Blocks, RepeatSettings> {
  static override game = game;
  static override settings = {
    ...settingsOf(game),
    das: wholeNumber(0, 5000, 170),
    arr: wholeNumber(0, 5000, 33),
  };
  static override dictionaries = [sharedWords, words];
  static override styles = [RealTimeGame.styles, styles];

  /**
   * The rules. `modern` has twenty rows, bags of seven, hold, a ghost, lock delay and T-spins.
   * @attr mode
   */
  declare mode: 'classic' | 'modern';

  /**
   * The starting level.
   * @attr level
   */
  declare level: number;

  /**
   * Pieces fall faster with each level. Off keeps the starting level's pace.
   * @attr speed-up
   */
  declare speedUp: boolean;

  /**
   * How long Left or Right is held before it repeats, in ms.
   * @attr das
   */
  declare das: number;

  /**
   * The time between repeats, in ms. 0 goes all the way at once.
   * @attr arr
   */
  declare arr: number;

  /**
   * The first pieces to deal, such as `T I O`. In classic mode a digit picks the orientation: `T3`.
   * @attr pieces
   */
  declare pieces: string | null;

  readonly #repeat = new AutoRepeat();
  /** The last landing that was shown, and the level after it. */
  #landing?: Landing;
  #level = 0;
  /** What marks a landing, and the time of play at which it goes. */
  #effects?: { elements: HTMLElement[]; until: number };
  #drawnEffects?: HTMLElement[];
  #well?: WellView;
  #next!: BoxView;
  #hold?: BoxView;
  /** The last press on the pad was played as it came down, so its click is not. */
  #padPlayed = false;

  protected override get instructions(): Phrase {
    if ('keys' in this.given) return ['instructions-touch'];
    return [this.session.play.modern ? 'instructions-modern' : 'instructions'];
  }

  protected keyDown(command: Move, { repeat }: KeyboardEvent): boolean | void {
    if (command !== 'start' && !this.#moves.includes(command)) return false;
    if (!repeat) this.#press(command);
  }

  protected override keyUp(command: string): void {
    this.#repeat.release(command, this.session.time, this.settings);
  }

  protected override releaseInput(): void {
    this.#repeat.releaseAll();
  }

  /** Plays each repeat at its own millisecond, so that the frame rate makes no difference. */
  protected override passTime(ms: number): void {
    const { session } = this;
    const end = session.time + ms;
    while (this.session === session && this.status === 'playing') {
      const held = this.#repeat.next;
      if (!held || held.due > end) return super.passTime(end - session.time);
      super.passTime(Math.max(0, held.due - session.time));
      const { arr } = this.settings;
      // A listener may pause or restart at any step, which lets go of the move.
      while (held === this.#repeat.next && this.#play(held.move) && !arr);
      held.due += arr || 1;
    }
  }

  protected changed({ cause, action, before }: Change<TetrisBoardAction>): void {
    const { play, time } = this.session;
    const { landing, level, piece } = play;
    const lines: string[] = [];
    const landed = cause === 'play' && landing !== this.#landing;
    const expired = this.#effects && time >= this.#effects.until;
    if (expired || cause !== 'play' || this.status === 'paused') this.#effects = undefined;
    if (landed) {
      if (this.board && !this.preferences.reducedMotion) nudge(this.board, landing!);
      for (const name of namesOf(landing!)) lines.push(this.text(...name));
      if (level > this.#level) lines.push(this.text('level-up', { level }));
      if (lines.length) {
        const elements = createEffects(landing!, lines.join('\n'));
        this.#effects = { elements, until: time + CALLOUT_TIME };
      }
      this.playSound(...tonesOf(landing!));
    }
    if (landed || action?.type === 'hold' || (action && before?.status === 'ready')) {
      this.announce([...lines, this.text('piece', { kind: piece.kind })].join(', '));
    }
    this.#landing = landing;
    this.#level = level;
  }

  protected override drawBoard(board: HTMLElement): void {
    const { play } = this.session;
    if (play.mode !== this.#well?.mode) {
      const holdBox = board.previousElementSibling?.firstElementChild;
      this.#well = new WellView(board.firstElementChild!, play);
      this.#next = new BoxView(board.nextElementSibling!.firstElementChild!, play.mode);
      this.#hold = holdBox ? new BoxView(holdBox, play.mode) : undefined;
    }
    const shows = this.status !== 'paused';
    this.#well.draw(play);
    this.#next.draw(this.text('next'), shows ? play.queue.preview : []);
    this.#hold?.draw(this.text('hold'), shows && play.held ? [play.held] : [], !play.canHold);
    const effects = this.#effects?.elements;
    if (effects !== this.#drawnEffects) board.lastElementChild!.replaceChildren(...(effects ?? []));
    this.#drawnEffects = effects;
  }

  protected renderBoard(): unknown {
    const { play } = this.session;
    const figures = this.settings.controls
      ? [this.stat('level', () => play.level), this.stat('lines', () => play.lines)]
      : '';
    const hold = play.modern && this.#renderBox('hold');
    return html`<div class="table ${this.session.options.mode}">
      ${hold ? html`<div class="side">${hold}${figures}</div>` : ''}
      <div
        part="board"
        class="board"
        role="application"
        tabindex="0"
        aria-label=${this.text(...this.instructions)}
        @pointerdown=${this.#startGesture}
        @click=${() => this.status === 'ready' && this.#start()}
      >
        <div class="well"></div>
        <div class="effects"></div>
      </div>
      <div class="side">${this.#renderBox('next')}${hold ? '' : figures}</div>
    </div>`;
  }

  protected override renderPad(): unknown {
    const moves = this.#moves;
    return html`<div
      part="pad"
      class="pad ${moves === MODERN_PAD ? 'seven' : ''}"
      @pointerdown=${this.#pressPad}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${moves.map((move) =>
        this.button(move, (event) => this.#clickPad(move, event), { icon: PAD_ICONS[move] }),
      )}
    </div>`;
  }

  protected override renderOverlay(): unknown {
    const waits = this.status === 'ready' && this.settings.controls;
    return waits ? this.curtain('', 'start', this.#start) : super.renderOverlay();
  }

  protected override renderResult(): unknown {
    return [super.renderResult(), this.stat('lines', () => this.session.play.lines, 'result')];
  }

  #renderBox(name: string): unknown {
    return html`<div part=${name} class="box" role="img">
      <small .textContent=${this.text(name)}></small>
      <div class="pieces"></div>
    </div>`;
  }

  get #moves(): Move[] {
    return this.session.play.modern ? MODERN_PAD : CLASSIC_PAD;
  }

  #play(type: Move): boolean {
    return this.act({ type });
  }

  #start = (): boolean => this.#play('start');

  #press(move: Move): void {
    this.#repeat.press(move, this.session.time, this.settings);
    this.#play(move);
  }

  /** Takes a pointer for a game in play. Any other game leaves it free to scroll the page. */
  #takes({ button }: PointerEvent): boolean {
    const takes = this.status === 'playing' && !button;
    if (takes && !this.hasFocus) this.focus(QUIET_FOCUS);
    return takes;
  }

  #pressPad(event: PointerEvent): void {
    const buttons = [...(event.currentTarget as Element).children];
    const move = this.#moves[buttons.indexOf((event.target as Element).closest('button')!)];
    this.#padPlayed = move && this.#takes(event);
    if (!this.#padPlayed) return;
    followPointer(event, (_x, _y, { type }) => type === 'pointermove' || this.keyUp(move));
    this.#press(move);
  }

  #clickPad(move: Move, { detail }: MouseEvent): void {
    // A click by key or by script has no `detail`.
    if (detail && this.#padPlayed) return;
    if (this.status === 'paused') this.resumeGently();
    else this.#play(move);
  }

  #startGesture(event: PointerEvent): void {
    if (!this.#takes(event)) return;
    const { session } = this;
    const { landing } = session.play;
    // In a tiny or hidden well, a step must still take some distance.
    const cell = Math.max(
      (event.currentTarget as Element).getBoundingClientRect().width / WIDTH,
      8,
    );
    followGesture(event, cell, (move) => {
      // A gesture belongs to one piece: a late flick must not drop the next.
      const samePiece = session === this.session && landing === session.play.landing;
      if (samePiece && this.status === 'playing') this.#play(move);
    });
  }
}
