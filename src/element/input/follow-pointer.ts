import { windowOf } from '../base/ancestors.js';
import type { PointerListener } from '../types/input.js';

/** A finger that stays within this many px has tapped. */
export const TAP_SLOP = 10;

const SEQUELS = ['pointermove', 'pointerup', 'pointercancel'] as const;

/** Follows a mouse or finger from `down` until it lifts, also beyond the element. */
export function followPointer(down: PointerEvent, moved: PointerListener): void {
  const view = windowOf(down.target as Element);
  const listener = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type !== 'pointermove') {
      for (const type of SEQUELS) view.removeEventListener(type, listener, true);
    }
    moved(event.clientX - down.clientX, event.clientY - down.clientY, event);
  };
  for (const type of SEQUELS) view.addEventListener(type, listener, true);
}
