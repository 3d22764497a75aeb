import type { HelpStep, Scene } from '../../kit.js';
import { pictureOf } from './pictures.js';

export function helpOf({ keysOf, wording: { text }, touch }: Scene): HelpStep[] {
  const [flag, reveal] = ['flag', 'reveal'].map((command) => keysOf(command)[0] ?? '–');
  const toFlag = text(touch ? 'instructions-touch' : 'instructions', { key: flag });
  return [
    {
      text: [touch ? 'help-tap' : 'help-click', { key: reveal }],
      picture: pictureOf('# # *', '# [2] #', '* # #'),
    },
    { text: ['help-flag', { how: toFlag }], picture: pictureOf('0 1 F', '0 [1] 1', '0 0 0') },
    { text: ['help-safe'], picture: pictureOf('safe safe safe', 'F [1] safe', '1 1 safe') },
  ];
}
