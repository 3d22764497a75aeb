// What the rules of a game are written with. It brings in no game.
export type { ActionForm, BaseAction, UndoAction } from './actions.js';
export { goal } from './game-options.js';
export {
  choice,
  duration,
  itemsOf,
  optional,
  OptionError,
  refuse,
  rowsOf,
  shortText,
  tidy,
  toggle,
  wholeNumber,
  type Given,
  type OptionSpec,
  type OptionSpecs,
} from './options.js';
export type { Phrase } from './phrase.js';
export { below, randomFrom, shuffle, type Random } from './random.js';
export type { BaseOptions, Ending, Hint, OwnSpecs, Play, PlayerAction, Rules } from './rules.js';
