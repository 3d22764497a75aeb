import { nothing } from 'lit';
import { followPointer } from '../../element/input/follow-pointer.js';
import { FrameClock } from '../../element/play/frame-clock.js';
import { Painter } from '../../element/view/painter.js';
import { watchPage } from '../../element/base/presence.js';
import { KitElement } from '../../element/base/kit-element.js';
import {
  awaitGameOf,
  openForWatching,
  type WatchedReplay,
} from '../../element/view/watched-replay.js';
import { RecordedBoard } from '../../element/view/recorded-board.js';
import { kitSettings } from '../../element/base/settings.js';
import type { KitSettings } from '../../element/types/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import { optional, refuse, tidy, toggle } from '../../engine/options.js';
import type { ReplayError } from '../../engine/replay-format.js';
import { pastedReplay } from '../replay-link.js';
import { GAME_ARRIVED } from '../../element/play/wrapper-rules.js';
import { findGames } from '../find-games.js';
import { styles } from './styles.js';
import { renderPlayer } from './template.js';
import { words } from './words.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

interface ReplaySettings extends KitSettings {
  replay: string | null;
  speed: number;
  autoplay: boolean;
}

type Showing = WatchedReplay & { board: RecordedBoard };

/**
 * Plays a replay back. It sends no game events and stores nothing.
 *
 * @tag game-replay
 * @slot header - Replaces the row above the board.
 * @slot toolbar - Replaces the row of controls.
 * @csspart frame - The whole player.
 * @csspart header - The row above the board.
 * @csspart title - The word "Replay".
 * @csspart name - The name of the game.
 * @csspart message - How the game ended, once playback has come that far.
 * @csspart score - The score at the position shown.
 * @csspart lines - The rows cleared, in falling blocks with a line goal.
 * @csspart time - The time played at the position shown.
 * @csspart board - The game's board. The parts inside it have the names that they have in the game.
 * @csspart cell - A cell of the board.
 * @csspart tile - A tile of the board.
 * @csspart toolbar - The row of controls.
 * @csspart button - Every button.
 * @csspart play-button - Plays; while playing it is the `pause-button`.
 * @csspart pause-button - Pauses.
 * @csspart speed-button - Steps through the speeds.
 * @csspart slider - The position slider.
 */
export class GameReplay extends KitElement<ReplaySettings> {
  static override settings = {
    ...kitSettings,
    replay: optional((value) => (typeof value === 'string' ? value : refuse('it takes text'))),
    speed: {
      default: 1,
      read: (value: unknown): number =>
        SPEEDS.find((speed) => speed === +tidy(value).replace(',', '.').replace(/[x×]$/, '')) ??
        refuse(`it takes ${SPEEDS.join(', ')}`),
    },
    autoplay: toggle(false),
  };
  static override dictionaries = [sharedWords, words];
  static override styles = [kitStyles, styles];

  /**
   * The `replay` of a game, or of its `gameover` event. A link to a replay, or a challenge, does as well.
   * @attr replay
   */
  declare replay: string | null;

  /**
   * How fast it plays: 0.5, 1, 2, 4 or 8.
   * @attr speed
   */
  declare speed: number;

  /**
   * Plays as soon as it has a replay, unless the reader prefers reduced motion.
   * @attr autoplay
   */
  declare autoplay: boolean;

  /** The replay that was last opened, and what came of it: a showing, or the key of a fault. */
  #opened: { replay: string | null; showing?: Showing; fault?: string } = { replay: null };
  #playing = false;
  #visible = false;
  /** A pointer is on the slider. */
  #isHeld = false;
  readonly #clock = new FrameClock((ms) => {
    const { timeline, board } = this.#opened.showing!;
    const position = timeline.position + ms * this.settings.values.speed;
    timeline.playTo(position, (action) => board.follow(timeline.session, action));
    board.follow(timeline.session);
    this.#setPlaying(timeline.position < timeline.length);
  });

  constructor() {
    super();
    new Painter(this, () => this.#opened.showing?.board.draw());
    this.addEventListener(GAME_ARRIVED, () => this.requestUpdate(), true);
    watchPage(this, (visible) => {
      this.#visible = visible;
      this.#setPlaying(this.#playing);
    });
  }

  /** Whether playback stands still. */
  get paused(): boolean {
    return !(this.#showing && this.#playing);
  }

  /** The score at the position shown. */
  get score(): number {
    return this.#showing?.timeline.session.score ?? 0;
  }

  /** The position, from 0 at the start to 1 at the end. */
  get progress(): number {
    const timeline = this.#showing?.timeline;
    return timeline ? timeline.position / timeline.length : 0;
  }

  set progress(share: number) {
    if (!this.#showing) return;
    const { timeline, board } = this.#showing;
    // A view does not animate the jump to a new session.
    timeline.seek(Math.max(0, +share || 0) * timeline.length);
    board.follow(timeline.session);
    this.requestUpdate();
  }

  /** Plays on, or from the start if it had ended. */
  play(): void {
    if (this.progress === 1) this.progress = 0;
    this.#setPlaying(!!this.#showing);
  }

  /** Stops where it is. */
  pause(): void {
    if (this.#showing) this.#setPlaying(false);
  }

  protected override render(): unknown {
    const showing = this.#showing;
    const { fault } = this.#opened;
    const { wording } = this.locale;
    const nextSpeed = (): number =>
      (this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + 1] ?? SPEEDS[0]);
    this.styleSheets?.setShape({ cols: 0, ...showing?.board.shape });
    return [
      fault ? renderProblems([wording.text(fault)], wording.language) : nothing,
      renderProblems([...this.settings.problems, ...this.#strayGames]),
      showing &&
        renderPlayer(this, {
          ...showing,
          wording,
          look: this.appearance.look,
          nextSpeed,
          hold: this.#hold,
        }),
    ];
  }

  get #strayGames(): string[] {
    return [...this.children]
      .flatMap(findGames)
      .map(({ localName }) => `A replay draws its own board. Move <${localName}> out of it.`);
  }

  get #showing(): Showing | undefined {
    if (this.settings.values.replay !== this.#opened.replay) this.#open();
    return this.#opened.showing;
  }

  #open(): void {
    const { replay, autoplay } = this.settings.values;
    this.#opened = { replay, ...(replay && this.#load(replay)) };
    this.#setPlaying(autoplay && !this.appearance.reducedMotion);
  }

  #load(given: string): { showing?: Showing; fault?: string } {
    const reopen = (): void => void (given === this.settings.values.replay && this.#open());
    const replay = pastedReplay(given);
    try {
      if (awaitGameOf(replay, this, reopen)) return { fault: 'game-missing' };
      const watched = openForWatching(replay);
      const board = new RecordedBoard(
        watched.game,
        watched.timeline.session,
        this.locale,
        this.appearance,
      );
      return { showing: { ...watched, board } };
    } catch (error) {
      // A replay comes from a reader's link more often than from the page's author.
      const { code, message } = error as ReplayError;
      console.warn(`<${this.localName}>: ${message}`);
      return { fault: code === 'newer-version' ? 'link-newer' : 'link-damaged' };
    }
  }

  readonly #hold = (down: PointerEvent): void => {
    const setHeld = (isHeld: boolean): void => {
      this.#isHeld = isHeld;
      this.#setPlaying(this.#playing);
    };
    setHeld(true);
    followPointer(down, (_x, _y, { type }) => type === 'pointermove' || setHeld(false));
  };

  #setPlaying(playing: boolean): void {
    this.#playing = playing && !!this.#opened.showing;
    this.#clock.running = this.#playing && this.#visible && !this.#isHeld;
    this.requestUpdate();
  }
}
