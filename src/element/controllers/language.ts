import type { ReactiveElement } from 'lit';
import { ancestorsOf, rootOf } from '../ancestors.js';
import { whileConnected } from './while-connected.js';

/** The nearest `lang`, through shadow roots too. */
export const nearestLang = (host: Element): string =>
  (ancestorsOf(host) as HTMLElement[]).find(({ lang }) => lang)?.lang ?? 'en';

/** Calls `read` when the host enters a page, and when a `lang` around it may have changed. */
export function watchLanguage(host: ReactiveElement, read: () => void): void {
  whileConnected(host, (signal) => {
    const observer = new MutationObserver(read);
    for (const element of ancestorsOf(host)) {
      observer.observe(rootOf(element), { subtree: true, attributeFilter: ['lang'] });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    read();
  });
}
