import type { Phrase } from '../../engine/phrase.js';
import type { BaseOptions, Play, PlayerAction } from '../../engine/rules.js';
import type { Scene } from './scene.js';

/** Gets the distance from the start, and last of all an event of type `pointerup` or `pointercancel`. */
export type PointerListener = (x: number, y: number, event: PointerEvent) => void;

/** All that an input may do. */
export interface Player<
  Options extends BaseOptions = BaseOptions,
  P extends Play = Play,
  Extras = object,
> {
  readonly scene: Scene<Options, P, Extras>;
  readonly hasFocus: boolean;
  /** Returns whether anything changed. Nothing does while a question or a panel is open. */
  act(action: PlayerAction<P>): boolean;
  /** Gives the game the keys. */
  focus(): void;
  /** Makes a press the game's own, so that nothing around it reacts, and follows it to its end. */
  follow(down: PointerEvent, moved: PointerListener): void;
  /** Shows a sentence in place of the help until the next change, and announces it. */
  say(message: Phrase): void;
  /** Tells screen readers. */
  announce(text: string): void;
  /** Runs `proceed`, but first asks a player who would lose a game. `name` is the word for yes. */
  confirm(name: string, proceed: () => void): void;
}

export interface Button {
  /** Gives the part `<name>-button`. */
  name: string;
  label: string;
  click: (event: MouseEvent) => void;
  /** With an icon, the label is only spoken and shown as a tooltip, unless it `showsLabel`. */
  icon?: string;
  showsLabel?: boolean;
  primary?: boolean;
  pressed?: boolean;
  /** It is the chosen one of several. */
  selected?: boolean;
  expanded?: boolean;
  disabled?: boolean;
}

/** A button in the footer. Its name is the key of its label. */
export interface Tool extends Omit<Button, 'label'> {
  /** It is always in the menu behind the last button. */
  inMenu?: boolean;
  /** It is offered beside the result too. */
  inResult?: boolean;
}

/** A button of the touch pad, which gives its command as a key does. Its label is the command's word. */
export interface PadButton extends Pick<Button, 'icon' | 'showsLabel' | 'pressed' | 'disabled'> {
  readonly command: string;
}

/** The buttons of a standard gamepad that a game can use, named as on an Xbox's. */
export type GamepadButtonName =
  'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'up' | 'down' | 'left' | 'right';

/** Turns keys and pointers into actions. */
export interface Input {
  /** A command's key or pad button went down, or `repeats`. Returning false leaves the key to the page. */
  press(command: string, repeats: boolean): boolean | void;
  /** A command's key was already down when play went on. */
  hold?(command: string): void;
  release?(command: string): void;
  /** Lets go of all keys and fingers. It runs before a pause, and when focus leaves. */
  releaseAll?(): void;
  /** Adds listeners to the board, once there is one. */
  attach?(board: HTMLElement): void;
  /** Starts a ready game. With it, the frame shows a Start button. */
  start?(): void;
  /** In a real-time game, the play time at which a held command is next repeated. */
  readonly deadline?: number;
  /** Plays the repeat that is due, and moves `deadline` on. */
  tick?(): void;
  tools?(): readonly Tool[];
  /** The groups of the touch pad: one for each thumb. */
  pad?(): readonly (readonly PadButton[])[];
}
