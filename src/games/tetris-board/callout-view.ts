import { create } from '../../kit.js';

/** How long a clear's name stays, in ms of play. It matches the styles' animation. */
const CALLOUT_TIME = 1200;

/** The name of a clear, what it earned, and the time of play at which it was made. */
export interface Feat {
  readonly text: string;
  readonly points: string;
  readonly time: number;
}

/** The name of a clear, which comes and goes over the well. */
export class CalloutView {
  readonly #holder: Element;
  #callout?: HTMLElement;
  #feat?: Feat;

  constructor(holder: Element) {
    this.#holder = holder;
  }

  draw(latest: Feat | undefined, time: number): void {
    const feat = latest && time < latest.time + CALLOUT_TIME ? latest : undefined;
    if (feat === this.#feat) return;
    this.#feat = feat;
    this.#callout?.remove();
    this.#callout = feat && create({ part: 'callout', 'data-points': feat.points }, feat.text);
    if (this.#callout) this.#holder.append(this.#callout);
  }
}
