import { gameClassOf } from '../element/base/game-classes.js';
import type { Locale } from '../element/base/locale.js';
import { OwnWords } from '../element/view/own-words.js';
import { formatTime } from '../element/view/pieces.js';
import type { Wording } from '../element/types/words.js';

export interface Finish {
  score: number;
  won: boolean;
  time: number;
}

/** What the game of a tag says of its results, in an element's language, once its script has loaded. */
export function ownWordsOf(tag: string | undefined, locale: Locale): OwnWords | undefined {
  const game = tag ? gameClassOf(tag) : undefined;
  return game && new OwnWords(game.definition, locale.wordingOf(game.dictionaries));
}

/**
 * What a finished game is told by: the game's `own` words, or the time of a win against the clock,
 * or the score. `labelled` has "Time" or "Score" before the figure.
 */
export function figureOf(
  finish: Finish,
  byTime: boolean,
  wording: Wording,
  own: OwnWords | undefined,
): { value: string; labelled: string } {
  const described = own?.describe(finish);
  if (described) return { value: described, labelled: described };
  const isTime = byTime && finish.won;
  const value = isTime ? formatTime(finish.time, true) : wording.figure(finish.score);
  return { value, labelled: `${wording.text(isTime ? 'time' : 'score')} ${value}` };
}

/** Marks a result in a shared text. Only a game that is ranked by time can be lost. */
export const markOf = ({ won }: Finish, byTime: boolean): string =>
  won ? '🏆' : byTime ? '💥' : '🏁';
