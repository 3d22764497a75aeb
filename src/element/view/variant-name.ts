import type { Phrase } from '../../engine/phrase.js';
import type { BaseOptions } from '../../engine/rules.js';
import { entryFor, namesIn } from '../play/menus.js';
import type { GameDefinition } from '../types/definition.js';
import type { Menu } from '../types/menu.js';
import type { GivenValues } from '../types/settings.js';
import type { Wording } from '../types/words.js';
import { formatTime } from './pieces.js';

function limitsIn({ timeLimit, moveLimit, scoreGoal }: Partial<BaseOptions>): Phrase[] {
  const limits: Phrase[] = [];
  if (timeLimit) limits.push(['limit-time', { time: formatTime(timeLimit * 1000) }]);
  if (moveLimit) limits.push(['limit-moves', { moves: moveLimit }]);
  if (scoreGoal) limits.push(['limit-goal', { goal: scoreGoal }]);
  return limits;
}

/**
 * What kind of game it is, as its menus put it, and then any limits that they leave unsaid. Of a
 * board that the page has set, only a mode that the page has `given` too is worth naming.
 */
export function variantNames(
  game: GameDefinition,
  options: BaseOptions,
  given: GivenValues,
  { text }: Wording,
): string[] {
  const values: GivenValues = { ...options };
  const unsaid: GivenValues = options.position ? {} : { ...options };
  const labels = ((game.menus ?? []) as Menu[]).flatMap((menu): Phrase[] => {
    if (options.position && !namesIn(menu).some((name) => name in given)) return [];
    const entry = entryFor(menu, values);
    for (const name in entry?.options) delete unsaid[name];
    const label = menu.custom?.describe(values) ?? (entry && (entry.label ?? [entry.name]));
    return label ? [label] : [];
  });
  return [...labels, ...limitsIn(unsaid)].map((phrase) => text(...phrase));
}
