import type { ReactiveElement } from 'lit';
import type { BaseAction } from '../engine/actions.js';
import type { Hint } from '../engine/rules.js';
import { rootOf } from './base/ancestors.js';
import type { Appearance } from './base/appearance.js';
import { checkViewAndInput } from './base/check-definition.js';
import { offers } from './base/game-settings.js';
import type { Locale } from './base/locale.js';
import type { PageValues } from './base/page-values.js';
import { watchBox, watchViewport } from './base/presence.js';
import { readSettings } from './base/settings.js';
import { fillsSlot } from './base/slots.js';
import { Commands, type CommandHost } from './frame/commands.js';
import { Devices } from './frame/devices.js';
import { Dialogs } from './frame/dialogs.js';
import { FrameFit } from './frame/frame-fit.js';
import type { Frame } from './frame/frame-state.js';
import { renderFrame } from './frame/frame.js';
import { Focus } from './input/focus.js';
import { Gestures } from './input/gestures.js';
import { InputGuard } from './input/input-guard.js';
import { allowRestingThumb } from './input/resting-thumb.js';
import { Runner } from './play/runner.js';
import { hasPlayed } from './play/variant.js';
import type { GameDefinition } from './types/definition.js';
import type { Input, Player } from './types/input.js';
import type { Change, Scene, View } from './types/scene.js';
import type { GameValues } from './types/settings.js';
import { Announcer } from './view/announcer.js';
import { CustomStates } from './view/custom-states.js';
import { Narrator } from './view/narrator.js';
import { outcomeOf } from './view/outcome.js';
import { ScorePopup } from './view/score-popup.js';
import { shareTextOf } from './view/share-text.js';
import { Sharing } from './view/sharing.js';
import { JINGLES, Sound } from './view/sound.js';
import { ViewHost } from './view/view-host.js';

type Host = ReactiveElement & CommandHost & { gameId: string; act(action: BaseAction): boolean };

/** What every element of the kit has already. */
interface Basics {
  readonly page: PageValues<GameValues>;
  readonly locale: Locale;
  readonly appearance: Appearance;
}

/** The one place that wires the parts of a live game together, and passes each change on to them. */
export class LiveGame {
  readonly runner: Runner;
  readonly focus: Focus;
  readonly view: View;
  readonly #host: Host;
  readonly #game: GameDefinition;
  readonly #page: PageValues<GameValues>;
  readonly #appearance: Appearance;
  readonly #scene: Scene;
  readonly #input: Input;
  readonly #dialogs: Dialogs;
  readonly #announcer: Announcer;
  readonly #sound: Sound;
  readonly #narrator: Narrator;
  readonly #sharing: Sharing;
  readonly #states: CustomStates;
  readonly #popup: ScorePopup;
  readonly #viewHost: ViewHost;
  readonly #guard: InputGuard;
  readonly #devices: Devices;
  readonly #commands: Commands;
  /** It stays on show until the game changes. */
  #hint: Hint<BaseAction> | null = null;

