import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minifyCss } from '../../scripts/bundle/minify-css.js';

const CASES = {
  nesting: [
    'a { top: 0; &:hover { top: 1px; } b { top: 2px; } }',
    'a{top:0;&:hover{top:1px}b{top:2px}}',
  ],
  'container queries': [
    'a { @container (width < 300px) { top: 0; } }',
    'a{@container (width < 300px){top:0}}',
  ],
  'custom states': [':host(:state(over)) a { top: 0; }', ':host(:state(over)) a{top:0}'],
  'colour functions': [
    'a { color: light-dark(red, color-mix(in oklab, var(--a) 20%, tan)); }',
    'a{color:light-dark(red,color-mix(in oklab,var(--a) 20%,tan))}',
  ],
  'separate transforms': [
    'a { scale: 2; translate: 1px; transform: none; }',
    'a{scale:2;translate:1px;transform:none}',
  ],
  escapes: [String.raw`a { content: '\u00d7 \\d7'; }`, String.raw`a{content:"\u00d7 \\d7"}`],
};

for (const [feature, [source, minified]] of Object.entries(CASES)) {
  test(`the CSS minifier keeps ${feature}`, () => assert.equal(minifyCss(source), minified));
}

test('the CSS minifier refuses what it cannot parse', () => {
  assert.throws(() => minifyCss('a { top: 0;'), /Expected "}"/);
});
