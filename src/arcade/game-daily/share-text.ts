import type { DailyResult } from '../../element/storage/daily.js';
import type { Wording } from '../../element/types/words.js';
import { openReplay } from '../../engine/open-replay.js';
import type { Rules } from '../../engine/rules.js';
import { figureOf } from '../finish.js';
import { paceChart } from './pace-chart.js';

export interface Sharing {
  /** The series, the game and the puzzle. */
  heading: string;
  result: DailyResult;
  byTime: boolean;
  streak: number;
  rules: Rules;
  address: string;
}

function chartOf(rules: Rules, replay: string | null): string[] {
  try {
    const opened = openReplay(replay, () => rules);
    return paceChart(opened.rules, opened.recording);
  } catch {
    // The replay is no longer kept, or was damaged in storage. The result stands without it.
    return [];
  }
}

export function shareTextOf(sharing: Sharing, wording: Wording): string {
  const { heading, result, byTime, streak, rules, address } = sharing;
  const { name, value } = figureOf(result, byTime, wording);
  const lostMark = byTime ? '💥' : '🏁';
  const facts = [
    `${result.won ? '🏆' : lostMark} ${wording.text(name)} ${value}`,
    result.assisted && `💡 ${wording.text('daily-assisted')}`,
    streak > 1 && `🔥 ${wording.figure(streak)}`,
  ];
  const lines = [heading, facts.filter(Boolean).join(' · '), ...chartOf(rules, result.replay)];
  return [...lines, address].join('\n');
}
