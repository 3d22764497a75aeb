import type { ReactiveElement } from 'lit';
import { isLetterCode, printedName, type Caps } from '../base/key-names.js';
import type { Focus } from '../input/focus.js';
import { Gamepads } from '../input/gamepad.js';
import type { InputGuard } from '../input/input-guard.js';
import { KeyBinder } from '../input/key-binder.js';
import { KeyboardLayout } from '../input/keyboard-layout.js';
import { Keyboard } from '../input/keyboard.js';
import type { Runner } from '../play/runner.js';
import type { GameDefinition } from '../types/definition.js';
import type { Input } from '../types/input.js';
import type { Scene } from '../types/scene.js';
import type { Announcer } from '../view/announcer.js';
import type { Frame } from './frame-state.js';
import { commandOf, routeControl } from './gamepad-routes.js';
import { routeKey } from './key-routes.js';

export interface DeviceTargets {
  readonly host: ReactiveElement;
  readonly game: GameDefinition;
  readonly scene: Scene;
  readonly runner: Runner;
  readonly announcer: Announcer;
  readonly focus: Focus;
  readonly guard: InputGuard;
  frame(): Frame;
  input(): Input;
  isOffScreen(): boolean;
}

/** Connects the keyboard and gamepads to a game's frame and its input. */
export class Devices {
  readonly binder: KeyBinder;
  readonly #on: DeviceTargets;
  readonly #layout: KeyboardLayout;
  readonly #keyboard: Keyboard;
  readonly #gamepads: Gamepads;

  constructor(targets: DeviceTargets) {
    const { host, game, scene, runner, announcer, focus, guard, frame, input } = targets;
    this.#on = targets;
    this.#layout = new KeyboardLayout(scene.requestRender);
    this.binder = new KeyBinder(scene, announcer, runner, () => this.#caps);
    this.#keyboard = new Keyboard(host, this.#layout, {
      bindings: () => scene.settings.keys,
      isPlaced: (command, code) => runner.preferences.isPlaced(command, code),
      intercept: (press) => this.binder.take(press),
      down: (press) => this.#isInSight && routeKey(frame(), input(), press),
      up: (command) => input().release?.(command),
      lost: () => input().releaseAll?.(),
    });
    this.#gamepads = new Gamepads(host, {
      hasFocus: () => focus.isWithin && host.ownerDocument.hasFocus(),
      down: (control, repeats) => {
        if (!this.#isInSight || guard.holds({ timeStamp: performance.now() })) return;
        routeControl(frame(), input(), host.shadowRoot!, control, repeats);
      },
      up: (control) => {
        const command = commandOf(game, control);
        if (command) input().release?.(command);
      },
    });
  }

  /** The keys of a command, as they are printed. */
  keysOf(command: string): string[] {
    const { scene, runner } = this.#on;
    return (scene.settings.keys[command] ?? []).map((code) => {
      const isByLetter = isLetterCode(code) && !runner.preferences.isPlaced(command, code);
      return printedName(code, isByLetter ? {} : this.#caps, scene.wording);
    });
  }

  /** A pause lets go of everything. This tells the game what the player is still holding. */
  holdAgain(): void {
    const { game, input } = this.#on;
    const byGamepad = this.#gamepads.held.flatMap((control) => commandOf(game, control) ?? []);
    for (const command of [...this.#keyboard.held, ...byGamepad]) input().hold?.(command);
  }

  get #caps(): Caps {
    return this.#layout.capsWith(this.#on.runner.preferences.caps);
  }

  /** A reader who has scrolled away has left the keys to the page. */
  get #isInSight(): boolean {
    if (!this.#on.isOffScreen()) return true;
    const { panel, result } = this.#on.frame();
    return !!(panel ?? result);
  }
}
