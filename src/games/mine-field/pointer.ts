import { TAP_SLOP, type Player } from '../../kit.js';

const LONG_PRESS = 350;

export type Gesture = 'press' | 'click' | 'flag' | 'chord';

/**
 * Tells what mouse, finger and pen mean. It leaves the main gesture to the browser's `click`, which
 * comes on release, not after sliding off or scrolling, and also from assistive technology.
 */
export class Pointer {
  /** The events to listen to on the board. */
  static readonly events = ['pointerdown', 'pointerout', 'mouseup', 'click', 'contextmenu'];

  /** The last press, which a click from assistive technology does not have. */
  down?: PointerEvent;
  readonly #meant: (gesture: Gesture, target: EventTarget | null) => boolean | void;
  readonly #follow: Player['follow'];
  #pressed: EventTarget | null = null;
  /** The press has done its work, so the click that follows it must do none. */
  #spent = false;
  #longPress?: ReturnType<typeof setTimeout>;

  /** `press` comes with no target when the pointer lets go or leaves. */
  constructor(
    follow: Player['follow'],
    meant: (gesture: Gesture, target: EventTarget | null) => boolean | void,
  ) {
    this.#follow = follow;
    this.#meant = meant;
  }

  handleEvent(event: PointerEvent): void {
    const { type, target, button } = event;
    if (type === 'pointerdown') return this.#down(event);
    if (type === 'contextmenu') {
      event.preventDefault();
      // A phone may call a press long sooner than we do.
      if (this.#longPress) this.#spend('flag');
    } else if (type === 'click') {
      if (!this.#spent || !this.down) this.#meant('click', target);
      this.#spent = false;
      this.down = undefined;
    } else if (type === 'mouseup' && (button === 1 || event.buttons) && target === this.#pressed) {
      this.#spend('chord');
    } else {
      this.release();
    }
  }

  release(): void {
    if (this.#longPress) clearTimeout(this.#longPress);
    this.#longPress = undefined;
    this.#meant('press', null);
  }

  #down(event: PointerEvent): void {
    this.release();
    const isMouse = event.pointerType === 'mouse';
    this.#follow(event, (x, y, { type }) => {
      // No click follows this, and the next may be a screen reader's.
      if (type === 'pointercancel') this.down = undefined;
      if (isMouse || Math.hypot(x, y) <= TAP_SLOP) return;
      this.release();
      this.#spent = true;
    });
    this.down = event;
    this.#pressed = event.target;
    // A second finger has come to pinch.
    this.#spent = !event.isPrimary;
    if (this.#spent) return;
    // Control and click is a Mac's right button.
    if (event.button === 2 || event.ctrlKey) return this.#spend('flag');
    this.#meant('press', event.target);
    if (!isMouse) this.#longPress = setTimeout(() => this.#spend('flag'), LONG_PRESS);
  }

  #spend(gesture: Gesture): void {
    this.release();
    // A slow tap where no flag can go is still a tap.
    this.#spent = this.#meant(gesture, this.#pressed) || gesture === 'chord';
  }
}
