import type { Phrase, Scene } from '../../kit.js';
import { columnKeysOf } from './columns.js';
import { ZEN_MS } from './rules/index.js';
import type { WhiteTilesOptions } from './rules/options.js';
import { SONGS } from './rules/songs.js';
import type { Strip } from './rules/strip.js';

/** How long a game of zen lasts. A shorter `time-limit` ends it sooner. */
export const zenTimeOf = ({ timeLimit }: WhiteTilesOptions): number =>
  Math.min(ZEN_MS, (timeLimit ?? Infinity) * 1000);

function goalOf({
  session: { options },
  wording: { text },
}: Scene<WhiteTilesOptions, Strip>): string {
  const { mode, holds, position, song } = options;
  if (mode === 'zen') return text('goal-zen', { count: zenTimeOf(options) / 1000 });
  if (song) return text('goal-song', { composer: text(SONGS[song].composer) });
  const hasHolds = mode === 'arcade' && (position?.includes('|') ?? holds);
  return text(`goal-${hasHolds ? 'holds' : mode}`);
}

export const instructionsOf = (scene: Scene<WhiteTilesOptions, Strip>): Phrase => [
  scene.touch ? 'instructions-touch' : 'instructions',
  { keys: columnKeysOf(scene).join(' '), goal: goalOf(scene) },
];
