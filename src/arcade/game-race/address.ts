import { windowOf } from '../../element/base/ancestors.js';
import { addressToShare, pageWindowOf } from '../../element/base/page-address.js';
import { replayIn } from '../replay-link.js';

/** The player has left a race, so the address that the page was opened with is spent. */
let hasLeft = false;

/** A challenge may be in a frame's own address, or in that of the page around it. */
export const windowsOf = (element: Element): Window[] => [
  ...new Set([windowOf(element), pageWindowOf(element)]),
];

/** The hash that this page was opened with, which a router or a tracker may have removed since. */
function firstHashOf({ performance, location }: Window): string {
  const [entry] = hasLeft ? [] : (performance.getEntriesByType?.('navigation') ?? []);
  if (!entry?.name.includes('#')) return '';
  const { pathname, hash } = new URL(entry.name);
  return pathname === location.pathname ? hash : '';
}

/** The replay that the reader was challenged with, if any. */
export const challengeAround = (element: Element): string | undefined =>
  windowsOf(element)
    .map((view) => replayIn(view.location.hash) ?? replayIn(firstHashOf(view)))
    .find((replay) => replay !== undefined);

/** Takes the challenge out of the address. */
export function dropChallenge(element: Element): void {
  hasLeft = true;
  for (const view of windowsOf(element)) {
    const { history, location } = view;
    if (view !== windowOf(element) && replayIn(location.hash) === undefined) continue;
    const { hash } = new URL(addressToShare(location.href));
    history.replaceState(history.state, '', location.pathname + location.search + hash);
  }
}

/** A page's address with a challenge. After an app's route, the replay is the route's query. */
export function linkTo(address: string, replay: string): string {
  const page = addressToShare(address);
  const [, hash] = page.split('#');
  const isBareRoute = /^[/!][^?]*$/.test(hash ?? '');
  return `${page}${hash ? (isBareRoute ? '?' : '&') : '#'}race=${replay}`;
}
