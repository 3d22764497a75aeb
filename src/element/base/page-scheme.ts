import type { ReactiveElement } from 'lit';

/** No event tells of a new `color-scheme`, but the transition of a colour that depends on it does. */
const PROBE_STYLE = 'position:absolute;width:1px;color:CanvasText;transition:color 1ms!important';

/** Follows the colour scheme that an element inherits from its page. */
export class PageScheme {
  readonly #host: ReactiveElement;
  readonly #probe: HTMLElement;
  /** Kept, as reading it makes the browser work out the page's styles. */
  #isDark?: boolean;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#probe = host.ownerDocument.createElement('i');
    this.#probe.style.cssText = PROBE_STYLE;
    this.#probe.addEventListener('transitionrun', this.#check);
    // Nothing has transitions while it is hidden or out of the page.
    if (globalThis.ResizeObserver) new ResizeObserver(this.#check).observe(this.#probe);
  }

  get isDark(): boolean {
    return this.#host.isConnected && (this.#isDark ??= this.#read());
  }

  #read(): boolean {
    const probe = this.#probe;
    if (!probe.parentNode) this.#host.shadowRoot?.prepend(probe);
    for (const transition of probe.getAnimations?.() ?? []) transition.finish();
    const [red] = getComputedStyle(probe).color.match(/\d+/) ?? [0];
    return +red > 127;
  }

  readonly #check = (): void => {
    if (!this.#host.isConnected) return;
    const wasDark = this.#isDark;
    this.#isDark = this.#read();
    if (this.#isDark !== wasDark) this.#host.requestUpdate();
  };
}
