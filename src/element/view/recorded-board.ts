import { render, type CSSResultGroup, type CSSResultOrNative } from 'lit';
import type { BaseAction } from '../../engine/actions.js';
import { readOptions, type OptionSpecs } from '../../engine/options.js';
import type { Session } from '../../engine/session.js';
import type { Appearance } from '../base/appearance.js';
import type { Locale } from '../base/locale.js';
import { exportBoardParts } from './exported-parts.js';
import { renderLayout } from './layout.js';
import type { GameStatics } from '../base/game-classes.js';
import type { GameSettings } from '../types/settings.js';
import type { Scene, View, GameProgress, Shape } from '../types/scene.js';
import { causeOf, progressOf } from '../play/game-events.js';
import { StyleSheets } from '../base/style-sheets.js';
import { LiveTexts } from './live-texts.js';
import type { Wording } from '../types/words.js';

const flatten = (styles: CSSResultGroup): CSSResultOrNative[] =>
  Array.isArray(styles) ? styles.flatMap(flatten) : [styles];

type Writable<T> = { -readonly [Name in keyof T]: T[Name] };

/** A game's view over a session that something else plays: a replay, or a rival. */
export class RecordedBoard {
  /** It has a shadow root of its own, as a game's styles are written for one. */
  readonly element = document.createElement('div');
  readonly #root = this.element.attachShadow({ mode: 'open' });
  readonly #game: GameStatics;
  readonly #locale: Locale;
  readonly #appearance: Appearance;
  readonly #sheets: StyleSheets;
  readonly #texts = new LiveTexts();
  readonly #scene: Writable<Scene>;
  readonly #view: View;
  #progress?: GameProgress;
  /** What the last render was for. */
  #rendered: { look?: string; ownerWording: Wording; document: Document };
  #board?: HTMLElement;
  #needsRender = true;
  #needsDrawing = true;

  /** It takes its language and theme from its owner's `locale` and `appearance`. */
  constructor(game: GameStatics, session: Session, locale: Locale, appearance: Appearance) {
    this.#game = game;
    this.#locale = locale;
    this.#appearance = appearance;
    this.#sheets = new StyleSheets(this.#root, flatten(game.styles));
    this.element.setAttribute('exportparts', 'board');
    exportBoardParts(this.#root);
    this.#scene = {
      session,
      status: session.status,
      settings: readOptions(game.settings as OptionSpecs<GameSettings>, { controls: false }),
      wording: locale.wordingOf(game.dictionaries),
      hint: null,
      live: false,
      reducedMotion: appearance.reducedMotion,
      touch: false,
      hasMovedKeys: false,
      keysOf: () => [],
      layout: {},
      keepLayout: (layout) => (this.#scene.layout = layout),
      requestRender: () => (this.#needsRender = true),
      requestDrawing: () => (this.#needsDrawing = true),
      drawSoon: (draw) => draw(),
    };
    this.#rendered = { ownerWording: locale.wording, document };
    this.#view = game.definition.view(this.#scene);
    this.follow(session);
  }

  /** The game's words. */
  get wording(): Wording {
    return this.#scene.wording;
  }

  /** The numbers that the game's size depends on, such as `cols`. */
  get shape(): Shape {
    return this.#view.shape?.() ?? {};
  }

  /** Tells the view of a session, after its `action` if it has just taken one. It draws nothing. */
  follow(session: Session, action?: BaseAction): void {
    const before = this.#progress;
    const isNewGame = session !== before?.session;
    if (!isNewGame && session.revision === before.revision) return;
    const { status } = session;
    this.#progress = progressOf(session, status);
    Object.assign(this.#scene, { session, status });
    this.#needsRender ||= isNewGame || status !== before.status || !this.#view.draw;
    this.#needsDrawing = true;
    const cause = isNewGame ? 'restore' : causeOf(action);
    this.#view.changed?.({ cause, action, before, isNewState: true });
  }

  /** Brings the picture up to date. Its owner calls it after each of its own updates. */
  draw(): void {
    this.#followOwner();
    if (this.#needsRender) this.#render();
    if (!this.#needsDrawing) this.#view.timePassed?.(this.#board!);
    // Time that has passed may itself ask for a drawing.
    if (this.#needsDrawing) this.#view.draw?.(this.#board!);
    this.#needsDrawing = false;
    this.#texts.draw();
  }

  #followOwner(): void {
    const { look, reducedMotion } = this.#appearance;
    const ownerWording = this.#locale.wording;
    const document = this.element.ownerDocument;
    const last = this.#rendered;
    this.#scene.reducedMotion = reducedMotion;
    if (document !== last.document) this.#sheets.adopt();
    if (ownerWording !== last.ownerWording) {
      this.#scene.wording = this.#locale.wordingOf(this.#game.dictionaries);
    }
    this.#needsRender ||= look !== last.look || ownerWording !== last.ownerWording;
    this.#rendered = { look, ownerWording, document };
  }

  #render(): void {
    const { status, wording } = this.#scene;
    this.#sheets.setShape(this.shape);
    const classes = [this.#appearance.look, status, 'bare'];
    render(renderLayout({ classes, wording, board: this.#view.render() }), this.#root);
    this.#board = this.#root.querySelector<HTMLElement>('[part~=board]')!;
    this.#texts.find(this.#root);
    this.#needsRender = false;
    this.#needsDrawing = true;
  }
}
