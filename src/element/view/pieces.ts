import { html, nothing, type TemplateResult } from 'lit';
import type { Source } from '../controllers/painter.js';
import { icon } from './icons.js';

export interface Button {
  /** Gives the part `<name>-button`. */
  name: string;
  label: string;
  click: (event: MouseEvent) => void;
  /** With an icon, the label is only spoken and shown as a tooltip. */
  icon?: string;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

// `aria-disabled`, because a really disabled button would drop the focus that it has.
export const renderButton = (button: Button): TemplateResult =>
  html`<button
    type="button"
    part="button ${button.name}-button"
    class=${button.primary ? 'primary' : ''}
    aria-label=${button.label}
    title=${button.icon ? button.label : nothing}
    aria-pressed=${button.pressed ?? nothing}
    aria-disabled=${button.disabled || nothing}
    @click=${button.disabled ? nothing : button.click}
  >
    ${button.icon ? icon(button.icon) : renderText(button.label)}
  </button>`;

/** Text that goes on updating after the browser has translated the page. */
export const renderText = (text: string): TemplateResult =>
  html`<span .textContent=${text}></span>`;

/** A labelled figure, such as the score. Its host's `Painter` fills in the value. */
export const renderStat = (part: string, label: string, value: Source): TemplateResult =>
  html`<div part=${part} class="stat">
    <small .textContent=${label}></small> <b class="live" translate="no" .source=${value}></b>
  </div>`;

/** `1:05`, or with `precise` `1:05.43`. */
export function formatTime(ms: number, precise = false): string {
  const twoDigits = (value: number): string => `${Math.floor(value)}`.padStart(2, '0');
  const clock = `${Math.floor(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}`;
  return precise ? `${clock}.${twoDigits((ms % 1000) / 10)}` : clock;
}
