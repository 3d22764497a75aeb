import { windowOf } from '../base/ancestors.js';
import { TAP_SLOP } from './follow-pointer.js';

/**
 * Until the finger of `down` lifts, reports each other finger that lands or stirs anywhere on the
 * page. One that `hasMoved` is half of a pinch, and any other is a resting thumb.
 */
export function watchOtherFingers(down: PointerEvent, seen: (hasMoved: boolean) => void): void {
  const view = windowOf(down.target as Element);
  const lifted = new AbortController();
  const firstSeen = new Map<number, PointerEvent>();
  const listener = (event: PointerEvent): void => {
    const { pointerId, type, clientX, clientY } = event;
    const isEnd = type === 'pointerup' || type === 'pointercancel';
    if (pointerId === down.pointerId) return isEnd ? lifted.abort() : undefined;
    if (isEnd || event.pointerType !== 'touch') return;
    const first = firstSeen.get(pointerId) ?? event;
    firstSeen.set(pointerId, first);
    seen(Math.hypot(clientX - first.clientX, clientY - first.clientY) > TAP_SLOP);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    view.addEventListener(type, listener, { capture: true, signal: lifted.signal });
  }
}
