function scrollsBy(box: Element, { deltaX, deltaY, shiftKey }: WheelEvent): boolean {
  const { scrollTop, scrollHeight, clientHeight, scrollWidth, clientWidth } = box;
  const hasRoom =
    shiftKey || Math.abs(deltaX) > Math.abs(deltaY)
      ? scrollWidth > clientWidth
      : (deltaY < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop) >= 1;
  return hasRoom && getComputedStyle(box).overflowY === 'auto';
}

/** A smooth-scrolling script takes every wheel event that it hears, so it hears none that a box in `root` uses. */
export function keepOwnScrolling(root: ShadowRoot): void {
  const turned = (event: Event): void => {
    const path = event.composedPath();
    const boxes = path.slice(0, path.indexOf(root)) as Element[];
    if (boxes.some((box) => scrollsBy(box, event as WheelEvent))) event.stopPropagation();
  };
  root.addEventListener('wheel', turned, { passive: true });
}
