import { hash } from 'node:crypto';
import type { Board } from './boards.js';
import type { Verdict } from './check-replay.js';
import { checkOpen } from './contest.js';
import { isBlocked } from './database/moderation.js';
import { addScore, findByClaim, type Receipt } from './database/scores.js';
import { LIMITS } from './limits.js';
import { meritOf } from './merit.js';
import { Refusal } from './refusal.js';
import type { Services } from './services.js';
import { claimOf, expiryOf, isUser, type Ticket } from './tickets.js';
import type { User } from './users.js';

export interface Submission {
  ticket: string;
  /** A guest's. A user's name is in the token. */
  name?: string;
  replay: string;
}

export async function checkNotBlocked({ database }: Services, player: string): Promise<void> {
  if (await isBlocked(database, player))
    throw new Refusal(403, 'blocked', 'This player is blocked.');
}

export function checkWelcome(board: Board, player: string): void {
  if (board.guests || isUser(player)) return;
  throw new Refusal(401, 'sign-in-needed', 'Only users who have signed in are ranked here.');
}

function checkHolder({ player }: Ticket, user: User | undefined): void {
  if (user && user.player !== player) {
    throw new Refusal(403, 'wrong-user', 'That ticket was given to another player.');
  }
  if (!user && isUser(player)) {
    throw new Refusal(401, 'sign-in-needed', "That ticket is a user's, and needs their token.");
  }
}

function checkInTime(ticket: Ticket, board: Board, now: number): void {
  checkOpen(board, now);
  if (ticket.issued < board.opens || now >= expiryOf(ticket, board)) {
    throw new Refusal(410, 'ticket-expired', 'That ticket has expired.');
  }
}

const used = (board: Board) =>
  board.daily
    ? new Refusal(409, 'already-played', 'This player already has a score for that day.')
    : new Refusal(409, 'ticket-used', 'That ticket has been used.');

/** Throws the `Refusal` that any score with this ticket would get now. */
export async function checkTicket(services: Services, board: Board, ticket: Ticket): Promise<void> {
  await checkNotBlocked(services, ticket.player);
  if (await findByClaim(services.database, claimOf(ticket))) throw used(board);
  checkInTime(ticket, board, services.now());
  checkWelcome(board, ticket.player);
}

function resultOf(verdict: Verdict, board: Board, elapsed: number) {
  const refuse = (code: string, reason: string) => new Refusal(422, code, reason);
  if (!verdict.ok) throw refuse(verdict.code, verdict.reason);
  const { over, hinted, undone, won, score, time, moves } = verdict;
  if (!over) throw refuse('unfinished', 'That game is not over.');
  if (hinted) throw refuse('hinted', 'A game with a hint is not ranked.');
  if (board.ranking === 'time' && !won) throw refuse('not-won', 'Only wins are ranked here.');
  // The clock starts with the first move, which therefore takes no time.
  if (board.ranking === 'time' && (moves - 1) * 1000 > time * LIMITS.movesPerSecond) {
    throw refuse('too-fast', `That game has more than ${LIMITS.movesPerSecond} moves a second.`);
  }
  if (time > elapsed) throw refuse('too-soon', 'That game is longer than its ticket is old.');
  return { score, time: board.serverClock ? elapsed : time, undone: Number(undone) };
}

/** Ranks a finished game, or throws the `Refusal` that says why not. */
export async function submit(
  services: Services,
  board: Board,
  submission: Submission,
  user?: User,
): Promise<Receipt> {
  const { database, commit, tickets, referee, names, now } = services;
  const at = now();
  const ticket = tickets.read(submission.ticket, board);
  const { player, seed, issued } = ticket;
  checkHolder(ticket, user);
  const name = user ? names.ofUser(user.name) : names.ofGuest(submission.name ?? '');
  const replay = submission.replay.replace(/\s+/g, '');
  const claim = claimOf(ticket);
  const request = hash(
    'sha256',
    `${submission.ticket} ${user?.sub ?? name} ${replay}`,
    'base64url',
  );

  async function add(): Promise<Receipt> {
    checkInTime(ticket, board, at);
    checkWelcome(board, player);
    const options = { ...board.options, seed };
    const verdict = await referee.check({ replay, game: board.game, options });
    const result = resultOf(verdict, board, at - issued);
    const day = board.dayOf(board.daily ? issued : at);
    const sub = user?.sub ?? null;
    const entry = {
      board: board.id,
      player,
      sub,
      claim,
      request,
      name,
      day,
      at,
      replay,
      ...result,
    };
    const merit = meritOf(board.ranking, result);
    const period = board.daily ? 'day' : 'all';
    const added = await commit((writer) => addScore(writer, { ...entry, ...merit }, period));
    if (added) return added;
    await checkNotBlocked(services, player);
    throw used(board);
  }

  // A score whose answer was lost on the way gets it again, even after its contest has closed.
  return add().catch(async (error) => {
    const earlier = error instanceof Refusal && (await findByClaim(database, claim));
    if (earlier && earlier.request === request && !earlier.removed) return earlier;
    throw error;
  });
}
