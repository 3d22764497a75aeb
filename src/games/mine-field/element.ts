import { html } from 'lit';
import { settingsOf, type GameDefinition } from '../../element/game-definition.js';
import { TurnBasedGame } from '../../element/turn-based-game.js';
import type { Change } from '../../element/game-host.js';
import { sharedWords } from '../../element/shared-words.js';
import { formatTime } from '../../element/view/pieces.js';
import type { Phrase } from '../../engine/phrase.js';
import { Cells } from './cells.js';
import { EYE, FLAG } from './icons.js';
import { Pointer, type Gesture } from './pointer.js';
import type { Field, MineFieldAction } from './rules/field.js';
import { rules } from './rules/index.js';
import type { Difficulty, MineFieldOptions } from './rules/options.js';
import { styles } from './styles.js';
import { words } from './words.js';

const STEPS: Record<string, [rows: number, cols: number]> = {
  left: [0, -1],
  right: [0, 1],
  up: [-1, 0],
  down: [1, 0],
};

const game: GameDefinition<MineFieldOptions, Field> = {
  rules,
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    reveal: ['Enter', 'NumpadEnter', 'Space'],
    flag: ['KeyF'],
    hint: ['KeyH'],
  },
  variant: ({ rows, cols, mines, noGuess }) => `${rows}x${cols}-${mines}${noGuess ? '' : '-plain'}`,
  isRace: () => true,
  choiceUnless: ['difficulty', 'level', 'rows', 'cols', 'mines', 'position'],
};

const clamp = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** A field scrolls only once its cells have shrunk to this size, which the styles set. */
const SMALLEST_CELL = 24;

/** The nearest scroll position that shows a row or column, and two more on either side. */
const scrollToShow = (index: number, position: number, view: number): number =>
  clamp((index + 3) * SMALLEST_CELL - view, position, (index - 2) * SMALLEST_CELL);

/**
 * Mines: open every cell that hides no mine. By default, logic alone is always enough.
 *
 * @tag mine-field
 * @csspart cell - Every cell.
 * @csspart covered - A cell that is not open, flagged or not.
 * @csspart start - The marked start cell of a seeded game.
 * @csspart flag - A flagged cell.
 * @csspart wrong-flag - After a loss, a flag on a safe cell.
 * @csspart open - An open cell.
 * @csspart count-<n> - An open cell with `n` mines around it, from `count-0` to `count-8`.
 * @csspart mine - After a loss, a mine.
 * @csspart exploded - A mine that was hit.
 * @csspart hint - The cell that a hint suggests.
 * @csspart proof - A number that the hint's reason speaks of.
 * @csspart deduced - A mine that the hint's reason takes as known.
 * @csspart support - A number that proves such a mine.
 * @csspart difficulty - The choice of difficulty.
 * @csspart mines-left - Mines less flags, with its label.
 * @csspart time - The time played, with its label.
 * @csspart pause-button - Pauses and resumes.
 * @csspart flag-mode-button - Makes a tap or click flag a cell.
 * @csspart reveal-all-button - Gives up and shows the field, after a question.
 * @cssprop --tile-arcade-tile-covered - The colour of covered cells.
 * @cssprop --tile-arcade-tile-open - The colour of open cells.
 * @cssprop --tile-arcade-tile-flag - The colour of flagged cells.
 * @cssprop --tile-arcade-tile-mine - The colour of cells that show a mine.
 * @cssprop --tile-arcade-tile-exploded - The colour of a mine that was hit.
 */
export class MineField extends TurnBasedGame<MineFieldOptions, Field> {
  static override game = game;
  static override settings = settingsOf(game);
  static override dictionaries = [sharedWords, words];
  static override styles = [TurnBasedGame.styles, styles];

  /**
   * A preset: 9 × 9 with 10 mines, 16 × 16 with 40, or 16 × 30 with 99.
   * @attr difficulty
   */
  declare difficulty: Difficulty;

  /**
   * The big field, 25 × 50 with 250 mines and 50 more for each level. It beats `difficulty`.
   * @attr level
   */
  declare level: number | null;

  /**
   * The number of rows, in place of the preset's.
   * @attr rows
   */
  declare rows: number;

