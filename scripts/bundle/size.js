import { gzipSync } from 'node:zlib';

/** Guards against bloat, in gzipped bytes: one game, everything, and the loader alone. */
export const SIZE_LIMITS = { game: 72_000, all: 150_000, loader: 2_000 };

export const gzippedSize = (code) => gzipSync(code, { level: 9 }).length;
