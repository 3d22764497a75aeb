import type { Tone } from '../../kit.js';
import { itemsOf, refuse, type OptionSpec } from '../../engine/options.js';
import { pitchOf } from './rules/song-chart.js';

/** The opening of Beethoven's Für Elise. */
const ELISE = 'E5 D#5 E5 D#5 E5 B4 D5 C5 A4 C4 E4 A4 B4 E4';
const TUNE = `${ELISE} G#4 B4 C5 E4 ${ELISE} C5 B4 A4 B4 C5 D5 E5 G4 F5 E5 D5 F4 E5 D5 C5 E4 D5 C5 B4 E4`;

export const melodySetting: OptionSpec<readonly string[]> = {
  default: TUNE.split(' '),
  read(value) {
    const items = itemsOf(value).flatMap((item) => item.match(/[^-|/]+/g) ?? []);
    if (!items.length) return melodySetting.default;
    return items.map((item, index) => {
      const note = item.replace(/./, (letter) => letter.toUpperCase());
      return /^[A-G][#♯b♭]?[0-8]$/.test(note)
        ? note
        : refuse(`note ${index + 1} is ${note.slice(0, 20)}; it takes notes such as C4 F#4 Bb5`);
    });
  },
};

/** A struck string: its higher partials are softer, and die away sooner. */
export function pianoNote(note: string): Tone[] {
  const semitonesFromA4 = pitchOf(note) - pitchOf('A4');
  return [1, 2, 3, 4, 5]
    .map((partial) => ({
      hertz: 440 * 2 ** (semitonesFromA4 / 12) * partial,
      length: 3.6 / (partial + 1),
      volume: 0.2 / partial ** 1.5,
    }))
    .filter(({ hertz }) => hertz < 16_000);
}

/** A soft echo of a note, an octave higher. */
export const chime = (note: string): Tone[] => [
  { hertz: pianoNote(note)[0].hertz * 2, length: 0.5, volume: 0.07 },
];
