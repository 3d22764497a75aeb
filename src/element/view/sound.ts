import type { Tone } from '../types/scene.js';

const ATTACK = 0.005;
const SILENT = 0.0001;
/** A note that could not sound within this many ms no longer belongs to its move. */
const LATEST_NOTE = 150;
/** A running context keeps a phone's audio hardware awake, so it rests after this many silent ms. */
const IDLE_TIME = 10_000;

/** Made for the first sound, and shared by all the games of a bundle. */
let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Browsers hold audio back until this is called in a gesture, and iOS again after a phone call. */
function wakeAudio(): AudioContext | undefined {
  // A unit test's DOM has no audio.
  if (!globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  context.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => void context.suspend(), IDLE_TIME);
  return context;
}

function schedule(context: AudioContext, tone: Tone): AudioNode {
  const { hertz, toHertz = hertz, length, delay = 0, volume = 0.15, wave = 'sine' } = tone;
  const start = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context);
  oscillator.frequency
    .setValueAtTime(hertz, start)
    .exponentialRampToValueAtTime(toHertz, start + length);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + ATTACK)
    .exponentialRampToValueAtTime(SILENT, start + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
  return envelope;
}

/** `allowed` tells when the browser may next let a page make sound. */
function playTones(tones: readonly Tone[], allowed: Promise<void>): void {
  const context = wakeAudio();
  if (!context) return;
  const voices = tones.map((tone) => schedule(context, tone));
  if (context.state === 'running') return;
  const dropIfSilent = (): void => {
    if (context.state !== 'running') for (const voice of voices) voice.disconnect();
  };
  void allowed.then(() => setTimeout(dropIfSilent, LATEST_NOTE));
}

/** Notes one after another, `step` seconds apart. */
export const tune = (pitches: readonly number[], step: number, delay = 0): Tone[] =>
  pitches.map((hertz, index) => ({
    hertz,
    length: 0.45,
    delay: delay + index * step,
    wave: 'triangle',
  }));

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
export class Sound {
  readonly #isOn: () => boolean;
  /** Settles when the last press on the game ends, so that a first note that is held is not lost. */
  #lifted = Promise.resolve();

  constructor(host: HTMLElement, isOn: () => boolean) {
    this.#isOn = isOn;
    let lift = (): void => {};
    const awaitLift = ({ pointerType }: PointerEvent): void => {
      lift();
      if (pointerType === 'touch') this.#lifted = new Promise((lifted) => (lift = lifted));
    };
    host.addEventListener('pointerdown', awaitLift, true);
    for (const type of ['pointerup', 'pointercancel'])
      host.addEventListener(type, () => lift(), true);
    for (const type of GESTURES) {
      host.addEventListener(type, () => isOn() && wakeAudio(), { capture: true, passive: true });
    }
  }

  play(tones: readonly Tone[] | undefined): void {
    if (tones?.length && this.#isOn()) playTones(tones, this.#lifted);
  }
}
