import { Announcer } from './controllers/announcer.js';
import type { Appearance } from './controllers/appearance.js';
import { Backlog } from './controllers/backlog.js';
import { Commands } from './controllers/commands.js';
import { CustomStates } from './controllers/custom-states.js';
import { Dialogs } from './controllers/dialogs.js';
import { Focus } from './controllers/focus.js';
import { Gain } from './controllers/gain.js';
import { Gestures } from './controllers/gestures.js';
import { Hints } from './controllers/hints.js';
import { InputGuard } from './controllers/input-guard.js';
import { KeyBinder } from './controllers/key-binder.js';
import { routeKey } from './controllers/key-routes.js';
import { Keyboard } from './controllers/keyboard.js';
import type { Locale } from './controllers/locale.js';
import { narrate } from './controllers/narrator.js';
import { Preferences } from './controllers/preferences.js';
import { watchViewport } from './controllers/presence.js';
import { Runner, type GameValues } from './controllers/runner.js';
import type { Settings } from './controllers/settings.js';
import { Speaker } from './controllers/speaker.js';
import { Stage } from './controllers/stage.js';
import { Trimmings } from './controllers/trimmings.js';
import type { GameDefinition } from './game-definition.js';
import type { GameElement } from './game-element.js';
import { offers } from './game-settings.js';
import type { Input, Player } from './input/input.js';
import { playerOf, sceneOf } from './live-scene.js';
import { outcomeOf, type Outcome } from './outcome.js';
import type { Change, Scene, View } from './scene.js';
import { prepareFigures } from './wording.js';

/** The controllers of one live game, wired together. It is what the frame's templates read. */
export class Cabinet {
  readonly host: GameElement;
  readonly game: GameDefinition;
  readonly settings: Settings<GameValues>;
  readonly locale: Locale;
  readonly appearance: Appearance;
  readonly scene: Scene = sceneOf(this);
  readonly player: Player = playerOf(this);
  readonly hints = new Hints(this);
  readonly binder = new KeyBinder(this);
  readonly backlog: Backlog;
  readonly trimmings: Trimmings;
  readonly runner: Runner;
  readonly preferences: Preferences;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  readonly speaker: Speaker;
  readonly stage: Stage;
  readonly guard: InputGuard;
  readonly gestures: Gestures;
  readonly focus: Focus;
  readonly keyboard: Keyboard;
  readonly commands: Commands;
  readonly view: View;
  readonly input: Input;
  /** The result on show came about in front of the player, and was not restored. */
  isFreshResult = false;
  readonly #states: CustomStates;
  readonly #gain = new Gain(this.scene);

  constructor(
    host: GameElement,
    game: GameDefinition,
    { settings, locale, appearance }: Pick<Cabinet, 'settings' | 'locale' | 'appearance'>,
  ) {
    this.host = host;
    this.game = game;
    this.settings = settings;
    this.locale = locale;
    this.appearance = appearance;
    this.#states = new CustomStates(host);
    this.backlog = new Backlog(host, () => this.#isRealTime && this.runner.status === 'playing');
    this.trimmings = new Trimmings(host, () => this.#isRealTime);
    this.runner = new Runner(host, game, settings, this.backlog, {
      changed: (change) => this.#changed(change),
      timePassed: () => this.stage.timePassed(this.runner.session.time),
      notice: (key) => this.announcer[key === 'damaged' ? 'say' : 'warn']([key]),
      input: () => this.input,
    });
    this.preferences = new Preferences(host, game, settings);
    this.dialogs = new Dialogs(host, {
      interrupted: () => this.#interrupt(),
      isOffered: () => offers(settings.values, 'dialog'),
    });
    this.announcer = new Announcer({
      wording: () => locale.wording,
      messageChanged: () => host.requestUpdate(),
      announcementChanged: () => this.stage.requestDrawing(),
    });
    this.stage = new Stage(host, {
      view: () => this.view,
      boardMade: (board) => this.input.attach?.(board),
      drawn: () => this.#gain.draw(host.renderRoot),
      drawSoon: this.scene.drawSoon,
    });
    // The guard listens first, so that what it holds back reaches none of the others.
    this.guard = new InputGuard(host);
    this.speaker = new Speaker(host, settings);
    this.gestures = new Gestures(host, () => this.#isRunningByFrames);
    this.focus = new Focus(host, {
      dialog: () => this.dialogs.panel?.kind ?? this.dialogs.result,
      cover: () => `${this.runner.status} ${this.runner.awaitsPlayer}`,
      lost: () => this.#loseFocus(),
    });
    this.keyboard = new Keyboard(host, game, settings, this.preferences, {
      down: (press) => routeKey(this, press),
      up: (command) => this.input.release?.(command),
      lost: () => this.input.releaseAll?.(),
    });
    this.keyboard.intercept = (press) => this.binder.take(press);
    this.commands = new Commands(this);
    if (game.clock === 'frames') watchViewport(host, () => this.runner.playerLeft());
    this.view = game.view(this.scene);
    this.input = game.input(this.player, this.view);
  }

  get outcome(): Outcome {
    return outcomeOf(this.game, this.runner.session, this.locale.wording);
  }

  get #isRealTime(): boolean {
    return this.game.clock === 'frames' && this.settings.values.clock === 'auto';
  }

  get #isRunningByFrames(): boolean {
    return this.game.clock === 'frames' && this.runner.status === 'playing';
  }

  #interrupt(): void {
    this.input.releaseAll?.();
    this.runner.playerLeft();
  }

  #loseFocus(): void {
    const { dialogs } = this;
    this.input.releaseAll?.();
    if (dialogs.notice || dialogs.panel?.kind === 'more') dialogs.closePanel();
    // Without controls the page has buttons of its own, and a click on one is not leaving.
    if (this.settings.values.controls) this.runner.playerLeft();
  }

  /** Everyone hears of a change in this order, and the page's listeners after them. */
  #changed(change: Change): void {
    const { session, status } = this.runner;
    const { before, isNewState } = change;
    const isSameGame = session === before?.session;
    const isJustWon = isSameGame && session.wonAt > before.revision;
    const result = status === 'over' ? 'over' : isJustWon ? 'won' : undefined;

    if (!isSameGame) this.input.releaseAll?.();
    if (!isSameGame || status !== before.status || session.won !== before.won) {
      this.#states.set(session.won ? [status, 'won'] : [status]);
      this.host.requestUpdate();
      if (this.game.clock === 'frames' || status === 'playing') prepareFigures();
    }
    if (isNewState) {
      this.isFreshResult = isSameGame && !!result;
      this.dialogs.showResult(result);
      // A win that the page shows no result for is played straight through.
      const stopsPlay = status === 'over' || this.dialogs.result;
      if (this.isFreshResult && stopsPlay) this.guard.afterResult();
      else this.guard.release();
    } else if (status === 'playing' && this.dialogs.isAsking) {
      this.dialogs.closePanel();
    }
    this.hints.changed(change);
    this.#gain.changed(change);
    const report = this.view.changed?.(change) ?? {};
    this.stage.requestDrawing();
    narrate(this, change, report, isNewState && !!result);
    if (before?.status !== 'playing' && this.#isRunningByFrames && this.focus.isWithin) {
      this.stage.reveal(this.appearance.reducedMotion ? 'instant' : 'smooth');
    }
  }
}
