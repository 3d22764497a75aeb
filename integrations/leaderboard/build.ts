// Compiles the server together with the engine, so that its package needs no copy of the games.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';

process.chdir(import.meta.dirname);
rmSync('dist', { recursive: true, force: true });
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--noCheck'], { stdio: 'inherit' });
buildSync({
  entryPoints: ['editor/index.ts', 'editor/styles.css'],
  outdir: 'dist/editor',
  bundle: true,
  target: 'es2022',
});
cpSync('../../dist/tile-arcade.js', 'dist/tile-arcade.js');
cpSync('../../dist/THIRD-PARTY-LICENSES.txt', 'dist/THIRD-PARTY-LICENSES.txt');
