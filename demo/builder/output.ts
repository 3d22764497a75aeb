import homepage from 'build:homepage';
import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Texts } from '../../integrations/settings.js';
import { renderChips } from '../chips.js';
import type { Design } from './design.js';
import type { Draft } from './draft.js';
import { downloadPage, downloadZip } from './files.js';
import { PLATFORMS, type Handout } from './platforms.js';
import { renderSiteField } from './site-field.js';

const OPTIONS = Object.entries(PLATFORMS).map(([name, { label }]): [string, string] => [
  name,
  label,
]);

/** The files and folders that a zip shows when it is opened. */
const topLevelOf = (paths: string[]): string[] => [
  ...new Set(paths.map((path) => path.replace(/\/.*/, '/'))),
];

/**
 * The panel with the snippet. It keeps what the visitor says of their site in the draft, through
 * `keep`, and gives a function that takes the design to show it for.
 */
export function startOutput(
  container: HTMLElement,
  keep: (key: string, value: string) => void,
): (design: Design, draft: Draft, warnings: Promise<Texts>) => void {
  let design: Design;
  let draft: Draft;
  let kind = 'html';
  let handout: Handout | undefined;
  let addressProblem = '';
  let warnings: string[] = [];
  let snippet = '';
  let status = '';

  function say(text: string): void {
    status = text;
    draw();
  }

  const report = (saving: Promise<string>): Promise<void> =>
    saving.then(say, (error: Error) => say(error.message));

  async function copy(): Promise<void> {
    container.querySelector('textarea')!.select();
    try {
      await navigator.clipboard.writeText(snippet);
      say('Copied.');
    } catch {
      // Only a page served over HTTPS has the clipboard.
      say('The snippet is selected: copy it with your keyboard or menu.');
    }
  }

  const field = (id: string, key: string) => ({
    id,
    value: draft[key] ?? '',
    set: (value: string) => keep(key, value),
  });

  const renderFrameFields = (): TemplateResult =>
    html`<div class="fields extras">
        <div class="field switch">
          <label for="frame-script">Let the frame follow its content</label>
          <input
            id="frame-script"
            type="checkbox"
            role="switch"
            autocomplete="off"
            aria-describedby="frame-script-help"
            .checked=${live(!draft['no-script'])}
            @change=${() => keep('no-script', draft['no-script'] ? '' : 'on')}
          />
          <small id="frame-script-help">
            A small script sets the frame's height, and makes shared links lead to your article.
            Switch it off if your site takes no scripts.
          </small>
        </div>
      </div>
      ${
        draft['no-script']
          ? renderSiteField({
              ...field('article', 'share-url'),
              label: 'Address of your article, for shared results',
              placeholder: 'https://example.com/puzzles/',
              problem: design.problems['share-url'],
            })
          : nothing
      }`;

  const renderUploads = (uploads: Texts): TemplateResult =>
    html`<div class="uploads">
      <button
        id="download-files"
        class="button"
        @click=${() => report(downloadZip(`${design.game.tag}-files.zip`, uploads))}
      >
        Download the files as a zip
      </button>
      <small>${topLevelOf(Object.keys(uploads)).join(', ')}</small>
    </div>`;

  function draw(): void {
    const { usualFolder } = PLATFORMS[kind];
    const legend = 'Where will it go?';
    const choose = (value: string): void => keep('for', value);
    const advice = (handout?.advice ?? []).filter(Boolean);
    render(
      html`${renderChips({ name: 'platform', legend, options: OPTIONS, chosen: kind, choose })}
        ${
          usualFolder
            ? renderSiteField({
                ...field('address', `${kind}-address`),
                label: 'Folder of the files',
                placeholder: homepage ?? usualFolder,
                problem: addressProblem,
              })
            : nothing
        }
        ${kind === 'iframe' ? renderFrameFields() : nothing}
        <p class="steps">${handout?.steps}</p>
        ${handout?.uploads ? renderUploads(handout.uploads) : nothing}
        ${warnings.map((text) => html`<p class="warning">${text}</p>`)}
        ${advice.map((text) => html`<p class="advice">${text}</p>`)}
        <textarea
          id="snippet"
          class="code"
          aria-label="Snippet"
          autocomplete="off"
          readonly
          .value=${snippet}
        ></textarea>
        <p class="actions">
          <button id="copy" class="button primary" ?disabled=${!snippet} @click=${copy}>
            Copy snippet
          </button>
          <button id="download" class="button" @click=${() => report(downloadPage(design))}>
            Download as one HTML file
          </button>
          <span role="status">${status}</span>
        </p>`,
      container,
    );
  }

  function prepareHandout(): void {
    const site = { address: draft[`${kind}-address`] ?? '', allowsScripts: !draft['no-script'] };
    try {
      [handout, addressProblem] = [PLATFORMS[kind].handOut(design, site), ''];
    } catch (error) {
      [handout, addressProblem] = [undefined, (error as Error).message];
    }
  }

  return async (shown, latest, comingWarnings) => {
    [design, draft] = [shown, latest];
    kind = Object.hasOwn(PLATFORMS, draft.for) ? draft.for : 'html';
    prepareHandout();
    snippet = '';
    say('');
    try {
      const [text = '', found] = await Promise.all([handout?.snippet(), comingWarnings]);
      if (shown === design) [snippet, warnings] = [text, Object.values(found)];
      draw();
    } catch (error) {
      if (shown === design) say((error as Error).message);
    }
  };
}
