import { html, type TemplateResult } from 'lit';
import type { Wording } from '../types/words.js';

export interface Layout {
  /** The theme, the status and whatever else the styles ask about. */
  classes: readonly (string | false | undefined)[];
  wording: Wording;
  /** How many rows of buttons the pad needs room for. */
  padRows?: number;
  header?: unknown;
  board: unknown;
  /** What comes after the board in the frame's grid. */
  below?: unknown;
  /** What lies over the whole frame. */
  above?: unknown;
}

/** The markup that a game's styles count on, in a live game and in a replay alike. */
export const renderLayout = ({
  classes,
  wording,
  padRows = 1,
  ...layout
}: Layout): TemplateResult =>
  html`<div
    part="frame"
    class="kit ${classes.filter(Boolean).join(' ')}"
    .style=${`--ta-pad-rows:${padRows}`}
    role="group"
    lang=${wording.language}
    dir=${wording.direction}
    aria-label=${wording.text('name')}
  >
    <div class="layout">
      ${layout.header}
      <div class="stage">${layout.board}</div>
      ${layout.below}
    </div>
    ${layout.above}
  </div>`;
