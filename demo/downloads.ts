import { html, render, type TemplateResult } from 'lit';
import type { Catalogue } from '../integrations/catalogue.js';

type Download = [file: string, title: string, note: string];

const PACKAGES: Download[] = [
  ['tile-arcade-wordpress.zip', 'WordPress plugin', 'A block and a shortcode, for Authors too.'],
  ['tile-arcade-hugo.zip', 'Hugo shortcode', 'Unzip it in the root of your site.'],
  ['tile-arcade-iframe.zip', 'Iframe page', 'For sites that allow no scripts of your own.'],
];

export function showDownloads(
  container: HTMLElement,
  { games, hub, extras }: Catalogue,
  sizes: Record<string, number>,
): void {
  const scripts: Download[] = [
    ['tile-arcade.js', 'Everything', 'All the games, and all that goes around them.'],
    ...games.map(({ tag, title, summary }): Download => [`${tag}.js`, title, summary]),
    ['tile-arcade.css', 'Stylesheet', "Optional: holds a game's place until its script loads."],
  ];
  const additions = [...extras, hub].map(({ tag, title, summary }): Download => [
    `${tag}.js`,
    title,
    summary,
  ]);
  const renderList = (downloads: Download[]): TemplateResult =>
    html`<ul class="files">
      ${downloads.map(
        ([file, title, note]) =>
          html`<li>
            <a href=${file} download>
              <b>${title}</b> <span>${note}</span>
              <small><code>${file}</code> ${(sizes[file] / 1000).toFixed(1)} kB</small>
            </a>
          </li>`,
      )}
    </ul>`;
  render(
    html`<h3>For your platform</h3>
      ${renderList(PACKAGES)}
      <h3>For any page <small>sizes are gzipped</small></h3>
      ${renderList(scripts)}
      <h3>To add to a game</h3>
      ${renderList(additions)}`,
    container,
  );
}
