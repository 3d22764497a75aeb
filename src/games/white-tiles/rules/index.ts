import type { Rules } from '../../../engine/rules.js';
import { complete, options, type WhiteTilesOptions } from './options.js';
import { risingPace, songPace, steadyPace, type Pace } from './pace.js';
import { arcadeRows, singleTile, type RowWriter } from './rows.js';
import { chartOf } from './song-chart.js';
import { SONGS } from './songs.js';
import { Strip } from './strip.js';

const SPRINT_TILES = 50;
export const ZEN_MS = 30_000;

const ACTIONS = [
  { type: 'press', row: 1e9, col: 4 },
  { type: 'release', col: 4 },
] as const;

function paceOf({ song, speedUp }: WhiteTilesOptions): Pace {
  if (song) return songPace(SONGS[song].rowMs);
  return speedUp ? risingPace() : steadyPace;
}

export const rules = {
  game: 'white-tiles' as const,
  version: 1,
  options,
  complete,
  actions: () => ACTIONS,
  isRace: ({ mode }) => mode === 'sprint',
  start(given: WhiteTilesOptions, random): Strip {
    const { position, song, mode, holds } = given;
    const rows = song ? chartOf(SONGS[song]) : position?.split('/');
    const scrolls = mode === 'arcade';
    // A strip that waits for the player has no row's time to hold a tile for.
    const chart = scrolls ? rows : rows?.map((row) => row.replaceAll('|', '.'));
    const randomRows: RowWriter = scrolls ? arcadeRows(random, holds) : () => singleTile(random);
    return new Strip(
      chart ? (row) => chart[row] : randomRows,
      chart?.length ?? (mode === 'sprint' ? SPRINT_TILES : Infinity),
      scrolls ? paceOf(given) : undefined,
      mode === 'zen' ? ZEN_MS : Infinity,
    );
  },
} satisfies Rules<WhiteTilesOptions, Strip>;
