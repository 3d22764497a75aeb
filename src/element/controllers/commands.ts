import { rootOf, windowOf } from '../ancestors.js';
import type { Cabinet } from '../cabinet.js';
import { offers } from '../game-settings.js';
import { replaceChoice, type Menu } from '../menus.js';
import type { GivenValues } from '../settings.js';
import { share } from '../share.js';
import type { Panel, Question } from './dialogs.js';
import { JINGLES } from './speaker.js';

/** What a player can ask of the frame, by button or by key. */
export class Commands {
  readonly #cabinet: Cabinet;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
    cabinet.host.addEventListener('fullscreenchange', () => cabinet.host.requestUpdate());
  }

  get isFullscreen(): boolean {
    const { host } = this.#cabinet;
    return rootOf(host).fullscreenElement === host;
  }

  /** Closes whatever is open, and resumes as a player does, who may need a moment. */
  readonly playOn = (): void => {
    const { host, dialogs, runner } = this.#cabinet;
    const wasPaused = runner.status === 'paused';
    dialogs.close();
    host.resume();
    if (wasPaused) runner.countDown();
  };

  readonly togglePause = (): void => {
    if (this.#cabinet.runner.awaitsPlayer) this.playOn();
    else this.#cabinet.host.pause();
  };

  readonly restart = (): void => this.confirm('restart', this.#restart);

  /** The first hint of a game that counts is given only once the player knows its price. */
  readonly hint = (): void => {
    const { runner, scene } = this.#cabinet;
    if (runner.session.over) return;
    if (runner.unranked || !offers(scene.settings, 'dialog')) this.#hint();
    else this.#ask({ asks: 'hint-cost', name: 'hint', isMild: true, proceed: this.#hint });
  };

  readonly toggleSound = (): void => {
    const { preferences, scene, speaker } = this.#cabinet;
    preferences.set('sound', !scene.settings.sound);
    // In the click, this also unlocks audio.
    speaker.play(JINGLES.on);
  };

  readonly toggleFullscreen = (): void => {
    const { host } = this.#cabinet;
    const change = this.isFullscreen
      ? host.ownerDocument.exitFullscreen()
      : host.requestFullscreen();
    change.catch(() => this.#cabinet.announcer.say(['no-fullscreen']));
  };

  readonly share = async (): Promise<void> => {
    const { host, outcome, scene, announcer, runner } = this.#cabinet;
    const result = `${outcome.standing} ${outcome.figures.join(' · ')}`;
    const line = scene.wording.text('share-text', { game: host.displayName, result });
    const news = await share(runner.terms.shareText ?? `${line}\n${windowOf(host).location.href}`);
    if (news) announcer.say([news]);
  };

  readonly closePanel = (): void => {
    const { dialogs, binder, announcer } = this.#cabinet;
    if (dialogs.panel?.kind !== 'more') announcer.clearMessage();
    binder.stop();
    dialogs.closePanel();
  };

  open(panel: Exclude<Panel, Question>): void {
    if (panel.kind !== 'more') this.#cabinet.announcer.clearMessage();
    this.#cabinet.dialogs.open(panel);
  }

  /** Runs `proceed`, but asks first if a game is under way. `name` is the word for yes. */
  confirm(name: string, proceed: () => void): void {
    const { runner, dialogs } = this.#cabinet;
    if (runner.session.status === 'playing') {
      return this.#ask({ asks: runner.terms.giveUpQuestion, name, proceed });
    }
    dialogs.close();
    proceed();
  }

  choose(menu: Menu, options: GivenValues): void {
    const { runner } = this.#cabinet;
    this.confirm('restart', () =>
      runner.choose(replaceChoice(menu, runner.match.choices, options)),
    );
  }

  #ask(question: Omit<Question, 'kind'>): void {
    const { dialogs, announcer, scene } = this.#cabinet;
    const { text } = scene.wording;
    dialogs.ask(question);
    if (dialogs.notice) announcer.announce(`${text(question.asks)} ${text('press-again')}`);
  }

  readonly #restart = (): void => this.#cabinet.host.restart();

  readonly #hint = (): void => {
    const { host, focus } = this.#cabinet;
    host.resume();
    void host.hint();
    // The next Enter is to play the hint, not to press its button again.
    if (focus.isWithin) focus.toBoard();
  };
}
