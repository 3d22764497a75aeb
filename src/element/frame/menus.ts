import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Phrase } from '../../engine/phrase.js';
import { offers } from '../base/game-settings.js';
import { entryFor, isLeftToPlayer } from '../play/menus.js';
import type { Menu, MenuEntry } from '../types/menu.js';
import type { GivenValues } from '../types/settings.js';
import { renderText } from '../view/pieces.js';
import type { Frame } from './frame-state.js';

/** The value of the option that opens the panel, and of the one for the game that came of it. */
const CUSTOM = 'custom';
const UNLISTED = 'unlisted';

type Entry = MenuEntry<GivenValues>;

const labelOf = ({ name, label }: Entry): Phrase => label ?? [name];

/** The entry that stands for the game on the board, if need be one that is made for it. */
function currentEntry(menu: Menu, options: GivenValues): Entry | undefined {
  const label = menu.custom?.describe(options);
  return label ? { name: UNLISTED, label, options: {} } : entryFor(menu, options);
}

function renderMenu(frame: Frame, menu: Menu): unknown {
  const { scene, given, commands } = frame;
  const { text } = scene.wording;
  const current = currentEntry(menu, { ...scene.session.options });
  const label = text(...(current ? labelOf(current) : ([menu.name] as const)));
  if (!offers(scene.settings, 'menu') || !isLeftToPlayer(menu, given)) {
    return current ? renderText(label) : nothing;
  }

  const isOpen = ({ options }: Entry): boolean =>
    Object.keys(options).every((name) => !(name in given));
  const entries = menu.entries.filter((entry) => entry === current || isOpen(entry));
  if (current?.name === UNLISTED) entries.push(current);
  if (menu.custom) entries.push({ name: CUSTOM, options: {} });

  const pick = ({ target }: { target: HTMLSelectElement }): void => {
    const entry = entries[target.selectedIndex];
    // It shows the game on the board until the player has agreed to give that up.
    target.value = current?.name ?? '';
    if (entry.name === CUSTOM) commands.open({ kind: 'custom', menu });
    else if (entry !== current) commands.choose(menu, entry.options);
    // Someone who steps through the menu by keys must keep it; anyone else wants to play.
    if (target.matches(':hover')) commands.focusBoard();
  };
  // The label sizes the box, as a select is always as wide as its longest option.
  return html`<span class="choice" data-label=${label}>
    <select
      part=${menu.name}
      aria-label=${text(menu.name)}
      .disabled=${!offers(scene.settings, 'restart') && frame.attempt.session.status === 'playing'}
      @pointerdown=${commands.lookAway}
      @change=${pick}
      @keyup=${({ key }: KeyboardEvent) => key === 'Escape' && commands.focusBoard()}
    >
      ${entries.map(
        (entry) =>
          html`<option
            value=${entry.name}
            .selected=${live(entry === current)}
            .textContent=${text(...labelOf(entry))}
          ></option>`,
      )}
    </select>
  </span>`;
}

/** The line under the title: what the player may choose, and what the page has chosen. */
export function renderMenus(frame: Frame): unknown {
  const { menus } = frame.game;
  if (!menus) return nothing;
  return html`<div part="menus" class="menus">
    ${menus.map((menu) => renderMenu(frame, menu as Menu))}
  </div>`;
}
