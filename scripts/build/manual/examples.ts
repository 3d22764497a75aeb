// An example that runs gets a page of its own, so that its scripts and styles reach nothing else.
import { elements, languages } from '../../tags.js';
import { addressFrom, pathOnSite } from './pages.js';

const GAME_TAGS = elements.filter(({ isGame }) => isGame).map(({ tag }) => tag);
const HAS_A_GAME = new RegExp(`<(${GAME_TAGS.join('|')})[\\s>]`);
const NEEDS_A_SERVER = /<game-leaderboard|fetch\(|sendBeacon\(|\{\{/;
/** The site's own script takes the place of the files that an example names. */
const FILES = /<script[^>]* src=[^>]*><\/script>|<link [^>]*>/g;

export const canRun = (code: string): boolean =>
  HAS_A_GAME.test(code) && !NEEDS_A_SERVER.test(code);

/** It lies beside the demo's files, so a picture's address is the same as in the builder's zip. */
export const examplePath = (source: string, number: number): string =>
  `../example-${pathOnSite(source)!.replaceAll('/', '-').replace('.html', `-${number}.html`)}`;

/** A game that took the focus as it loaded would scroll the manual. In a dialog it waits its turn. */
const withoutAutofocus = (code: string): string =>
  code.includes('<dialog') ? code : code.replaceAll(' autofocus', '');

export function examplePage(code: string): string {
  const scripts = languages
    .filter((language) => code.includes(`lang="${language.code}`))
    .map((language) => `<script src="lang/${language.code}.js"></script>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Example: Tile Arcade</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="manual/example.css">
<script src="tile-arcade.js"></script>
${scripts.join('')}
<body>
${withoutAutofocus(code).replace(FILES, '')}`;
}

export function besideItsCode(code: string, source: string, number: number): string {
  const address = addressFrom(source, examplePath(source, number));
  return `<div class="example">
  <div>${code}<a href="${address}" data-pagefind-ignore>Open this example by itself</a></div>
  <iframe src="${address}" title="Example ${number}" loading="lazy" allow="fullscreen"></iframe>
</div>\n`;
}
