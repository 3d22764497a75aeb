import { readFileSync } from 'node:fs';
import type { Catalogue } from '../../../integrations/catalogue.js';
import { scriptsOf } from './catalogue.js';
import { bundleScript, licences, readFiles, readFolder, under, writeZip } from './output.js';

/**
 * The sidebar translates the catalogue's texts as it shows them. Tools that collect a plugin's texts
 * see only literal calls, so the script ends with one for each.
 */
function listTexts({ games, hub }: Catalogue): string {
  const texts = [...games, hub].flatMap(({ title, summary, settings }) => [
    title,
    summary,
    ...settings.flatMap(({ label, description }) => [label, description]),
  ]);
  const calls = [...new Set(texts)]
    .filter((text) => text)
    .map((text) => `wp.i18n.__(${JSON.stringify(text)}, "tile-arcade");\n`);
  return `// For translators' tools.\n() => {\n${calls.join('')}};\n`;
}

/** See `script_url` in assets.php. */
const namedAsMinified = (scripts: Record<string, Buffer>): Record<string, Buffer> =>
  Object.fromEntries(
    Object.entries(scripts).map(([name, code]) => [name.replace(/\.js$/, '.min.js'), code]),
  );

export async function buildWordPressPlugin(catalogue: Catalogue): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const sources = readFolder('integrations/wordpress', '.php', '.json', '.txt');
  const withVersion = (name: string) => `${sources[name]}`.replace('{version}', version);
  const editor = await bundleScript('integrations/wordpress/editor/index.ts', { catalogue });
  const files = {
    ...sources,
    'tile-arcade.php': withVersion('tile-arcade.php'),
    'readme.txt': withVersion('readme.txt'),
    'catalogue.json': JSON.stringify(catalogue),
    ...licences(),
    ...under('assets', {
      'editor.js': editor + listTexts(catalogue),
      ...namedAsMinified(readFiles('dist', scriptsOf(catalogue))),
      ...readFiles('dist', ['tile-arcade.css']),
    }),
  };
  writeZip('dist/tile-arcade-wordpress.zip', under('tile-arcade', files));
}
