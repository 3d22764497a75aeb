import { toggle, wholeNumber, type OptionSpecs } from '../../engine/options.js';

export interface MineSettings {
  questionMarks: boolean;
  longPress: number;
  vibration: boolean;
}

export const settings: OptionSpecs<MineSettings> = {
  questionMarks: toggle(false),
  longPress: wholeNumber(150, 2000, 350),
  vibration: toggle(false),
};
