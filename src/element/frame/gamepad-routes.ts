import { isDirection, type Control } from '../input/gamepad.js';
import type { GameDefinition } from '../types/definition.js';
import type { GamepadButtonName, Input } from '../types/input.js';
import type { Frame } from './frame-state.js';
import { routeKey } from './key-routes.js';

/** The keys that a control stands for in a game that names no command for it. */
const KEYS: Partial<Record<Control, string[]>> = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  a: ['Space', 'Enter'],
};
/** One press of left or right changes a number by this much. */
const STEP = 10;
const MENUS = '.menus select';
/** With the More menu come the controls that a gamepad has no other way to reach. */
const WITH_MORE = `${MENUS}, [part~=toolbar] button`;
const IN_DIALOG = '[role=dialog] :is(button, input, select)';

export function commandOf({ gamepad, keys }: GameDefinition, control: Control): string | undefined {
  const byKey = (code: string): string[] =>
    Object.keys(keys).filter((name) => keys[name].includes(code));
  return gamepad?.[control as GamepadButtonName] ?? KEYS[control]?.flatMap(byKey)[0];
}

/** Returns whether the field has a value that left and right can change. */
function adjust(field: Element | null, by: number): boolean {
  if (field?.matches('select')) {
    const menu = field as HTMLSelectElement;
    menu.selectedIndex = (menu.selectedIndex + by + menu.length) % menu.length;
  } else if (field?.matches('[inputmode]')) {
    const input = field as HTMLInputElement;
    input.value = `${Math.max(0, (+input.value || 0) + by * STEP)}`;
  } else {
    return false;
  }
  field.dispatchEvent(new Event('change'));
  return true;
}

/** The D-pad walks through the controls that match `selector`, and A presses one. */
function steer(root: ShadowRoot, selector: string, control: Control): void {
  const stops = [...root.querySelectorAll<HTMLElement>(selector)].filter(
    (stop) => stop.offsetWidth && !stop.matches(':disabled, [aria-disabled]'),
  );
  const active = stops.find((stop) => stop === root.activeElement);
  const main = stops.find((stop) => stop.matches('.primary'));
  if (control === 'a') return (active ?? main)?.click();
  if (!isDirection(control)) return;
  const by = control === 'left' || control === 'up' ? -1 : 1;
  if ((control === 'left' || control === 'right') && adjust(active ?? null, by)) return;
  const first = by > 0 ? 0 : -1;
  const next = stops.at(active ? (stops.indexOf(active) + by) % stops.length : first);
  // A browser shows no ring for a focus that no key has moved.
  next?.setAttribute('data-steered', '');
  next?.addEventListener('blur', () => next.removeAttribute('data-steered'), { once: true });
  next?.focus();
}

/** Gives a gamepad's control to an open dialog, or else does what the command's key would. */
export function routeControl(
  frame: Frame,
  input: Input,
  root: ShadowRoot,
  control: Control,
  repeats: boolean,
): void {
  const { panel, result, scene, commands } = frame;
  if (panel ?? result) {
    const isBack = control === 'b' || control === 'back';
    if (isBack)
      return panel && panel.kind !== 'question' ? commands.closePanel() : commands.playOn();
    steer(
      root,
      panel?.kind === 'more' ? WITH_MORE : IN_DIALOG,
      control === 'start' ? 'a' : control,
    );
  } else if (root.activeElement?.matches(MENUS)) {
    if (isDirection(control)) steer(root, MENUS, control);
    else commands.focusBoard();
  } else if (control === 'back') {
    root.querySelector<HTMLElement>('[part~=more-button]')?.click();
  } else if (control === 'start' && scene.status === 'ready' && !frame.awaitsPlayer) {
    input.start?.();
  } else {
    const command = control === 'start' ? 'pause' : commandOf(frame.game, control);
    const meaning = control === 'a' ? 'Enter' : '';
    routeKey(frame, input, { command, meaning, code: '', repeats, origin: root.host });
  }
}
