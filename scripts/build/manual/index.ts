import { readFileSync } from 'node:fs';
import Eleventy, { type Config } from '@11ty/eleventy';
import * as pagefind from 'pagefind';
import { filesIn } from '../../files.js';
import { bundleScript, writeFiles } from '../web/output.js';
import { createMarkdown } from './markdown.js';
import { addressFrom, pathOnSite, readContents, sources } from './pages.js';

const FOLDER = 'dist/site/manual';
const LOOK = 'demo/manual';

function addPages(config: Config): void {
  const contents = readContents();
  for (const source of sources()) {
    const text = readFileSync(source, 'utf8');
    config.addTemplate(source, text, {
      layout: 'page.njk',
      // The manual shows Hugo's and Jekyll's template syntax, which must stay as it is written.
      templateEngineOverride: 'md',
      permalink: pathOnSite(source),
      source,
      title: /^# (.+)/m.exec(text)![1].replaceAll('`', ''),
      contents,
      // The layout calls these to make every address relative.
      toFile: (path: string) => addressFrom(source, path),
      toPage: (other: string) => addressFrom(source, pathOnSite(other)!),
    });
  }
}

async function writePages(): Promise<void> {
  const examples: Record<string, string> = {};
  const pictures = ['.png', '.svg'].flatMap((end) => filesIn('docs', end, { recursive: true }));
  const config = (config: Config): void => {
    config.setTemplateFormats(['md']);
    config.setIncludesDirectory('.');
    config.setLibrary('md', createMarkdown(examples));
    config.addPassthroughCopy({
      [`${LOOK}/*.css`]: '.',
      ...Object.fromEntries(pictures.map((file) => [file, pathOnSite(file)!])),
    });
    addPages(config);
  };
  await new Eleventy(LOOK, FOLDER, { quietMode: true, configPath: false, config }).write();
  writeFiles(FOLDER, { ...examples, 'manual.js': await bundleScript(`${LOOK}/manual.ts`) });
}

async function writeSearchIndex(): Promise<void> {
  const { index } = await pagefind.createIndex();
  const added = await index!.addDirectory({ path: FOLDER });
  const written = await index!.writeFiles({ outputPath: `${FOLDER}/pagefind` });
  await pagefind.close();
  const errors = [...added.errors, ...written.errors];
  if (errors.length > 0) throw new Error(`The manual's search failed: ${errors.join(' ')}`);
}

/** Adds the manual to the site that the part `web` has written. */
export default async function buildManual(): Promise<void> {
  await writePages();
  await writeSearchIndex();
}
