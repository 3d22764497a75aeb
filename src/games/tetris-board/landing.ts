import type { Phrase } from '../../kit.js';
import type { Landing } from './rules/blocks.js';

/** What a landing is called, line by line; nothing for a plain one. */
export function namesOf({ cleared, award }: Landing): Phrase[] {
  const { spin = 'clear', backToBack, combo, perfect } = award;
  const names: (Phrase | false | 0 | undefined)[] = [
    (spin !== 'clear' || cleared.length) && [`${spin}-${cleared.length}`],
    backToBack && ['back-to-back'],
    combo && ['combo', { combo }],
    perfect && ['perfect'],
  ];
  return names.filter((name) => !!name);
}
