import type { ReactiveElement } from 'lit';
import { ancestorsOf, windowOf } from './ancestors.js';
import { whileConnected } from './while-connected.js';

/** A hub sends this when it has opened or closed a puzzle. */
export const PUZZLE_SWITCHED = 'tile-arcade-puzzle';

/** An element in a closed puzzle sends this in place of an update, so that its card can follow. */
export const CLOSED_PUZZLE_CHANGED = 'tile-arcade-card';

/** A hub opens a child by giving it a slot, so all are closed until the hub's script has arrived. */
export const isInClosedPuzzle = (element: Element): boolean =>
  ancestorsOf(element).some(
    ({ parentElement, assignedSlot }) => parentElement?.localName === 'game-hub' && !assignedSlot,
  );

/**
 * Calls `changed` when the page is hidden, closed or shown, when the host enters or leaves it, and
 * when a hub opens or closes a puzzle.
 */
export function watchPage(host: ReactiveElement, changed: (visible: boolean) => void): void {
  const report = (): void =>
    changed(host.isConnected && !host.ownerDocument.hidden && !isInClosedPuzzle(host));
  whileConnected(host, (signal) => {
    host.ownerDocument.addEventListener('visibilitychange', report, { signal });
    host.ownerDocument.addEventListener(PUZZLE_SWITCHED, report, { signal, capture: true });
    // A moved element is back by the next microtask, and its game goes on.
    signal.addEventListener('abort', () => queueMicrotask(report));
    report();
  });
}

/** Calls `left` each time the host was in the viewport and no longer is. */
export function watchViewport(host: ReactiveElement, left: () => void): void {
  // A unit test's DOM has no viewport.
  if (!globalThis.IntersectionObserver) return;
  let inView = false;
  whileConnected(host, (signal) => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting } of entries) {
        if (inView && !isIntersecting) left();
        inView = isIntersecting;
      }
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  });
}

/** Calls `changed` when the host gets a box or loses it, as it does in a dialog that opens or closes. */
export function watchBox(host: ReactiveElement, changed: (hasBox: boolean) => void): void {
  // A unit test's DOM has no layout.
  if (!globalThis.ResizeObserver) return;
  let hadBox = false;
  whileConnected(host, (signal) => {
    // An observer of another window would report a loop in every frame.
    const { ResizeObserver } = windowOf(host);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const hasBox = contentRect.width > 0;
      if (hasBox !== hadBox) changed((hadBox = hasBox));
    });
    observer.observe(host);
    signal.addEventListener('abort', () => observer.disconnect());
  });
}
