import type { ReactiveElement } from 'lit';
import { whileConnected } from '../base/while-connected.js';
import { ERASED, PREFIX } from '../storage/browser-storage.js';
import type { PagePlace } from '../storage/place.js';

/** Following another copy plays its whole game again, so it waits for a lull of this many ms. */
const LULL = 200;

export interface SaveListener {
  /** The save or its place may have changed. */
  catchUp(): void;
  /** So may the other records, and there may be room in storage again. */
  refresh(): void;
  /** The player may be about to leave, or to go on in another window. */
  flush(): void;
  /** All data under this prefix of keys is gone, and must not come back from memory. */
  erased(prefix: string): void;
}

/** Says when a game may have fallen behind its save, and when the save must not be behind the game. */
export function watchSave(
  host: ReactiveElement,
  game: string,
  place: PagePlace,
  { catchUp, refresh, flush, erased }: SaveListener,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (): void => {
    if (document.hidden) return;
    catchUp();
    refresh();
  };
  const followIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(follow, ms);
  };
  const heardOtherTab = ({ key, newValue }: StorageEvent): void => {
    if (key?.endsWith(`:${ERASED}`) && !newValue) erased(key.slice(0, -ERASED.length));
    if (!key || key.startsWith(PREFIX)) followIn(LULL);
  };
  // The browser sends no `storage` event for a write from the same page.
  const heardElement = (event: CustomEvent<{ game?: string } | null>): void => {
    if (event.detail?.game === game && event.composedPath()[0] !== host) followIn(LULL);
  };
  const traversed = (): void => {
    place.traversed();
    catchUp();
  };

  whileConnected(host, (signal) => {
    const options = { signal, capture: true };
    // A page in the background or in the back/forward cache catches up when it is shown.
    document.addEventListener('visibilitychange', follow, options);
    addEventListener('pageshow', follow, options);
    addEventListener('storage', heardOtherTab, options);
    addEventListener('statechange', heardElement, options);
    addEventListener('popstate', traversed, options);
    addEventListener('hashchange', catchUp, options);
    // Only this tells of `pushState`. In a browser without it, the next input does.
    globalThis.navigation?.addEventListener('currententrychange', () => followIn(0), options);
    // What an input means, such as whether a restart must ask, depends on the game.
    for (const type of ['pointerdown', 'keydown']) host.addEventListener(type, catchUp, options);
    for (const type of ['blur', 'pagehide']) addEventListener(type, flush, { signal });
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      flush();
    });
  });
}
