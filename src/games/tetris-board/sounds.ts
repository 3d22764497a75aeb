import { tune, type Tone } from '../../kit.js';
import type { Landing, Move } from './rules/blocks.js';

const blip = (hertz: number, toHertz = hertz, length = 0.06): Tone[] => [
  { hertz, toHertz, length, volume: 0.07, wave: 'triangle' },
];

/** These come many times a second, so they are short and soft. */
export const MOVE_TONES: Partial<Record<Move, Tone[]>> = {
  start: tune([392, 523], 0.08),
  left: blip(330),
  right: blip(349),
  down: blip(220, 196, 0.04),
  rotate: blip(440, 660, 0.09),
  'rotate-back': blip(660, 440, 0.09),
  'rotate-180': blip(440, 880, 0.12),
  hold: blip(294, 587, 0.18),
};

export const LEVEL_TONES = tune([659, 784, 1047, 1319], 0.07, 0.3);
export const WARNING_TONES = tune([233, 220], 0.16, 0.1);

/** A thud, harder for a drop, and a rising chord with a note for each row, higher as a combo grows. */
export const tonesOf = ({ cleared, dropped, award: { combo = 0, spin } }: Landing): Tone[] => [
  { hertz: 150, toHertz: 60, length: 0.12, volume: dropped ? 0.3 : 0.15, wave: 'triangle' },
  ...(spin && spin !== 'clear' ? blip(523, 1568, 0.35) : []),
  ...cleared.map((_, note) => ({
    hertz: (131 + 12 * combo) * (4 + note),
    length: 0.4,
    delay: note * 0.06,
  })),
];
