import type { Phrase } from '../../engine/phrase.js';
import type { Session } from '../../engine/session.js';
import type { GameDefinition } from '../types/definition.js';
import { durationOf } from '../play/clock.js';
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
  readonly figures: readonly string[];
}

export function outcomeOf(game: GameDefinition, session: Session, { text }: Wording): Outcome {
  const { time, score, moves, ending } = session;
  const isTimeUp = time >= durationOf(game, session);
  // A game that was won earlier and played on has still come to its end, unless the player ended it.
  const isFinishedWin = session.won && session.isStopped;
  const isWin = (session.wonAt === session.revision || isFinishedWin) && !isTimeUp;
  const summary = game.summary?.(session, isWin) ?? {};
  const verdict = isWin ? 'won' : 'over';
  const limit = isTimeUp ? 'time-up' : ending === 'moves' && 'out-of-moves';
  const fallback = ending === 'stopped' ? 'stopped' : verdict;
  const [cause, values]: Phrase = limit ? [limit] : summary.cause || [fallback];
  const figures = summary.figures ?? [['moves-in', { count: moves, time: formatTime(time) }]];
  return {
    isWin,
    verdict: text(verdict),
    cause: text([cause, verdict], values),
    standing:
      session.won && session.isRace
        ? text('result-time', { time: formatTime(time, true) })
        : text('result', { score }),
    figures: figures.map((phrase) => text(...phrase)),
  };
}
