import catalogue from 'build:catalogue';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import type { Setting } from '../../integrations/catalogue.js';
import { groupsOf, isInUse } from '../../integrations/form.js';
import { gamesAndHub, isHub, type Texts } from '../../integrations/settings.js';
import { gameOptions, renderChips } from '../chips.js';
import type { Design } from './design.js';
import { renderFamily, renderFields, type Edits } from './fields.js';

interface Actions extends Edits {
  choose(tag: string): void;
  add(name: string): void;
}

export function renderOptionsForm(
  { game, problems }: Design,
  values: Texts,
  added: string[],
  warnings: Promise<Texts>,
  { choose, add, ...edits }: Actions,
): TemplateResult {
  const groups = groupsOf(game, added);
  function fields(settings: Setting[], layout = ''): TemplateResult {
    const inUse = settings.filter((setting) => isInUse(setting, values));
    const renderWarnings = (found: Texts): TemplateResult[] =>
      inUse
        .filter(({ name }) => name in found)
        .map(({ name }) => html`<p class="warning">${found[name]}</p>`);
    return html`<div class="fields ${layout}">
        ${renderFields(inUse, { values, problems, ...edits })}
      </div>
      <div role="status">${until(warnings.then(renderWarnings))}</div>`;
  }
  const options = gameOptions(gamesAndHub(catalogue));
  return html`${renderChips({ name: 'game', legend: 'Game', options, chosen: game.tag, choose })}
  ${keyed(
    game.tag,
    html`<details open>
        <summary>${isHub(game) ? 'Puzzles' : 'Options'}</summary>
        ${fields(groups.options, isHub(game) ? 'extras puzzles' : '')}
      </details>
      <details open ?hidden=${groups.goals.length === 0}>
        <summary>Goals and limits</summary>
        ${fields(groups.goals)}
      </details>
      <details open>
        <summary>Daily puzzle and extras</summary>
        ${fields(groups.extras, 'extras')}
      </details>
      <details open>
        <summary>Look and language</summary>
        <div class="sample" inert></div>
        ${fields(groups.look)} ${fields(groups.colours, 'colours')}
        ${fields(groups.tiles, 'colours')}
        ${game.families.map((family) => renderFamily(game, family, add))}
      </details>
      <details>
        <summary>More options</summary>
        ${fields(groups.more)}
      </details>`,
  )}`;
}
