import { keyOf, type Pair } from '../settings.js';

/** The game's name and its other `[name, value]` pairs, from the page's address. */
export function readQuery({ search, hash }: Location): { name: string; pairs: Pair[] } {
  // In `accent=#c00&size=5` a browser takes all from the # on for a fragment.
  const isValue = search.endsWith('=') && !/^#(race|puzzle)=/.test(hash);
  const query = isValue ? search + hash : search;
  // An address that was escaped for HTML once too often has &amp; between its values.
  const pairs = [...new URLSearchParams(query.replace(/&(amp;|#0?38;)+/gi, '&'))];
  const isGame = ([name]: Pair): boolean => keyOf(name) === 'game';
  return {
    name: pairs.findLast(isGame)?.[1] ?? '',
    pairs: pairs.filter((pair) => !isGame(pair)).map(([name, value]) => [name, unquote(value)]),
  };
}

const unquote = (value: string): string => value.replace(/^[“”„″‘’](.*)[“”″‘’]$/s, '$1');
