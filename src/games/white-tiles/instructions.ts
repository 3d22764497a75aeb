import type { HelpStep, Phrase, Scene } from '../../kit.js';
import { columnKeysOf } from './columns.js';
import { pictureOf } from './pictures.js';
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

export function helpOf(scene: Scene<WhiteTilesOptions, Strip>): HelpStep[] {
  const [key, values] = instructionsOf(scene);
  const how = scene.wording.text(key, { ...values, goal: '' }).trim();
  const movesAlone = scene.session.options.mode === 'arcade';
  return [
    {
      text: ['help-order', { how }],
      picture: pictureOf('. . # .', '# . . .', '. . . #', '. o . .'),
    },
    { text: ['help-white'], picture: pictureOf('. # . .', '. . # .', '# . . .', '. x . #') },
    {
      text: [movesAlone ? 'help-moving' : 'help-still', { goal: goalOf(scene) }],
      picture: pictureOf('v . . .', '. . . v', '. v . .', '. . v .'),
    },
  ];
}
