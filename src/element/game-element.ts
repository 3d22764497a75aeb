import { html, type TemplateResult } from 'lit';
import type { ActionOf, BaseOptions, Play } from '../engine/rules.js';
import { Focus, QUIET_FOCUS } from './controllers/focus.js';
import { listenToKeys } from './controllers/keyboard.js';
import type { Omission } from './game-definition.js';
import type { Change } from './game-host.js';
import { GameView } from './game-view.js';
import type { KeyBindings } from './key-bindings.js';
import type { GivenValues } from './settings.js';
import { renderCurtain, renderDialog, renderNotice } from './view/frame.js';
import { PAUSE, PLAY, RESTART, SOUND_OFF, SOUND_ON } from './view/icons.js';
import { formatTime, renderText } from './view/pieces.js';

/** What a command does outside the game itself. `false` leaves its key to the page. */
export type Shortcut = (() => void) | false | undefined;

const SCROLLING_KEY = /^(Arrow|Space)/;

/** Something that would lose the game, waiting for the player to confirm it. */
interface Question {
  name: string;
  proceed: () => void;
}

/**
 * A game as its player runs it: the focus, the keys and the toolbar, and the dialogs that they open.
 *
 * @slot gameover - Shown in the game-over dialog.
 * @csspart dialog - The panel for the end of a game, a win or a question.
 * @csspart dialog-title - Its heading.
 * @csspart result - A figure in the dialog.
 * @csspart curtain - The panel on a board that waits for its player.
 * @csspart notice - Asks to confirm a restart where there are no dialogs.
 * @csspart restart-button - Restarts, after a question if a game is under way.
 * @csspart sound-button - Turns sound on and off.
 * @csspart resume-button - Resumes, on the curtain.
 * @csspart retry-button - Starts again, in the dialog.
 * @csspart close-button - Closes the game-over dialog.
 * @csspart continue-button - Closes a dialog and plays on.
 * @csspart confirm-button - Answers a question with yes.
 */
export abstract class GameElement<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = unknown,
> extends GameView<Options, P, Extras> {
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

  readonly #focus = new Focus(this, {
    overlay: () => `${this.#dialog} ${this.status}`,
    lost: () => {
      this.releaseInput?.();
      if (!this.offers('dialog')) this.#dismiss();
      if (this.settings.controls) this.playerLeft?.();
    },
  });
  #question?: Question;
  #result?: 'over' | 'won';

  constructor() {
    super();
    listenToKeys(this, {
      down: (event, origin) => this.#keyDown(event, origin),
      up: (code) => this.keyUp?.(this.#commandOf(code)!),
    });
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

  /** A bound key went down in a game that is not paused. Returning false leaves it to the page. */
  protected abstract keyDown(command: string, event: KeyboardEvent): boolean | void;

  protected keyUp?(command: string): void;

  /** The game's own buttons in the toolbar. */
  protected abstract renderTools(): unknown;

  /** The game's own buttons in the game-over dialog. */
  protected renderDialogTools?(): unknown;

  protected get hasFocus(): boolean {
    return this.#focus.isWithin;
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
    const { session, status } = this;
    const sameGame = session === before?.session;
    if (this.#result ?? this.#question) this.requestUpdate();
    if (change.isNewState) {
      const justWon = sameGame && session.wonAt > before.revision;
      this.#result = status === 'over' ? 'over' : justWon ? 'won' : undefined;
    }
    this.#question = undefined;
    if (!sameGame) this.releaseInput?.();
    super.afterChange(change);

    if (cause === 'restore' || !before) return;
    if (this.#result) {
      this.announce(`${this.#resultTitle} ${this.text('result', { score: this.score })}`);
    } else if (status === 'paused') {
      this.announce(this.text('paused'));
    }
  }

  protected renderCover(): unknown {
    return this.#renderDialog() ?? this.renderOverlay();
  }

  protected renderToolbar(): unknown {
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
