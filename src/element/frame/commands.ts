import type { BaseAction } from '../../engine/actions.js';
import type { Hint } from '../../engine/rules.js';
import { rootOf } from '../base/ancestors.js';
import { offers } from '../base/game-settings.js';
import type { Focus } from '../input/focus.js';
import type { InputGuard } from '../input/input-guard.js';
import type { KeyBinder } from '../input/key-binder.js';
import type { Runner } from '../play/runner.js';
import type { Input, Player } from '../types/input.js';
import type { Menu } from '../types/menu.js';
import type { GivenValues, SettingSpecs } from '../types/settings.js';
import type { Announcer } from '../view/announcer.js';
import type { Sharing } from '../view/sharing.js';
import { JINGLES, type Sound } from '../view/sound.js';
import { Forms } from './forms.js';
import { noticeOf, type Dialogs, type Panel, type Question } from './dialogs.js';

/** The game's public methods. Commands go through them, as a page may extend them. */
export interface CommandHost extends HTMLElement {
  restart(): void;
  startClock(): void;
  end(): void;
  pause(): void;
  resume(): void;
  hint(): Promise<unknown>;
  share(): Promise<void>;
}

/** What the commands work on. */
export interface CommandTargets {
  readonly host: CommandHost;
  readonly specs: SettingSpecs;
  readonly runner: Runner;
  readonly player: Player;
  readonly input: () => Input;
  readonly dialogs: Dialogs;
  readonly announcer: Announcer;
  readonly sound: Sound;
  readonly sharing: Sharing;
  readonly focus: Focus;
  readonly guard: InputGuard;
  readonly binder: KeyBinder;
}

/** What a player can ask of the frame, by button or by key. */
export class Commands {
  readonly forms: Forms;
  readonly #on: CommandTargets;

  constructor(targets: CommandTargets) {
    this.#on = targets;
    this.forms = new Forms(targets, this);
  }

  /** For a click that changes what lies under the finger: the second of a double tap does nothing. */
  readonly once =
    (run: (event: MouseEvent) => void) =>
    (event: MouseEvent): void => {
      this.#on.guard.afterTap(event);
      run(event);
    };

  readonly start = (): void => this.#on.input().start!();

  /** Closes whatever is open, and resumes as a player does, who may need a moment. */
  readonly playOn = (): void => {
    const { host, dialogs, runner } = this.#on;
    const wasPaused = runner.status === 'paused';
    dialogs.close();
    host.resume();
    if (runner.awaitsStart) this.#uncover();
    if (wasPaused) runner.countDown();
    this.#returnKeys();
  };

  readonly togglePause = (): void => {
    if (this.#on.runner.awaitsPlayer) this.playOn();
    else this.#on.host.pause();
  };

  /** The player turns from the board to a control. */
  readonly lookAway = (): void => this.#on.runner.playerLeft();

  readonly focusBoard = (): void => this.#on.focus.takeQuietly();

  readonly restart = (): void => this.confirm('restart', this.#restart);

  /** Takes away a message that lies over the header. */
  readonly dismiss = (): void => this.#on.announcer.dismiss();

  /** Hands the game in as it stands. */
  readonly finish = (): void => {
    this.#on.dialogs.close();
    this.#on.host.end();
  };

  /** The first hint is given only once the player knows all that it costs. */
  readonly hint = (): void => {
    const { attempt, stakes, settings } = this.#on.runner;
    if (attempt.session.over || this.#on.runner.awaitsStart) return;
    const costs = [
      ...(attempt.unranked ? [] : ['hint-cost']),
      ...stakes.map((one) => one.hintCost),
    ];
    if (!costs.length || attempt.facts.hinted || !offers(settings.values, 'dialog')) this.#hint();
    else this.#ask({ asks: costs, name: 'hint', isMild: true, proceed: this.#hint });
  };

  readonly playHint = ({ action }: Hint<BaseAction>): void => void this.#on.player.act(action);

  readonly share = (): void => void this.#on.host.share();

  readonly closeShareOffer = (): void => this.#on.sharing.clear();

  readonly toggleSound = (): void => {
    const { runner, sound } = this.#on;
    runner.setPreference('sound', !runner.settings.values.sound);
    // In the click, this also unlocks audio.
    sound.play(JINGLES.on);
  };

  readonly toggleFullscreen = (): void => {
    const { host, announcer } = this.#on;
    const isFullscreen = rootOf(host).fullscreenElement === host;
    const change = isFullscreen ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    change.catch(() => announcer.say(['no-fullscreen']));
  };

  readonly closePanel = (): void => {
    const { dialogs, binder, announcer } = this.#on;
    if (dialogs.panel?.kind !== 'more') announcer.clearMessage();
    binder.stop();
    dialogs.closePanel();
  };

  open(panel: Exclude<Panel, Question>): void {
    if (panel.kind !== 'more') this.#on.announcer.clearMessage();
    this.#on.dialogs.open(panel);
  }

  /** Runs `proceed`, but asks first if a game is under way. `name` is the word for yes. */
  confirm(name: string, proceed: () => void): void {
    const { runner, dialogs } = this.#on;
    const isQuick =
      name === 'restart' && runner.preferences.inEffect.quickRestart && !runner.isWrapped;
    if (runner.session.status !== 'playing' || isQuick) {
      dialogs.close();
      return proceed();
    }
    const { stakes, hasOpenWin } = runner;
    const cost = stakes.findLast(({ giveUpQuestion }) => giveUpQuestion)?.giveUpQuestion;
    const offersFinish = hasOpenWin || stakes.some((stake) => stake.offersFinish);
    this.#ask({
      asks: [hasOpenWin ? 'give-up-won' : (cost ?? 'give-up')],
      name,
      offersFinish,
      proceed,
    });
  }

  answerYes(question: Question): void {
    this.#on.dialogs.ask(question);
  }

  choose(menu: Menu, options: GivenValues): void {
    this.confirm('restart', () => this.#on.runner.choose(menu, options));
  }

  /** A button of the touch pad is held, until its pointer lifts. */
  holdPad(command: string, down: PointerEvent): void {
    const { player } = this.#on;
    const input = this.#on.input();
    player.focus();
    player.follow(down, (_x, _y, { type }) => type === 'pointermove' || input.release?.(command));
    input.press(command, false);
  }

  tapPad(command: string, click: MouseEvent): void {
    if (this.#on.runner.awaitsPlayer) return this.once(this.playOn)(click);
    const input = this.#on.input();
    input.press(command, false);
    input.release?.(command);
  }

  #ask(question: Omit<Question, 'kind'>): void {
    const { dialogs, announcer, player } = this.#on;
    dialogs.ask(question);
    if (dialogs.notice) announcer.announce(noticeOf(question, player.scene.wording));
  }

  #uncover(): void {
    this.#on.input().start?.();
    this.#on.host.startClock();
  }

  /** The next Enter or Space is for the game, and must not press the same button again. */
  #returnKeys(): void {
    const { focus } = this.#on;
    if (focus.isWithin) focus.toBoard();
  }

  readonly #restart = (): void => {
    this.#on.host.restart();
    this.#returnKeys();
  };

  readonly #hint = (): void => {
    const { host } = this.#on;
    host.resume();
    void host.hint();
    this.#returnKeys();
  };
}
