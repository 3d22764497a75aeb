import { isOnPagesButton } from '../base/slots.js';
import type { KeyboardLayout } from './keyboard-layout.js';
import { commandFor, meaningOf } from './key-meaning.js';
import type { KeyBindings } from '../types/settings.js';

export interface KeyPress {
  readonly command?: string;
  /** The code of the key that means the same on an English keyboard. */
  readonly meaning: string;
  readonly code: string;
  readonly repeats: boolean;
  readonly origin: Element;
}

export interface KeyListener {
  bindings(): KeyBindings;
  /** Whether a command's letter key goes by its place, and not by its letter. */
  isPlaced(command: string, code: string): boolean;
  /** Gets every key first, and returns whether it took it. */
  intercept(press: KeyPress): boolean;
  /** Returns whether the game uses the key. */
  down(press: KeyPress): boolean;
  up(command: string): void;
  /** No `keyup` will come for the keys that are down. */
  lost(): void;
}

/** Whether a key works the control that it was pressed in, whatever the game's bindings say. */
function isForControl({ command, meaning, origin }: KeyPress): boolean {
  // A menu that is closed without a choice keeps the focus, and the game has paused for it.
  if (origin.matches('select')) return command !== 'pause' || meaning === 'Escape';
  if (origin.matches('input')) return meaning !== 'Escape' && meaning !== 'Enter';
  return origin.matches('button, a, [role=button]') && (meaning === 'Space' || meaning === 'Enter');
}

/** Hands a focused game its keys as commands, and keeps those that it uses from the page. */
export class Keyboard {
  readonly #layout: KeyboardLayout;
  readonly #listener: KeyListener;
  /** The keys that the game used and that are still down, with their commands. */
  readonly #down = new Map<string, string | undefined>();

  constructor(host: HTMLElement, layout: KeyboardLayout, listener: KeyListener) {
    this.#layout = layout;
    this.#listener = listener;
    host.addEventListener('keydown', (event) => {
      // What is typed into slotted content, such as a name for a leaderboard, is not for the game.
      const isOnButton = !event.defaultPrevented && isOnPagesButton(host, event);
      if ((event.target === host || isOnButton) && this.#uses(event)) this.#claim(event);
    });
    host.addEventListener('keyup', (event) => {
      const command = this.#down.get(event.code);
      if (!this.#down.delete(event.code)) return;
      this.#claim(event);
      if (command) listener.up(command);
    });
    host.addEventListener('focusout', () => this.#down.clear());
  }

  /** The commands whose keys are down. */
  get held(): string[] {
    return [...this.#down.values()].filter((command) => command !== undefined);
  }

  #uses(event: KeyboardEvent): boolean {
    const { code, repeat: repeats } = event;
    // A Mac sends no `keyup` for a key that is let go while Command is down.
    if (event.key === 'Meta') {
      this.#down.clear();
      this.#listener.lost();
    }
    if (event.ctrlKey || event.altKey || event.metaKey) return false;

    this.#layout.learn(event);
    const command = commandFor(event, this.#listener.bindings(), this.#listener.isPlaced);
    const origin = event.composedPath()[0] as Element;
    const press = { command, meaning: meaningOf(event), code, repeats, origin };
    const used =
      this.#listener.intercept(press) || (!isForControl(press) && this.#listener.down(press));
    if (used) this.#down.set(code, command);
    return used || (repeats && this.#down.has(code));
  }

  #claim(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
  }
}
