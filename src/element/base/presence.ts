import type { ReactiveElement } from 'lit';
import { whileConnected } from './while-connected.js';

/** Calls `changed` when the page is hidden, closed or shown, and when the host enters or leaves it. */
export function watchPage(host: ReactiveElement, changed: (visible: boolean) => void): void {
  const report = (): void => changed(host.isConnected && !host.ownerDocument.hidden);
  whileConnected(host, (signal) => {
    host.ownerDocument.addEventListener('visibilitychange', report, { signal });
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
