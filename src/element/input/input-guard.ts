/** A second tap within this many ms and px of the first is the same gesture. */
const DOUBLE_TAP = { ms: 350, px: 40 };
/** Input at a result is held back this long, and for as long as it keeps coming, up to a limit. */
const RESULT = { least: 700, quiet: 300, most: 1500 };
/** Someone whose last input is older than this is not in the middle of a run of them. */
const RECENT_INPUT = 2000;

/** What a browser sends after `pointerdown`, for the same press. */
const SEQUELS = ['touchstart', 'mousedown', 'mouseup', 'click', 'dblclick', 'contextmenu'];

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Keeps input from landing on something that came too late to be seen: the second half of a double
 * tap, and moves that go on after the end. It judges real input only, so scripts never wait.
 */
export class InputGuard {
  #lastInput = -Infinity;
  #lastTap?: MouseEvent;
  #resultAt = -Infinity;
  #heldUntil = -Infinity;
  #swallowsPress = false;

  /** `guards` says whose input it judges. In a game, slotted content is the page's. */
  constructor(host: HTMLElement, guards = (event: Event): boolean => event.target === host) {
    const listen = <E extends Event>(type: string, listener: (event: E) => void): void =>
      host.addEventListener(
        type,
        (event) => event.isTrusted && guards(event) && listener(event as E),
        { capture: true, passive: false },
      );
    listen('pointerdown', (event: PointerEvent) => {
      this.#swallowsPress = this.holds(event) || this.#isSecondTap(event);
      if (this.#swallowsPress) swallow(event);
    });
    for (const type of SEQUELS) {
      listen(type, (event: UIEvent) => {
        // A click by key has no `detail`, and belongs to no press.
        if (type === 'click' && !event.detail) return;
        // A finger that was already down must not click what has appeared under it.
        const isLateClick = type === 'click' && event.timeStamp < this.#heldUntil;
        if (this.#swallowsPress || isLateClick) swallow(event);
      });
    }
    listen('keydown', (event: KeyboardEvent) => {
      const isForPage = event.key === 'Tab' || event.ctrlKey || event.altKey || event.metaKey;
      if (!isForPage && this.holds(event)) swallow(event);
    });
  }

  /** This click changes what lies under the finger, so a second one there does nothing. */
  afterTap(click: MouseEvent): void {
    if (click.isTrusted && click.detail) this.#lastTap = click;
  }

  /** A result has just appeared. */
  afterResult(): void {
    const now = performance.now();
    if (now - this.#lastInput > RECENT_INPUT) return;
    this.#resultAt = now;
    this.#heldUntil = now + RESULT.least;
  }

  /** A script has moved on from the result. */
  release(): void {
    this.#heldUntil = -Infinity;
  }

  /** Whether input at this moment comes too soon after a result. */
  holds({ timeStamp }: Pick<Event, 'timeStamp'>): boolean {
    this.#lastInput = timeStamp;
    if (timeStamp >= this.#heldUntil) return false;
    const untilQuiet = Math.max(this.#heldUntil, timeStamp + RESULT.quiet);
    this.#heldUntil = Math.min(untilQuiet, this.#resultAt + RESULT.most);
    return true;
  }

  #isSecondTap({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    const first = this.#lastTap;
    return (
      !!first &&
      timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.px
    );
  }
}
