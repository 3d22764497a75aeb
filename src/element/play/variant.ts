import { isObject } from '../../engine/mistakes.js';
import { spellValue } from '../../engine/options.js';
import { changedOptions } from '../../engine/replay-format.js';
import type { Session } from '../../engine/session.js';
import type { GameDefinition } from '../types/definition.js';
import { attributeName } from '../base/settings.js';
import { bestRecord, type Variant } from '../storage/bests.js';
import { digest } from '../storage/digest.js';
import { resultsRecord } from '../storage/results.js';
import type { Store } from '../storage/store.js';

/** A variant's name is part of storage keys, so a longer one gives way to its digest. */
const LONGEST_NAME = 200;

/** A flat array is written as its items. Anything deeper needs JSON to be told apart. */
const textOf = (value: unknown): string =>
  [value].flat().some(isObject) ? spellValue(value) : String(value);

const spell = (options: [string, unknown][]): string[] =>
  options.map(([name, value]) => `${attributeName(name)}=${textOf(value)}`);

/** The options, besides goals, that change how any game is played but not its board. */
const LIMITS = ['timeLimit', 'moveLimit', 'fixedStart'];

export interface GameVariant extends Variant {
  /** The name without limits and goals. With a seed, it tells one board from another. */
  readonly boards: string;
  /** The name in full, if `name` is a digest of it. */
  readonly longName?: string;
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
  const byTime = session.isRace;
  if (name.length <= LONGEST_NAME) return { name, boards, byTime };
  return { name: `${game.rules.game}:${digest(name)}`, longName: name, boards, byTime };
}

/** The first releases stored a best and results under the long name. This moves them to the short one. */
export function migrateLongName(store: Store, variant: GameVariant): void {
  const name = variant.longName;
  if (!name) return;
  store.move(bestRecord({ ...variant, name }).key, bestRecord(variant).key);
  store.move(resultsRecord(name).key, resultsRecord(variant.name).key);
}

/** Whether the player has a result or a best in any variant of a game. */
export const hasPlayed = (store: Store, tag: string): boolean =>
  ['results', 'best'].some((kind) => store.keysAfter(`${kind}:${tag}:`).length > 0);
