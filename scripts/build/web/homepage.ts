import { readFileSync } from 'node:fs';

/** A site's address as that of its folder, with a last slash. */
export function siteAddress(homepage: string): string {
  const url = URL.canParse(homepage) ? new URL(homepage) : undefined;
  // npm suggests the repository's page, which serves no scripts.
  if (!url || !/^https?:$/.test(url.protocol) || url.hostname === 'github.com') {
    throw new Error(
      `"homepage": "${homepage}" in package.json can't be used: it takes the https:// address at which dist/site is published.`,
    );
  }
  return url.origin + url.pathname.replace(/\/*(index\.html)?$/, '/');
}

/** Where the owner has published dist/site, or null. */
export function readHomepage(): string | null {
  const { homepage } = JSON.parse(readFileSync('package.json', 'utf8'));
  return homepage ? siteAddress(homepage) : null;
}
