// `test.ts <suite> [piece of a path…] [--source]` runs a suite's Node files, then its browser files.
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative } from 'node:path';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { parseArgs } from 'node:util';
import type { TestResult, TestSuiteResult } from '@web/test-runner';
import { chooseEngines } from '../test/support/browsers.js';
import { chooseFiles, isBrowserFile } from './suites.js';

const total = { passed: 0, failed: 0 };
const milliseconds = new Map<string, number>();

function addTime(path: string, duration = 0): void {
  const file = relative('.', path);
  milliseconds.set(file, (milliseconds.get(file) ?? 0) + duration);
}

async function runNodeTests(files: string[]): Promise<void> {
  // Each file gets a process with this one's flags, which is how it can import TypeScript.
  const events = run({ files, concurrency: availableParallelism() });
  events.on('test:pass', ({ skip, todo, details, file, nesting }) => {
    if (file && nesting === 0) addTime(file, details.duration_ms);
    if (!skip && !todo && details.type !== 'suite') total.passed++;
  });
  events.on('test:fail', ({ todo, details }) => {
    const { failureType } = details.error as { failureType?: string };
    if (!todo && failureType !== 'subtestsFailed') total.failed++;
  });
  for await (const text of events.compose(new spec())) process.stdout.write(text);
}

const testsOf = (suite?: TestSuiteResult): TestResult[] =>
  suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];

async function runBrowserTests(files: string[]): Promise<void> {
  const { startTestRunner } = await import('@web/test-runner');
  const runner = await startTestRunner({ argv: ['--files', ...files], autoExitProcess: false });
  const allPassed = runner && (await new Promise((resolve) => runner.on('stopped', resolve)));
  let failed = 0;
  for (const session of runner?.sessions.all() ?? []) {
    const tests = testsOf(session.testResults).filter((test) => !test.skipped);
    for (const { duration } of tests) addTime(session.testFile, duration);
    const failures = tests.filter((test) => !test.passed).length;
    total.passed += tests.length - failures;
    // A file that does not load has no failing test to count.
    if (!session.passed) failed += Math.max(failures, 1);
  }
  total.failed += allPassed ? failed : Math.max(failed, 1);
}

function readCommand(): { files: string[]; source?: boolean } {
  try {
    const options = { source: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const [suite = 'quick', ...filters] = positionals;
    chooseEngines();
    return { files: chooseFiles(suite, filters), ...values };
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

const { files, source } = readCommand();
if (!source) process.env.BUNDLES = 'on';
// Long files go first, so that no core is left waiting for one at the end.
files.sort((a, b) => statSync(b).size - statSync(a).size);
const nodeFiles = files.filter((file) => !isBrowserFile(file));
const browserFiles = files.filter(isBrowserFile);
if (nodeFiles.length > 0) await runNodeTests(nodeFiles);
if (browserFiles.length > 0) await runBrowserTests(browserFiles);

console.log('\nThe slowest files:');
for (const [file, ms] of [...milliseconds].sort(([, a], [, b]) => b - a).slice(0, 5)) {
  console.log(`${(ms / 1000).toFixed(1).padStart(6)} s  ${file}`);
}

const status = total.failed === 0 && total.passed > 0 ? 0 : 1;
process.stdout.write(`\n${total.passed} passed, ${total.failed} failed\n`, () =>
  process.exit(status),
);
