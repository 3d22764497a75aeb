import { choice, OptionError, readOptions, type OptionSpecs } from '../../engine/options.js';
import type { GivenValues, KitSettings, SettingSpecs } from '../types/settings.js';
import { wordsSetting } from './words-setting.js';

export const kitSettings: OptionSpecs<KitSettings> = {
  theme: choice('original', 'dark', 'contrast', 'auto', 'page'),
  words: wordsSetting,
};

/** An element's settings at one moment. */
export interface Settings<Values> {
  readonly values: Values;
  /** The values that were set and can be used, as they were given. */
  readonly given: GivenValues;
  /** Why each of the others can't be used, for the page's author. */
  readonly problems: string[];
}

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Reads settings, dropping each value that can't be used from `given` and noting why. */
export function readForgivingly<Values>(
  read: (given: GivenValues) => Values,
  given: GivenValues,
  problems: string[],
): Values {
  try {
    return read(given);
  } catch (error) {
    if (!(error instanceof OptionError && error.option in given)) throw error;
    problems.push(error.message.replace(/^\w+/, attributeName));
    delete given[error.option];
    return readForgivingly(read, given, problems);
  }
}

export function readSettings<Values>(specs: SettingSpecs, written: GivenValues): Settings<Values> {
  const given = { ...written };
  const problems: string[] = [];
  const read = (usable: GivenValues): Values => readOptions(specs as OptionSpecs<Values>, usable);
  return { values: readForgivingly(read, given, problems), given, problems };
}
