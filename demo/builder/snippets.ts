// The text of each kind of snippet. Whatever was typed stays text in it.
import type { Piece } from '../../integrations/arrange.js';
import type { Game } from '../../integrations/catalogue.js';
import { colourSchemeOf } from '../../integrations/iframe/colour-scheme.js';
import type { Pair, Settings, Texts } from '../../integrations/settings.js';
import type { Design } from './design.js';
import type { Size } from './frame-size.js';

const NAMED_ENTITIES: Texts = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const encode = (text: string, special: RegExp): string =>
  text.replace(
    special,
    (character) => NAMED_ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );

/** Braces too, which template languages such as Jekyll's would read. */
const escapeHtml = (text: string): string => encode(text, /[&"<>\n]|\{(?=[{%])/g);

const list = (pairs: Pair[], quote: (value: string) => string): string =>
  pairs.map(([name, value]) => ` ${name}=${quote(value)}`).join('');

const htmlAttributes = (pairs: Pair[]): string => list(pairs, (value) => `"${escapeHtml(value)}"`);

function elementHtml({ tag, attributes, styles, children = [] }: Piece): string {
  const style = Object.entries(styles)
    .map((declaration) => declaration.join(': '))
    .join('; ');
  const pairs = Object.entries(style ? { ...attributes, style } : attributes);
  const inside = children.map(elementHtml);
  // Each puzzle of a hub has a line of its own.
  const content = inside.length > 1 ? `\n  ${inside.join('\n  ')}\n` : inside.join('');
  return `<${tag}${htmlAttributes(pairs)}>${content}</${tag}>`;
}

/** The box tells what stands below a game which game is its own. */
const piecesHtml = (pieces: Piece[]): string =>
  pieces.length > 1 ? `<div>${pieces.map(elementHtml).join('')}</div>` : elementHtml(pieces[0]);

export const scriptHtml = (src: string): string =>
  `<script src="${escapeHtml(src)}" defer="defer"></script>`;

const sheetHtml = (href: string): string => `<link rel="stylesheet" href="${escapeHtml(href)}">`;

export const linkedHtml = (pieces: Piece[], sheets: string[], scripts: string[]): string =>
  [...sheets.map(sheetHtml), ...scripts.map(scriptHtml), piecesHtml(pieces)].join('\n');

/** Either of these would change where a browser thinks that the script ends. */
const scriptText = (code: string): string => code.trim().replace(/<(?=\/script|!--)/gi, '\\x3c');

/** Asks LiteSpeed Cache and Autoptimize to keep their minifiers, which break templates, away. */
const NOT_MINIFIED = 'data-no-optimize="1" data-noptimize="1"';

export const inlineHtml = (pieces: Piece[], scripts: string[]): string =>
  piecesHtml(pieces) +
  scripts.map((code) => `\n<script ${NOT_MINIFIED}>${scriptText(code)}</script>`).join('');

/** A whole page around an inline snippet. */
export const pageHtml = (
  { title }: Game,
  settings: Settings,
  snippet: string,
  licences: string,
): string => `<!doctype html>
<html lang="${escapeHtml(settings.attributes.lang ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>
html { color-scheme: light dark }
body { margin: min(3vw, 24px) }
body *, game-hub::part(frame) { margin-inline: auto; justify-content: center }
game-hub { max-width: 760px }
</style>
<body>
${snippet}
<script type="text/plain">
${scriptText(licences)}
</script>
</html>
`;

/**
 * The editor reads pasted text as Markdown and decodes its entities, but leaves `\x2a` alone.
 * WordPress 7.1 also makes a link of anything that looks like a web or mail address.
 */
export function wordPressShortcode(tag: string, pairs: Pair[]): string {
  const escape = (character: string): string =>
    `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  const quote = (value: string): string => {
    const text = value.replace(/[&<>[\]\n\\*`~@]|\b_|_\b|:(?=\/\/)|(?<=www)\./gi, escape);
    return text.includes('"') ? `'${text.replaceAll("'", escape)}'` : `"${text}"`;
  };
  return `[tile-arcade${list([['game', tag], ...pairs], quote)}]`;
}

export function hugoShortcode(tag: string, pairs: Pair[]): string {
  const quote = (value: string): string => {
    const text = encode(value, /[&<>\\`\n]|^[“”„″‘’]/g);
    return text.includes('"') ? `\`${text}\`` : `"${text}"`;
  };
  return `{{< tile-arcade${list([['game', tag], ...pairs], quote)} >}}`;
}

export function iframeHtml(
  { game, pairs, settings }: Design,
  address: string,
  { width, height }: Size,
): string {
  const query = new URLSearchParams([['game', game.tag], ...pairs]);
  const attributes = {
    src: `${address}?${query}`,
    title: game.title,
    width: `${width}`,
    height: `${height}`,
    style: `border: 0; max-width: 100%; max-height: 94svh; color-scheme: ${colourSchemeOf(settings)}`,
    allow: 'fullscreen; clipboard-write; web-share',
    loading: 'lazy',
    'data-tile-arcade': '',
  };
  return `<iframe${htmlAttributes(Object.entries(attributes))}></iframe>`;
}
