import { isInDialog } from '../base/ancestors.js';
import { offers } from '../base/game-settings.js';
import type { KeyPress } from '../input/keyboard.js';
import type { Input } from '../types/input.js';
import type { Frame } from './frame-state.js';

/** What a key does outside the game itself. `false` leaves it to the page. */
type Shortcut = (() => void) | false | undefined;

const SCROLLING_KEY = /^(Arrow|Space)/;

function dialogShortcut(
  { panel, notice, result, commands }: Frame,
  { meaning, origin }: KeyPress,
): Shortcut {
  const dialog = origin.closest('[role=dialog]');
  if (meaning === 'Enter' && dialog) {
    return () => dialog.querySelector<HTMLElement>('.primary')?.click();
  }
  if (meaning !== 'Escape' || !(panel ?? notice ?? result)) return;
  const kind = panel?.kind ?? 'question';
  return kind === 'question' ? commands.playOn : commands.closePanel;
}

function frameShortcut(frame: Frame, { command, meaning, origin }: KeyPress): Shortcut {
  const { commands, scene, awaitsPlayer } = frame;
  // The first Escape pauses, and the second closes the page's dialog.
  if (awaitsPlayer && meaning === 'Escape' && isInDialog(origin)) return false;
  if (command === 'restart') return offers(scene.settings, command) && commands.restart;
  if (command === 'hint') return offers(scene.settings, command) && commands.hint;
  if (awaitsPlayer && (meaning === 'Enter' || command === 'pause' || command === 'start')) {
    return commands.playOn;
  }
  if (awaitsPlayer && scene.status === 'ready' && meaning === 'Space') return commands.playOn;
  if (command === 'pause') return scene.status === 'playing' && commands.togglePause;
  const { hint } = scene;
  if (hint && meaning === 'Enter' && !command) return () => commands.playHint(hint);
}

/** Gives a key to an open dialog, or else the frame, or else the game. Returns whether one took it. */
export function routeKey(frame: Frame, input: Input, press: KeyPress): boolean {
  const { panel, scene, hidesBoard } = frame;
  const { command, repeats } = press;
  // A question may be answered by the key that raised it. A panel's keys are its own.
  const reachesFrame = !panel || panel.kind === 'question';
  const shortcut =
    dialogShortcut(frame, press) ?? (reachesFrame ? frameShortcut(frame, press) : undefined);
  if (shortcut) {
    if (!repeats) shortcut();
    return true;
  }
  if (panel?.kind === 'settings' || panel?.kind === 'help') return false;
  if (command && shortcut !== false) {
    if (hidesBoard && !panel) input.hold?.(command);
    if (panel || hidesBoard || input.press(command, repeats) !== false) return true;
  }
  // A stray arrow or Space must not scroll the game out of view.
  return scene.status !== 'over' && SCROLLING_KEY.test(press.meaning);
}
