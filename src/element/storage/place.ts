import { rootOf } from '../base/ancestors.js';
import { TRACKING } from '../base/page-address.js';

/** `#/one` and `#!one` are routes, with a path and a query. `#one` is only a spot on the page. */
const HASH_ROUTE = /^#(?:!\/?|\/)([^?#]*)([^#]*)/;

function withoutTracking(query: string): string {
  const kept = [...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name));
  return `?${new URLSearchParams(kept)}`;
}

/** The number that each game took among its kind, which it keeps when others move. */
const numbers = new WeakMap<Element, number>();

/** An element's id, or its number among its kind, behind that of any shadow host above it. */
function spotOf(element: Element): string {
  const root = rootOf(element);
  const outer = root instanceof ShadowRoot ? `${spotOf(root.host)}>` : '';
  if (element.id) return `${outer}#${element.id}`;
  if (!numbers.has(element)) {
    const kin = [...root.querySelectorAll('*')].filter(
      (one) => one.localName === element.localName,
    );
    const taken = new Set(kin.map((other) => numbers.get(other)));
    let number = kin.indexOf(element);
    while (taken.has(number)) number++;
    numbers.set(element, number);
  }
  return outer + numbers.get(element);
}

/** Where a game is saved. */
export interface Place {
  /** The `storage-key`, or else the page and the element's spot on it. */
  readonly name: string;
  /** The route in the address's hash, or nothing. */
  readonly route: string;
}

export const keyedPlace = (storageKey: string): Place => ({ name: `key:${storageKey}`, route: '' });

export const isSamePlace = (one: Place, other: Place | undefined): boolean =>
  one.name === other?.name && one.route === other.route;

/** Follows the place of an element that has no `storage-key`, as an app changes the address. */
export class PagePlace {
  readonly #element: Element;
  #place?: Place;
  #spot?: string;
  #seen = { href: '', paths: '', queries: '', entries: 0 };

  constructor(element: Element) {
    this.#element = element;
  }

  /** There is none until the element has been in a page, and it stays put while it is in none. */
  get current(): Place | undefined {
    if (this.#element.isConnected && location.href !== this.#seen.href) this.#follow();
    return this.#place;
  }

  /** The reader went back or forward, so even an address with only another query is another page. */
  traversed(): void {
    this.#seen.entries = 0;
    if (this.#element.isConnected) this.#follow();
  }

  #follow(): void {
    const { href, pathname, search, hash } = location;
    const [, routePath = '', routeQuery = ''] = HASH_ROUTE.exec(hash) ?? [];
    const [paths, queries] = [`${pathname}#${routePath}`, `${search}#${routeQuery}`];
    const before = this.#seen;
    this.#seen = { href, paths, queries, entries: history.length };
    // A page that rewrites its query in place, to note a filter or a score, is still that page.
    const isSameEntry = history.length === before.entries;
    if (paths === before.paths && (queries === before.queries || isSameEntry)) return;
    this.#spot ??= spotOf(this.#element);
    this.#place = {
      name: `page:${pathname}${withoutTracking(search)} ${this.#spot}`,
      route: (routePath + withoutTracking(routeQuery)).replace(/\?$/, ''),
    };
  }
}
