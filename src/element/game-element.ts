import { html, type CSSResultGroup, type TemplateResult } from 'lit';
import type { Phrase } from '../engine/phrase.js';
import type { ActionOf, BaseOptions, Play } from '../engine/rules.js';
import { Focus, QUIET_FOCUS } from './controllers/focus.js';
import { listenToKeys } from './controllers/keyboard.js';
import { Painter, type Source } from './controllers/painter.js';
import type { Omission } from './game-definition.js';
import { GameHost, type Change } from './game-host.js';
import type { KeyBindings } from './key-bindings.js';
import type { GivenValues } from './settings.js';
import { playTones, type Tone } from './sound.js';
import { renderCurtain, renderDialog, renderFrame, renderNotice } from './view/frame.js';
import { frameStyles } from './view/frame.styles.js';
import { PAUSE, PLAY, RESTART, SOUND_OFF, SOUND_ON } from './view/icons.js';
import { kitStyles } from './view/kit.styles.js';
import { formatTime, renderButton, renderStat, renderText, type Button } from './view/pieces.js';

/** What a command does outside the game itself. `false` leaves its key to the page. */
export type Shortcut = (() => void) | false | undefined;

const SCROLLING_KEY = /^(Arrow|Space)/;

/** Something that would lose the game, waiting for the player to confirm it. */
interface Question {
  name: string;
  proceed: () => void;
}

/**
 * A game as its player sees it: the frame, buttons, dialogs, keys and announcements around a board.
 *
 * @slot gameover - Shown in the game-over dialog.
 * @csspart frame - The whole game.
 * @csspart header - The row above the board.
 * @csspart title - The game's name.
 * @csspart score - The score, with its label.
 * @csspart best - The best result, with its label.
 * @csspart board - The playing field.
 * @csspart message - The line below the board, with instructions or a hint.
 * @csspart toolbar - The row of buttons.
 * @csspart dialog - The panel for the end of a game, a win or a question.
 * @csspart dialog-title - Its heading.
 * @csspart result - A figure in the dialog.
 * @csspart curtain - The panel on a board that waits for its player.
 * @csspart notice - Asks to confirm a restart where there are no dialogs.
 * @csspart button - Every button.
 * @csspart restart-button - Restarts, after a question if a game is under way.
 * @csspart sound-button - Turns sound on and off.
 * @csspart resume-button - Resumes, on the curtain.
 * @csspart retry-button - Starts again, in the dialog.
 * @csspart close-button - Closes the game-over dialog.
 * @csspart continue-button - Closes a dialog and plays on.
 * @csspart confirm-button - Answers a question with yes.
 * @cssprop --tile-arcade-board - The colour of the board.
 * @cssprop --tile-arcade-cell - The colour of an empty cell.
 */
