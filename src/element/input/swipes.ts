import { ancestorsOf, windowOf } from '../base/ancestors.js';
import { watchOtherFingers } from './other-fingers.js';
import type { Player } from '../types/input.js';

export type Direction = 'left' | 'right' | 'up' | 'down';

type Swiper = Pick<Player, 'hasFocus' | 'focus' | 'follow'> & { scene: { status: string } };

const SHORTEST_SWIPE = 5;
/** By this distance the direction is clear, so the move need not wait for the finger to lift. */
const CLEAR_SWIPE = 28;

/** Whether a finger that lands on an element could be meaning to scroll. */
export function canScrollPast(element: Element): boolean {
  const view = windowOf(element);
  const scrolls = (box: Element): boolean =>
    box === view.document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
  return (
    view !== view.parent ||
    ancestorsOf(element).some((box) => box.scrollHeight > box.clientHeight + 1 && scrolls(box))
  );
}

/**
 * Calls `swiped` for each swipe over a board, by finger or mouse. Up and down are swipes for a
 * player, but scroll the page for a reader who is passing by.
 */
export function listenToSwipes(
  board: HTMLElement,
  player: Swiper,
  swiped: (direction: Direction) => void,
): void {
  const hasPlayer = (): boolean =>
    player.scene.status !== 'over' && (player.hasFocus || !canScrollPast(board));

  /** The pointers on the board that have played no move yet. Two at once are a pinch. */
  const undecided = new Set<number>();
  let isPinch = false;
  /** It lasts for the whole swipe, even one that ends the game half way. */
  let isPlayersSwipe = false;

  // By this, `allowRestingThumb` finds it.
  board.dataset.swipes = '';
  board.addEventListener('pointerdown', (down) => {
    if (down.button !== 0) return;
    const { pointerId } = down;
    isPlayersSwipe = down.pointerType !== 'touch' || hasPlayer();
    isPinch = undecided.size > 0;
    undecided.add(pointerId);
    watchOtherFingers(down, (hasMoved) => hasMoved && undecided.delete(pointerId));
    player.follow(down, (x, y, { type }) => {
      const needed = type === 'pointerup' ? SHORTEST_SWIPE : CLEAR_SWIPE;
      const isFar = Math.max(Math.abs(x), Math.abs(y)) > needed;
      if (type === 'pointermove' && !isFar) return;
      if (!undecided.delete(pointerId) || !isFar || isPinch || type === 'pointercancel') return;
      const isSideways = Math.abs(x) > Math.abs(y);
      isPlayersSwipe ||= isSideways;
      if (!isPlayersSwipe) return;
      player.focus();
      if (isSideways) swiped(x < 0 ? 'left' : 'right');
      else swiped(y < 0 ? 'up' : 'down');
    });
  });

  // Not at `touchstart`, which comes before it is known whether a second finger will zoom.
  const holdPage = (event: TouchEvent): void => {
    if (isPlayersSwipe && !isPinch && event.cancelable) event.preventDefault();
  };
  board.addEventListener('touchmove', holdPage, { passive: false });
}
