import type { Attempt } from '../../element/play/attempt.js';
import type { Stake } from '../../element/play/wrapper-rules.js';
import { dateIn } from '../../engine/calendar.js';
import type { Phrase } from '../../engine/phrase.js';
import { Fault } from './api.js';
import type { ScoreSubmitter } from './score-submitter.js';

export interface Note {
  readonly phrase: Phrase;
  readonly tone: 'won' | 'good' | 'plain' | 'warning';
}

const note = (tone: Note['tone'], ...phrase: Phrase): Note => ({ tone, phrase });

/** The server's codes that mean something to a player. */
const REFUSALS: Record<string, string | undefined> = {
  hinted: 'rank-hinted',
  'not-won': 'rank-lost',
  'already-played': 'rank-once-a-day',
  'ticket-used': 'rank-entered',
  'ticket-expired': 'rank-expired',
  blocked: 'rank-blocked',
};

/** What has become of the results that were handed in. */
function notesOnResults({ outbox, player, board, dealer }: ScoreSubmitter): Note[] {
  const { outcome, waiting } = outbox;
  if (!waiting.length) {
    if (!(outcome instanceof Fault)) {
      return outcome
        ? [note('won', 'rank-place', { rank: outcome.rank, total: outcome.total })]
        : [];
    }
    return outcome.isFinal ? [note('warning', REFUSALS[outcome.code!] ?? 'rank-refused')] : [];
  }
  const zone = board?.daily?.timezone;
  const isOfToday = zone && waiting.some(({ at }) => dateIn(zone, at) === dateIn(zone));
  const deadline = isOfToday ? [note('warning', 'rank-today')] : [];
  if (!player.name) return [note('plain', 'rank-needs-name'), ...deadline];
  const lacksTicket = !dealer.isAsking && waiting.every(({ ticket }) => !ticket);
  if (!outbox.isStalled && !lacksTicket) return [note('plain', 'rank-sending')];
  const isKept = waiting.every(({ seed }) => outbox.isKept(seed));
  return [note('warning', isKept ? 'rank-later' : 'rank-unsaved'), ...deadline];
}

/** Whether the attempt on the board will be ranked. */
function noteOnGame(submitter: ScoreSubmitter, attempt: Attempt): Note {
  const { tickets, outbox, dealer, entrant } = submitter;
  const { fault, refusal } = dealer;
  const { puzzle, series } = entrant.port.plan;
  const seed = attempt.session.options.seed!;
  if (attempt.isPastResult) return note('plain', 'rank-practice');
  const obstacle = submitter.obstacleTo(attempt);
  if (obstacle) return note(submitter.misfit ? 'warning' : 'plain', obstacle);
  if (attempt.result && outbox.has(seed)) return note('plain', 'rank-entered');

  if (tickets.isFor(seed)) {
    const { progress } = tickets.held;
    if (progress === 'withheld') return note('plain', 'rank-withheld');
    if (!tickets.isOpen) return note('plain', attempt.result ? 'rank-entered' : 'rank-once-a-day');
    if (refusal === 'ticket-expired') return note('warning', 'rank-stale');
    if (refusal) return note('warning', REFUSALS[refusal] ?? 'rank-other-game');
    return note('good', 'rank-counts');
  }
  if (fault?.code) return note('warning', REFUSALS[fault.code] ?? 'rank-closed');
  if (fault)
    return note('warning', series && puzzle?.isToday() ? 'rank-offline-daily' : 'rank-away');
  if (dealer.isAsking && (puzzle || !attempt.isTouched)) return note('plain', 'rank-connecting');
  return note('plain', puzzle ? 'rank-other-game' : 'rank-next-game');
}

/** What the player is told above the list. */
export function notesFor(submitter: ScoreSubmitter, attempt: Attempt): Note[] {
  const results = notesOnResults(submitter);
  const own = noteOnGame(submitter, attempt);
  const goesWithoutSaying = own.tone === 'good' || own.phrase[0] === 'rank-entered';
  const isRepeat = results.some(({ phrase }) => phrase[0] === own.phrase[0]);
  return results.length && (goesWithoutSaying || isRepeat) ? results : [...results, own];
}

/** The leaderboard has a stake in an attempt for as long as it says that it may rank it. */
export function stakeIn(submitter: ScoreSubmitter, attempt: Attempt): Stake | undefined {
  const [key] = noteOnGame(submitter, attempt).phrase;
  if (key !== 'rank-counts' && key !== 'rank-offline-daily') return;
  const offersFinish = !attempt.session.isRace;
  return { hintCost: 'hint-cost-ranked', giveUpQuestion: 'give-up-ranked', offersFinish };
}
