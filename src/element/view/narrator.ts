import type { Attempt } from '../play/attempt.js';
import type { Change, Report, Scene } from '../types/scene.js';
import type { Announcer } from './announcer.js';
import type { Outcome } from './outcome.js';
import { JINGLES, type Sound } from './sound.js';

/** Says and sounds what happens in a live game. */
export class Narrator {
  readonly #scene: Scene;
  readonly #announcer: Announcer;
  readonly #sound: Sound;

  constructor(scene: Scene, announcer: Announcer, sound: Sound) {
    this.#scene = scene;
    this.#announcer = announcer;
    this.#sound = sound;
  }

  /** Tells what the view reports of a change, and then a pause, or the `outcome` if it brought one. */
  tell(change: Change, report: Report, attempt: Attempt, outcome?: Outcome): void {
    const announcer = this.#announcer;
    const { said, message, tones } = report;
    if (change.isNewState && !report.keepsHint) announcer.clearMessage();
    if (message) announcer.say(message);
    if (change.cause === 'restore' || !change.before) return;
    this.#sound.play(tones);
    if (outcome) this.#tellOutcome(outcome, attempt);
    else if (this.#scene.status === 'paused')
      announcer.announce(this.#scene.wording.text('paused'));
    else if (said) announcer.announce(said);
  }

  #tellOutcome(outcome: Outcome, { isNewBest, unranked }: Attempt): void {
    const { text } = this.#scene.wording;
    const sentences = [
      ...new Set([outcome.verdict, outcome.cause]),
      outcome.standing,
      this.#announcer.explanationText,
      isNewBest ? text('new-best') : unranked && text(`unranked-${unranked}`),
    ];
    this.#announcer.announce(sentences.filter(Boolean).join('\n'));
    this.#sound.play(JINGLES[outcome.isWin ? 'won' : isNewBest ? 'best' : 'over']);
  }
}
