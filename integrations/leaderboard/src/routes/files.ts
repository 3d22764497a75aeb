import { readFile } from 'node:fs/promises';
import type { Context, Handler } from 'hono';

const DIST = new URL('../../../../', import.meta.url);

/** Serves a script or a style sheet that the build has put in `dist`. */
export const builtFile =
  (path: string, caching = 'no-store'): Handler =>
  async (c) =>
    c.body(await readFile(new URL(path, DIST), 'utf8'), 200, {
      'content-type': `text/${path.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`,
      'cache-control': caching,
    });

/**
 * A page's addresses are relative, so that it also works under a proxy's or an app's path. Some
 * frameworks redirect a last slash away, so a page without one gets a base and not a redirect back.
 */
export function baseOf({ req }: Context): string {
  const lastPart = new URL(req.url).pathname.split('/').at(-1);
  return lastPart ? `./${lastPart}/` : './';
}
