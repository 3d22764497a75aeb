import assert from 'node:assert/strict';
import { verify } from '../../src/engine/index.ts';
import { waitForPart } from '../support/wait-for-part.js';

/** Real input that starts each kind of game on a Puppeteer page: a click on its board, then keys. */
export async function startPlaying(page, tag) {
  const game = await page.waitForSelector(tag);
  const board = await waitForPart(page, `${tag} >>> [part~=board]`);
  const start = await game.$('>>> [part~=start]');
  await (start ?? board).click();
  for (const key of ['Enter', 'ArrowLeft', 'ArrowRight']) {
    if (await game.evaluate(({ status }) => status === 'ready')) await page.keyboard.press(key);
  }
}

const times = (count, ...keys) => Array(count).fill(keys).flat();

/** The next keys of a player who scores, and then comes to an end. */
const NEXT_KEYS = {
  'game-2048': () => times(10, 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'),
  'tetris-board': () => ['Space'],
  // To the first covered cell, by way of the top left corner.
  'mine-field'({ grid }) {
    const row = grid.findIndex((cells) => cells.includes('#'));
    const corner = times(grid.length, 'ArrowUp', 'ArrowLeft');
    return [
      ...corner,
      ...times(row, 'ArrowDown'),
      ...times(grid[row].indexOf('#'), 'ArrowRight'),
      'Space',
    ];
  },
  'white-tiles': ({ rows }) => [
    ['KeyD', 'KeyF', 'KeyJ', 'KeyK'][Math.max(0, rows[0].tiles.indexOf('start'))],
  ],
};

/**
 * Plays the page's game to its end by real keys, and gives the `score` and `gameover` events that
 * the document heard. `press` takes a list of `KeyboardEvent.code`.
 */
export async function playToTheEnd({ evaluate, press }, tag) {
  await evaluate((name) => {
    const heard = (window.heard = []);
    for (const kind of ['score', 'gameover']) {
      document.addEventListener(kind, ({ type, detail }) => heard.push({ type, ...detail }));
    }
    document.querySelector(name).focus();
  }, tag);
  for (let turn = 0; turn < 500; turn++) {
    const { heard, state } = await evaluate(
      (name) => ({ heard: window.heard, state: document.querySelector(name).state }),
      tag,
    );
    if (heard.some(({ type }) => type === 'gameover')) return heard;
    await press(NEXT_KEYS[tag](state));
  }
  throw new Error(`<${tag}> did not end.`);
}

/** Checks that a game scored, and that its end came with a replay that proves the score. */
export function expectWholeGame(heard, tag) {
  const end = heard.findIndex(({ type }) => type === 'gameover');
  const { game, score, replay } = heard[end];
  assert.ok(score > 0);
  assert.deepEqual([game, heard[end - 1].score, verify(replay).score], [tag, score, score]);
}

/** What `playToTheEnd` needs of a Puppeteer page, for the game in one of its frames. */
export const keyboardOf = (page, frame = page) => ({
  evaluate: frame.evaluate.bind(frame),
  async press(codes) {
    for (const code of codes) await page.keyboard.press(code);
  },
});
