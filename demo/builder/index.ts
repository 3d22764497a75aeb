import { html, render } from 'lit';
import { withValue } from '../../integrations/form.js';
import { followAddress, keepForBack, writeAddress } from './address.js';
import { designOf } from './design.js';
import { gameIn, startedAfresh, valuesIn, withSettings, type Draft } from './draft.js';
import { renderOptionsForm } from './options-form.js';
import { startOutput } from './output.js';
import { showSample, startPreview } from './preview.js';
import { renderStartingPoints } from './starting-points.js';
import { warningsOf } from './warnings.js';

const LAYOUT = html`<div class="starting"></div>
  <div class="builder">
    <div class="options card"></div>
    <div class="preview">
      <p class="problems" role="alert"></p>
      <p class="note"></p>
      <div id="preview"></div>
    </div>
    <div class="output card"></div>
  </div>`;

/** How the preview differs from the real page, by the setting that it concerns. */
const NOTES = {
  stats: 'The preview keeps no results. On your page, the statistics fill up.',
  leaderboard: 'The preview has no leaderboard, so that your trial games are not ranked.',
};

/** The same for two drafts that give the same game. */
const outlineOf = (draft: Draft): string =>
  JSON.stringify([gameIn(draft).tag, Object.entries(valuesIn(draft)).sort()]);

export function startBuilder(container: HTMLElement): void {
  render(LAYOUT, container);
  const find = (selector: string): HTMLElement => container.querySelector(selector)!;
  let draft: Draft = {};
  /** Brings back the work that a starting point or Clear has just replaced. */
  let undo: (() => void) | undefined;
  /** Members of colour families that have a field, with a value or not. */
  const added = new Set<string>();

  const showPreview = startPreview(find('#preview'), (values) => edit(withSettings(draft, values)));
  const showSnippet = startOutput(find('.output'), (key, value) =>
    edit(withValue(draft, key, value)),
  );

  function show(next: Draft, nextUndo?: () => void): void {
    [draft, undo] = [next, nextUndo];
    const values = valuesIn(draft);
    const design = designOf(gameIn(draft), values);
    const problems = Object.values(design.problems);
    const warnings = warningsOf(design);
    for (const name of Object.keys(values)) added.add(name);
    const starts = renderStartingPoints({
      start: ({ game, values }) => replace(startedAfresh(draft, game, values())),
      clear: () => replace(startedAfresh(draft, design.game.tag, {})),
      undo,
      finish: () => find('.output :checked').focus(),
    });
    const form = renderOptionsForm(design, values, [...added], warnings, {
      choose(game) {
        added.clear();
        edit({ ...draft, game });
      },
      set: (name, value) => edit(withSettings(draft, { [name]: value })),
      tryOut: (name, value) => show(withSettings(draft, { [name]: value })),
      add(name) {
        added.add(name);
        show(draft);
        find(`#setting-${name}`).focus();
      },
    });
    render(starts, find('.starting'));
    render(form, find('.options'));
    find('.problems').textContent = problems.length ? `Left out: ${problems.join(' ')}` : '';
    find('.note').textContent = Object.entries(NOTES)
      .flatMap(([name, note]) => (name in design.settings.attributes ? note : []))
      .join(' ');
    showPreview(design);
    showSample(find('.sample'), design);
    showSnippet(design, draft, warnings);
  }

  function edit(next: Draft, nextUndo?: () => void): void {
    show(next, nextUndo);
    writeAddress(draft);
  }

  /** Where one click would throw work away, Back or another click brings it back. */
  function replace(next: Draft): void {
    if (outlineOf(next) === outlineOf(draft)) return;
    const [before, undoBefore] = [{ ...draft, game: gameIn(draft).tag }, undo];
    const losesWork = [before, { ...before, game: next.game }].some(
      (it) => Object.keys(valuesIn(it)).length > 0,
    );
    if (losesWork) keepForBack(before);
    added.clear();
    edit(next, losesWork ? () => edit(before, undoBefore) : undefined);
  }

  followAddress(() => draft, show);
}
