import { gzipSync } from 'node:zlib';

/** Guards against bloat, in gzipped bytes: one game, everything, and the loader alone. */
export const SIZE_LIMITS = { game: 76_000, all: 156_000, loader: 2_000 };

export const gzippedSize = (code) => gzipSync(code, { level: 9 }).length;
