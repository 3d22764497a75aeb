import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { filesIn } from '../../scripts/files.js';
import { cssFeatures } from './compat/css.js';
import { isTooNew } from './compat/floor.js';
import { scriptFeatures } from './compat/script.js';

/** Newer features that are used all the same, and why an older browser comes to no harm. */
const ALLOWED = {
  'api.CSS.registerProperty_static': 'Tried, and without it a padding of 0 needs its unit.',
  'api.CustomStateSet': 'Tried, and only a page that uses :state() misses it.',
  'api.ElementInternals.states': 'The same.',
  'api.Navigator.share': 'Tried, and then the text is copied.',
  'api.Navigator.vibrate': 'Tried, and a flag is then set without a buzz.',
  'api.Touch': 'Only desktop Safari lacks it, and has no touch.',
  'api.TouchEvent': 'The same.',
  'css.at-rules.media.scripting': 'A page without scripts keeps an empty space.',
  'css.properties.contain-intrinsic-inline-size':
    'A game that shrinks to fit takes its least width.',
  'css.properties.content-visibility': 'It only saves work.',
  'css.properties.field-sizing': 'A field keeps its size.',
  'css.properties.forced-color-adjust': 'Safari, which lacks it, forces no colours.',
  'css.properties.overflow-anchor': 'It turns off what Safari, which lacks it, never does.',
  'css.properties.print-color-adjust': 'It only matters on paper.',
  'css.properties.rx': "A picture's cells have square corners.",
  'css.properties.scrollbar-color': 'A scroll bar keeps its usual look.',
  'css.properties.scrollbar-width': 'The same.',
  'css.properties.text-wrap': 'Lines break as usual.',
  'css.properties.user-select': 'It stands beside its prefixed form.',
  'html.global_attributes.autocapitalize': 'It only matters to a keyboard on the screen.',
};

/** A prefixed name is meant for one engine. */
const isAllowed = (feature) =>
  /\.-(webkit|moz)-/.test(feature) ||
  Object.keys(ALLOWED).some((name) => `${feature}.`.startsWith(`${name}.`));

const SAMPLE = 'test/package/compat/too-new.ts';
const inPages = (...endings) =>
  ['src', 'demo', 'integrations/iframe'].flatMap((folder) =>
    endings.flatMap((ending) => filesIn(folder, ending, { recursive: true })),
  );

// The build joins and flattens the style sheets of src.
const sheets = [...inPages('.css').filter((file) => !/^src/.test(file)), 'dist/tile-arcade.css'];
const used = new Map([
  ...scriptFeatures([SAMPLE, ...inPages('.ts', '.js')]),
  ...sheets.map((file) => [file, cssFeatures(readFileSync(file, 'utf8'))]),
]);
const tooNewIn = (file) => [...new Set(used.get(file))].filter(isTooNew).sort();
const ours = [...used.keys()].filter((file) => file !== SAMPLE);

test('nothing is newer than Chrome 111, Firefox 115 and Safari 16.4', () => {
  const found = ours.flatMap((file) =>
    tooNewIn(file)
      .filter((feature) => !isAllowed(feature))
      .map((feature) => `${file}: ${feature}`),
  );
  assert.deepEqual(found, []);
});

test('the check finds newer features in code, markup and styles', () => {
  assert.deepEqual(tooNewIn(SAMPLE), [
    'api.Element.ariaLabel',
    'api.Element.role',
    'api.URL.canParse_static',
    'api.Window.requestIdleCallback',
    'css.properties.align-content.context_block',
    'css.properties.white-space-collapse',
    'css.properties.white-space-collapse.preserve',
    'css.selectors.has',
    'css.selectors.nesting',
    'css.types.color.rgb.relative_syntax',
    'css.types.length.lh',
    'css.types.round',
    'html.global_attributes.popover',
    'javascript.builtins.Promise.withResolvers',
    'javascript.builtins.Set.union',
  ]);
});