export abstract class GameElement<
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

  /**
   * What the player is not offered: any of `restart`, `hint`, `sound` and `dialog`.
   * @attr omit
   */
  declare omit: readonly Omission[];

  /**
   * Other keys for actions, by `KeyboardEvent.code`, such as `restart: KeyN; left: KeyH ArrowLeft`.
   * @attr keys
   */
  declare keys: KeyBindings;

  readonly #painter = new Painter(this, () =>
    this.drawBoard?.((this.board ??= this.renderRoot.querySelector<HTMLElement>('[part=board]')!)),
  );
  readonly #focus = new Focus(this, {
    overlay: () => `${this.#dialog} ${this.status}`,
    lost: () => {
      this.releaseInput?.();
      if (!this.offers('dialog')) this.#dismiss();
      if (this.settings.controls) this.playerLeft?.();
    },
  });
  /** There is one from the first drawing on. */
  protected board?: HTMLElement;
  #question?: Question;
  #result?: 'over' | 'won';
  #message?: Phrase;
  #announcement = '';

  constructor() {
    super();
    listenToKeys(this, {
      down: (event, origin) => this.#keyDown(event, origin),
      up: (code) => this.keyUp?.(this.#commandOf(code)!),
    });
  }

  /** The game's name, in the language on screen. */
  get displayName(): string {
    return this.text('name');
  }

  /** Gives the game the keys. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected) this.performUpdate();
    this.#focus.take(options);
  }

  /** Takes the keys from the game. */
  override blur(): void {
    (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  /** Resolves to `null`, as this game has no hints. */
  async hint(): Promise<{ action: ActionOf<P>; reason: string } | null> {
    return null;
  }

  /** Holds the element with `part="board"`, and one with `tabindex="0"`, which takes the focus. */
  protected abstract renderBoard(): unknown;

  /**
   * Patches the board's element after each change and render. With it, an action that leaves the
   * status as it is causes no render.
   */
  protected drawBoard?(board: HTMLElement): void;

  /** A bound key went down in a game that is not paused. Returning false leaves it to the page. */
  protected abstract keyDown(command: string, event: KeyboardEvent): boolean | void;

  protected keyUp?(command: string): void;

  /** The game's own part of a change: its sound, its announcement, what to animate. */
  protected abstract changed(change: Change<ActionOf<P>>): void;

  /** Buttons that play the game, between the board and the toolbar, in the grid area `pad`. */
  protected renderPad?(): unknown;

  /** The game's own buttons in the toolbar. */
  protected abstract renderTools(): unknown;

  /** The game's own buttons in the game-over dialog. */
  protected renderDialogTools?(): unknown;

  protected get hasFocus(): boolean {
    return this.#focus.isWithin;
  }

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

  /** Resumes as a player does, who may need a moment. */
  protected resumeGently(): void {
    this.resume();
  }

  /** Closes any dialog, and resumes. */
  protected readonly playOn = (): void => {
    this.#dismiss();
    this.resumeGently();
  };

  protected offers(feature: Omission): boolean {
    const { omit, controls } = this.settings;
    return !omit.includes(feature) && (controls || feature !== 'dialog');
  }

  protected shortcutFor(command?: string): Shortcut {
    return command === 'restart' ? this.offers(command) && this.#askToRestart : undefined;
  }

  /**
   * Runs `proceed`, but asks first if a game is under way. Asking twice for one function counts as
   * yes. `name` is the word on the button that says yes.
   */
  protected confirm(name: string, proceed: () => void): void {
    if (this.session.status !== 'playing' || this.#question?.proceed === proceed) {
      this.#dismiss();
      return proceed();
    }
    this.playerLeft?.();
    this.#question = { name, proceed };
    this.announce(this.offers('dialog') ? '' : this.#questionNotice);
    this.requestUpdate();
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

  protected renderPauseButton(): unknown {
    const paused = this.status === 'paused';
    return this.button('pause', paused ? this.playOn : () => this.pause(), {
      icon: paused ? PLAY : PAUSE,
      label: this.text(paused ? 'resume' : 'pause'),
      disabled: this.session.status !== 'playing',
    });
  }

  /** The figures in the dialog at the end of a game. */
  protected renderResult(): unknown {
    return [
      this.isRace && this.won
        ? this.stat('time', () => formatTime(this.session.time, true), 'result')
        : this.stat('score', () => this.score, 'result'),
      this.best && this.renderBest('result'),
    ];
  }

  /** What covers the board when no dialog does. */
  protected renderOverlay(): unknown {
    if (this.status !== 'paused') return;
    return this.curtain(this.text('paused'), 'resume', this.playOn);
  }

  /** A panel over the board, with the button `name`. */
  protected curtain(title: string, name: string, click: () => void): TemplateResult {
    // The button's click reaches the curtain.
    const button = this.settings.controls ? this.button(name, () => {}, { primary: true }) : '';
    return renderCurtain(title, button, click);
  }

  protected override choose(choices: GivenValues): void {
    super.choose(choices);
    // Someone who steps through the menu by keys must keep it; anyone else wants to play.
    if (this.renderRoot.querySelector('select:hover')) this.focus(QUIET_FOCUS);
  }

  protected override afterChange(change: Change<ActionOf<P>>): void {
    const { before, cause } = change;
    const { session, status, match } = this;
    const sameGame = session === before?.session;
    if (this.#message ?? this.#result ?? this.#question) this.requestUpdate();
    this.requestDrawing();
    if (!sameGame || session.revision !== before.revision) {
      this.#message = undefined;
      const justWon = sameGame && session.wonAt > before.revision;
      this.#result = status === 'over' ? 'over' : justWon ? 'won' : undefined;
    }
    this.#question = undefined;
    if (!sameGame) this.releaseInput?.();
    this.changed(change);

    if (match.saveWasDamaged) this.say(['damaged']);
    match.saveWasDamaged = false;
    if (cause === 'restore' || !before) return;
    if (this.#result) {
      this.announce(`${this.#resultTitle} ${this.text('result', { score: this.score })}`);
    } else if (status === 'paused') {
      this.announce(this.text('paused'));
    }
  }

  protected override render(): unknown {
    const { controls } = this.settings;
    const frame = renderFrame({
      classes: `${this.look} ${this.status}${controls ? '' : ' bare'}`,
      language: this.wording.language,
      name: this.text('name'),
      board: this.renderBoard(),
      overlay: this.#renderDialog() ?? this.renderOverlay(),
      announcement: () => this.#announcement,
      controls: controls
        ? {
            header: this.renderHeader(),
            message: this.text(...(this.#message ?? this.instructions)),
            pad: this.renderPad?.(),
            tools: this.#renderToolbar(),
          }
        : undefined,
    });
    return [this.renderProblems(), frame];
  }

  get #dialog(): string | undefined {
    return this.offers('dialog') ? (this.#question?.name ?? this.#result) : undefined;
  }

  get #resultTitle(): string {
    const { wonAt, revision } = this.session;
    // A game that was won earlier and played on has still come to its end.
    return this.text(wonAt === revision ? 'won' : 'over');
  }

  get #questionNotice(): string {
    return `${this.text('give-up')} ${this.text('press-again')}`;
  }

  #dismiss(): void {
    this.#question = this.#result = undefined;
    this.requestUpdate();
  }

  #restart = (): void => this.restart();

  #askToRestart = (): void => this.confirm('restart', this.#restart);

  #commandOf(code: string): string | undefined {
    const { keys } = this.settings;
    return Object.keys(keys).find((command) => keys[command].includes(code));
  }

  /** Returns whether the key was the game's. */
  #keyDown(event: KeyboardEvent, origin: Element): boolean {
    const { code } = event;
    const paused = this.status === 'paused';
    const command = this.#commandOf(code);
    let run = this.shortcutFor(command);
    if (code === 'Enter' && origin.role === 'dialog') {
      run = () => origin.querySelector<HTMLElement>('.primary')?.click();
    } else if (code === 'Escape' ? this.#dialog || this.#question : code === 'Enter' && paused) {
      run = this.playOn;
    }
    if (run && !event.repeat) run();
    const used = run ?? (command && (paused || this.keyDown(command, event) !== false));
    // A stray arrow or Space must not scroll the game out of view.
    return !!used || (this.status !== 'over' && SCROLLING_KEY.test(code));
  }

  #renderToolbar(): unknown {
    const { sound } = this.settings;
    const toggleSound = (): boolean => (this.sound = !sound);
    return [
      this.renderTools(),
      this.offers('sound')
        ? this.button('sound', toggleSound, { icon: sound ? SOUND_ON : SOUND_OFF, pressed: sound })
        : '',
      this.offers('restart') ? this.button('restart', this.#askToRestart, { icon: RESTART }) : '',
    ];
  }

  #renderDialog(): TemplateResult | undefined {
    const question = this.#question;
    if (!this.#dialog) return question && renderNotice('notice', this.#questionNotice);
    const playOn = this.button('continue', this.playOn, { primary: true });
    if (question) {
      const { name, proceed } = question;
      return renderDialog(this.text('give-up'), '', [
        playOn,
        this.button('confirm', () => this.confirm(name, proceed), { label: this.text(name) }),
      ]);
    }
    const over = this.#result === 'over';
    const retry = this.offers('restart')
      ? this.button('retry', this.#askToRestart, { primary: over })
      : '';
    return renderDialog(
      this.#resultTitle,
      html`<div class="row">${this.renderResult()}</div>
        ${this.match.isNewBest ? renderText(this.text('new-best')) : ''}
        ${over ? html`<slot name="gameover"></slot>` : ''}`,
      over
        ? [retry, this.renderDialogTools?.(), this.button('close', this.playOn)]
        : [playOn, retry],
    );
  }
}
