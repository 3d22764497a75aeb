// Which Markdown files are pages of the manual, and where each one lies on the site.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { filesIn } from '../../files.js';

const OUTSIDE_DOCS: Record<string, string> = {
  'README.md': 'index.html',
  'CHANGELOG.md': 'changelog.html',
  'CONTRIBUTING.md': 'contributing.html',
};

export interface Chapter {
  title: string;
  pages: { title: string; source: string }[];
}

export const sources = (): string[] => [
  ...Object.keys(OUTSIDE_DOCS),
  ...filesIn('docs', '.md', { recursive: true }),
];

/** The path in the manual's folder of a file of the repository, if the manual has it. */
export const pathOnSite = (source: string): string | undefined =>
  OUTSIDE_DOCS[source] ?? /^docs\/(.+)/.exec(source)?.[1].replace(/\.md$/, '.html');

/** The address of a path in the manual's folder from a page, which holds under any base path. */
export const addressFrom = (source: string, path: string): string =>
  posix.relative(posix.dirname(`site/manual/${pathOnSite(source)}`), `site/manual/${path}`);

/** The table under the README's heading "Manual" is also the site's menu. */
export function readContents(): Chapter[] {
  const [, table] = readFileSync('README.md', 'utf8').split(/^## Manual$/m);
  return [...table.matchAll(/^\|([^|]+)\|( \[.+)/gm)].map(([, title, links]) => ({
    title: title.trim(),
    pages: [...links.matchAll(/\[(.+?)\]\((.+?)\)/g)].map(([, title, source]) => ({
      title,
      source,
    })),
  }));
}
