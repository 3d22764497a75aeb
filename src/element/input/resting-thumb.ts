import type { ReactiveElement } from 'lit';
import { windowOf } from '../base/ancestors.js';
import { whileConnected } from '../base/while-connected.js';
import { followPointer, TAP_SLOP } from './follow-pointer.js';
import { watchOtherFingers } from './other-fingers.js';

/** The fingers of a pinch land within this many ms of each other. */
const RESTING = 200;

/** A browser sends no click for a tap while another finger is on the screen, so this does. */
function clickDespiteOtherFingers(down: PointerEvent): void {
  const control = (down.composedPath()[0] as Element).closest<HTMLElement>('button, .curtain');
  if (!control || down.pointerType !== 'touch') return;
  let hasCompany = !down.isPrimary;
  let isTap = true;
  watchOtherFingers(down, (hasMoved) => {
    hasCompany = true;
    isTap &&= !hasMoved;
  });
  followPointer(down, (x, y, { type }) => {
    isTap &&= Math.hypot(x, y) <= TAP_SLOP;
    if (type !== 'pointerup' || !hasCompany || !isTap) return;
    // A browser that would send one after all must not.
    control.addEventListener('touchend', (end) => end.cancelable && end.preventDefault(), {
      once: true,
    });
    control.click();
  });
}

/** With a finger elsewhere, a browser takes a swipe for a pinch, and only `touch-action` stops it. */
function keepSwipes(board: HTMLElement, down: PointerEvent, wait: number): void {
  const timer = setTimeout(() => (board.style.touchAction = 'none'), wait);
  followPointer(down, (_x, _y, { type }) => {
    if (type === 'pointermove') return;
    clearTimeout(timer);
    board.style.touchAction = '';
  });
}

/** Keeps a game's buttons and swipes working while a thumb rests on the page. */
export function allowRestingThumb(host: ReactiveElement, hasFocus: () => boolean): void {
  // A press that the game follows itself does not come this far.
  host.addEventListener(
    'pointerdown',
    (down) => down.target === host && clickDespiteOtherFingers(down),
  );
  const landed = (down: PointerEvent): void => {
    if (down.pointerType !== 'touch' || !down.isPrimary) return;
    const board = host.shadowRoot!.querySelector<HTMLElement>('[data-swipes]');
    if (board && !down.composedPath().includes(board))
      keepSwipes(board, down, hasFocus() ? 0 : RESTING);
  };
  whileConnected(host, (signal) => {
    windowOf(host).addEventListener('pointerdown', landed, { capture: true, signal });
  });
}
