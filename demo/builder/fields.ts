import catalogue from 'build:catalogue';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Family, Game, Setting } from '../../integrations/catalogue.js';
import {
  choicesOf,
  isOn,
  picturesIn,
  placeholderOf,
  switchValue,
  withSpacesEncoded,
} from '../../integrations/form.js';
import { findSetting, styleValue, type Texts } from '../../integrations/settings.js';
import { asHex } from './colour.js';

export interface Edits {
  set(name: string, value: string): void;
  /** Shows a value that is still being dragged to. Browsers limit how often the address may change. */
  tryOut(name: string, value: string): void;
}

interface Form extends Edits {
  values: Texts;
  problems: Texts;
}

type Input = { target: HTMLInputElement };

function renderPicker(setting: Setting, { values, problems, set, tryOut }: Form): TemplateResult {
  const { name, label } = setting;
  const colour = !problems[name] && styleValue(catalogue, setting, values[name] ?? '');
  return html`<input
    type="color"
    class=${colour ? '' : 'unset'}
    autocomplete="off"
    aria-label="Pick: ${label}"
    .value=${colour ? asHex(colour) : '#808080'}
    @input=${({ target }: Input) => tryOut(name, target.value)}
    @change=${({ target }: Input) => set(name, target.value)}
  />`;
}

function renderPictures(value = ''): unknown {
  const pictures = picturesIn(withSpacesEncoded(value));
  const markMissing = ({ target }: { target: HTMLImageElement }): void => {
    target.replaceWith(Object.assign(document.createElement('em'), { textContent: 'Not found' }));
  };
  if (pictures.length === 0) return nothing;
  return html`<ol class="thumbnails" aria-label="The picture of each tile">
    ${pictures.map(({ address, tile }) =>
      keyed(address, html`<li><img src=${address} alt="" @error=${markMissing} />${tile}</li>`),
    )}
  </ol>`;
}

function renderControl(setting: Setting, form: Form): TemplateResult {
  const { name, kind } = setting;
  const value = form.values[name] ?? '';
  const id = `setting-${name}`;
  const help = `${id}-help`;
  const isInvalid = name in form.problems;
  const input = ({ target }: Input): void => form.set(name, target.value);
  switch (kind) {
    case 'switch':
      return html`<input
        id=${id}
        aria-describedby=${help}
        autocomplete="off"
        type="checkbox"
        role="switch"
        .checked=${live(isOn(setting, value))}
        @change=${({ target }: Input) => form.set(name, switchValue(setting, target.checked))}
      />`;
    case 'choice':
    case 'language':
    case 'zone':
      return html`<select id=${id} aria-describedby=${help} autocomplete="off" @change=${input}>
        ${[{ value: '', label: 'Default' }, ...choicesOf(setting, value)].map(
          (choice) =>
            html`<option value=${choice.value} .selected=${live(choice.value === value)}>
              ${choice.label}
            </option>`,
        )}
      </select>`;
    case 'text':
    case 'pictures':
      // Unlike an input, it keeps the line ends of a pasted board or list.
      return html`<textarea
        id=${id}
        aria-describedby=${help}
        aria-invalid=${isInvalid}
        autocomplete="off"
        rows=${/\n|.{20}/.test(value) ? 4 : 1}
        spellcheck="false"
        autocapitalize="off"
        .value=${live(value)}
        @input=${input}
      ></textarea>`;
    default:
      return html`<input
        id=${id}
        aria-describedby=${help}
        aria-invalid=${isInvalid}
        autocomplete="off"
        type=${kind === 'date' ? 'date' : 'text'}
        inputmode=${kind === 'number' ? 'numeric' : kind === 'address' ? 'url' : 'text'}
        spellcheck="false"
        autocapitalize="off"
        placeholder=${kind === 'colour' ? 'Default' : placeholderOf(setting)}
        .value=${live(value)}
        @input=${input}
      />`;
  }
}

function renderField(setting: Setting, form: Form): TemplateResult {
  const { name, kind, label, description, needs, puzzle } = setting;
  const problem = form.problems[name];
  const control = renderControl(setting, form);
  return html`<div class="field ${kind} ${needs || puzzle ? 'dependent' : ''}">
    <label for="setting-${name}">${label}</label>
    ${
      kind === 'colour'
        ? html`<span class="inline">${renderPicker(setting, form)}${control}</span>`
        : control
    }
    <small id="setting-${name}-help" class=${problem ? 'problem' : ''}>
      ${problem ?? (kind === 'colour' ? '' : description)}
    </small>
    ${kind === 'pictures' ? renderPictures(form.values[name]) : nothing}
  </div>`;
}

export const renderFields = (settings: Setting[], form: Form): unknown =>
  repeat(
    settings,
    ({ name }) => name,
    (setting) => renderField(setting, form),
  );

/** Asks which of a family of colours, such as `tile-<value>`, to add to the form. */
export function renderFamily(
  game: Game,
  { prefix, example }: Family,
  add: (name: string) => void,
): TemplateResult {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const member = form.querySelector('input')!;
    const setting =
      findSetting(game, member.value) ?? findSetting(game, prefix + member.value.trim());
    const isColour = setting?.kind === 'colour';
    member.setCustomValidity(isColour ? '' : `Use letters and digits, such as ${example}.`);
    if (!member.reportValidity()) return;
    form.reset();
    add(setting!.name);
  }
  return html`<form class="field family" @submit=${submit}>
    <label for="family-${prefix}">Colour one kind of ${prefix.replace(/-$/, '')}</label>
    <span class="inline">
      <input
        id="family-${prefix}"
        required
        autocomplete="off"
        placeholder="Such as ${example}"
        @input=${({ target }: Input) => target.setCustomValidity('')}
      />
      <button class="button">Add</button>
    </span>
  </form>`;
}
