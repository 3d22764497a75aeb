import type { Phrase, Scene, SessionView } from '../../kit.js';
import { labelOf, type TileSettings } from './labels.js';
import type { Board } from './rules/board.js';
import { options, type Game2048Options } from './rules/options.js';
import { DIRECTIONS, rankOf } from './rules/slide.js';

/** A limit ends play long before the usual target, unless the page has set a puzzle. */
function playsForScore(session: SessionView<Game2048Options, Board>): boolean {
  const { moveLimit, timeLimit, position, target } = session.options;
  const isPuzzle = !!position || target !== options.target.default;
  return session.won || (!!(moveLimit ?? timeLimit) && !isPuzzle);
}

/** The line of help, with the controls in use and the goal that is left. */
export function instructionsOf(scene: Scene<Game2048Options, Board, TileSettings>): Phrase {
  const { session, settings, wording, touch } = scene;
  const { scoreGoal } = session.options;
  if (scoreGoal) return ['instructions-goal', { goal: scoreGoal }];
  const target = labelOf(rankOf(session.options.target), settings);
  const goal = wording.text(playsForScore(session) ? 'goal-score' : 'goal-tile', { target });
  if (touch) return ['instructions-swipe', { target, goal }];
  const keyOf = (command: string): string => scene.keysOf(command)[0] ?? '';
  const key = !settings.omit.includes('hint') && keyOf('hint');
  const hint = key ? wording.text('hint-key', { key }) : '';
  return ['instructions', { target, goal, hint, keys: DIRECTIONS.map(keyOf).join(' ') }];
}
