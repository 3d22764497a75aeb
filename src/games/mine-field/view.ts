import { html, icon, nothing } from '../../kit.js';
import type { Change, Report, Scene, SessionView, View } from '../../kit.js';
import { Cells, nameOf } from './cells.js';
import { MAGNIFIER } from './icons.js';
import { Questions } from './questions.js';
import type { Advice } from './rules/advice.js';
import type { Field } from './rules/field.js';
import { hindsightOf } from './rules/hindsight.js';
import type { MineFieldOptions } from './rules/options.js';
import { SOUNDS } from './sounds.js';
import { SIZES, Viewport, type Sizes } from './viewport.js';

/** No field without guesses could be laid. */
export const mayNeedGuess = ({ play, options }: SessionView<MineFieldOptions, Field>): boolean =>
  options.noGuess && !play.noGuess && !options.position;

export class MineFieldView implements View<Field> {
  /** The cell that keys act on. */
  cursor = 0;
  cells?: Cells;
  viewport?: Viewport;
  readonly questions: Questions;
  readonly #scene: Scene<MineFieldOptions, Field>;
  #cursorElement?: Element;
  /** What to do with the viewport once the field is drawn. */
  #aim?: (viewport: Viewport) => void;
  #isMove = false;
  #pageFollows = false;

  constructor(scene: Scene<MineFieldOptions, Field>) {
    this.#scene = scene;
    this.questions = new Questions(scene);
  }

  /** A tap or a click flags a cell. It is kept with the save. */
  get flagMode(): boolean {
    return this.#scene.layout.flagMode === true;
  }

  set flagMode(flagMode: boolean) {
    const scene = this.#scene;
    scene.keepLayout({ ...scene.layout, flagMode });
    scene.requestRender();
  }

  shape(): Record<string, number> {
    const { session, live } = this.#scene;
    return { rows: session.play.rows, cols: session.play.cols, live: +live };
  }

  render(): unknown {
    const { text } = this.#scene.wording;
    return html`<div class="field">
      <div part="board" role="grid" tabindex="0" translate="no" aria-label=${text('name')}>
        <div class="cells" role="rowgroup"></div>
      </div>
      <div class="edges"></div>
      <div class="guide">${this.#scene.settings.controls ? this.#renderZoomButton() : nothing}</div>
    </div>`;
  }

