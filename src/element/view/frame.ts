import { html, type TemplateResult } from 'lit';
import type { Source } from '../controllers/painter.js';
import { renderText } from './pieces.js';

export interface Frame {
  /** The theme, the status and whatever else the styles ask about. */
  classes: string;
  language: string;
  name: string;
  board: unknown;
  overlay: unknown;
  announcement: Source;
  /** All that surrounds the board; absent with `controls` off. */
  controls?: { header: unknown; message: string; pad: unknown; tools: unknown };
}

export const renderFrame = ({ controls, ...frame }: Frame): TemplateResult =>
  html`<div
    part="frame"
    class="kit ${frame.classes}"
    role="group"
    lang=${frame.language}
    aria-label=${frame.name}
  >
    <div class="layout">
      ${controls && html`<div part="header">${controls.header}</div>`}
      <div class="stage">${frame.board}</div>
      ${frame.overlay}
      ${
        controls &&
        html`<p part="message" .textContent=${controls.message}></p>
          ${controls.pad}
          <div part="toolbar">${controls.tools}</div>`
      }
    </div>
    <p class="unseen live" role="status" .source=${frame.announcement}></p>
  </div>`;

export const renderDialog = (title: string, body: unknown, buttons: unknown): TemplateResult =>
  html`<div class="overlay modal">
    <div part="dialog" class="panel" role="dialog" tabindex="-1" aria-label=${title}>
      <b part="dialog-title" .textContent=${title}></b>
      ${body}
      <div class="row">${buttons}</div>
    </div>
  </div>`;

/** Covers a board that waits for its player. A click anywhere on it goes on. */
export const renderCurtain = (title: string, button: unknown, click: () => void): TemplateResult =>
  html`<div class="overlay curtain" @click=${click}>
    <div part="curtain" class="panel">${title && renderText(title)}${button}</div>
  </div>`;

export const renderNotice = (kind: 'countdown' | 'notice', text: string): TemplateResult =>
  html`<div class="overlay passive" aria-hidden="true">
    <b part=${kind} class="panel ${kind}" .textContent=${text}></b>
  </div>`;
