import { html, nothing } from 'lit';
import type { Cabinet } from '../cabinet.js';
import type { PadButton } from '../input/input.js';
import { button } from './buttons.js';

/** The buttons whose last press was played as it came down, so that its click is not. */
const played = new WeakSet<Element>();

function press({ runner, input, player }: Cabinet, pad: PadButton[], down: PointerEvent): void {
  const target = (down.target as Element).closest('button');
  if (!target) return;
  played.delete(target);
  // Any other game leaves a finger free to scroll the page.
  if (runner.status !== 'playing' || down.button) return;
  const buttons = (down.currentTarget as Element).querySelectorAll('button');
  const { command } = pad[[...buttons].indexOf(target)];
  played.add(target);
  player.focus();
  player.follow(down, (_x, _y, { type }) => type === 'pointermove' || input.release?.(command));
  input.press(command, false);
}

function click({ runner, input, commands }: Cabinet, command: string, event: MouseEvent): void {
  // A click by key or by script has no `detail`.
  if (event.detail && played.has(event.currentTarget as Element)) return;
  if (runner.awaitsPlayer) return commands.playOn();
  input.press(command, false);
  input.release?.(command);
}

/** Buttons that play the game, as its keys do. */
export function renderPad(cabinet: Cabinet): unknown {
  const groups = cabinet.input.pad?.();
  if (!groups) return nothing;
  const renderKey = ({ command, icon }: PadButton): unknown =>
    button(cabinet, { name: command, icon, click: (event) => click(cabinet, command, event) });
  return html`<div
    part="pad"
    @pointerdown=${(down: PointerEvent) => press(cabinet, groups.flat(), down)}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${groups.map(
      (group) =>
        html`<div class="thumb" .style=${`--keys:${group.length}`}>${group.map(renderKey)}</div>`,
    )}
  </div>`;
}
