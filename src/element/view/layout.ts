import { html, type TemplateResult } from 'lit';
import type { Wording } from '../types/words.js';

export interface Layout {
  /** The theme, the status and whatever else the styles ask about. */
  classes: readonly (string | false | undefined)[];
  wording: Wording;
  header?: unknown;
  board: unknown;
  /** What comes after the board in the frame's grid. */
  below?: unknown;
  /** What lies over the whole frame. */
  above?: unknown;
}

/** The markup that a game's styles count on, in a live game and in a replay alike. */
export const renderLayout = ({ classes, wording, ...layout }: Layout): TemplateResult =>
  html`<div
    part="frame"
    class="kit ${classes.filter(Boolean).join(' ')}"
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
