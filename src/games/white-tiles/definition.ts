import type { GameDefinition } from '../../kit.js';
import { WhiteTilesInput } from './input.js';
import { helpOf, instructionsOf } from './instructions.js';
import { melodySetting } from './melody.js';
import { picture } from './pictures.js';
import { rules, ZEN_MS } from './rules/index.js';
import type { WhiteTilesOptions } from './rules/options.js';
import { COLUMNS } from './rules/rows.js';
import { SONG_NAMES } from './rules/songs.js';
import type { Strip } from './rules/strip.js';
import { styles } from './styles.js';
import { summaryOf } from './summary.js';
import { WhiteTilesView, type MelodySettings } from './view.js';
import { words } from './words.js';

export const definition: GameDefinition<WhiteTilesOptions, Strip, MelodySettings, WhiteTilesView> =
  {
    rules,
    clock: 'frames',
    words,
    styles,
    settings: { melody: melodySetting },
    keys: {
      'column-1': ['KeyD'],
      'column-2': ['KeyF'],
      'column-3': ['KeyJ'],
      'column-4': ['KeyK'],
      pause: ['KeyP', 'Escape'],
    },
    placedKeys: ['KeyD', 'KeyF', 'KeyJ', 'KeyK'],
    gamepad: {
      left: 'column-1',
      right: 'column-2',
      x: 'column-3',
      b: 'column-4',
      lt: 'column-1',
      lb: 'column-2',
      rb: 'column-3',
      rt: 'column-4',
    },
    passiveActions: ['release'],
    letGo: COLUMNS.map((col) => ({ type: 'release', col })),
    variant: ({ mode, holds, speedUp, song }) =>
      song ? `${mode}-${song}` : `${mode}${holds ? '-holds' : ''}${speedUp ? '' : '-steady'}`,
    duration: ({ mode }) => (mode === 'zen' ? ZEN_MS : undefined),
    menus: [
      {
        name: 'mode',
        unless: ['mode', 'position', 'holds', 'speedUp', 'song'],
        entries: [
          { name: 'arcade', options: { mode: 'arcade' } },
          { name: 'holds', options: { mode: 'arcade', holds: true } },
          { name: 'sprint', options: { mode: 'sprint' } },
          { name: 'zen', options: { mode: 'zen' } },
          ...SONG_NAMES.map((song) => ({ name: song, options: { song } })),
        ],
      },
    ],
    instructions: instructionsOf,
    help: helpOf,
    summary: summaryOf,
    scoreOnBoard: true,
    picture,
    showsSoundButton: true,
    view: (scene) => new WhiteTilesView(scene),
    input: (player, view) => new WhiteTilesInput(player, view),
  };
