import type { GameDefinition, Menu, Phrase, Scene, SessionView, Summary } from '../../kit.js';
import { helpOf } from './help.js';
import { MineFieldInput } from './input.js';
import { picture } from './pictures.js';
import type { Field } from './rules/field.js';
import { hindsightOf } from './rules/hindsight.js';
import { rules } from './rules/index.js';
import type { MineFieldOptions } from './rules/options.js';
import { settings, type MineSettings } from './settings.js';
import { cellStyles } from './styles/cells.js';
import { fieldStyles } from './styles/field.js';
import { mayNeedGuess, MineFieldView } from './view.js';
import { words } from './words.js';

const PRESETS = ['beginner', 'intermediate', 'expert'] as const;

function isPreset(options: MineFieldOptions): boolean {
  const unsized = { level: null, rows: null, cols: null, mines: null, position: null };
  const { rows, cols, mines } = rules.complete({ ...options, ...unsized });
  return rows === options.rows && cols === options.cols && mines === options.mines;
}

const difficulty: Menu<MineFieldOptions> = {
  name: 'difficulty',
  unless: ['difficulty', 'level', 'rows', 'cols', 'mines', 'position'],
  entries: PRESETS.map((name) => ({ name, options: { difficulty: name } })),
  custom: {
    fields: ['rows', 'cols', 'mines'],
    describe: (options) =>
      isPreset(options) ? undefined : ['field', { rows: options.rows!, cols: options.cols! }],
    problem: ({ rows, cols, mines }) =>
      mines < rows * cols ? undefined : ['too-many-mines', { max: rows * cols - 1 }],
  },
};

function instructions(scene: Scene<MineFieldOptions, Field>): Phrase {
  const { session, settings, layout, touch } = scene;
  if (mayNeedGuess(session)) return ['may-guess'];
  if (session.play.start >= 0) return ['instructions-start'];
  if (layout.flagMode && session.play.canGiveUp) return ['instructions-flag-mode'];
  if (touch) return ['instructions-touch'];
  const [key = '', hint] = ['flag', 'hint'].map((command) => scene.keysOf(command)[0]);
  const offersHint = hint && !settings.omit.includes('hint');
  return [offersHint ? 'instructions-hint' : 'instructions', { key, hint }];
}

function summary({ play, ending, time }: SessionView<MineFieldOptions, Field>): Summary {
  if (!play.won) {
    const percent = Math.floor(play.cleared * 100);
    return { cause: ending === 'lost' && ['hit-mine'], figures: [['cleared', { percent }]] };
  }
  const clicks = play.leastClicks;
  const figures: Phrase[] = [['least-clicks', { clicks }]];
  if (time) figures.push(['click-rate', { rate: +((clicks * 1000) / time).toFixed(2) }]);
  return { cause: ['all-cleared'], figures };
}

function explanation({ play }: SessionView<MineFieldOptions, Field>): Phrase[] {
  const hindsight = hindsightOf(play);
  if (hindsight === 'guess') return [['guess-needed']];
  return hindsight ? [['no-guess-needed'], hindsight.reason] : [];
}

export const definition: GameDefinition<MineFieldOptions, Field, MineSettings, MineFieldView> = {
  rules,
  clock: 'turns',
  words,
  styles: [fieldStyles, cellStyles],
  settings,
  preferences: ['questionMarks', 'longPress', 'vibration'],
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    up: ['ArrowUp'],
    down: ['ArrowDown'],
    reveal: ['Enter', 'NumpadEnter', 'Space'],
    flag: ['KeyF'],
    hint: ['KeyH'],
    pause: ['KeyP'],
  },
  gamepad: { b: 'flag', x: 'flag', y: 'hint' },
  variant: ({ rows, cols, mines, noGuess }) => `${rows}x${cols}-${mines}${noGuess ? '' : '-plain'}`,
  hidesBoard: true,
  menus: [difficulty],
  stats: (session) => [{ name: 'mines-left', value: () => session.play.minesLeft }],
  instructions,
  help: helpOf,
  summary,
  picture,
  explanation,
  view: (scene) => new MineFieldView(scene),
  input: (player, view) => new MineFieldInput(player, view),
};
