import type { Phrase } from '../../engine/phrase.js';
import type { Session } from '../../engine/session.js';
import type { GameDefinition } from '../types/definition.js';
import { durationOf } from '../play/clock.js';
import { OwnWords } from './own-words.js';
import { formatTime } from './pieces.js';
import type { Wording } from '../types/words.js';

/** A game that is won or over, in words. */
export interface Outcome {
  readonly isWin: boolean;
  /** "You win!" or "Game over". */
  readonly verdict: string;
  /** Why play ended, or else the verdict. */
  readonly cause: string;
  /** The figure that ranks the game, such as "Score 312". */
  readonly standing: string;
  /** The standing is in the game's own words, and is the first of the figures too. */
  readonly isDescribed: boolean;
  readonly figures: readonly string[];
}

export function outcomeOf(game: GameDefinition, session: Session, wording: Wording): Outcome {
  const { text } = wording;
  const { revisionTime: time, score, moves, ending, won } = session;
  const isTimeUp = time >= durationOf(game, session);
  // A game that was won earlier and played on has still come to its end, unless the player ended it.
  const isFinishedWin = won && session.isStopped;
  const isWin = (session.wonAt === session.revision || isFinishedWin) && !isTimeUp;
  const summary = game.summary?.(session, isWin) ?? {};
  const verdict = isWin ? 'won' : 'over';
  const limit = isTimeUp ? 'time-up' : ending === 'moves' && 'out-of-moves';
  const fallback = ending === 'stopped' ? 'stopped' : verdict;
  const [cause, values]: Phrase = limit ? [limit] : summary.cause || [fallback];
  const described = new OwnWords(game, wording).describe({ score, time, won });
  const usual: Phrase[] = described ? [] : [['moves-in', { count: moves, time: formatTime(time) }]];
  const figures = (summary.figures ?? usual).map((phrase) => text(...phrase));
  return {
    isWin,
    verdict: text(verdict),
    cause: text([cause, verdict], values),
    standing:
      described ||
      (won && session.isRace
        ? text('result-time', { time: formatTime(time, true) })
        : text('result', { score })),
    isDescribed: !!described,
    figures: described ? [described, ...figures] : figures,
  };
}
