import type { Song } from './songs.js';

export interface Note {
  /** Such as `D#5`. */
  readonly name: string;
  /** How many rows it lasts. */
  readonly rows: number;
}

/** Each letter stands at its distance in semitones from C. */
const OCTAVE = 'C D EF G A B';
/** A shorter note is a plain tile with a gap after it, as it would be over before it was held. */
const SHORTEST_HOLD = 3;

/** A note's pitch, in semitones from C0. */
export function pitchOf(name: string): number {
  const accidental = /[#♯]/.test(name) ? 1 : /[b♭]/.test(name) ? -1 : 0;
  return OCTAVE.indexOf(name[0]) + accidental + 12 * +name.at(-1)!;
}

export const notesOf = ({ bars }: Song): Note[] =>
  [...bars.matchAll(/([A-G]#?\d)([^A-G]*)/g)].map(([, name, rest]) => ({
    name,
    rows: rest.split('-').length,
  }));

/**
 * The rows of a song, as `position` would give them. The two hands take the notes in turn, and each
 * moves right where its notes rise and left where they fall.
 */
export function chartOf(song: Song): string[] {
  const notes = notesOf(song);
  const sides = [0, 0];
  return notes.flatMap(({ name, rows }, index) => {
    const hand = index % 2;
    const rise = index < 2 ? 0 : pitchOf(name) - pitchOf(notes[index - 2].name);
    if (rise) sides[hand] = rise > 0 ? 1 : 0;
    const rowWith = (mark: string): string =>
      mark.padStart(2 * hand + sides[hand] + 1, '.').padEnd(4, '.');
    // The start tile is never long, as a finger may have to lift before it counts.
    const isLong = index > 0 && rows >= SHORTEST_HOLD;
    return [rowWith('#'), ...Array<string>(rows - 1).fill(rowWith(isLong ? '|' : '.'))];
  });
}