  /**
   * The number of columns, in place of the preset's.
   * @attr cols
   */
  declare cols: number;

  /**
   * The number of mines. Without it, the field is as dense as the preset.
   * @attr mines
   */
  declare mines: number;

  /**
   * Lays a field that logic alone clears.
   * @attr no-guess
   */
  declare noGuess: boolean;

  readonly #cells = new Cells((key) => this.text(key));
  readonly #pointer = new Pointer((gesture, target) => this.#point(gesture, target));
  /** Gives the host the field's shape, which no attribute may. */
  readonly #shape = new CSSStyleSheet();
  /** The cell that keys act on. */
  #cursor = 0;
  #cursorElement?: Element;
  #pressed: Element[] = [];
  #flagMode = false;
  #nextSecond?: ReturnType<typeof setTimeout>;

  protected override get instructions(): Phrase {
    const { play } = this.session;
    const key = `${this.settings.keys.flag}`.replaceAll('Key', '');
    if (this.#fellBack) return ['may-guess'];
    return [play.start < 0 ? 'instructions' : 'instructions-start', { key }];
  }

  protected keyDown(command: string, { repeat }: KeyboardEvent): void {
    const { play, options } = this.session;
    const step = STEPS[command];
    const [row, col] = play.placeOf(this.#cursor);
    this.board!.classList.add('keyed');
    this.#showCursorAt(
      step
        ? clamp(0, row + step[0], options.rows! - 1) * play.cols +
            clamp(0, col + step[1], play.cols - 1)
        : this.#cursor,
    );
    if (!step && !repeat) this.#play(command as 'reveal' | 'flag');
  }

  protected changed({ action, before, cause }: Change<MineFieldAction>): void {
    const { play, options } = this.session;
    if (cause !== 'play') {
      this.#shape.replaceSync(`:host{--rows:${options.rows};--cols:${play.cols}}`);
      this.#showCursorAt(Math.max(play.start, 0));
    }
    if (!action) return;
    if (play.over) {
      const fanfare = [523, 659, 784, 1047].map((hertz, n) => ({
        hertz,
        length: 0.4,
        delay: n / 10,
      }));
      if (play.won) this.playSound(...fanfare);
      else this.playSound({ hertz: 140, toHertz: 25, length: 0.7, wave: 'sawtooth' });
    } else if ('row' in action) {
      const count = play.score - before!.score;
      const symbol = play.shown[action.row * play.cols + action.col];
      const isArea = count > 1 || action.type === 'chord';
      this.playSound({ hertz: count ? 520 : 880, toHertz: isArea ? 900 : 600, length: 0.1 });
      if (this.#fellBack && !before!.revision) this.say(this.instructions);
      else this.announce(isArea ? this.text('opened', { count }) : this.#cells.nameOf(symbol));
    }
  }

  protected override say(phrase: Phrase): void {
    super.say(phrase);
    const { shownHint } = this;
    if (!shownHint) return;
    const [row, col] = this.session.play.placeOf(shownHint.cell);
    this.#showCursorAt(shownHint.cell);
    this.announce(this.text('place', { row: row + 1, col: col + 1 }) + this.text(...phrase));
  }

  protected override releaseInput(): void {
    this.#pointer.release();
  }

  protected override clockChanged(): void {
    clearTimeout(this.#nextSecond);
    if (!this.timer.running) return;
    // Reading the time lets it pass, and so has it drawn.
    this.#nextSecond = setTimeout(() => this.clockChanged(), 1000 - (this.time % 1000));
  }

  protected override passTime(ms: number): void {
    super.passTime(ms);
    this.requestDrawing();
  }

  protected override drawBoard(board: HTMLElement): void {
    if (!this.#cursorElement) {
      this.shadowRoot!.adoptedStyleSheets.push(this.#shape);
      for (const type of Pointer.events) board.addEventListener(type, this.#pointer);
    }
    const { play } = this.session;
    this.#cells.draw(board, play, this.shownHint, this.text('covered') + this.text('flag'));

    const cursor = this.#cells.elements[this.#cursor];
    if (cursor === this.#cursorElement) return;
    this.#cursorElement?.removeAttribute('id');
    this.#cursorElement = cursor;
    board.setAttribute('aria-activedescendant', (cursor.id = `cell-${this.#cursor}`));
  }

  protected renderBoard(): unknown {
    return html`<div
      part="board"
      role="grid"
      tabindex="0"
      translate="no"
      aria-label=${this.text('name')}
    ></div>`;
  }

  protected override renderHeader(): unknown {
    const { session } = this;
    return [
      this.offersChoice ? this.#renderChoice() : this.renderTitle(),
      this.stat('mines-left', () => session.play.minesLeft),
      this.stat('time', () => formatTime(session.time)),
      this.stat('score', () => this.score),
      this.renderBest(),
    ];
  }

  protected override renderTools(): unknown {
    const toggleFlagMode = (): void => {
      this.#flagMode = !this.#flagMode;
      this.requestUpdate();
    };
    const giveUp = (): void => this.confirm('reveal-all', this.#revealAll);
    return [
      this.button('flag-mode', toggleFlagMode, { icon: FLAG, pressed: this.#flagMode }),
      this.button('reveal-all', giveUp, {
        icon: EYE,
        disabled: !this.session.play.canGiveUp,
      }),
      super.renderTools(),
      this.renderPauseButton(),
    ];
  }

  protected override renderResult(): unknown {
    const { play, time } = this.session;
    // It scans the field, and a figure is read at every drawing.
    const { leastClicks } = play;
    return [
      this.stat('time', () => formatTime(time, true), 'result'),
      this.stat('3bv', () => leastClicks, 'result'),
    ];
  }

  /** No field without guesses could be laid. */
  get #fellBack(): boolean {
    const { play, options } = this.session;
    return options.noGuess && !play.noGuess && !options.position;
  }

  #revealAll = (): boolean => this.act({ type: 'reveal-all' });

  #renderChoice(): unknown {
    const current = this.settings.difficulty;
    const pick = ({ target }: { target: HTMLSelectElement }): void => {
      const difficulty = target.value;
      // It shows the game on the board until the player has agreed to give that up.
      target.value = current;
      this.confirm('restart', () => this.choose({ difficulty }));
    };
    return html`<select
      part="difficulty"
      aria-label=${this.text('difficulty')}
      .disabled=${!this.offers('restart') && this.session.status === 'playing'}
      @change=${pick}
    >
      ${rules.options.difficulty.choices!.map(
        (name) =>
          html`<option
            value=${name}
            .selected=${name === current}
            .text=${this.text(name)}
          ></option>`,
      )}
    </select>`;
  }

  #showCursorAt(cell: number): void {
    const { board } = this;
    const [row, col] = this.session.play.placeOf((this.#cursor = cell));
    // Not `scrollIntoView`, which would also move the page.
    board?.scrollTo(
      scrollToShow(col, board.scrollLeft, board.clientWidth),
      scrollToShow(row, board.scrollTop, board.clientHeight),
    );
    this.requestDrawing();
  }

  #point(gesture: Gesture, target: EventTarget | null): boolean | void {
    for (const element of this.#pressed.splice(0)) element.className = '';
    const { row, col } = (target as HTMLElement | null)?.dataset ?? {};
    if (!row || !this.isConnected) return;
    const { play } = this.session;
    const cell = (this.#cursor = +row * play.cols + +col!);
    this.board!.classList.remove('keyed');
    if (gesture === 'press') {
      const cells = isNaN(+play.shown[cell]) ? [cell] : play.around[cell];
      this.#pressed = cells.map((cell) => this.#cells.elements[cell]);
      for (const element of this.#pressed) element.className = 'pressed';
    } else if (gesture !== 'click') return this.#play(gesture);
    // There is nothing to flag before the mines are laid.
    else if (!(this.#flagMode && this.#play('flag'))) this.#play('reveal');
  }

  /** Acts on the cursor's cell. Revealing a number is a chord. */
  #play(type: 'reveal' | 'flag' | 'chord'): boolean {
    const { play } = this.session;
    const [row, col] = play.placeOf(this.#cursor);
    const chords = type === 'reveal' && +play.shown[this.#cursor] >= 0;
    this.requestDrawing();
    return this.act({ type: chords ? 'chord' : type, row, col });
  }
}