  constructor(host: Host, game: GameDefinition, { page, locale, appearance }: Basics) {
    this.#host = host;
    this.#game = game;
    this.#page = page;
    this.#appearance = appearance;
    const runner = (this.runner = new Runner(host, game, page, {
      changed: (change) => this.#changed(change),
      timePassed: () => this.#viewHost.timePassed(runner.session.time),
      notice: (key) => announcer[key === 'damaged' ? 'say' : 'warn']([key]),
      input: () => this.#input,
    }));
    const scene = (this.#scene = this.#createScene(locale));
    const dialogs = (this.#dialogs = new Dialogs(host, {
      interrupted: () => this.#interrupt(),
      covered: (isCovered) => runner.setBehindPanel(isCovered),
      isOffered: () => offers(scene.settings, 'dialog'),
    }));
    const announcer = (this.#announcer = new Announcer({
      wording: () => scene.wording,
      messageChanged: scene.requestRender,
      announcementChanged: scene.requestDrawing,
    }));
    const sharing = (this.#sharing = new Sharing(host, (news) => announcer.mention([news])));
    this.#states = new CustomStates(host);
    this.#popup = new ScorePopup(scene);
    this.#viewHost = new ViewHost(host, {
      view: () => this.view,
      boardMade: (board) => this.#input.attach?.(board),
      drawn: () => this.#popup.draw(host.renderRoot),
    });

    // The guard listens first, so that what it holds back reaches none of the others.
    const guard = (this.#guard = new InputGuard(host));
    const sound = (this.#sound = new Sound(host, () => scene.settings.sound));
    const gestures = new Gestures(host, () => this.#isRunningByFrames);
    const focus = (this.focus = new Focus(host, {
      dialog: () => dialogs.panel?.kind ?? dialogs.result,
      cover: () => `${runner.status} ${runner.awaitsPlayer} ${sharing.hasOffer}`,
      lost: () => this.#loseFocus(),
    }));
    allowRestingThumb(host, () => focus.isWithin);
    const { binder } = (this.#devices = new Devices({
      host,
      game,
      scene,
      runner,
      announcer,
      focus,
      guard,
      frame: () => this.#frame,
      input: () => this.#input,
      isOffScreen: () => this.#viewHost.isOffScreen,
    }));

    // Actions go through the host, whose `act` a page may extend.
    const player: Player = {
      scene,
      get hasFocus() {
        return focus.isWithin;
      },
      act: (action) => !dialogs.panel && !(runner.count && runner.hidesBoard) && host.act(action),
      focus: () => void (focus.isWithin || focus.takeQuietly()),
      follow: (down, moved) => gestures.follow(down, moved),
      say: (message) => announcer.say(message),
      announce: (text) => announcer.announce(text),
      confirm: (name, proceed) => this.#commands.confirm(name, proceed),
    };
    this.#narrator = new Narrator(scene, announcer, sound);
    this.#commands = new Commands({
      host,
      runner,
      player,
      dialogs,
      announcer,
      sound,
      sharing,
      focus,
      guard,
      binder,
      specs: page.specs,
      input: () => this.#input,
    });
    host.addEventListener('fullscreenchange', scene.requestRender);
    if (game.clock === 'frames') watchViewport(host, () => runner.playerLeft());
    watchBox(host, (hasBox) => (hasBox ? focus.shown() : runner.boardHidden()));
    new FrameFit(host);
    this.view = game.view(scene);
    this.#input = game.input(player, this.view);
    checkViewAndInput(game, this.view, this.#input);
  }

  render(): unknown {
    return renderFrame(this.#frame, this.view.render(), this.#announcer.announcement);
  }

  /** Returns the hint as a page gets it, or `null` where there is none. */
  showHint(): { action: BaseAction; reason: string } | null {
    const { events } = this.runner;
    const hint = (this.#hint = this.runner.hint());
    if (!hint) return null;
    const reason = this.#scene.wording.text(...hint.reason);
    this.#announcer.say(hint.reason, this.view.hinted?.(hint) ?? '');
    this.#sound.play(JINGLES.hint);
    events.add('hint', { action: { ...hint.action }, reason });
    events.send();
    return { action: { ...hint.action }, reason };
  }

  showHelp(): void {
    this.#commands.open({ kind: 'help' });
    this.focus.takeQuietly();
  }

  share(): Promise<void> {
    const text = shareTextOf(this.#host, this.#game, this.runner, this.#scene.wording);
    return this.#sharing.share(this.#host, this.#game.rules.game, text);
  }

  showSettings(): void {
    this.#commands.open({ kind: 'settings' });
  }

  closeResult(): void {
    this.#dialogs.showResult(undefined);
  }

  get #frame(): Frame {
    const { runner } = this;
    const { panel, notice, result, isFreshResult } = this.#dialogs;
    const { attempt, awaitsPlayer, hidesBoard, count, hasOpenWin } = runner;
    return {
      attempt,
      awaitsPlayer,
      hidesBoard,
      coverText: runner.cover?.text,
      count,
      hasOpenWin,
      panel,
      notice,
      result,
      isFreshResult,
      game: this.#game,
      isNewcomer: this.#isNewcomer,
      scene: this.#scene,
      given: runner.settings.given,
      look: this.#appearance.look,
      isPadAskedFor: this.#isPadAskedFor,
      fills: (slot) => fillsSlot(this.#host, slot),
      isFullscreen: rootOf(this.#host).fullscreenElement === this.#host,
      mayFillScreen: this.#host.ownerDocument.fullscreenEnabled,
      message: this.#announcer.message,
      explanation: this.#announcer.explanationText,
      awaitedCommand: this.#devices.binder.awaited,
      shareOffer: this.#sharing.render(this.#scene.wording),
      tools: this.#input.tools?.() ?? [],
      pad: this.#input.pad?.(),
      hasStart: !!this.#input.start,
      commands: this.#commands,
    };
  }

  #reveal(): void {
    if (!this.focus.isWithin) return;
    this.#viewHost.reveal(this.#appearance.reducedMotion ? 'instant' : 'smooth');
  }

  /** A board that the page has set leaves no record, so its player would be new for ever. */
  get #isNewcomer(): boolean {
    const { status, attempt, store } = this.runner;
    return status === 'ready' && !!attempt.variant && !hasPlayed(store, this.#game.rules.game);
  }

  /** What the player has chosen on another page does not count. */
  get #isPadAskedFor(): boolean {
    const { specs, written } = this.#page;
    return readSettings<GameValues>({ pad: specs.pad }, written).values.pad === 'on';
  }

  get #isRunningByFrames(): boolean {
    return this.#game.clock === 'frames' && this.runner.status === 'playing';
  }

  #createScene(locale: Locale): Scene {
    const { runner } = this;
    const appearance = this.#appearance;
    const hint = (): Hint<BaseAction> | null => this.#hint;
    return {
      live: true,
      get session() {
        return runner.session;
      },
      get status() {
        return runner.status;
      },
      get settings() {
        return runner.settings.values;
      },
      get wording() {
        return locale.wording;
      },
      get hint() {
        return hint();
      },
      get opening() {
        return runner.plan.rival?.opening;
      },
      get reducedMotion() {
        return appearance.reducedMotion;
      },
      get touch() {
        return appearance.touch;
      },
      get hasMovedKeys() {
        return runner.preferences.movedCommands.length > 0;
      },
      get layout() {
        return runner.layout;
      },
      keysOf: (command) => this.#devices.keysOf(command),
      keepLayout: (layout) => (runner.layout = layout),
      requestRender: () => this.#host.requestUpdate(),
      requestDrawing: () => this.#viewHost.requestDrawing(),
      drawSoon: (draw) => draw(),
    };
  }

  #interrupt(): void {
    this.#input.releaseAll?.();
    this.runner.playerLeft();
    this.#reveal();
  }

  #loseFocus(): void {
    const dialogs = this.#dialogs;
    this.#input.releaseAll?.();
    if (dialogs.notice || dialogs.panel?.kind === 'more') dialogs.closePanel();
    // Without controls the page has buttons of its own, and a click on one is not leaving.
    if (this.#scene.settings.controls) this.runner.playerLeft();
  }

  /** Everyone hears of a change in this order, and the page's listeners after them. */
  #changed(change: Change): void {
    const { attempt, session, status } = this.runner;
    const { before, isNewState } = change;
    const dialogs = this.#dialogs;
    const isSameGame = session === before?.session;
    const isJustWon =
      session.wonAt > (isSameGame ? before.revision : Math.max(0, session.revision - 1));
    const result = status === 'over' ? 'over' : isJustWon ? 'won' : undefined;
    const isFresh = isNewState && isSameGame && !!result;

    if (!isSameGame) this.#input.releaseAll?.();
    if (!isSameGame || status !== before.status || session.won !== before.won) {
      this.#states.set(session.won ? [status, 'won'] : [status]);
      this.#host.requestUpdate();
    }
    if (isNewState) {
      dialogs.showResult(result, isFresh);
      this.#sharing.clear();
      // A win that the page shows no result for is played straight through.
      if (isFresh && (status === 'over' || dialogs.result)) this.#guard.afterResult();
      else this.#guard.release();
      this.#announcer.explanation = (status === 'over' && this.#game.explanation?.(session)) || [];
    } else if (status === 'playing' && dialogs.isAsking) {
      dialogs.closePanel();
    }
    this.#popup.changed(change);
    const report = this.view.changed?.(change) ?? {};
    if (this.#hint && isNewState && !report.keepsHint) {
      this.#hint = null;
      this.#host.requestUpdate();
    }
    this.#viewHost.requestDrawing();
    const outcome = isFresh ? outcomeOf(this.#game, session, this.#scene.wording) : undefined;
    this.#narrator.tell(change, report, attempt, outcome);
    if (before?.status === 'paused' && status === 'playing') this.#devices.holdAgain();
    // A turn-based board must not move under a finger in play, so it waits for its result.
    if (isFresh || (before?.status !== 'playing' && this.#isRunningByFrames)) this.#reveal();
  }
}
