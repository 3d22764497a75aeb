import { changedOptions } from '../../engine/replay-format.js';
import type { Session } from '../../engine/session.js';
import type { GameDefinition } from '../types/definition.js';
import { attributeName } from '../base/settings.js';
import type { Variant } from '../storage/bests.js';

const spell = (options: [string, unknown][]): string[] =>
  options.map(([name, value]) => `${attributeName(name)}=${String(value)}`);

/** The options, besides goals, that change how any game is played but not its board. */
const LIMITS = ['timeLimit', 'moveLimit', 'fixedStart'];

export interface GameVariant extends Variant {
  /** The name without limits and goals. With a seed, it tells one board from another. */
  readonly boards: string;
}

/** The kind of game that a session is. One on a board that the page set is of none. */
export function variantOf(game: GameDefinition, session: Session): GameVariant | undefined {
  const { options, goals } = session;
  if (options.position || game.isUnranked?.(options)) return;
  const limits = [...LIMITS, ...goals.map(({ option }) => option)];
  const changed = Object.entries(changedOptions(session)).filter(([name]) => name !== 'seed');
  const own = spell(changed.filter(([name]) => !limits.includes(name)));
  const boards = `${game.rules.game}:${game.variant?.(options) ?? own.join()}`;
  const name = [boards, ...spell(changed.filter(([name]) => limits.includes(name))).sort()].join();
  return { name, boards, byTime: session.isRace };
}
