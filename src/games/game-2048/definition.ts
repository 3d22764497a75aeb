import type { GameDefinition } from '../../kit.js';
import { imagesSetting } from './images.js';
import { createInput } from './input.js';
import { helpOf, instructionsOf } from './instructions.js';
import { labelsSetting, type TileSettings } from './labels.js';
import { picture } from './pictures.js';
import type { Board } from './rules/board.js';
import { rules } from './rules/index.js';
import type { Game2048Options } from './rules/options.js';
import { isStuck } from './rules/slide.js';
import { styles } from './styles.js';
import { Game2048View } from './view.js';
import { words } from './words.js';

const SIZES = [3, 4, 5, 6, 7, 8];

export const definition: GameDefinition<Game2048Options, Board, TileSettings, Game2048View> = {
  rules,
  clock: 'turns',
  words,
  styles,
  settings: { labels: labelsSetting, images: imagesSetting },
  keys: {
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    up: ['ArrowUp', 'KeyW'],
    down: ['ArrowDown', 'KeyS'],
    undo: ['KeyU'],
    hint: ['KeyH'],
  },
  placedKeys: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  gamepad: { x: 'undo', y: 'hint' },
  variant: ({ size }) => `${size}`,
  menus: [
    {
      name: 'size',
      unless: ['size', 'position'],
      entries: SIZES.map((size) => ({
        name: `${size}`,
        label: ['square', { size }],
        options: { size },
      })),
    },
  ],
  instructions: instructionsOf,
  help: helpOf,
  summary: ({ play, options }, isWin) => ({
    cause: !isWin && isStuck(play.ranks, options.size) && ['no-moves'],
  }),
  picture,
  view: (scene) => new Game2048View(scene),
  input: createInput,
};
