/** An element and all that hold it, innermost first, through shadow roots too. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent ? ancestorsOf(parent) : [])];
}

export const rootOf = (element: Element): Document | ShadowRoot =>
  element.getRootNode() as Document | ShadowRoot;

/** The window that shows an element, which is not its script's if a portal has moved it. */
export const windowOf = (element: Element): typeof window =>
  element.ownerDocument.defaultView ?? window;

/** Whether an element shows in a dialog, which may be in the shadow root of one that holds it. */
export function isInDialog(element: Element): boolean {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return !!parent && (parent.matches('dialog, [role=dialog], [popover]') || isInDialog(parent));
}
