import type { DailyResult } from '../../element/storage/daily.js';
import type { Wording } from '../../element/types/words.js';
import type { OwnWords } from '../../element/view/own-words.js';
import { openReplay } from '../../engine/open-replay.js';
import { Playback } from '../../engine/playback.js';
import type { Rules } from '../../engine/rules.js';
import { figureOf, markOf } from '../finish.js';
import { paceChart } from './pace-chart.js';

export interface Sharing {
  /** The series, the game and the puzzle. */
  heading: string;
  result: DailyResult;
  byTime: boolean;
  isLate: boolean;
  streak: number;
  rules: Rules;
  own: OwnWords;
  address: string;
}

/** The game's own lines, or else a chart of its pace. */
function linesOf({ rules, own, result }: Sharing): string[] {
  try {
    const opened = openReplay(result.replay, () => rules);
    if (!own.shares) return paceChart(opened.rules, opened.recording);
    return own.share(new Playback(opened.rules, opened.recording).finish());
  } catch {
    // The replay is no longer kept, or was damaged in storage. The result stands without it.
    return [];
  }
}

export function shareTextOf(sharing: Sharing, wording: Wording): string {
  const { heading, result, byTime, isLate, streak, own, address } = sharing;
  const { labelled } = figureOf(result, byTime, wording, own);
  const facts = [
    `${markOf(result, byTime)} ${labelled}`,
    result.assisted && `💡 ${wording.text('daily-assisted')}`,
    isLate && `🕓 ${wording.text('daily-late')}`,
    streak > 1 && `🔥 ${wording.figure(streak)}`,
  ];
  const lines = [heading, facts.filter(Boolean).join(' · '), ...linesOf(sharing)];
  return [...lines, address].join('\n');
}
