import { TAP_SLOP, type PointerListener } from '../../kit.js';
import type { Move } from './rules/blocks.js';

/** In its last `ms` before the finger lifts, a flick covers at least `px`, at `speed` px a ms. */
const FLICK = { ms: 100, px: 24, speed: 0.7 };

/**
 * Turns one finger, or the mouse, into moves. A drag moves the piece by a cell for each `cell` px,
 * a tap plays `tap`, a flick down drops it and a flick up holds it.
 */
export function gestureFrom(
  down: PointerEvent,
  cell: number,
  tap: Move,
  play: (move: Move) => void,
): PointerListener {
  const trail = [{ x: 0, y: 0, time: down.timeStamp }];
  let across = 0;
  let lower = 0;
  let dragged = false;
  return (x, y, { type, timeStamp: time }) => {
    if (type === 'pointercancel') return;
    const last = trail.at(-1)!;
    trail.push({ x, y, time });
    while (trail[0].time < time - FLICK.ms) trail.shift();
    dragged ||= Math.hypot(x, y) > TAP_SLOP;

    // Each step counts along one axis, so a thumb's arc doesn't nudge the piece off its column.
    if (Math.abs(x - last.x) > Math.abs(y - last.y)) across += (x - last.x) / cell;
    else lower = Math.max(0, lower + (y - last.y) / cell);
    // A little more than half a cell keeps the piece under the finger, and steady at a border.
    for (; dragged && Math.abs(across) > 0.7; across -= Math.sign(across)) {
      play(across < 0 ? 'left' : 'right');
    }
    for (; dragged && lower >= 1; lower--) play('down');

    if (type !== 'pointerup') return;
    const [from] = trail;
    const least = Math.max(FLICK.px, FLICK.speed * (time - from.time), Math.abs(x - from.x));
    if (!dragged) play(tap);
    else if (Math.abs(y - from.y) > least) play(y > from.y ? 'drop' : 'hold');
  };
}
