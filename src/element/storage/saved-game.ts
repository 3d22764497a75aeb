import type { GivenValues } from '../types/settings.js';

/** Why a game does not count for the best. */
export type Unranked = 'board' | 'hint' | 'seen' | 'loaded' | 'clock';

/** What is fixed when a game starts. */
export interface Setup {
  /** The version of the rules that it is played by. */
  rules: number;
  /** The options that are not at their defaults, with the seed that was used. */
  options: GivenValues;
  /** Where the element's options differed from those, such as a `seed` of `daily` or `null`. */
  asked: GivenValues;
  /** With the seed, this tells the game from all others. */
  startedAt: number;
}

/** What changes as a game is played, besides its log. */
export interface Progress {
  time: number;
  /** Begun and not over. */
  inPlay: boolean;
  paused: boolean;
  /** A reason that the options and the log don't show. */
  unranked?: Unranked;
  /** It has set a best that is visibly better than the one before. */
  isRecord?: boolean;
  /** Options that the player chose. */
  choices: GivenValues;
}

/** A whole save, in whatever format it is stored. */
export interface SavedGame {
  setup: Setup;
  progress: Progress;
  /** Spelled as in a replay. */
  log: string;
  savedAt: number;
}
