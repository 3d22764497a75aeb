// The games page, as each platform must show it.
import assert from 'node:assert/strict';
import { playUntilScore, TAGS } from '../integrations/games.js';
import { waitForPart } from '../support/wait-for-part.js';

/** Settings as a writer may spell them, and what `hubIn` must find. */
export const TYPED_HUB = {
  game: 'Games page',
  pairs: Object.entries({
    'White-Tiles': 'Off',
    falling_blocks: 'false',
    mines_difficulty: 'expert',
    'game-2048-move-limit': '30',
    start: '2020-01-01',
    theme: 'dark',
    accent: 'c00',
  }),
  expected: {
    attributes: { theme: 'dark' },
    accent: '#c00',
    puzzles: [
      ['game-2048', { 'move-limit': '30' }],
      ['mine-field', { difficulty: 'expert' }],
    ].map(([tag, own]) => ({
      daily: { start: '2020-01-01', theme: 'dark' },
      [tag]: { ...own, theme: 'dark' },
    })),
  },
};

export const hubIn = (frame) =>
  frame.$eval('game-hub', (hub) => {
    const attributesOf = ({ attributes }) =>
      Object.fromEntries(
        [...attributes].filter(({ name }) => name !== 'style').map((it) => [it.name, it.value]),
      );
    return {
      attributes: attributesOf(hub),
      accent: hub.style.getPropertyValue('--tile-arcade-accent'),
      puzzles: [...hub.querySelectorAll(':scope > game-daily > *')].map((game) => ({
        daily: attributesOf(game.parentElement),
        [game.localName]: attributesOf(game),
      })),
    };
  });

export async function openPuzzle(frame, tag, hub = 'game-hub') {
  await waitForPart(frame, `${hub} >>> [part~=card]`);
  const cards = await frame.$$(`${hub} >>> [part~=open-button]`);
  await cards[TAGS.indexOf(tag)].click();
  await waitForPart(frame, `${hub} ${tag} >>> [part~=board]`);
}

/** Checks that a page shows the starting point "Games page", and plays its 2048. */
export async function playGamesPage(frame) {
  await openPuzzle(frame, 'game-2048');
  await playUntilScore(frame, 'game-hub game-2048');
  const puzzles = await frame.$$eval('game-daily', (all) =>
    all.map((it) => [it.firstElementChild.localName, it.number, it.archive]),
  );
  assert.deepEqual(
    puzzles,
    TAGS.map((tag) => [tag, 1, true]),
  );
  assert.equal(await frame.$eval('game-2048', (game) => game.moveLimit), 200);
  await (await waitForPart(frame, 'game-daily >>> [part~=archive-button]')).click();
  await waitForPart(frame, 'game-daily >>> [part~=calendar]');
}
