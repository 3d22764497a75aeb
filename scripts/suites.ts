// Which command runs which test file. A file that no suite names is run by `npm test`.
import { filesIn } from './files.js';

/** A file belongs to the first suite that has a piece of its path. */
const SUITES: Record<string, string[]> = {
  cms: ['test/cms/'],
  frameworks: ['test/frameworks/'],
  'old-firefox': ['test/old-firefox/'],
  leaderboard: ['test/leaderboard/', 'test/fixtures/leaderboard/'],
  package: ['test/package/', 'test/fixtures/names.test.js'],
  site: ['test/demo/', 'test/examples/', 'test/integrations/'],
  slow: [
    '.slow.',
    'test/element/accessibility.browser.js',
    'test/element/host-input.browser.js',
    'test/element/lifecycle.browser.js',
    'test/element/monkey.browser.js',
    'test/engine/fuzz.test.js',
    'test/games/game-2048/hints.test.js',
    'test/games/mine-field/hints.test.js',
    'test/games/mine-field/input.browser.js',
    'test/games/mine-field/no-guess.test.js',
    'test/games/tetris-board/kicks.test.js',
    'test/games/white-tiles/element.browser.js',
    'test/storage/real-tabs.test.js',
  ],
  // Before these run, only the parts `elements` and `css` have been built.
  quick: ['test/'],
};

export const isBrowserFile = (file: string): boolean => file.endsWith('.browser.js');

const hasAny = (file: string, pieces: string[]) => pieces.some((piece) => file.includes(piece));
const suiteOf = (file: string) => Object.keys(SUITES).find((name) => hasAny(file, SUITES[name]));

function filesOf(suite: string): string[] {
  const files = ['.test.js', '.browser.js'].flatMap((ending) =>
    filesIn('test', ending, { recursive: true }),
  );
  if (suite === 'all') return files;
  if (suite === 'browsers') return files.filter(isBrowserFile);
  if (suite in SUITES) return files.filter((file) => suiteOf(file) === suite);
  throw new Error(
    `There is no suite "${suite}", only all, browsers, ${Object.keys(SUITES).join(', ')}.`,
  );
}

/** A suite's files, or those of them that have one of `filters` in their path. */
export function chooseFiles(suite: string, filters: string[]): string[] {
  const files = filesOf(suite);
  const pieces = filters.map((filter) => filter.replaceAll('\\', '/').replace(/^\.\//, ''));
  const unmatched = pieces.find((piece) => !files.some((file) => file.includes(piece)));
  if (unmatched)
    throw new Error(`No test file of the suite "${suite}" has "${unmatched}" in its path.`);
  return pieces.length > 0 ? files.filter((file) => hasAny(file, pieces)) : files;
}
