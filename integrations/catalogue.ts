// The shape of the one description that the builder, the WordPress plugin, the Hugo shortcode and
// the iframe page all read. scripts/build/web/catalogue.ts writes it from the manifest.

export type StyleKind = 'colour' | 'length' | 'font';
export type Kind =
  | StyleKind
  | 'switch'
  | 'choice'
  | 'number'
  | 'text'
  | 'line'
  | 'date'
  | 'zone'
  | 'address'
  | 'pictures'
  | 'language';

export interface Setting {
  name: string;
  /** What `keyOf` makes of each name that it answers to. */
  keys: string[];
  kind: Kind;
  label: string;
  description: string;
  /** Every game has it. */
  shared?: boolean;
  default?: string | number | boolean;
  example?: string;
  choices?: string[];
  min?: number;
  max?: number;
  /** The custom property that it sets, if it is no attribute. */
  property?: string;
  /** The tag of the extra that it belongs to, if it is not the game's. */
  extra?: string;
  /** In a hub: the tag of the one game that it belongs to. */
  puzzle?: string;
  /** Few writers want it. */
  rare?: boolean;
  /** The setting without which it means nothing. */
  needs?: string;
  /** The switch with which it means nothing, and what to do then. */
  clash?: { setting: string; advice: string };
  /** It acts by being there, so `off` must leave it out. */
  offIsAbsent?: boolean;
  /** Where no element would explain a bad value: the pattern of a good one, and that in words. */
  accepts?: { pattern: string; words: string };
}

/** Colours whose names end in a word of the writer's, such as `tile-2048`. */
export interface Family {
  prefix: string;
  property: string;
  example?: string;
}

export interface Game {
  tag: string;
  title: string;
  summary: string;
  keys: string[];
  settings: Setting[];
  families: Family[];
  events: string[];
}

/** An element whose attributes are copied from settings. */
export interface Target {
  tag: string;
  /** Its attributes, by the settings that they are copied from. */
  attributes: Record<string, string>;
}

/** A games page, which is named and set like a game. It has a switch for each puzzle, named by its tag. */
export interface Hub extends Game, Target {
  /** What goes around each puzzle. */
  daily: Target;
  puzzles: Target[];
}

/** An element that a setting puts around the game, or below it. */
export interface Extra extends Target {
  title: string;
  summary: string;
  /** The setting that brings it. */
  setting: string;
  wraps: boolean;
  styles: Record<string, string>;
  events: string[];
}

/** A language that the bundles don't hold. */
export interface Language {
  file: string;
  /** Matches the values of `lang` that need it, in any letter case. */
  pattern: string;
}

export interface Catalogue {
  games: Game[];
  hub: Hub;
  /** Those that wrap go from the inside out. */
  extras: Extra[];
  languages: Language[];
  safeStyle: { longest: number; patterns: Record<StyleKind, string> };
}
