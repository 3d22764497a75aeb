// What a player does to a page, and what happens to their browser, for the tests of results.
import { aTimeout, fixture } from '@open-wc/testing';
import { createGame } from '../../src/engine/index.ts';
import { part, patch } from './games.js';

const WAYS = ['left', 'up', 'right', 'down'];

/** Plays 2048 until `isDone` or the end, and gives the game. */
export function playUntil(game, isDone = () => false, turn = 0) {
  while (game.status !== 'over' && !isDone(game)) {
    game.act({ type: 'move', direction: WAYS[turn++ % 4] });
  }
  return game;
}

export function makeMoves(game, count, turn) {
  // Any command takes up a newer game from the save.
  game.resume?.();
  const goal = game.moves + count;
  return playUntil(game, ({ moves }) => moves >= goal, turn);
}

/** The actions that clear a field of mines, found on a twin so that the game itself has no hint. */
export function solutionOf({ seed, fixedStart }) {
  const twin = createGame('mine-field', { seed, fixedStart });
  const actions = [];
  while (twin.status !== 'over') {
    actions.push(twin.hint().action);
    twin.act(actions.at(-1));
  }
  return actions;
}

export const actAll = (game, actions) => actions.forEach((action) => game.act(action));

export function loseField(game) {
  game.act(solutionOf(game)[0]);
  game.act({ type: 'reveal-all' });
}

/** Opens markup as a page of its own, and gives its elements by kind. The game has the id `game`. */
export async function openPage(markup) {
  const page = await fixture(`<div>${markup}</div>`);
  await aTimeout(0);
  const [daily, race, leaderboard, stats] = ['daily', 'race', 'leaderboard', 'stats'].map((name) =>
    page.querySelector(`game-${name}`),
  );
  const game = page.querySelector('[id=game]');
  async function reload(next = markup) {
    page.remove();
    await aTimeout(0);
    return openPage(next);
  }
  return { page, game, daily, race, leaderboard, stats, reload };
}

/** Has every game follow its save at once, as when its tab is shown. */
export async function showTabs() {
  dispatchEvent(new Event('pageshow'));
  await aTimeout(0);
}

/** Takes over both of the page's clocks. */
export function useClock(start = '2027-01-10T12:00Z') {
  let [date, elapsed] = [Date.parse(start), Math.ceil(performance.now())];
  patch(Date, 'now', () => date);
  patch(performance, 'now', () => elapsed);
  return {
    set: (time) => (date = new Date(time).getTime()),
    pass(ms) {
      date += ms;
      elapsed += ms;
    },
  };
}

/** While `isFull` is set, storage takes no write. */
export function useQuota() {
  const quota = { isFull: false };
  patch(Storage.prototype, 'setItem', (setItem, key, text) => {
    if (quota.isFull) throw new DOMException('Full', 'QuotaExceededError');
    setItem(key, text);
  });
  return quota;
}

export async function textOf(element, name) {
  await aTimeout(0);
  return part(element, name)?.textContent.replace(/\s+/g, ' ').trim();
}

export async function pressButton(element, name) {
  await aTimeout(0);
  part(element, `${name}-button`).click();
  await aTimeout(0);
}

/** The games played and won, as `<game-stats>` shows them. */
export async function tallyOf(stats) {
  await aTimeout(0);
  return ['played', 'won'].map((name) => +part(stats, name).querySelector('dd').textContent);
}
