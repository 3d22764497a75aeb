import type { Finish } from '../finish.js';

export type Outcome = 'won' | 'lost' | 'tied';

/** Against the clock a win comes first, and of two wins the quicker. Otherwise the score decides. */
function leaderOf(player: Finish, rival: Finish, byTime: boolean): Outcome {
  if (byTime && player.won !== rival.won) return player.won ? 'won' : 'lost';
  const lead = byTime && player.won ? rival.time - player.time : player.score - rival.score;
  if (!lead) return 'tied';
  return lead > 0 ? 'won' : 'lost';
}

/** A game with hints beats no rival. */
export function outcomeOf(
  player: Finish & { hinted?: boolean },
  rival: Finish,
  byTime: boolean,
): Outcome {
  const outcome = leaderOf(player, rival, byTime);
  return outcome === 'won' && player.hinted ? 'lost' : outcome;
}
