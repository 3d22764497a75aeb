// Compiled in a project that has installed the tarball. It is never run.
import { createGame, itemsOf, loadGame, verify, wholeNumber } from 'tile-arcade/engine';
import type { BaseOptions, Play, Rules } from 'tile-arcade/engine';
import { defineGame, html } from 'tile-arcade/kit';
import { checkRules } from 'tile-arcade/testing';

interface Options extends BaseOptions {
  size: number;
  words: readonly string[];
}

declare class Counter implements Play<{ type: 'add'; count: number }, { total: number }> {
  score: number;
  won: boolean;
  over: boolean;
  act(action: { type: 'add'; count: number }): boolean;
  snapshot(): { total: number };
  clone(): Counter;
}

const inferred = {
  game: 'my-counter' as const,
  version: 1,
  options: { size: wholeNumber(1, 9, 4), words: { default: [], read: itemsOf } },
  actions: ({ size }) => [{ type: 'add', count: size }],
  start: (_options: Options): Counter => new Counter(),
  undo: () => true,
} satisfies Rules<Options, Counter>;

const annotated: Rules<Options, Counter> = { ...inferred, version: 2, previous: inferred };

export const anyRules: Rules[] = [inferred, annotated];

const game = createGame(inferred, { size: 5, words: ['a'] });
game.act({ type: 'undo' });
createGame(annotated, { size: '5' }).act({ type: 'undo' });
// @ts-expect-error There is no such action.
game.act({ type: 'jump' });
// @ts-expect-error There is no such option.
createGame(inferred, { rows: 5 });

const games = [inferred];
const verdicts = [
  verify(game.replay, { game: inferred, options: { size: 5 } }, { games }),
  verify(game.replay, { game: 'my-counter' }, { games }),
  verify(game.replay, { game: annotated }, { games: [annotated] }),
];
export const totals: number[] = [
  ...verdicts.map((verdict) => (verdict.ok ? verdict.state.total : 0)),
  loadGame(game.replay, { games }).state.total,
  checkRules(inferred, { size: 5 }).actions,
  checkRules(annotated).actions,
];

const CounterGame = defineGame({
  rules: inferred,
  clock: 'turns',
  keys: { undo: ['KeyZ'], restart: [] },
  words: { en: { name: 'Counter' } },
  describeResult: ({ score }) => `${score}/6`,
  share: ({ state }) => [`${state.total}`, ['total', { total: state.total }]],
  view: () => ({
    render: () => html`<div part="board" tabindex="0"></div>`,
    changed({ action }) {
      // @ts-expect-error An undo has no count.
      totals.push(action?.count ?? 0);
      if (action && action.type !== 'undo') totals.push(action.count);
    },
  }),
  input: (player) => ({ press: () => void player.act({ type: 'undo' }) }),
});

new CounterGame().act({ type: 'undo' });
