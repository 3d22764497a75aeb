import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

/**
 * A block of code under a heading of the manual. `changes` maps the manual's paths and ports to the
 * test's own, and `nth` picks a later block of that language.
 */
export function codeOf(page, heading, language, changes = {}, nth = 0) {
  const [, after] = readFileSync(`docs/${page}`, 'utf8').split(`# ${heading}\n`);
  const [section] = after.split(/^##+ /m);
  let [, code] = [...section.matchAll(new RegExp(`^\`{3}${language}\n([^]*?)^\`{3}`, 'gm'))][nth];
  for (const [from, to] of Object.entries(changes)) {
    assert.ok(code.includes(from), `"${heading}" no longer has ${from}`);
    code = code.replaceAll(from, to);
  }
  return code;
}
