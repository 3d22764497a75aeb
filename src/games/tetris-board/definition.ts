import { wholeNumber, type GameDefinition, type Menu } from '../../kit.js';
import type { RepeatSettings } from './auto-repeat.js';
import { TetrisBoardInput } from './input.js';
import { helpOf, instructionsOf } from './instructions.js';
import { picture } from './pictures.js';
import type { Blocks } from './rules/blocks.js';
import { rules } from './rules/index.js';
import { TOP_LEVEL } from './rules/mode.js';
import type { TetrisBoardOptions } from './rules/options.js';
import { styles } from './styles/index.js';
import { summaryOf } from './summary.js';
import { TetrisBoardView } from './view.js';
import { words } from './words.js';

const modes: Menu<TetrisBoardOptions> = {
  name: 'mode',
  unless: ['mode', 'position', 'pieces'],
  entries: [
    { name: 'classic', options: { mode: 'classic' } },
    { name: 'modern', options: { mode: 'modern' } },
    { name: 'sprint', options: { mode: 'modern', lineGoal: 40 } },
    { name: 'ultra', options: { mode: 'modern', timeLimit: 120 } },
  ],
};

const levels: Menu<TetrisBoardOptions> = {
  name: 'start-level',
  unless: ['level'],
  entries: [...Array(TOP_LEVEL).keys()].map((index) => ({
    name: `${index + 1}`,
    label: ['level-up', { level: index + 1 }],
    options: { level: index + 1 },
  })),
};

export const definition: GameDefinition<TetrisBoardOptions, Blocks, RepeatSettings> = {
  rules,
  clock: 'frames',
  words,
  styles,
  settings: {
    das: wholeNumber(0, 5000, 170),
    arr: wholeNumber(0, 5000, 33),
    softDrop: wholeNumber(0, 5000, null),
  },
  preferences: ['das', 'arr', 'softDrop'],
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    down: ['ArrowDown'],
    rotate: ['ArrowUp', 'KeyX'],
    'rotate-back': ['KeyZ'],
    'rotate-180': ['KeyA'],
    drop: ['Space'],
    hold: ['KeyC'],
    pause: ['KeyP', 'Escape'],
    start: ['Enter', 'NumpadEnter'],
  },
  gamepad: {
    up: 'drop',
    a: 'rotate',
    b: 'rotate-back',
    x: 'rotate-180',
    y: 'hold',
    lb: 'hold',
    rb: 'hold',
  },
  variant: ({ mode, level, speedUp }) => `${mode}-${level}${speedUp ? '' : '-steady'}`,
  isUnranked: ({ pieces }) => !!pieces,
  menus: [modes, levels],
  instructions: instructionsOf,
  replayStats: ({ play, options }) =>
    options.lineGoal ? [{ name: 'lines', value: () => play.lines }] : [],
  help: helpOf,
  summary: summaryOf,
  picture,
  view: (scene) => new TetrisBoardView(scene),
  input: (player) => new TetrisBoardInput(player),
};
