import { html, nothing, type TemplateResult } from 'lit';
import type { Button } from '../types/input.js';
import { icon } from './icons.js';
import type { Source } from './live-texts.js';

/** Text that goes on updating after the browser has translated the page. */
export const renderText = (text: string): TemplateResult =>
  html`<span .textContent=${text}></span>`;

export function renderButton(button: Button): TemplateResult {
  const isIcon = button.icon && !button.showsLabel;
  const pressed = button.pressed ?? button.selected;
  const states = [button.primary && 'primary', pressed && 'pressed', button.selected && 'selected'];
  // `aria-disabled`, because a really disabled button would drop the focus that it has.
  return html`<button
    type="button"
    part=${['button', `${button.name}-button`, ...states].filter(Boolean).join(' ')}
    class=${button.primary ? 'primary' : ''}
    aria-label=${button.label}
    title=${isIcon ? button.label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${button.expanded ?? nothing}
    aria-disabled=${button.disabled || nothing}
    @click=${button.disabled ? nothing : button.click}
  >
    ${button.icon && icon(button.icon)}${isIcon ? nothing : renderText(button.label)}
  </button>`;
}

/** A labelled figure, such as the score. Its host's `Painter` fills in the value. */
export const renderStat = (part: string, label: string, value: Source, kind = ''): TemplateResult =>
  html`<div part=${part} class="stat ${kind}">
    <small part="label" .textContent=${label}></small>
    <b part="value" translate="no"><span class="live" .source=${value}></span></b>
  </div>`;

/** Tells a page's author which attributes can't be used. */
export const renderProblems = (problems: readonly string[], language = 'en'): unknown =>
  problems.length
    ? html`<p part="error" role="alert" lang=${language} .textContent=${problems.join('\n')}></p>`
    : nothing;

/** `1:05`, or with `precise` `1:05.43`. */
export function formatTime(ms: number, precise = false): string {
  const twoDigits = (value: number): string => `${Math.floor(value)}`.padStart(2, '0');
  const clock = `${Math.floor(ms / 60_000)}:${twoDigits((ms / 1000) % 60)}`;
  return precise ? `${clock}.${twoDigits((ms % 1000) / 10)}` : clock;
}
