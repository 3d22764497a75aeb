// Every element of the kit, in each of the states in which it shows other parts.
import { fixture, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import '../../examples/sudoku/src/element.ts';
import { createGame } from '../../src/engine/index.ts';
import { FakeLeaderboard, giveName, rest } from './fake-leaderboard.js';
import { afterTest, GAMES, mount, part } from './games.js';

const [TILES] = GAMES;
const shows = (element, name) => waitUntil(() => part(element, name), name, { timeout: 30_000 });

function replayOf(kind) {
  const game = createGame(kind.tag, { seed: 'test' });
  kind.start(game);
  kind.finish(game);
  return game.replay;
}

/** Mounts `html`, plays its 2048 to the end, and gives the outer element. */
async function played(html) {
  const outer = await fixture(html);
  await rest();
  await rest();
  const game = outer.querySelector('game-2048');
  TILES.start(game);
  game.end();
  await rest();
  return outer;
}

async function pressing(element, name, awaited) {
  await shows(element, name);
  part(element, name).click();
  await shows(element, awaited);
  return element;
}

function screensOf({ tag, start, finish }) {
  const started = async () => {
    const game = await mount(tag, 'clock="manual" pad="on"');
    start(game);
    await game.updateComplete;
    return game;
  };
  const after = (step) => async () => {
    const game = await started();
    await step(game);
    return game;
  };
  return {
    [`${tag} in play`]: started,
    [`${tag} paused`]: after((game) => game.pause()),
    [`${tag} over`]: after(finish),
    [`${tag} with a question`]: after((game) => pressing(game, 'restart-button', 'dialog')),
    [`${tag} with its menu`]: after((game) => part(game, 'more-button').click()),
    [`${tag} with its settings`]: after((game) => game.showSettings()),
    [`${tag} with its help`]: after((game) => game.showHelp()),
    [`a replay of ${tag}`]: () =>
      fixture(`<game-replay replay="${replayOf({ tag, start, finish })}"></game-replay>`),
  };
}

function ranked() {
  const { src } = new FakeLeaderboard();
  return played(`<game-leaderboard src="${src}"><game-2048></game-2048></game-leaderboard>`);
}

const HUB = `<game-hub>
  <game-daily><game-2048></game-2048></game-daily><game-daily><mine-field></mine-field></game-daily>
  <tetris-board></tetris-board><white-tiles></white-tiles></game-hub>`;

/** Each function mounts one screen, and gives the element that shows it. */
export const SCREENS = {
  ...Object.assign({}, ...GAMES.map(screensOf)),
  'an outside game': () => mount('snake-game'),
  sudoku: () => mount('sudoku-puzzle'),
  'a daily with its result and replay': async () =>
    pressing(
      await played('<game-daily><game-2048></game-2048></game-daily>'),
      'replay-button',
      'replay',
    ),
  "a daily's calendar": async () =>
    pressing(
      await played('<game-daily archive><game-2048></game-2048></game-daily>'),
      'archive-button',
      'calendar',
    ),
  'a race with its result': () =>
    played(`<game-race replay="${replayOf(TILES)}"><game-2048></game-2048></game-race>`),
  'a leaderboard that asks for a name': ranked,
  async 'a leaderboard with an entry'() {
    const leaderboard = await ranked();
    await giveName(leaderboard);
    await shows(leaderboard, 'row');
    return leaderboard;
  },
  async statistics() {
    const stats = await played('<game-stats><game-2048></game-2048></game-stats>');
    stats.shadowRoot.querySelector('details').open = true;
    return stats;
  },
  'a scoreboard': () => played('<game-scoreboard><game-2048></game-2048></game-scoreboard>'),
  'a hub': () => played(HUB),
  async 'a hub with an open puzzle'() {
    const { href } = location;
    afterTest(() => history.replaceState(null, '', href));
    return pressing(await played(HUB), 'open-button', 'next');
  },
};

/** All that an element draws, in the shadow roots of nested ones too. */
export const drawnBy = (element) =>
  [...element.shadowRoot.querySelectorAll('*')].flatMap((node) =>
    node.shadowRoot ? [node, ...drawnBy(node)] : [node],
  );
