import { expect, fixture } from '@open-wc/testing';
import { movesForPiece } from '../games/tetris-board/bot.js';
import { clickInMenu, GAMES, mount, part, patch, settle } from '../support/games.js';
import { setViewport } from '../support/input.js';
import { textFaults } from '../support/text-faults.js';

const FILES = 'ar de es fr it ja ko pl pt ru tr zh-Hant'.split(' ');
const LANGUAGES = ['en', 'zh', ...FILES];
/** Phones held upright, with and without a page's margins, and phones held sideways. */
const SIZES = [
  [296, 568],
  [320, 568],
  [360, 640],
  [412, 800],
  [568, 320],
  [740, 360],
];
const ELEVEN_MINUTES = 660_000;

const kindOf = (game) => GAMES.find(({ tag }) => tag === game.localName);

/** Measures the game as it stands in every language and size. A panel hides all else. */
async function expectWhole(game) {
  const faults = [];
  for (const lang of LANGUAGES) {
    game.lang = lang;
    await null;
    await settle(game);
    for (const [width, height] of SIZES) {
      game.style.cssText = `width: ${width}px; max-width: none; max-height: ${height}px`;
      const root = game.shadowRoot;
      const scope = root.querySelector('.modal, [part~=more]:not([hidden])') ?? part(game, 'frame');
      faults.push(...textFaults(scope).map((fault) => `${lang} ${width}: ${fault}`));
    }
  }
  expect(faults.length, faults.join('\n')).to.equal(0);
}

function pick(game, name, value) {
  Object.assign(part(game, name), { value }).dispatchEvent(new Event('change'));
  return settle(game);
}

function stack(game, isDone, wait = 0) {
  while (!isDone() && game.status !== 'over') {
    for (const type of movesForPiece(game)) game.act({ type });
    if (wait) game.advance(wait);
  }
}

describe('no text is cut off, or touches its neighbour', () => {
  before(() => Promise.all(FILES.map((lang) => import(`../../src/lang/${lang}.ts`))));
  beforeEach(() => setViewport({ width: 800, height: 800 }));

  for (const [tag, menu, entries] of [
    ['game-2048', 'size', ['4']],
    ['tetris-board', 'mode', ['classic', 'sprint', 'ultra']],
    ['mine-field', 'difficulty', ['intermediate']],
    ['white-tiles', 'mode', ['sprint', 'zen', 'mountain-king']],
  ]) {
    for (const entry of entries) {
      it(`in ${tag}, ${entry}: before the game, and in a result of three lines`, async () => {
        const game = await mount(tag, 'clock="manual" pad="on"');
        await pick(game, menu, entry);
        await expectWhole(game);
        kindOf(game).start(game);
        game.advance(1500);
        kindOf(game).finish(game);
        await expectWhole(game);
      });
    }

    for (const name of tag === 'mine-field' ? ['restart', 'more', 'settings'] : ['settings']) {
      it(`in what the ${name} button of ${tag} opens`, async () => {
        const game = await mount(tag, 'clock="manual"');
        kindOf(game).start(game);
        await settle(game);
        if (name === 'settings') await clickInMenu(game, name);
        else part(game, `${name}-button`).click();
        await expectWhole(game);
      });
    }
  }

  it('with six digits in 2048, beside a move limit', async () => {
    const game = await mount('game-2048', 'position="65536 65536 0/0 0 0/0 0 0" move-limit="200"');
    game.act({ type: 'move', direction: 'left' });
    expect(game.score).to.be.above(99_999);
    await expectWhole(game);
  });

  it('with a new best of six digits in falling blocks', async () => {
    const game = await mount('tetris-board');
    await pick(game, 'mode', 'ultra');
    await pick(game, 'start-level', '15');
    stack(game, () => game.score > 99_999);
    kindOf(game).finish(game);
    expect(game.best.score).to.be.above(99_999);
    await expectWhole(game);
  });

  it('and the well stays where it is as a score grows', async () => {
    const game = await mount('tetris-board', 'clock="manual" style="width: 360px"');
    await pick(game, 'mode', 'ultra');
    const height = part(game, 'header').offsetHeight;
    stack(game, () => game.score > 9999);
    await settle(game);
    expect(part(game, 'header').offsetHeight).to.equal(height);
  });

  it('after a win of 40 lines that took over ten minutes', async () => {
    const game = await mount('tetris-board', 'speed-up="off" clock="manual"');
    await pick(game, 'mode', 'sprint');
    game.act({ type: 'start' });
    stack(game, () => false, 6500);
    expect([game.won, game.time > 600_000]).to.eql([true, true]);
    await expectWhole(game);
    const player = await fixture(`<game-replay replay="${game.replay}"></game-replay>`);
    player.progress = 1;
    await expectWhole(player);
  });

  it('with a new best of over ten minutes in mines', async () => {
    const game = await mount('mine-field');
    const twin = await mount('mine-field', 'storage="off"');
    for (const field of [game, twin]) field.act({ type: 'reveal', row: 4, col: 4 });
    patch(performance, 'now', (now) => now() + ELEVEN_MINUTES);
    while (twin.status !== 'over') {
      const { action } = await twin.hint();
      for (const field of [game, twin]) field.act(action);
    }
    await settle(game);
    expect(part(game, 'best').textContent).to.match(/New best.*11:0/s);
    await expectWhole(game);
  });

  it('in a long hint of mines, and in the explanation of a loss', async () => {
    const game = await mount('mine-field', `position=".*.*..*/${'ooooooo/'.repeat(5)}ooooooo"`);
    await game.hint();
    await expectWhole(game);
    game.act({ type: 'reveal', row: 0, col: 1 });
    await settle(game);
    expect(['safe', 'explanation'].every((name) => part(game, name))).to.equal(true);
    await expectWhole(game);
  });

  it('in the panel for a custom field', async () => {
    const game = await mount('mine-field');
    await pick(game, 'difficulty', 'custom');
    await expectWhole(game);
  });
});
