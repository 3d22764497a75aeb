/** The newest thing that the styles can't do without. It came after all else that the kit needs. */
const isTooOld = (): boolean =>
  globalThis.CSS?.supports?.('color', 'color-mix(in srgb, red, red)') === false;

/**
 * Registers an element, unless another bundle got there first. A browser that could not draw it
 * goes on showing the tag's own content.
 */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag) && !isTooOld()) customElements.define(tag, element);
}
