import { html, nothing, renderStat } from '../../kit.js';
import type { Change, Report, Scene, View } from '../../kit.js';
import { BoxView } from './box-view.js';
import { CalloutView, type Feat } from './callout-view.js';
import { instructionsOf } from './instructions.js';
import { namesOf } from './landing.js';
import { LightsView, nudge } from './lights-view.js';
import type { Blocks, Landing } from './rules/blocks.js';
import type { TetrisBoardOptions } from './rules/options.js';
import { LEVEL_TONES, MOVE_TONES, tonesOf, WARNING_TONES } from './sounds.js';
import { paceOf } from './summary.js';
import { hasBlocks, WellView } from './well-view.js';

/** A block in this many rows at the top raises the warning. */
const DANGER_ROWS = 4;

export type BlocksScene = Scene<TetrisBoardOptions, Blocks>;

export class TetrisBoardView implements View<Blocks> {
  readonly #scene: BlocksScene;
  /** The game as it was at the last change. */
  #last: { landing?: Landing; level: number; isNearTop?: boolean } = { level: 0 };
  /** The landing to light up, if it came about in play, and the one that is lit. */
  #toLight?: Landing;
  #lit?: Landing;
  #feat?: Feat;
  #well?: WellView;
  #lights!: LightsView;
  #callout!: CalloutView;
  #next!: BoxView;
  #hold?: BoxView;

  constructor(scene: BlocksScene) {
    this.#scene = scene;
  }

  render(): unknown {
    const { session, settings, wording } = this.#scene;
    return html`<div part="cabinet" class="cabinet ${session.options.mode}">
      ${session.play.modern ? this.#renderBox('hold') : nothing}
      <div
        part="board"
        class="board"
        role="application"
        tabindex="0"
        aria-label=${wording.text(...instructionsOf(this.#scene))}
      >
        <div class="well"></div>
        <div part="warning"></div>
        <div class="effects"><div class="lights"></div></div>
      </div>
      ${this.#renderBox('next')}${settings.controls ? this.#renderFigures() : nothing}
    </div>`;
  }

  draw(board: HTMLElement): void {
    const { session, reducedMotion, drawSoon } = this.#scene;
    const { play } = session;
    const [well, warning, effects] = board.children;
    if (play.mode !== this.#well?.mode) {
      const holdBox = board.previousElementSibling;
      this.#well = new WellView(well, play);
      this.#lights = new LightsView(effects.firstElementChild!);
      this.#callout = new CalloutView(effects.firstElementChild!);
      this.#next = new BoxView(board.nextElementSibling!, play.mode);
      this.#hold = holdBox ? new BoxView(holdBox, play.mode) : undefined;
    }
    this.#well.draw(play);
    board.classList.toggle('overflows', this.#well.overflows);
    warning.classList.toggle('on', !!this.#last.isNearTop);
    const landing = this.#toLight;
    if (landing !== this.#lit) {
      this.#lit = landing;
      if (landing && !reducedMotion) this.#well.collapse(landing.cleared);
      // A cleared row is gone at once, and its light must take its place in the same frame.
      if (landing?.cleared.length) this.#light(board);
      else drawSoon(() => this.#light(board));
    }
    drawSoon(this.#drawSides);
  }

  changed({ cause, action, before }: Change<Blocks>): Report {
    const { session, status, wording } = this.#scene;
    const { landing, level, piece, well } = session.play;
    const last = this.#last;
    const isNearTop = well.grid.slice(0, DANGER_ROWS).some(hasBlocks);
    const landed = cause === 'play' && landing !== last.landing && landing;
    const tones = [...((action && MOVE_TONES[action.type]) ?? [])];
    const said: string[] = [];
    this.#last = { landing, level, isNearTop };

    if (landed) {
      said.push(...namesOf(landed).map((name) => wording.text(...name)));
      tones.push(...tonesOf(landed));
      if (level > last.level) {
        said.push(wording.text('level-up', { level }));
        tones.push(...LEVEL_TONES);
      }
      const points = `+${wording.figure(landed.award.points * last.level)}`;
      if (said.length) this.#feat = { text: said.join('\n'), points, time: landed.time };
      this.#toLight = landed;
      if (isNearTop && !last.isNearTop) {
        said.push(wording.text('near-top'));
        tones.push(...WARNING_TONES);
      }
    }
    if (cause !== 'play' || status === 'paused') this.#toLight = undefined;
    if (cause !== 'play' || status !== 'playing') this.#feat = undefined;
    if (landed || action?.type === 'hold' || (action && before?.status === 'ready')) {
      said.push(wording.text('piece', { kind: piece.kind }));
    }
    return { said: said.join(', '), tones };
  }

  #light(board: HTMLElement): void {
    const { reducedMotion } = this.#scene;
    this.#lights.show(this.#lit, reducedMotion);
    if (this.#lit && !reducedMotion) nudge(board, this.#lit);
  }

  readonly #drawSides = (): void => {
    const { session, status, wording } = this.#scene;
    const { queue, held, canHold } = session.play;
    const shows = status !== 'paused';
    this.#next.draw(wording.text('next'), shows ? queue.preview : []);
    this.#hold?.draw(wording.text('hold'), shows && held ? [held] : [], !canHold);
    this.#callout.draw(this.#feat, session.time);
  };

  #renderBox(name: string): unknown {
    return html`<div part=${name} class="box" role="img">
      <small part="label" .textContent=${this.#scene.wording.text(name)}></small>
      <div class="pieces"></div>
    </div>`;
  }

  #renderFigures(): unknown {
    const { session, wording } = this.#scene;
    const { play } = session;
    const { lineGoal, timeLimit } = session.options;
    const showsPace = play.modern && (session.isRace || timeLimit);
    const figureOf = (name: string, value: () => number): unknown =>
      renderStat(name, wording.text(name), () => wording.figure(value()));
    return [
      figureOf('level', () => play.level),
      lineGoal
        ? figureOf('lines-left', () => Math.max(0, lineGoal - play.lines))
        : figureOf('lines', () => play.lines),
      showsPace
        ? renderStat('pace', wording.text('pace-label'), () =>
            wording.figure(paceOf(session) ?? '–'),
          )
        : nothing,
    ];
  }
}
