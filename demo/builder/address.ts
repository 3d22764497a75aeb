// The draft lives behind the section in the page's fragment: `#builder;game=mine-field;daily=on`.
// A query could outgrow what servers take, and after an `&`, `race=on` would be read as a challenge.
import type { Draft } from './draft.js';

const SECTION = 'builder';

/** Marks the entries of the history that hold one piece of work, as it grew. */
let work = 0;

function readAddress(): { section: string; draft: Draft } {
  const [section, ...entries] = location.hash.slice(1).split(';');
  return { section, draft: Object.fromEntries(new URLSearchParams(entries.join('&'))) };
}

function fragmentFor(draft: Draft): string {
  const { section } = readAddress();
  const entries = `${new URLSearchParams(draft)}`.replaceAll('&', ';');
  return `#${section.includes('=') ? SECTION : section || SECTION};${entries}`;
}

export function writeAddress(draft: Draft): void {
  if (Object.keys(draft).length > 0 || location.hash.includes(';')) {
    history.replaceState({ work, draft }, '', fragmentFor(draft));
  }
}

/** Leaves the work so far in an entry of the history, where Back finds it, and begins another. */
export function keepForBack(draft: Draft): void {
  writeAddress(draft);
  work = Math.random();
  history.pushState({ work }, '');
}

/**
 * Opens the draft in the address, now and when a link or Back brings another piece of work. Moving
 * between the sections of the page keeps the latest draft.
 */
export function followAddress(latest: () => Draft, open: (draft: Draft) => void): void {
  function openAddress(): void {
    const { section, draft: written } = readAddress();
    const isWritten = location.hash.includes(';');
    const isLink = isWritten && !history.state?.work;
    // A hub takes the whole fragment for its open puzzle, but keeps the entry's state.
    const draft: Draft = isWritten ? written : (history.state?.draft ?? {});
    work = history.state?.work ?? Math.random();
    open(draft);
    if (!isLink) return;
    writeAddress(draft);
    // No element has the whole fragment for its id. After a reload, the browser finds the place.
    requestAnimationFrame(() => document.getElementById(section)?.scrollIntoView());
  }
  addEventListener('hashchange', () => {
    if (history.state?.work !== work && location.hash.includes(';')) openAddress();
    else if (!readAddress().section.includes('=')) writeAddress(latest());
  });
  openAddress();
}
