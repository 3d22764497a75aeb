import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface SiteField {
  id: string;
  label: string;
  placeholder: string;
  value: string;
  problem?: string;
  set(value: string): void;
}

/** Asks for an address on the visitor's own site. */
export function renderSiteField(field: SiteField): TemplateResult {
  const { id, label, placeholder, value, problem, set } = field;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input
      id=${id}
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-describedby="${id}-help"
      aria-invalid=${!!problem}
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${({ target }: { target: HTMLInputElement }) => set(target.value)}
    />
    <small id="${id}-help" class="problem">${problem}</small>
  </div>`;
}