  draw(board: HTMLElement): void {
    const { session, wording, reducedMotion } = this.#scene;
    const { play } = session;
    const viewport = this.viewportOf(board);
    if (!this.cells?.fits(play))
      this.cells = new Cells(viewport.cells, play, wording, this.questions.cells);
    this.cells.draw(play, this.#start, this.#advice, wording, this.#isMove && !reducedMotion);
    this.#aim?.(viewport);
    this.#aim = undefined;
    this.#isMove = false;

    const cursor = this.cells.elements[this.cursor];
    if (this.#pageFollows) cursor.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
    this.#pageFollows = false;
    if (cursor === this.#cursorElement) return;
    this.#cursorElement?.removeAttribute('id');
    this.#cursorElement?.classList.remove('cursor');
    this.#cursorElement = cursor;
    cursor.classList.add('cursor');
    board.setAttribute('aria-activedescendant', (cursor.id = `cell-${this.cursor}`));
  }

  viewportOf(board: HTMLElement): Viewport {
    return (this.viewport ??= new Viewport(board, this.#scene));
  }

  changed({ action, before, cause, isNewState }: Change<Field>): Report | void {
    const { session, wording, live, hint } = this.#scene;
    const { play } = session;
    const isHit = session.ending === 'lost';
    if (!isNewState) return;
    this.#isMove = cause === 'play';
    if (!this.#isMove) this.#takeUp(live && cause === 'restore');
    else if (isHit) this.#showHit();
    else if (!live) this.showCursorAt(play.latest);
    if (!action || !('row' in action)) return;

    if (isHit) return { tones: SOUNDS.blast };
    const symbol = play.shown[play.latest];
    const name = nameOf(symbol, wording);
    if (action.type === 'flag') {
      const keepsHint = !!hint && hint.cell !== play.latest;
      return { tones: symbol === 'F' ? SOUNDS.flag : SOUNDS.unflag, said: name, keepsHint };
    }
    const count = play.score - before!.score;
    const isArea = count > 1 || action.type === 'chord';
    const tones = isArea ? SOUNDS.area(count) : SOUNDS.number(+symbol);
    if (mayNeedGuess(session) && !before!.revision) return { tones, message: ['may-guess'] };
    return { tones, said: isArea ? wording.text('opened', { count }) : name };
  }

  hinted({ cell }: Advice): string {
    const [row, col] = this.#scene.session.play.placeOf(cell);
    this.showCursorAt(cell, this.#sizes);
    return this.#scene.wording.text('place', { row: row + 1, col: col + 1 });
  }

  /** With `sizes`, it also zooms in if the cell is too small. */
  showCursorAt(cell: number, sizes?: Sizes): void {
    this.cursor = cell;
    this.#aim = (viewport) => {
      if (sizes && viewport.isTooSmall(sizes))
        viewport.glideTo(sizes.near, viewport.centreOf(cell));
      else viewport.show(cell);
    };
    this.#scene.requestDrawing();
  }

  /** The player has moved the cursor by key, so the page follows it too. */
  walkTo(cell: number): void {
    this.showCursorAt(cell, SIZES.mouse);
    this.#pageFollows = true;
  }

  /** Zooms in, and keeps a cell under the pointer that pressed it. */
  zoomInAt(cell: number, sizes: Sizes, press: MouseEvent): void {
    const viewport = this.viewport!;
    this.cursor = cell;
    viewport.glideTo(sizes.near, viewport.centreOf(cell), press);
    this.#scene.requestDrawing();
  }

  /** Draws the eye to the marked start cell. */
  pointToStart(): void {
    const { session, reducedMotion } = this.#scene;
    const { start } = session.play;
    this.showCursorAt(start);
    if (reducedMotion) return;
    const pulse = { filter: ['none', 'brightness(1.8)', 'none'] };
    this.cells!.elements[start].animate(pulse, { duration: 400, iterations: 2 });
  }

  #renderZoomButton(): unknown {
    const { text } = this.#scene.wording;
    const isZoomed = this.viewport?.isZoomed;
    return html`<button type="button" part="button zoom-button" @click=${this.toggleZoom}>
      ${isZoomed ? html`<i class="map"></i>` : icon(MAGNIFIER)}
      <span .textContent=${text(isZoomed ? 'zoom-out' : 'zoom-in')}></span>
    </button>`;
  }

  /** The hint, or after a loss the cell that was safe. A replay has no words to explain that. */
  get #advice(): Advice | null {
    const { session, hint, live } = this.#scene;
    const hindsight = live ? hindsightOf(session.play) : undefined;
    return typeof hindsight === 'object' ? hindsight : hint;
  }

  /** The ticked cell, or -1. In a race it is the one that the rival began with, as that will open. */
  get #start(): number {
    const { session, opening, status } = this.#scene;
    const isRaced = status === 'ready' && opening?.type === 'reveal';
    return isRaced ? opening.row * session.play.cols + opening.col : session.play.start;
  }

  get #sizes(): Sizes {
    return this.#scene.touch ? SIZES.finger : SIZES.mouse;
  }

  /** Shows the mine, and the cell that was safe too if both fit. */
  #showHit(): void {
    const cells = [this.#advice?.cell ?? [], this.#scene.session.play.latest].flat();
    this.cursor = cells.at(-1)!;
    this.#aim = (viewport) => cells.forEach((cell) => viewport.show(cell));
  }

  /** Another game, or another moment of a replay. */
  #takeUp(isRestored: boolean): void {
    const { session, status, layout } = this.#scene;
    this.questions.takeUp(isRestored);
    this.cursor = status === 'ready' ? Math.max(this.#start, 0) : session.play.latest;
    // Measuring would slow the start of a game that has nothing to scroll to.
    if (!this.viewport && !this.cursor && !layout.field) return;
    this.#aim = (viewport) => {
      const keepsView = viewport.restore() && isRestored && session.ending !== 'lost';
      if (!keepsView) viewport.show(this.cursor);
    };
  }

  readonly toggleZoom = (): void => {
    const viewport = this.viewport!;
    viewport.glideTo(viewport.isZoomed ? 0 : this.#sizes.near, viewport.centreOf(this.cursor));
  };
}
