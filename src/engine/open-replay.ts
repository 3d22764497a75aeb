import { gameNames, rulesOf, type GameName } from './catalogue.js';
import type { Recording } from './playback.js';
import { gameOf, malformed, readReplay, ReplayError } from './replay-format.js';
import type { Rules } from './rules.js';

const LONGEST_REPLAY = 1_000_000;

/** Reads a stranger's replay of any game, without playing it. Throws `ReplayError`. */
export function openReplay(text: unknown): { rules: Rules; recording: Recording } {
  if (typeof text !== 'string') throw malformed('it is not text');
  if (text.length > LONGEST_REPLAY) {
    throw new ReplayError('too-long', `A replay has at most ${LONGEST_REPLAY} characters.`);
  }
  // Mail and chat programs wrap long lines, and a replay has no white space of its own.
  const replay = text.replace(/\s+/g, '');
  const game = gameOf(replay) as GameName;
  if (!gameNames.includes(game)) throw malformed(`it names none of ${gameNames.join(', ')}`);
  const rules = rulesOf(game);
  return { rules, recording: readReplay(rules, replay) };
}
