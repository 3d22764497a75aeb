import { readFileSync, rmSync } from 'node:fs';
import type { Catalogue } from '../../../integrations/catalogue.js';
import { gzippedSize } from '../../bundle/size.js';
import { scriptsOf } from './catalogue.js';
import { readHomepage } from './homepage.js';
import { bundleScript, readFiles, readFolder, writeFiles } from './output.js';

const ZIPS = ['wordpress', 'hugo', 'iframe'].map((name) => `tile-arcade-${name}.zip`);
const SKINS = ['newspaper.css', 'neon.css', 'corporate.css', 'corporate.js'].map(
  (name) => `skins/${name}`,
);

/** The builder makes its zip with the first, and the manual searches with the second. */
const SITE_LIBRARIES = { fflate: 'LICENSE', pagefind: 'LICENSE/LICENSE' };

const thirdPartyLicences = (): string =>
  [
    readFileSync('dist/THIRD-PARTY-LICENSES.txt'),
    ...Object.entries(SITE_LIBRARIES).map(
      ([name, file]) => `Name: ${name}\n\n${readFileSync(`node_modules/${name}/${file}`)}`,
    ),
  ].join('\n\n---\n\n');

/** dist/site holds all that its pages use or offer, and they link to it by relative addresses. */
export async function buildSite(catalogue: Catalogue): Promise<void> {
  const downloads: Record<string, Buffer> = {
    ...readFiles('dist', ['tile-arcade.js', 'tile-arcade.css', ...ZIPS]),
    ...readFiles('dist', scriptsOf(catalogue)),
  };
  const sizeOf = ([name, data]: [string, Buffer]) => [
    name,
    ZIPS.includes(name) ? data.length : gzippedSize(data),
  ];
  const sizes = Object.fromEntries(Object.entries(downloads).map(sizeOf));
  const files = {
    ...downloads,
    ...readFiles('dist', ['embed.html', 'embed.js', 'embed-parent.js']),
    'LICENSE.txt': readFileSync('LICENSE'),
    'THIRD-PARTY-LICENSES.txt': thirdPartyLicences(),
    ...readFolder('demo', '.html', '.css', '.svg'),
    ...readFiles('examples', SKINS),
    'front-page.js': await bundleScript('demo/front-page.ts', {
      catalogue,
      sizes,
      homepage: readHomepage(),
    }),
    'replay-page.js': await bundleScript('demo/replay-page.js'),
  };
  rmSync('dist/site', { recursive: true, force: true });
  writeFiles('dist/site', files);
  console.log(`dist/site: ${Object.keys(files).length} files`);
}
