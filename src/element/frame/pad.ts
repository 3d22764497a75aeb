import { html, nothing } from 'lit';
import type { PadButton } from '../types/input.js';
import { button } from './buttons.js';
import type { Frame } from './frame-state.js';

/** The buttons whose last press was played as it came down, so that its click is not. */
const played = new WeakSet<Element>();

function press({ scene, commands }: Frame, pad: PadButton[], down: PointerEvent): void {
  const target = (down.target as Element).closest('button:not([aria-disabled])');
  if (!target) return;
  played.delete(target);
  // Any other game leaves a finger free to scroll the page.
  if (scene.status !== 'playing' || down.button) return;
  const buttons = (down.currentTarget as Element).querySelectorAll<Element>('button');
  played.add(target);
  commands.holdPad(pad[[...buttons].indexOf(target)].command, down);
}

function click({ commands }: Frame, command: string, event: MouseEvent): void {
  // A click by key or by script has no `detail`.
  if (!event.detail || !played.has(event.currentTarget as Element)) commands.tapPad(command, event);
}

/** Buttons that play the game, as its keys do. */
export function renderPad(frame: Frame): unknown {
  const groups = frame.pad;
  if (!groups) return nothing;
  const renderKey = ({ command, ...look }: PadButton): unknown =>
    button(frame, { name: command, ...look, click: (event) => click(frame, command, event) });
  return html`<div
    part="pad"
    @pointerdown=${(down: PointerEvent) => press(frame, groups.flat(), down)}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${groups.map(
      (group) =>
        html`<div class="thumb" .style=${`--ta-keys:${group.length}`}>
          ${group.map(renderKey)}
        </div>`,
    )}
  </div>`;
}
