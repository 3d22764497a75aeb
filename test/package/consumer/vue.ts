// Compiled in a project that has installed the tarball. It is never run.
import type {} from 'tile-arcade/vue';
import type { GlobalComponents } from 'vue';

type Props = InstanceType<GlobalComponents['game-2048']>['$props'];

export const accepted: Props[] = [
  { size: 5, theme: 'page', class: 'wide' },
  { onGamequit: ({ detail }) => detail.id.length + detail.score },
  { onTimechange: ({ detail }) => detail.time.toFixed() },
  { onSaved: ({ detail }) => detail.game.length },
];

export const refused: Props[] = [
  // @ts-expect-error A size is a number or text.
  { size: true },
  // @ts-expect-error A game that was given up has no replay.
  { onGamequit: ({ detail }) => detail.replay },
];
