// What the builder makes from the files of its own site.
import { zipSync } from 'fflate';
import type { Texts } from '../../integrations/settings.js';
import type { Design } from './design.js';
import { fruitAt, picturesOf, withPictures } from './pictures.js';
import { inlineHtml, pageHtml } from './snippets.js';

export const LICENCES = ['LICENSE.txt', 'THIRD-PARTY-LICENSES.txt'];

async function fetchFile(file: string): Promise<Blob> {
  const response = await fetch(file).catch(() => undefined);
  if (response?.ok) return response.blob();
  throw new Error(`${file} could not be read. Holding the whole game needs the site on a server.`);
}

const fetchText = async (file: string): Promise<string> => (await fetchFile(file)).text();

/** A `data:` address that holds the picture. */
async function embedPicture(address: string): Promise<string> {
  const picture = await fetchFile(address);
  if (!picture.type.startsWith('image/')) throw new Error(`${address} is not a picture.`);
  const reader = new FileReader();
  reader.readAsDataURL(picture);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result as string)));
}

export const withFruitInside = (design: Design): Promise<Design> =>
  withPictures(design, (address) => (fruitAt(address) ? embedPicture(address) : address));

export async function inlineSnippet(design: Design): Promise<string> {
  const { pieces, files } = await withFruitInside(design);
  return inlineHtml(pieces, await Promise.all(files.map(fetchText)));
}

function save(download: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download }).click();
}

/** Saves a page that plays from disk or from any host, and gives what to tell the visitor. */
export async function downloadPage(design: Design): Promise<string> {
  // Most hosts let no other site read their pictures.
  const whole = await withPictures(design, (it) => embedPicture(it).catch(() => it));
  const snippet = await inlineSnippet(whole);
  const licences = await Promise.all(LICENCES.map(fetchText));
  const name = `${design.game.tag}.html`;
  save(name, pageHtml(design.game, design.settings, snippet, licences.join('\n')), 'text/html');
  const outside = picturesOf(whole).filter((address) => !address.startsWith('data:'));
  return outside.length > 0
    ? `Saved as ${name}. These pictures could not be copied into it, so it loads them from their addresses: ${outside.join(', ')}`
    : `Saved as ${name}. It plays from your disk or from any site.`;
}

/** Saves files of this site as one zip. `sources` has their paths here, by their paths in the zip. */
export async function downloadZip(name: string, sources: Texts): Promise<string> {
  const entries = Object.entries(sources).map(async ([path, file]) => [
    path,
    new Uint8Array(await (await fetchFile(file)).arrayBuffer()),
  ]);
  save(name, zipSync(Object.fromEntries(await Promise.all(entries))), 'application/zip');
  return `Saved as ${name}.`;
}
