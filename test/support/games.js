import { aTimeout, expect, fixture, oneEvent } from '@open-wc/testing';
import '../../src/index.ts';
import { click } from './input.js';
import { part } from './parts.js';

const move = (direction) => ({ type: 'move', direction });

/** The first cell of a grid of text rows that holds `symbol`. */
function find(grid, symbol) {
  const row = grid.findIndex((cells) => cells.includes(symbol));
  return { row, col: grid[row].indexOf(symbol) };
}

function pressTile(game, names) {
  const { row, tiles } = game.state.rows.find((row) => row.tiles.some((n) => names.includes(n)));
  const col = tiles.findIndex((name) => names.includes(name));
  game.act({ type: 'press', row, col });
  game.act({ type: 'release', col });
}

/**
 * What the shared tests need to know of each game, with `seed="test"`: `start` plays until there is
 * a score, `finish` ends a started game, `keys` start it, and `option` shapes another game.
 */
export const GAMES = [
  {
    tag: 'game-2048',
    keys: ['ArrowLeft', 'ArrowUp'],
    option: ['size', 5],
    start(game) {
      while (!game.score) for (const way of ['left', 'down', 'right']) game.act(move(way));
    },
    finish(game) {
      const ways = ['left', 'up', 'right', 'down'];
      for (let turn = 0; game.status !== 'over'; turn++) game.act(move(ways[turn % 4]));
    },
  },
  {
    tag: 'tetris-board',
    realTime: true,
    keys: ['Space'],
    option: ['mode', 'modern'],
    start: (game) => game.act({ type: 'drop' }),
    finish(game) {
      while (game.status !== 'over') game.act({ type: 'drop' });
    },
  },
  {
    tag: 'mine-field',
    keys: ['Space'],
    option: ['difficulty', 'intermediate'],
    start(game) {
      const { start, grid } = game.state;
      // A daily's field begins only at its marked cell.
      const cell = game.fixedStart && start ? { row: start[0], col: start[1] } : find(grid, '#');
      return game.act({ type: 'reveal', ...cell });
    },
    finish: (game) => game.act({ type: 'reveal-all' }),
  },
  {
    tag: 'white-tiles',
    realTime: true,
    keys: ['KeyD', 'KeyF', 'KeyJ', 'KeyK'],
    option: ['mode', 'sprint'],
    start: (game) => pressTile(game, ['start']),
    finish: (game) => pressTile(game, ['white']),
  },
];

/** The keys that start a ready game, and do no more harm than that. */
export function startingKeys({ tag, keys }, game) {
  return tag === 'white-tiles' ? [keys[game.state.rows[0].tiles.indexOf('start')]] : keys;
}

/** Runs `define` as one suite for each game. */
export function eachGame(define) {
  for (const kind of GAMES) describe(`<${kind.tag}>`, () => define(kind));
}

export const tagOf = (tag, attributes = '') => `<${tag} ${attributes} seed="test"></${tag}>`;

export const mount = (tag, attributes) => fixture(tagOf(tag, attributes));

export { part, parts } from './parts.js';

/** Those of a game's elements that a player can see. */
export const shownIn = (game, selector) =>
  [...game.shadowRoot.querySelectorAll(selector)].filter(
    (element) =>
      element.getClientRects().length && getComputedStyle(element).visibility === 'visible',
  );

export const EVENTS = ['gamestart', 'statuschange', 'statechange', 'score', 'win', 'gameover'];

const cleanUps = [];

/** Undoes something after the current test. */
export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

/** Adds a listener for the current test. */
export function listen(target, type, listener, options) {
  target.addEventListener(type, listener, options);
  afterTest(() => target.removeEventListener(type, listener, options));
}

/** Collects `{ type, ...detail }` for each game event that reaches `target`. */
export function record(target = document) {
  const log = [];
  for (const type of EVENTS)
    listen(target, type, ({ detail }) => log.push({ type, ...detail }), true);
  return log;
}

/** Replaces a method for the current test; `replacement` gets the original first. */
export function patch(object, name, replacement) {
  const original = object[name];
  object[name] = function (...values) {
    return replacement(original.bind(this), ...values);
  };
  afterTest(() => (object[name] = original));
}

/** Collects what would be written to the console as a warning. */
export function captureWarnings() {
  const warnings = [];
  patch(console, 'warn', (_warn, text) => warnings.push(text));
  return warnings;
}

/** Adds a style sheet to the page for the current test. */
export function addStyles(text) {
  const style = Object.assign(document.createElement('style'), { textContent: text });
  document.head.append(style);
  afterTest(() => style.remove());
}

/** Ends the animations of a game, so that it can be measured or clicked. */
export async function settle(game) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
}

/** Waits as a player would, who looks at a result or a question before the next input. */
export async function takeIn(game) {
  await settle(game);
  await aTimeout(750);
}

/** Opens the More menu, if there is one. Its buttons exist only while it is open. */
export async function openMenu(game) {
  await game.updateComplete;
  if (part(game, 'more')?.hidden) part(game, 'more-button').click();
  await game.updateComplete;
}

/** Clicks a button of the toolbar, or of the menu behind its last one. */
export async function clickInMenu(game, name) {
  if (!part(game, `${name}-button`)) await click(part(game, 'more-button'));
  await settle(game);
  await click(part(game, `${name}-button`));
  await settle(game);
}

/** Resolves when a gesture has scrolled the page and its fling has died down. */
export async function scrollsPage(gesture) {
  const ended = oneEvent(document, 'scrollend');
  await gesture();
  await ended;
  expect(scrollY).to.be.above(0);
}

/** Removes a game and puts a new element with the same attributes in its place, as a reload does. */
export async function reload(game, change = {}) {
  const { parentNode, nextSibling } = game;
  const fresh = Object.assign(game.cloneNode(), change);
  game.remove();
  await null;
  parentNode.insertBefore(fresh, nextSibling);
  await fresh.updateComplete;
  return fresh;
}

beforeEach(() => localStorage.clear());

afterEach(() => {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
  scrollTo(0, 0);
});
