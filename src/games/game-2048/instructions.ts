import type { HelpStep, Phrase, Scene, SessionView } from '../../kit.js';
import { labelOf, type TileSettings } from './labels.js';
import { pictureOf } from './pictures.js';
import type { Board } from './rules/board.js';
import { options, type Game2048Options } from './rules/options.js';
import { DIRECTIONS, rankOf } from './rules/slide.js';

/** A limit ends play long before the usual target, unless the page has set a puzzle. */
function playsForScore(session: SessionView<Game2048Options, Board>): boolean {
  const { moveLimit, timeLimit, position, target } = session.options;
  const isPuzzle = !!position || target !== options.target.default;
  return session.won || (!!(moveLimit ?? timeLimit) && !isPuzzle);
}

type BoardScene = Scene<Game2048Options, Board, TileSettings>;

const targetOf = ({ session, settings }: BoardScene): string =>
  labelOf(rankOf(session.options.target), settings);

const goalOf = (scene: BoardScene): string =>
  scene.wording.text(playsForScore(scene.session) ? 'goal-score' : 'goal-tile', {
    target: targetOf(scene),
  });

/** The four stay on one line. */
const keysOf = (scene: BoardScene): string =>
  DIRECTIONS.map((direction) => scene.keysOf(direction)[0] ?? '').join('\u00a0');

/** The line of help, with the controls in use and the goal that is left. */
export function instructionsOf(scene: BoardScene): Phrase {
  const { session, settings, wording, touch } = scene;
  const { scoreGoal } = session.options;
  if (scoreGoal) return ['instructions-goal', { goal: scoreGoal }];
  const [target, goal] = [targetOf(scene), goalOf(scene)];
  if (touch) return ['instructions-swipe', { target, goal }];
  const key = !settings.omit.includes('hint') && scene.keysOf('hint')[0];
  const hint = key ? wording.text('hint-key', { key }) : '';
  return ['instructions', { target, goal, hint, keys: keysOf(scene) }];
}

export function helpOf(scene: BoardScene): HelpStep[] {
  const { scoreGoal } = scene.session.options;
  const goal = scoreGoal
    ? scene.wording.text('instructions-goal', { goal: scoreGoal })
    : goalOf(scene);
  return [
    {
      text: [scene.touch ? 'help-swipe' : 'help-slide', { keys: keysOf(scene) }],
      picture: pictureOf('2 > .', '. . .', '4 > .'),
    },
    { text: ['help-join'], picture: pictureOf('2 > 2', '. . v', '. . 4') },
    { text: ['help-end', { goal }], picture: pictureOf('256 128 64', '8 16 32', '4 2 .') },
  ];
}
