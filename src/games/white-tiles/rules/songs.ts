/** A tune in the public domain. Replays depend on its notes and its pace, so neither may change. */
export interface Song {
  /** The key of the composer's name among the words. */
  readonly composer: string;
  /** The time that one row takes. It is also the length of the shortest note. */
  readonly rowMs: number;
  /** One item for each row: a note, or `-` to let the note before go on. `|` ends a bar. */
  readonly bars: string;
}

const JOY = 'E4 - E4 - F4 - G4 - | G4 - F4 - E4 - D4 - | C4 - C4 - D4 - E4 -';
const ELISE = `E5 D#5 E5 B4 D5 C5 | A4 - - C4 E4 A4 | B4 - - E4 G#4 B4 | C5 - - E4 E5 D#5 |
  E5 D#5 E5 B4 D5 C5 | A4 - - C4 E4 A4 | B4 - - E4 C5 B4`;
const MINUET = `D5 - G4 A4 B4 C5 | D5 - G4 - G4 - | E5 - C5 D5 E5 F#5 | G5 - G4 - G4 - |
  C5 - D5 C5 B4 A4 | B4 - C5 B4 A4 G4`;
const BELLS = `E4 - E4 - E4 - - - | E4 - E4 - E4 - - - | E4 - G4 - C4 - - D4 | E4 - - - - - - - |
  F4 - F4 - F4 - - F4 | F4 - E4 - E4 - E4 E4`;
const KING = `B3 C#4 D4 E4 F#4 D4 F#4 - | F4 C#4 F4 - E4 C4 E4 - | B3 C#4 D4 E4 F#4 D4 F#4 B4 |
  A4 F#4 D4 F#4 A4 - - -`;
const TROLLS = 'F#4 G#4 A#4 B4 C#5 A#4 C#5 - | D5 A#4 D5 -';
const GALOP = 'C4 - - - | D4 F4 E4 D4 | G4 - G4 - | G4 A4 E4 F4 | D4 - D4 - | D4 F4 E4 D4';
const CAN_CAN = `${GALOP} | C4 C5 B4 A4 | G4 F4 E4 D4 | ${GALOP} | C4 G4 D4 E4 | C4 - - -`;

/** From the easiest to the hardest. */
export const SONGS = {
  lullaby: {
    composer: 'brahms',
    rowMs: 360,
    bars: `E4 E4 | G4 - - E4 E4 - | G4 - - - E4 G4 | C5 - B4 - - A4 | A4 - G4 - D4 E4 |
      F4 - D4 - D4 E4 | F4 - - - D4 F4 | B4 A4 G4 - B4 - | C5 - - - C4 C4 |
      C5 - - - A4 F4 | G4 - - - E4 C4 | F4 - G4 - A4 - | G4 - - - C4 C4 |
      C5 - - - A4 F4 | G4 - - - E4 C4 | F4 - E4 - D4 - | C4 - - -`,
  },
  'ode-to-joy': {
    composer: 'beethoven',
    rowMs: 270,
    bars: `${JOY} | E4 - - D4 D4 - - - | ${JOY} | D4 - - C4 C4 - - - |
      D4 - D4 - E4 - C4 - | D4 - E4 F4 E4 - C4 - | D4 - E4 F4 E4 - D4 - | C4 - D4 - G3 - - - |
      ${JOY} | D4 - - C4 C4 - - -`,
  },
  'jingle-bells': {
    composer: 'pierpont',
    rowMs: 220,
    bars: `${BELLS} | E4 - D4 - D4 - E4 - | D4 - - - G4 - - - |
      ${BELLS} | G4 - G4 - F4 - D4 - | C4 - - - - - - -`,
  },
  minuet: {
    composer: 'petzold',
    rowMs: 290,
    bars: `${MINUET} | F#4 - G4 A4 B4 G4 | A4 - - - - - |
      ${MINUET} | A4 - B4 A4 G4 F#4 | G4 - - - - -`,
  },
  'fur-elise': {
    composer: 'beethoven',
    rowMs: 270,
    bars: `E5 D#5 | ${ELISE} | A4 - - B4 C5 D5 | E5 - - G4 F5 E5 | D5 - - F4 E5 D5 |
      C5 - - E4 D5 C5 | B4 - - E4 E5 D#5 | ${ELISE} | A4 - - -`,
  },
  'mountain-king': {
    composer: 'grieg',
    rowMs: 240,
    bars: `${KING} | ${KING} | ${TROLLS} C#5 A#4 C#5 - | ${TROLLS} C#5 - - - | ${KING}`,
  },
  'can-can': { composer: 'offenbach', rowMs: 210, bars: `${CAN_CAN} | ${CAN_CAN}` },
} satisfies Record<string, Song>;

export type SongName = keyof typeof SONGS;

export const SONG_NAMES = Object.keys(SONGS) as SongName[];
