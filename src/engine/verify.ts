import { finderOf, rulesOf } from './find-rules.js';
import { differingOption, strictOptions } from './game-options.js';
import { openReplay } from './open-replay.js';
import { quote, spellValue, type Given } from './options.js';
import { Playback } from './playback.js';
import { ReplayError, type RefusalCode } from './replay-format.js';
import type { BaseOptions, Ending, OptionsOf, PlayOf, Rules, StateOf } from './rules.js';
import type { SessionStatus } from './session.js';

export interface Expectation<R extends Rules = Rules> {
  game?: R['game'] | R;
  /** Those left out mean their defaults, and a seed that is left out means any. */
  options?: Given<OptionsOf<R>>;
}

export interface Verdict<R extends Rules = Rules> {
  ok: true;
  game: R['game'];
  /** The version of that game's rules. */
  rules: number;
  options: OptionsOf<R>;
  score: number;
  status: SessionStatus;
  won: boolean;
  /** Why play is over; `null` if it is not. */
  ending: Ending | null;
  moves: number;
  time: number;
  /** Undo or a hint was logged. Like the times, this is the player's own claim. */
  assisted: boolean;
  hinted: boolean;
  undone: boolean;
  /** The board as the replay leaves it. */
  state: StateOf<PlayOf<R>>;
}

export interface Refused {
  ok: false;
  code: RefusalCode;
  reason: string;
}

function checkExpected(
  game: string,
  options: BaseOptions,
  expected: Expectation,
  games: readonly Rules[],
): void {
  // A seed beside `options`, not in it, must not quietly mean any seed.
  const isKnown = (key: string): boolean => key === 'game' || key === 'options';
  if (typeof expected !== 'object' || !Object.keys(expected).every(isKnown)) {
    throw new Error('The expectation is { game, options }.');
  }
  const rules = rulesOf(expected.game ?? game, games);
  if (rules.game !== game) throw new Error(`This is a replay of ${game}, not of ${rules.game}.`);
  const given = expected.options ?? {};
  // Other options can hang on there being a seed, so "any seed" is filled in before they are read.
  const seed = strictOptions(rules, given).seed ?? options.seed;
  const wanted = strictOptions(rules, { ...given, seed });
  const name = differingOption(rules, options, wanted);
  if (name) {
    const [found, asked] = [options, wanted].map((set) => quote(spellValue(set[name])));
    throw new Error(`The replay has ${name}=${found}, not ${asked}.`);
  }
}

/** Plays a replay of one of `games` again and reports what it really scored. It never throws. */
export function verifyAmong(
  games: readonly Rules[],
  replay: unknown,
  expected?: Expectation | null,
): Verdict | Refused {
  let stage: RefusalCode = 'malformed';
  try {
    const { rules, recording } = openReplay(replay, finderOf(games));
    stage = 'mismatch';
    if (expected != null) checkExpected(rules.game, recording.options, expected, games);
    stage = 'illegal-action';
    const session = new Playback(rules, recording).finish();
    const { options, score, status, won, ending, moves, time, hinted, undone, state } = session;
    return {
      ok: true,
      game: rules.game,
      rules: rules.version,
      options,
      score,
      status,
      won,
      ending,
      moves,
      time,
      assisted: hinted || undone,
      hinted,
      undone,
      state,
    };
  } catch (error) {
    const code = error instanceof ReplayError ? error.code : stage;
    return { ok: false, code, reason: error instanceof Error ? error.message : quote(error) };
  }
}
