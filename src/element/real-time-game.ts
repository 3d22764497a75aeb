import { css, type CSSResultGroup } from 'lit';
import type { ActionOf, BaseOptions, Play } from '../engine/rules.js';
import { FrameClock } from './controllers/frame-clock.js';
import { watchViewport } from './controllers/presence.js';
import { GameElement, type Shortcut } from './game-element.js';
import type { Change } from './game-host.js';
import { renderNotice } from './view/frame.js';

const COUNTDOWN_STEP = 400;

const countdownStyles = css`
  .countdown {
    font-size: 36px;
    padding: 4px 22px;
    opacity: 0.85;
  }
`;

/**
 * A game in which time passes frame by frame, and which waits whenever its player is away. The
 * commands `pause` and `start` resume it.
 *
 * @csspart countdown - The count before the game goes on.
 * @csspart pause-button - Pauses and resumes.
 */
export abstract class RealTimeGame<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = unknown,
> extends GameElement<Options, P, Extras> {
  static override realTime = true;
  static override styles: CSSResultGroup = [GameElement.styles, countdownStyles];

  protected readonly timer = new FrameClock(
    (ms) => {
      if (this.#countdown <= 0) return this.passTime(ms);
      const count = this.#count;
      this.#countdown -= ms;
      if (this.#count !== count) this.requestUpdate();
    },
    () => this.pause(),
  );
  /** The moment that a player who resumed still has to find the board. Any action ends it. */
  #countdown = 0;

  constructor() {
    super();
    watchViewport(this, () => this.playerLeft());
  }

  protected override playerLeft(): void {
    if (this.settings.clock === 'auto') this.pause();
  }

  protected override resumeGently(): void {
    if (this.status !== 'paused') return;
    this.resume();
    if (this.timer.running) this.#countdown = 3 * COUNTDOWN_STEP;
  }

  protected override afterChange(change: Change<ActionOf<P>>): void {
    if (this.#countdown > 0) this.requestUpdate();
    this.#countdown = 0;
    super.afterChange(change);
  }

  protected override shortcutFor(command?: string): Shortcut {
    const paused = this.status === 'paused';
    if (paused && (command === 'pause' || command === 'start')) return this.playOn;
    if (command === 'pause') return this.status === 'playing' && (() => this.pause());
    return super.shortcutFor(command);
  }

  protected override renderTools(): unknown {
    return this.renderPauseButton();
  }

  protected override renderOverlay(): unknown {
    const count = this.#count;
    return count > 0 ? renderNotice('countdown', `${count}`) : super.renderOverlay();
  }

  get #count(): number {
    return Math.ceil(this.#countdown / COUNTDOWN_STEP);
  }
}
