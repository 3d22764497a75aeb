import type { Cabinet } from '../cabinet.js';
import type { Change, Report } from '../scene.js';
import { JINGLES } from './speaker.js';

type Voices = Pick<Cabinet, 'announcer' | 'backlog' | 'speaker' | 'runner' | 'scene' | 'outcome'>;

function tellOutcome({ announcer, speaker, runner, scene, outcome }: Voices): void {
  const { text } = scene.wording;
  const { isNewBest } = runner.match;
  const { unranked } = runner;
  const sentences = [
    ...new Set([outcome.verdict, outcome.cause]),
    outcome.standing,
    isNewBest ? text('new-best') : unranked && text(`unranked-${unranked}`),
  ];
  announcer.announce(sentences.filter(Boolean).join('\n'));
  speaker.play(JINGLES[outcome.isWin ? 'won' : isNewBest ? 'best' : 'over']);
}

/** Says and sounds a change: what the view reports of it, and then a pause or the result. */
export function narrate(voices: Voices, change: Change, report: Report, hasResult: boolean): void {
  const { announcer, backlog, speaker, runner, scene } = voices;
  const { said } = report;
  if (change.isNewState) announcer.clearMessage();
  if (report.message) announcer.say(report.message);
  if (change.cause === 'restore' || !change.before) return;
  speaker.play(report.tones);
  if (hasResult) tellOutcome(voices);
  else if (runner.status === 'paused') announcer.announce(scene.wording.text('paused'));
  else if (said) backlog.add(() => announcer.announce(typeof said === 'string' ? said : said()));
}
