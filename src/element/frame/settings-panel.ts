import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { offers } from '../base/game-settings.js';
import type { Omission, GivenValues } from '../types/settings.js';
import { renderText } from '../view/pieces.js';
import { present } from './buttons.js';
import { renderModal, renderNumberField } from './modal.js';
import { labelOf } from '../input/key-binder.js';
import type { Frame } from './frame-state.js';

const THEMES = ['', 'dark', 'contrast'];

const renderSwitch = (label: string, isOn: boolean, toggle: () => void): TemplateResult =>
  html`<label>
    ${renderText(label)}
    <input
      part=${isOn ? 'switch pressed' : 'switch'}
      type="checkbox"
      role="switch"
      .checked=${live(isOn)}
      @change=${toggle}
    />
  </label>`;

function renderPreference(frame: Frame, name: string): TemplateResult {
  const { scene, commands } = frame;
  const { [name]: value }: GivenValues = { ...scene.settings };
  if (typeof value === 'boolean') {
    return renderSwitch(scene.wording.text(name), value, () => commands.forms.set(name, !value));
  }
  const changed = ({ target }: Event): void =>
    void commands.forms.setNumber(target as HTMLInputElement);
  return renderNumberField(frame, name, value, changed);
}

function renderKey({ scene, commands, awaitedCommand }: Frame, command: string): TemplateResult {
  const label = labelOf(command, scene.wording);
  const isAwaited = awaitedCommand === command;
  const keys = scene.keysOf(command).slice(0, 2);
  return html`<div>
    ${renderText(label)}
    <button
      type="button"
      part=${isAwaited ? 'button key-button pressed' : 'button key-button'}
      data-command=${command}
      class=${isAwaited ? 'awaited' : ''}
      aria-label="${label}: ${keys.join(', ')}"
      .textContent=${isAwaited ? '…' : keys.join(' · ') || '–'}
      @click=${() => commands.forms.awaitKey(command)}
    ></button>
  </div>`;
}

function renderThemes({ scene, commands: { forms } }: Frame): TemplateResult {
  const { text } = scene.wording;
  const pick = ({ target }: { target: HTMLSelectElement }): void =>
    forms.set('theme', target.value || undefined);
  const renderTheme = (theme: string): TemplateResult =>
    html`<option
      value=${theme}
      .selected=${live(theme === forms.theme)}
      .textContent=${text(`theme-${theme || 'usual'}`)}
    ></option>`;
  return html`<label>
    ${renderText(text('theme'))}
    <select part="field" name="theme" @change=${pick}>
      ${THEMES.map(renderTheme)}
    </select>
  </label>`;
}

/** What holds for all games, then this game's own preferences and its keys. */
export function renderSettingsPanel(frame: Frame): TemplateResult {
  const { game, scene, commands } = frame;
  const { settings } = scene;
  const { text } = scene.wording;
  const { forms } = commands;
  const { showsPad, restartsAtOnce } = forms;
  const offered = Object.keys(settings.keys).filter((name) => offers(settings, name as Omission));
  const renderHeading = (key: string): unknown =>
    html`<small part="label" .textContent=${text(key)}></small>`;
  const forAllGames = present(
    offers(settings, 'sound') && renderSwitch(text('sound'), settings.sound, commands.toggleSound),
    frame.pad &&
      renderSwitch(text('pad'), showsPad, () => forms.set('pad', showsPad ? 'off' : 'on')),
    forms.theme !== undefined && renderThemes(frame),
    restartsAtOnce !== undefined &&
      offers(settings, 'restart') &&
      renderSwitch(text('quick-restart'), restartsAtOnce, () =>
        forms.set('quickRestart', !restartsAtOnce),
      ),
  );
  return renderModal(frame, {
    title: text('settings'),
    rows: [
      forAllGames.length ? [renderHeading('all-games'), forAllGames] : nothing,
      game.preferences ? renderHeading('name') : nothing,
      game.preferences?.map((name) => renderPreference(frame, name)),
      renderHeading('keys'),
      offered.map((command) => renderKey(frame, command)),
    ],
    buttons: [
      { name: 'reset', click: forms.reset },
      { name: 'close', label: text('done'), primary: true, click: forms.done },
    ],
  });
}
