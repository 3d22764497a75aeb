import { playTones, tune, wakeAudio, type Tone } from '../sound.js';
import type { GameValues } from './runner.js';
import type { Settings } from './settings.js';

/** The sounds of the frame. Those of an ending leave the last move's own a moment. */
export const JINGLES = {
  on: tune([660, 880], 0.07),
  hint: tune([880, 1175], 0.06),
  won: tune([523, 659, 784, 1047], 0.1, 0.2),
  best: tune([587, 740, 880, 1175, 1480], 0.08, 0.3),
  over: tune([392, 330, 262], 0.14, 0.3),
};

/** A touch grants the right to make sound only as it ends. */
const GESTURES = ['pointerup', 'touchend', 'keydown'];

/** Plays a game's sounds while its sound is on. */
export class Speaker {
  readonly #settings: Settings<GameValues>;

  constructor(host: HTMLElement, settings: Settings<GameValues>) {
    this.#settings = settings;
    settings.onResolved(() => {
      const change = settings.values.sound ? 'addEventListener' : 'removeEventListener';
      for (const type of GESTURES) host[change](type, wakeAudio, { capture: true, passive: true });
    });
  }

  play(tones: readonly Tone[] | undefined): void {
    if (tones?.length && this.#settings.values.sound) playTones(tones);
  }
}
