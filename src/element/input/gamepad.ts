import type { ReactiveElement } from 'lit';
import { windowOf } from '../base/ancestors.js';
import { whileConnected } from '../base/while-connected.js';
import type { GamepadButtonName } from '../types/input.js';

export type Control = GamepadButtonName | 'back' | 'start';

/** By their index in the standard mapping. The sticks' own buttons are not used. */
const CONTROLS: Partial<Record<number, Control>> = {
  ...(['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'back', 'start'] as const),
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
/** How far the left stick must lean, from 0 to 1, to count as the D-pad, and then to go on counting. */
const LEAN = { press: 0.6, hold: 0.4 };
/** A held direction repeats as a key does, by these milliseconds. */
const REPEAT = { delay: 350, interval: 90 };

export const isDirection = (control: Control): boolean => /^(up|down|left|right)$/.test(control);

export interface GamepadListener {
  hasFocus(): boolean;
  down(control: Control, repeats: boolean): void;
  up(control: Control): void;
}

/** Reports the buttons of standard gamepads. It polls only while one is there and the game has focus. */
export class Gamepads {
  readonly #host: ReactiveElement;
  readonly #listener: GamepadListener;
  /** The controls that are down, each with the time of its next repeat. */
  #down = new Map<Control, number>();
  #isPolling = false;

  constructor(host: ReactiveElement, listener: GamepadListener) {
    this.#host = host;
    this.#listener = listener;
    host.addEventListener('focusin', this.#start);
    whileConnected(host, (signal) => {
      windowOf(host).addEventListener('gamepadconnected', this.#start, { signal });
    });
  }

  get held(): Control[] {
    return [...this.#down.keys()];
  }

  get #pads(): Gamepad[] {
    try {
      const pads = [...windowOf(this.#host).navigator.getGamepads()];
      return pads.filter((pad) => pad?.mapping === 'standard') as Gamepad[];
    } catch {
      // A page may forbid gamepads, and one without HTTPS may have none.
      return [];
    }
  }

  #pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Control[] {
    const pressed = buttons.flatMap(({ pressed }, index) => (pressed && CONTROLS[index]) || []);
    const leans = { left: -x, right: x, up: -y, down: y };
    const directions = Object.keys(leans) as (keyof typeof leans)[];
    // A thumb that rolls to a diagonal has not meant a second move.
    const leaning =
      directions.find((way) => this.#down.has(way) && leans[way] > LEAN.hold) ??
      directions.find((way) => leans[way] >= Math.max(LEAN.press, Math.abs(x), Math.abs(y)));
    return leaning ? [...pressed, leaning] : pressed;
  }

  readonly #start = (): void => {
    if (this.#isPolling || !this.#listener.hasFocus()) return;
    const pads = this.#pads;
    if (!pads.length) return;
    // What is down already was meant for something else.
    this.#down = new Map(
      pads.flatMap((pad) => this.#pressedOn(pad)).map((control) => [control, Infinity]),
    );
    this.#isPolling = true;
    requestAnimationFrame(this.#poll);
  };

  readonly #poll = (now: number): void => {
    const pads = this.#listener.hasFocus() ? this.#pads : [];
    const pressed = new Set(pads.flatMap((pad) => this.#pressedOn(pad)));
    this.#isPolling = pads.length > 0;
    if (this.#isPolling) requestAnimationFrame(this.#poll);
    for (const control of this.held) {
      if (pressed.has(control)) continue;
      this.#down.delete(control);
      this.#listener.up(control);
    }
    for (const control of pressed) {
      const due = this.#down.get(control);
      if (due !== undefined && now < due) continue;
      const wait = due === undefined ? REPEAT.delay : REPEAT.interval;
      this.#down.set(control, isDirection(control) ? now + wait : Infinity);
      this.#listener.down(control, due !== undefined);
    }
  };
}
