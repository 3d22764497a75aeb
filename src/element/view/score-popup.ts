import type { Change, Scene } from '../types/scene.js';
import { setText } from './live-texts.js';
import { motionOf } from './motion.js';

const rise = motionOf(
  [
    { opacity: 1, transform: 'translateY(4px)' },
    { opacity: 1, offset: 0.5 },
    { opacity: 0, transform: 'translateY(-14px)' },
  ],
  { duration: 700, easing: 'ease-out' },
);

/** Lets the points of a move rise from the score. */
export class ScorePopup {
  readonly #scene: Scene;
  #points = 0;
  #element?: Element | null;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  changed({ cause, before }: Change): void {
    if (cause === 'play' && before) this.#points += this.#scene.session.score - before.score;
    else this.#points = 0;
  }

  draw(root: ParentNode): void {
    const points = this.#points;
    this.#points = 0;
    if (points <= 0 || this.#scene.reducedMotion) return;
    if (!this.#element?.isConnected) this.#element = root.querySelector('.points');
    if (!this.#element) return;
    setText(this.#element, `+${this.#scene.wording.figure(points)}`);
    rise(this.#element);
  }
}
