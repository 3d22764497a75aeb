import type { Generated, Kysely } from 'kysely';
import type { Merit } from '../merit.js';

export interface ScoreRow extends Merit {
  id: Generated<number>;
  board: number;
  player: string;
  /** What the score used up. It is unique, and stays used when the score is removed. */
  claim: string;
  /** A digest of the submission, which is answered with `rank` and `total` if it comes again. */
  request: string;
  rank: number;
  total: number;
  name: string;
  /** A user's id on the host's site. A guest has none. */
  sub: string | null;
  undone: number;
  score: number;
  time: number;
  at: number;
  day: string;
  week: string;
  removed: Generated<number>;
  /** The name of an entry that an editor has removed, which only `NameSeal` can read. */
  sealed_name: string | null;
  replay: string;
}

interface InRanking {
  board: number;
  period: string;
}

export interface Tables {
  leaderboard_version: { version: number };
  keys: { name: string; value: string };
  /** The replays below the id `unread_below` have not yet been searched for an undo. */
  boards: { id: Generated<number>; name: string; variant: string; unread_below: Generated<number> };
  scores: ScoreRow;
  /** Each player's best score in each period. A trigger on `scores` keeps it. */
  bests: InRanking & Merit & { player: string; id: number };
  /** How many bests are in each band. Triggers on `bests` keep it. */
  bands: InRanking & { band: number; players: number };
  blocks: { player: string; name: string; at: number };
}

export type Database = Kysely<Tables>;
