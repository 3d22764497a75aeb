import { optional, refuse, textOf, unquote } from '../../engine/options.js';
import { windowOf } from './ancestors.js';

/**
 * Parameters that campaigns and share buttons add to an address that is otherwise the same. Saves
 * are named by the rest, so a change to this list would move some of them.
 */
export const TRACKING = /^(utm_|mc_|gad_|_g[al]$|_hs|igsh|spm$)|(cl|clk|bra|srslt)id$/i;

/** Those of newsletter services, most of which name the subscriber. */
const SUBSCRIBER = /^(mkt_tok$|vero_|oly_|ml_subscriber|ck_subscriber|_k[ex]$|_bhlid$|mtm_|pk_)/i;

const ROUTE = /^#[/!]/;

export const shareUrlSetting = optional((value) => {
  const text = unquote(textOf(value));
  const accepted = "it takes a page's whole address, such as https://blog.example/games";
  try {
    if (/^https?:\/\//i.test(text)) return new URL(text).href;
  } catch {
    // It is refused below.
  }
  return refuse(accepted);
});

/** The window of the page that the reader came to: the outermost one of this site. */
export function pageWindowOf(element: Element): Window {
  let view: Window = windowOf(element);
  // A frame on another site has no `frameElement`.
  while (view.frameElement) view = view.parent;
  return view;
}

/** Keeps the parameters of a query that pass, each spelled as it was. */
const filterQuery = (query: string, passes: (name: string) => boolean): string =>
  query
    .split('&')
    .filter((parameter) => parameter && passes(parameter.split('=', 1)[0]))
    .join('&');

const isOwn = (name: string): boolean => !TRACKING.test(name) && !SUBSCRIBER.test(name);

/** Of a hash, only an app's route and a hub's open puzzle say which page this is. */
function hashToShare(hash: string): string {
  if (!ROUTE.test(hash))
    return filterQuery(hash.slice(1).split('?')[0], (name) => name === 'puzzle');
  const [route, ...queries] = hash.split('?');
  const query = filterQuery(queries.join('&'), (name) => name !== 'race' && isOwn(name));
  return query ? `${route}?${query}` : route;
}

/** A page's address as it is fit to pass on: with no tracking, and no rival's challenge. */
export function addressToShare(address: string): string {
  const url = new URL(address);
  url.search = filterQuery(url.search.slice(1), isOwn);
  url.hash = hashToShare(url.hash);
  return url.href;
}

const PUZZLE = /[#&]puzzle=([^#&?]*)/;

/** The id of the hub's puzzle that an address opens. */
export function puzzleIn(address: string): string | undefined {
  const [, id] = PUZZLE.exec(new URL(address).hash.replace(/%3D/i, '=')) ?? [];
  return new URLSearchParams(`id=${id ?? ''}`).get('id') || undefined;
}

/** An address that opens a hub's puzzle, or its cards. An app's route stays, with a hash of its own. */
export function withPuzzle(address: string, id?: string): string {
  const [page, hash = ''] = address.split('#');
  const route = ROUTE.test(`#${hash}`) ? `#${hash}` : '';
  return page + route + (id ? `#puzzle=${encodeURIComponent(id)}` : '');
}
