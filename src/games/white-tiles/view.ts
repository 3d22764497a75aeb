import { html, nothing, renderStat } from '../../kit.js';
import type { Change, Report, Scene, View } from '../../kit.js';
import { columnKeysOf, isUnplayed, nextRowOf } from './columns.js';
import { zenTimeOf } from './instructions.js';
import { chime, pianoNote } from './melody.js';
import { pop, ripple, spotOf, type Spot } from './motion.js';
import { RowsView } from './rows-view.js';
import type { WhiteTilesOptions } from './rules/options.js';
import { COLUMNS } from './rules/rows.js';
import { notesOf } from './rules/song-chart.js';
import { SONGS } from './rules/songs.js';
import type { Strip } from './rules/strip.js';

const DISCORD = ['C2', 'C#2', 'F#2'];

export interface MelodySettings {
  melody: readonly string[];
}

export class WhiteTilesView implements View<Strip> {
  /** The pointer whose press is being played. Any other press ripples from its tile's middle. */
  finger?: PointerEvent;
  readonly #scene: Scene<WhiteTilesOptions, Strip, MelodySettings>;
  /** What is still to be shown: where each column was pressed, and whether the score has risen. */
  readonly #presses = new Map<number, Spot>();
  #hasScored = false;
  #board?: HTMLElement;
  #rows?: RowsView;
  #drawnRow?: number;
  #drawnOffset?: number;
  #drawnShare?: number;

  constructor(scene: Scene<WhiteTilesOptions, Strip, MelodySettings>) {
    this.#scene = scene;
  }

  render(): unknown {
    const { session, settings, wording } = this.#scene;
    const column = COLUMNS.findIndex((col) => session.play.tileAt(0, col)) + 1;
    return html`<div
        part="board"
        role="application"
        tabindex="0"
        aria-label=${wording.text('board', { column })}
      >
        <div class="strip${this.#scrolls ? '' : ' steps'}"></div>
        <div part="progress"></div>
        <div class="ripples">${COLUMNS.map(() => html`<div part="ripple"></div>`)}</div>
        ${this.#renderKeys()}
      </div>
      ${settings.controls ? this.#renderScore() : nothing}`;
  }

  draw(board: HTMLElement): void {
    const { session, wording, reducedMotion, drawSoon } = this.#scene;
    const [strip, , ripples] = board.children;
    const score = board.nextElementSibling;
    this.#board = board;
    this.#rows ??= new RowsView(strip);
    this.#rows.draw(session.play, this.#offset, wording.text('start'));
    this.#drawnRow = Math.floor(this.#offset);
    this.#scroll(board);
    if (!reducedMotion) {
      for (const [col, spot] of this.#presses) {
        drawSoon(() => ripple(ripples.children[col] as HTMLElement, spot));
      }
      if (score && this.#hasScored) drawSoon(() => pop(score));
    }
    this.#presses.clear();
    this.#hasScored = false;
  }

  timePassed(board: HTMLElement): void {
    if (Math.floor(this.#offset) === this.#drawnRow) this.#scroll(board);
    else this.#scene.requestDrawing();
  }

  changed({ cause, action, before, isNewState }: Change<Strip>): Report {
    const { session, status } = this.#scene;
    const isPlay = cause === 'play' && isNewState;
    const hasScored = isPlay && session.score > before!.score;
    const report: Report = {};
    this.#hasScored ||= hasScored;
    if (isPlay && session.ending === 'lost') {
      report.tones = DISCORD.flatMap(pianoNote);
    } else if (action?.type === 'press') {
      report.tones = pianoNote(this.#note);
      this.#presses.set(action.col, this.#spotOf(action.row, action.col));
    } else if (hasScored && !session.options.song) {
      // In a song, these would be notes that the tune does not have.
      report.tones = chime(this.#note);
    }
    // A strip that waits can be played by ear.
    if (!this.#scrolls && status === 'playing' && action?.type !== 'release') {
      report.said = `${nextRowOf(session)!.tiles.findIndex(isUnplayed) + 1}`;
    }
    return report;
  }

  get #scrolls(): boolean {
    return this.#scene.session.options.mode === 'arcade';
  }

  get #offset(): number {
    const { play, time } = this.#scene.session;
    return play.offsetAt(time);
  }

  /** The note of the last tile played. */
  get #note(): string {
    const { session, settings } = this.#scene;
    const { song } = session.options;
    const melody = song ? notesOf(SONGS[song]).map(({ name }) => name) : settings.melody;
    return melody[(session.play.played - 1) % melody.length];
  }

  #spotOf(row: number, col: number): Spot {
    if (this.finger) return spotOf(this.finger, this.#board!);
    const rowsUp = this.#scrolls ? row - this.#offset : 0;
    return { x: (col + 0.5) / 4, y: 1 - (rowsUp + 0.5) / 4 };
  }

  #renderKeys(): unknown {
    const { settings, touch } = this.#scene;
    if (touch || !settings.controls) return nothing;
    const keys = columnKeysOf(this.#scene).map((key) => html`<kbd part="key">${key}</kbd>`);
    return html`<div class="keys" aria-hidden="true" translate="no">${keys}</div>`;
  }

  #renderScore(): unknown {
    const { session, wording } = this.#scene;
    const goal = session.options.scoreGoal;
    const label = goal ? wording.text('score-of', { goal }) : wording.text('score');
    return renderStat('score', label, () => wording.figure(session.score), goal ? '' : 'plain');
  }

  /** All that a frame has to do. */
  #scroll({ children }: HTMLElement): void {
    const { play, options, time } = this.#scene.session;
    const offset = this.#offset;
    const share = play.won
      ? 1
      : options.mode === 'zen'
        ? time / zenTimeOf(options)
        : offset / play.length;
    const [strip, bar] = children as HTMLCollectionOf<HTMLElement>;
    if (offset !== this.#drawnOffset) strip.style.transform = `translateY(${offset * 25}cqh)`;
    if (share !== this.#drawnShare) bar.style.transform = `scaleX(${share})`;
    if (!this.#scene.reducedMotion) this.#rows!.fill(offset);
    this.#drawnOffset = offset;
    this.#drawnShare = share;
  }
}
