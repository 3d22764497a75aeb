/** Whether the page has put anything into one of an element's slots. */
export const fillsSlot = (host: Element, name: string): boolean =>
  [...host.children].some(({ slot }) => slot === name);

/** The name of the slot of `host` in whose content an event happened. */
export function slotOf(host: Element, event: Event): string | undefined {
  const path = event.composedPath() as Element[];
  return path.find(({ parentNode }) => parentNode === host)?.slot;
}

const FRAME_SLOTS: unknown[] = ['header', 'toolbar', 'result'];

/** Whether an event happened on a button or a link that the page has put in place of a game's own. */
export function isOnPagesButton(host: Element, event: Event): boolean {
  const path = event.composedPath() as Element[];
  const inside = path.slice(0, path.indexOf(host));
  return (
    FRAME_SLOTS.includes(slotOf(host, event)) &&
    inside.some((node) => node.matches?.('button, a[href], [role=button]'))
  );
}
