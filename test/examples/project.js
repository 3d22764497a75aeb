import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

const env = {
  ...process.env,
  PATH: resolve('node_modules/.bin') + delimiter + process.env.PATH,
  // With this, a project's own `node --test` would take itself for a part of our run.
  NODE_TEST_CONTEXT: undefined,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

/** A new folder that holds only the packed tarball, and a way to run programs in it. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'tile-arcade-outside-'));
  const run = (program, args, cwd = folder) =>
    execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  const tarball = join(folder, run('npm', pack, '.').trim().split('\n').at(-1));
  return { folder, tarball, run };
}

/** A copy of an example, built by its own script against the tarball. */
export function buildExample(name) {
  const { folder, tarball, run } = emptyProject();
  const filter = (path) => !/(node_modules|dist)$/.test(path);
  cpSync(join('examples', name), folder, { recursive: true, filter });
  run('npm', ['install', '--omit=dev', '--save-prod', tarball]);
  run('npm', ['run', 'build']);
  /** Runs a module in a Node that has only the two packages, and gives the JSON that it prints. */
  const evaluate = (code, ...args) =>
    JSON.parse(run(process.execPath, ['--input-type=module', '--eval', code, ...args]));
  return { folder, run, evaluate };
}
