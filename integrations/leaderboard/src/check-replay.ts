import { verify, type Rules } from './engine.js';
import { importRules } from './games.js';

export interface Claim {
  replay: string;
  game: string;
  options: Record<string, unknown>;
}

interface Played {
  score: number;
  time: number;
  moves: number;
  won: boolean;
  over: boolean;
  hinted: boolean;
  undone: boolean;
}

export type Verdict = ({ ok: true } & Played) | { ok: false; code: string; reason: string };

export function checkReplay({ replay, game, options }: Claim, games: Rules[]): Verdict {
  const result = verify(replay, { game, options }, { games });
  if (!result.ok) return result;
  const { score, time, moves, won, status, hinted, undone } = result;
  return { ok: true, score, time, moves, won, over: status === 'over', hinted, undone };
}

/** The task of a worker thread, which has to import outside games for itself. */
export default async (task: { claim: Claim; modules: string[] }): Promise<Verdict> =>
  checkReplay(task.claim, await importRules(task.modules));
