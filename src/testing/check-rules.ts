import { strictOptions } from '../engine/game-options.js';
import { expectMembers, expectRules, COUNT } from '../engine/mistakes.js';
import type { Given } from '../engine/options.js';
import { below, randomFrom } from '../engine/random.js';
import type { BaseOptions, OptionsOf, Rules } from '../engine/rules.js';
import { Session } from '../engine/session.js';
import { Fault } from './fault.js';
import { checkOptions, varyOptions } from './options.js';
import { RandomGame } from './random-game.js';
import { checkClones, checkRepeats, checkReplay, checkUnrecorded } from './repeats.js';
import { differenceOf, fingerprintOf } from './values.js';

export interface Effort {
  /** How many games are played. The default is 20. */
  games?: number;
  /** How many actions are tried in each game, at most. The default is 200. */
  actions?: number;
}

/** How far the random games came. */
export interface CheckReport {
  games: number;
  /** The actions that the rules accepted. */
  actions: number;
  /** The games that were won. */
  won: number;
}

function checkUnchanged(before: string, options: BaseOptions): void {
  const after = fingerprintOf(options);
  if (after === before) return;
  throw new Fault(
    `the rules don't repeat, because they change their options: ${differenceOf(before, after)}. ` +
      'Copy an array before you shuffle or sort it.',
  );
}

function checkGame(rules: Rules, options: BaseOptions, turns: number): Omit<CheckReport, 'games'> {
  checkOptions(rules, options);
  const optionsBefore = fingerprintOf(options);
  const random = randomFrom(`player ${options.seed}`);
  const seeded = !below(random, 2);
  const start = (): Session => new Session(rules, options, seeded);
  const session = start();
  const game = new RandomGame(session, random);
  try {
    game.play(turns);
  } finally {
    // Rules that don't repeat fail other checks too, and this fault is the one to name.
    checkUnchanged(optionsBefore, options);
    checkRepeats(start, game.steps);
  }
  checkUnrecorded(start, game.steps);
  checkClones(start, game.steps);
  if (session.revision) checkReplay(session);
  return { actions: game.steps.filter(({ kind }) => kind === 'action').length, won: +session.won };
}

/**
 * Plays seeded random games, and throws an error that names the first fault and its seed.
 * `options` are the game's, as `createGame` takes them, and those that are left out are varied.
 * With a `seed` among them, it plays that one game and varies nothing.
 */
export function checkRules<R extends Rules>(
  rules: R,
  options: Given<OptionsOf<R>> = {},
  { games = 20, actions = 200 }: Effort = {},
): CheckReport {
  expectRules(rules);
  expectMembers('effort', { games, actions }, { games: COUNT, actions: COUNT });
  const { seed } = strictOptions(rules, options);
  const report = { games: seed ? 1 : games, actions: 0, won: 0 };
  for (let number = 1; number <= report.games; number++) {
    let given: Record<string, unknown> = { ...options, seed: seed ?? `check-${number}` };
    try {
      if (number > 1) given = varyOptions(rules, given, randomFrom(`options ${number}`));
      const played = checkGame(rules, strictOptions(rules, given), actions);
      report.actions += played.actions;
      report.won += played.won;
    } catch (cause) {
      const fault = cause instanceof Fault ? cause.message : `the rules threw ${cause}`;
      const again = `checkRules(rules, ${JSON.stringify(given)}) plays this game again.`;
      throw new Error(`${rules.game}, seed "${given.seed}": ${fault}\n${again}`, { cause });
    }
  }
  if (!report.actions) {
    throw new Error(`${rules.game}: act() never returned true, so nothing could be checked.`);
  }
  return report;
}
