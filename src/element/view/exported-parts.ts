/** The elements around a board have parts of these names, so the board's own get a prefix. */
const TAKEN = ['frame', 'score', 'progress', 'label', 'value'];

/** Marks an element in the kit's own shadow root that passes on the parts of the board in it. */
const PASSES_ON = '[data-nested]';

/** Adds to the parts that an element exports, and has a nested element around it export them too. */
function exportFrom(element: Element, mappings: string[]): void {
  const known = element.getAttribute('exportparts')?.split(',') ?? [];
  const fresh = mappings.filter((mapping) => !known.includes(mapping));
  if (fresh.length) element.setAttribute('exportparts', [...known, ...fresh].join());
  const { host } = element.getRootNode() as ShadowRoot;
  const outerNames = mappings.map((mapping) => mapping.split(':').at(-1)!);
  if (host?.matches(PASSES_ON)) exportFrom(host, outerNames);
}

/** Exports each part of a board as it turns up: `exportparts` has no wildcard, and a game may have any. */
export function exportBoardParts(root: ShadowRoot): void {
  const seen = new Set<string>();
  const partsIn = (node: Node): Element[] =>
    'part' in node ? [node as Element, ...(node as Element).querySelectorAll('[part]')] : [];
  new MutationObserver((changes) => {
    const count = seen.size;
    for (const { type, target, addedNodes } of changes) {
      const elements =
        type === 'attributes' ? [target as Element] : [...addedNodes].flatMap(partsIn);
      for (const { part } of elements) part.forEach((name) => seen.add(name));
    }
    if (seen.size === count) return;
    const mappings = [...seen].map((name) =>
      TAKEN.includes(name) ? `${name}:board-${name}` : name,
    );
    exportFrom(root.host, mappings);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['part'] });
}
