// The time to lay a puzzle of examples/sudoku, for seeds 1 to 500 of each difficulty. The rules are
// bundled as a page's are, and each difficulty has a fresh process, so its first puzzle is laid by
// code that is not compiled yet.
import { buildSync } from 'esbuild';
import { median, ms } from './support/figures.js';
import { inFreshProcess } from './support/fresh-process.js';

const TARGET = 100;

function layPuzzles({ createGame }, { code, difficulty }) {
  const { rules } = new Function(`${code}; return sudoku;`)();
  return Array.from({ length: 500 }, (_, index) => {
    const start = performance.now();
    createGame(rules, { seed: index + 1, difficulty });
    return performance.now() - start;
  });
}

export default async function () {
  const [{ text: code }] = buildSync({
    entryPoints: ['examples/sudoku/src/rules/index.ts'],
    tsconfig: 'tsconfig.tools.json',
    bundle: true,
    globalName: 'sudoku',
    write: false,
  }).outputFiles;
  return ['easy', 'medium', 'hard'].map((difficulty) => {
    const times = inFreshProcess(layPuzzles, { code, difficulty });
    const slowest = Math.max(...times);
    return {
      figure: `Laying a sudoku, ${difficulty}: median, first, slowest`,
      value: [median(times), times[0], slowest].map(ms).join(', '),
      target: `${TARGET} ms`,
      met: slowest < TARGET,
    };
  });
}
