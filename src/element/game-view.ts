import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Phrase } from '../engine/phrase.js';
import type { ActionOf, BaseOptions, Play } from '../engine/rules.js';
import { Painter, type Source } from './controllers/painter.js';
import { GameHost, type Change } from './game-host.js';
import { playTones, type Tone } from './sound.js';
import { renderFrame } from './view/frame.js';
import { frameStyles } from './view/frame.styles.js';
import { kitStyles } from './view/kit.styles.js';
import { formatTime, renderButton, renderStat, type Button } from './view/pieces.js';

/**
 * A game as its player sees and hears it: the frame around a board, its figures, messages and sound.
 *
 * @csspart frame - The whole game.
 * @csspart header - The row above the board.
 * @csspart title - The game's name.
 * @csspart score - The score, with its label.
 * @csspart best - The best result, with its label.
 * @csspart board - The playing field.
 * @csspart message - The line below the board, with instructions or a hint.
 * @csspart toolbar - The row of buttons.
 * @csspart button - Every button.
 * @cssprop --tile-arcade-board - The colour of the board.
 * @cssprop --tile-arcade-cell - The colour of an empty cell.
 */
export abstract class GameView<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = unknown,
> extends GameHost<Options, P, Extras> {
  static override styles: CSSResultGroup = [kitStyles, frameStyles];

  /**
   * Plays sounds. The player can also toggle it.
   * @attr sound
   */
  declare sound: boolean;

  /**
   * Off shows the board alone, for hosts that draw their own header, buttons and dialogs.
   * @attr controls
   */
  declare controls: boolean;

  /** There is one from the first drawing on. */
  protected board?: HTMLElement;
  readonly #painter = new Painter(this, () =>
    this.drawBoard?.((this.board ??= this.renderRoot.querySelector<HTMLElement>('[part=board]')!)),
  );
  #message?: Phrase;
  #announcement = '';

  /** The game's name, in the language on screen. */
  get displayName(): string {
    return this.text('name');
  }

  /** Holds the element with `part="board"`, and one with `tabindex="0"`, which takes the focus. */
  protected abstract renderBoard(): unknown;

  /**
   * Patches the board's element after each change and render. With it, an action that leaves the
   * status as it is causes no render.
   */
  protected drawBoard?(board: HTMLElement): void;

  /** The game's own part of a change: its sound, its announcement, what to animate. */
  protected abstract changed(change: Change<ActionOf<P>>): void;

  /** Buttons that play the game, between the board and the toolbar, in the grid area `pad`. */
  protected renderPad?(): unknown;

  /** A dialog or a curtain, if one lies over the board. */
  protected abstract renderCover(): unknown;

  protected abstract renderToolbar(): unknown;

  /** The line below the board, when there is nothing else to say. */
  protected get instructions(): Phrase {
    return ['instructions'];
  }

  protected get isRace(): boolean {
    return this.game.isRace?.(this.session.options) ?? false;
  }

  /** Shows a sentence below the board until the next action, and announces it. */
  protected say(phrase: Phrase): void {
    this.#message = phrase;
    this.announce(this.text(...phrase));
    this.requestUpdate();
  }

  /** Tells screen readers, politely. */
  protected announce(text: string): void {
    // A live region speaks only when its text changes.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.requestDrawing();
  }

  /** Has the board and the figures drawn again. */
  protected requestDrawing(): void {
    if (this.drawBoard) void this.#painter.request();
    else this.requestUpdate();
  }

  protected playSound(...tones: Tone[]): void {
    if (this.settings.sound) playTones(tones);
  }

  /** A button whose label is the word `name`. */
  protected button(name: string, click: Button['click'], more?: Partial<Button>): TemplateResult {
    return renderButton({ name, label: this.text(name), click, ...more });
  }

  /** A figure whose part and label are `name`. */
  protected stat(name: string, value: Source, part = name): TemplateResult {
    return renderStat(part, this.text(name), value);
  }

  protected renderHeader(): unknown {
    return [this.renderTitle(), this.stat('score', () => this.score), this.renderBest()];
  }

  protected renderTitle(): unknown {
    return html`<div part="title" .textContent=${this.text('name')}></div>`;
  }

  protected renderBest(part?: string): unknown {
    const { match, isRace } = this;
    // A render looks in storage, where another tab may have raised it. An action need not.
    match.readBest();
    const figure = (): string | number => {
      const best = match.bests.latest;
      return isRace ? (best ? formatTime(best.time, true) : '–') : (best?.score ?? 0);
    };
    return this.stat('best', figure, part);
  }

  protected override afterChange(change: Change<ActionOf<P>>): void {
    const { match } = this;
    if (this.#message && change.isNewState) {
      this.#message = undefined;
      this.requestUpdate();
    }
    this.requestDrawing();
    this.changed(change);
    if (match.saveWasDamaged) this.say(['damaged']);
    match.saveWasDamaged = false;
  }

  protected override render(): unknown {
    const { controls } = this.settings;
    const frame = renderFrame({
      classes: `${this.look} ${this.status}${controls ? '' : ' bare'}`,
      language: this.wording.language,
      name: this.text('name'),
      board: this.renderBoard(),
      overlay: this.renderCover(),
      announcement: () => this.#announcement,
      controls: controls
        ? {
            header: this.renderHeader(),
            message: this.text(...(this.#message ?? this.instructions)),
            pad: this.renderPad?.(),
            tools: this.renderToolbar(),
          }
        : undefined,
    });
    return [this.renderProblems(), frame];
  }
}
