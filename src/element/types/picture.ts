import type { Phrase } from '../../engine/phrase.js';

/** The look of one kind of cell in a picture. Colours are CSS, such as `var(--ta-accent)`. */
export interface PictureCell {
  readonly text?: string;
  /** A stroked path in a box of 24 × 24. */
  readonly icon?: string;
  /** The icon is filled in. */
  readonly filled?: boolean;
  readonly color?: string;
  readonly background?: string;
  /** It has a ring in the accent colour. */
  readonly marked?: boolean;
}

/** A small grid that the kit draws in the page's theme. */
export interface Picture {
  /** The names of each row's cells, with spaces between them. `.` is an empty cell. */
  readonly rows: readonly string[];
  /** The look of each name. A name that is not here is shown as text. */
  readonly cells?: Readonly<Record<string, PictureCell | undefined>>;
  /** The colour between the cells. */
  readonly background?: string;
}

/** One step of How to play. */
export interface HelpStep {
  /** One or two sentences. */
  readonly text: Phrase;
  readonly picture?: Picture;
}
