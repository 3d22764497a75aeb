import { TAP_SLOP, watchOtherFingers, type Player } from '../../kit.js';

/** The usual milliseconds after which a phone opens its own menu. */
const PHONES_LONG_PRESS = 500;

/** `press` is a pointer that is down and has not yet meant anything, and `lift` its end. */
export type Gesture = 'press' | 'lift' | 'click' | 'flag' | 'chord';

export interface PointerHandler {
  /** The milliseconds that make a press a long one. */
  longPress(): number;
  /** Returns whether that has used the press up. A click from assistive technology has no `down`. */
  meant(gesture: Gesture, target: EventTarget | null, down?: PointerEvent): boolean | void;
  /** A press has turned out to be the start of a pan or a pinch, and must leave no mark. */
  takeBack(down: PointerEvent): void;
}

interface Press {
  readonly down: PointerEvent;
  /** The event forgets it once it has left the shadow root. */
  readonly target: EventTarget | null;
  /** It has done its work, so the click that follows it must do none. */
  isSpent: boolean;
  /** Another finger was on the screen, so the browser will send no click. */
  hadCompany: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Tells what the mouse, a pen and each finger mean. It leaves a lone tap to the browser's `click`,
 * which does not come for one that stops a scroll, and does come from assistive technology.
 */
export class Pointer {
  /** The events to listen to on the board. */
  static readonly events = ['pointerdown', 'pointerout', 'mouseup', 'click', 'contextmenu'];

  readonly #follow: Player['follow'];
  readonly #handler: PointerHandler;
  /** The press that the next click belongs to. */
  #last?: Press;

  constructor(follow: Player['follow'], handler: PointerHandler) {
    this.#follow = follow;
    this.#handler = handler;
  }

  handleEvent(event: PointerEvent): void {
    const { type, target, button } = event;
    const last = this.#last;
    if (type === 'pointerdown') return this.#down(event);
    if (type === 'contextmenu') {
      event.preventDefault();
      // A phone may call a press long sooner than we do, but not sooner than the player has asked.
      if (last?.timer && this.#handler.longPress() <= PHONES_LONG_PRESS) this.#spend(last, 'flag');
    } else if (type === 'click') {
      if (!last?.isSpent) this.#handler.meant('click', target, last?.down);
      this.#last = undefined;
    } else if (type === 'mouseup' && (button === 1 || event.buttons) && target === last?.target) {
      this.#spend(last, 'chord');
    } else if (event.pointerId === last?.down.pointerId || type === 'mouseup') {
      this.release();
    }
  }

  release(press = this.#last): void {
    if (press?.timer) clearTimeout(press.timer);
    if (press) press.timer = undefined;
    this.#handler.meant('lift', null);
  }

  #down(down: PointerEvent): void {
    const earlier = this.#last;
    // Two fingers that land together have come to pinch. One that has rested is in nobody's way.
    const isPinch = !!earlier?.timer;
    if (isPinch) earlier.isSpent = true;
    this.release();
    const press: Press = {
      down,
      target: down.target,
      isSpent: isPinch,
      hadCompany: !down.isPrimary,
    };
    this.#last = press;
    if (down.pointerType === 'mouse') this.#follow(down, () => {});
    else this.#followFinger(press);
    if (isPinch) return;
    if (down.button === 2 || down.ctrlKey) {
      // Control and click is a Mac's right button.
      this.#spend(press, 'flag');
      press.isSpent = true;
      return;
    }
    this.#handler.meant('press', press.target, down);
    if (down.pointerType === 'mouse') return;
    press.timer = setTimeout(() => this.#spend(press, 'flag'), this.#handler.longPress());
  }

  #followFinger(press: Press): void {
    const { down } = press;
    const changesView = (): void => {
      this.release(press);
      press.isSpent = true;
      this.#handler.takeBack(down);
    };
    watchOtherFingers(down, (hasMoved) => {
      press.hadCompany = true;
      if (hasMoved) changesView();
    });
    this.#follow(down, (x, y, { type }) => {
      if (type === 'pointercancel' || Math.hypot(x, y) > TAP_SLOP) changesView();
      if (type === 'pointermove') return;
      this.release(press);
      if (press.hadCompany && !press.isSpent) this.#spend(press, 'click');
      // No click follows this, and the next may be a screen reader's.
      if (type === 'pointercancel' && this.#last === press) this.#last = undefined;
    });
  }

  #spend(press: Press, gesture: Gesture): void {
    this.release(press);
    press.isSpent = !!this.#handler.meant(gesture, press.target, press.down) || gesture !== 'flag';
  }
}
