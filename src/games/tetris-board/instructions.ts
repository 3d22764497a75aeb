import type { HelpStep, Phrase } from '../../kit.js';
import { pictureOf } from './pictures.js';
import type { BlocksScene } from './view.js';

function controlsOf({ session, keysOf }: BlocksScene): Phrase {
  const [left, right, rotate, drop, hold] = ['left', 'right', 'rotate', 'drop', 'hold'].map(
    (command) => keysOf(command)[0] ?? '–',
  );
  const keys = { move: `${left} ${right}`, rotate, drop, hold };
  return [session.play.modern ? 'instructions-keys-modern' : 'instructions-keys', keys];
}

export function instructionsOf(scene: BlocksScene): Phrase {
  if (scene.touch) return ['instructions-touch'];
  if (scene.hasMovedKeys) return controlsOf(scene);
  return [scene.session.play.modern ? 'instructions-modern' : 'instructions'];
}

export function helpOf(scene: BlocksScene): HelpStep[] {
  const { text } = scene.wording;
  const how = scene.touch ? text('instructions-touch') : text(...controlsOf(scene));
  return [
    {
      text: ['help-steer', { how }],
      picture: pictureOf('. . t . .', '< t t t >', '. . v . .', '. . . . .', 'o o . z z'),
    },
    {
      text: ['help-clear'],
      picture: pictureOf('. . . . .', '. . . . .', 'o o . . j', 'l l l l l', 's . z z j'),
    },
    {
      text: ['help-top'],
      picture: pictureOf('. t t t .', '. . t o o', 'i . s o o', 'i s s . j', 'i s . j j'),
    },
  ];
}
