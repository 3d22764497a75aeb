import type { Attempt } from '../../element/play/attempt.js';
import type { Stake } from '../../element/play/wrapper-rules.js';
import { dateIn } from '../../engine/calendar.js';
import type { Phrase } from '../../engine/phrase.js';
import { Fault } from './fault.js';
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
  closed: 'rank-expired',
  blocked: 'rank-blocked',
  'too-fast': 'rank-too-fast',
  'not-open': 'rank-no-contest',
  'sign-in-needed': 'rank-sign-in',
  'token-expired': 'rank-sign-in-again',
  'bad-name': 'rank-bad-name',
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
  if (dealer.barrier === 'closed') return [note('warning', 'rank-expired')];
  const zone = board?.daily?.timezone;
  const isOfToday = zone && waiting.some(({ at }) => dateIn(zone, at) === dateIn(zone));
  const deadline = isOfToday ? [note('warning', 'rank-today')] : [];
  if (!player.canSend) return [note('plain', 'rank-needs-name'), ...deadline];
  const lacksTicket = !dealer.isAsking && waiting.every(({ ticket }) => !ticket);
  if (!outbox.isStalled && !lacksTicket) return [note('plain', 'rank-sending')];
  const isKept = waiting.every(({ seed }) => outbox.isKept(seed));
  const cause = (outcome as Fault | undefined)?.code;
  const remedy =
    cause === 'token-expired' || cause === 'bad-name' ? [note('warning', REFUSALS[cause]!)] : [];
  return [note('warning', isKept ? 'rank-later' : 'rank-unsaved'), ...remedy, ...deadline];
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
    if (entrant.signIn.hasLapsed) return note('warning', 'rank-sign-in-again');
    if (attempt.result && puzzle && submitter.player.account)
      return note('plain', 'rank-other-game');
    return note('good', dealer.isTimedByServer ? 'rank-timed' : 'rank-counts');
  }
  if (entrant.port.plan.cover && !attempt.isTouched)
    return note('plain', dealer.isAsking ? 'rank-connecting' : 'rank-at-start');
  if (fault?.code) return note('warning', REFUSALS[fault.code] ?? 'rank-closed');
  if (fault && series && puzzle?.isToday()) return note('warning', 'rank-offline-daily');
  if (fault) return note('warning', fault.isBusy ? 'rank-busy' : 'rank-away');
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
  if (!['rank-counts', 'rank-timed', 'rank-offline-daily'].includes(key)) return;
  const offersFinish = !attempt.session.isRace;
  return { hintCost: 'hint-cost-ranked', giveUpQuestion: 'give-up-ranked', offersFinish };
}
