import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../base/ancestors.js';
import { fillsSlot } from '../base/slots.js';
import { whileConnected } from '../base/while-connected.js';

// As a length, a page's `0` or `1em` can be part of the sums for the frame's height.
try {
  CSS.registerProperty({
    name: '--ta-padding',
    syntax: '<length>',
    inherits: true,
    initialValue: '14px',
  });
} catch {
  // Another bundle has done it, or this is a server or an older browser.
}

/**
 * The frame's height is a sum, with fixed terms for the kit's header and footer. Where the page has
 * replaced or hidden one of them, this puts in the height that is really needed.
 */
export class FrameFit implements ReactiveController {
  readonly #host: ReactiveElement;
  #observer?: ResizeObserver;
  #observed: Element[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    // A unit test's DOM has no layout.
    if (!globalThis.ResizeObserver) return;
    host.addController(this);
    whileConnected(host, (signal) => {
      const view = windowOf(host);
      // Resizing at once would be reported as a loop to any observer of the page's.
      this.#observer = new view.ResizeObserver(() => view.requestAnimationFrame(this.#fit));
      this.#observed = [];
      this.#observe();
      host.renderRoot.addEventListener('slotchange', () => host.requestUpdate(), { signal });
      signal.addEventListener('abort', () => this.#observer!.disconnect());
    });
  }

  hostUpdated(): void {
    this.#observe();
    if (this.#host.querySelector(':scope > [slot]')) this.#fit();
  }

  #observe(): void {
    const boxes = [...this.#host.renderRoot.querySelectorAll('.head, .foot, .controls')];
    if (boxes[0] === this.#observed[0] || !this.#host.isConnected) return;
    this.#observer!.disconnect();
    for (const box of (this.#observed = boxes)) this.#observer!.observe(box);
  }

  readonly #fit = (): void => {
    const host = this.#host;
    const find = (selector: string) => host.renderRoot.querySelector<HTMLElement>(selector)!;
    const [frame, head, foot, controls] = ['.kit', '.head', '.foot', '.controls'].map(find);
    // Beside the board, they add nothing to its height.
    if (!head || !head.offsetWidth || head.offsetWidth !== find('.stage').offsetWidth) return;
    const hasOwnHeader = fillsSlot(host, 'header') || !head.offsetHeight;
    const hasOwnFooter = fillsSlot(host, 'toolbar') || !find('.footer').offsetHeight;
    const hasOwnResult = fillsSlot(host, 'result') && find('.result');
    const below = hasOwnResult ? foot : hasOwnFooter && controls;
    frame.style.setProperty('--ta-above', hasOwnHeader ? `${head.offsetHeight}px` : '');
    frame.style.setProperty('--ta-below', below ? `${below.offsetHeight}px` : '');
  };
}
