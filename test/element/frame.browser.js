import { expect, waitUntil } from '@open-wc/testing';
import { verify } from '../../src/engine/index.ts';
import {
  afterTest,
  clickInMenu,
  eachGame,
  GAMES,
  listen,
  mount,
  openMenu,
  part,
  reload,
  settle,
  shownIn,
  takeIn,
} from '../support/games.js';
import { click, engine, press } from '../support/input.js';

const PAIR = 'position="0 0 0 0/0 2 2 0/0 0 0 0/0 0 0 0"';
const PATIENT = { timeout: 30_000 };
const left = { type: 'move', direction: 'left' };
const textOf = (game, name) => part(game, name).textContent.trim().replace(/\s+/g, ' ');
const boxOf = (game, name) => part(game, name).getBoundingClientRect();

function replaceOnNavigator(name, value) {
  Object.defineProperty(navigator, name, { value, configurable: true });
  afterTest(() => delete navigator[name]);
}

async function pick(game, menu, value) {
  Object.assign(part(game, menu), { value }).dispatchEvent(new Event('change'));
  await settle(game);
}

describe('the frame', () => {
  eachGame(({ tag, start, finish }) => {
    for (const width of [240, 328, 360, 480]) {
      it(`shows the result below a board that stays as it is, ${width} px wide`, async () => {
        const game = await mount(tag, `clock="manual" style="width:${width}px"`);
        start(game);
        await settle(game);
        const before = [game.offsetHeight, boxOf(game, 'board').height];
        expect(shownIn(game, '[part=toolbar] button').length).to.be.within(3, 4);
        finish(game);
        await settle(game);
        expect([game.offsetHeight, boxOf(game, 'board').height]).to.eql(before);
        expect(boxOf(game, 'dialog').top).to.be.at.least(boxOf(game, 'board').bottom - 1);
        expect(shownIn(game, '[part~=retry-button],[part~=share-button]')).to.have.length(2);
      });
    }

    it('ends at its time limit, counting down, and says why', async () => {
      const game = await mount(
        tag,
        `clock="manual" time-limit="0:02" ${tag === 'white-tiles' ? 'mode="sprint"' : ''}`,
      );
      start(game);
      game.advance(1000);
      await game.updateComplete;
      expect(textOf(game, 'time')).to.equal('Time left 0:01');
      game.advance(5000);
      await game.updateComplete;
      expect([game.timeLimit, game.time, game.ending]).to.eql([2, 2000, 'time']);
      expect(textOf(game, 'dialog-title')).to.equal('Time’s up');
    });

    it('ends for good on end(), with a replay that says so', async () => {
      const game = await mount(tag, 'clock="manual"');
      game.end();
      expect([game.status, game.ending]).to.eql(['ready', null]);
      start(game);
      game.pause();
      const { score } = game;
      game.end();
      expect([game.status, game.ending, game.score]).to.eql(['over', 'stopped', score]);
      expect(verify(game.replay)).to.include({ ok: true, ending: 'stopped', score });
    });

    it('leaves out what the page omits', async () => {
      const game = await mount(tag, 'omit="menu settings share fullscreen sound"');
      start(game);
      finish(game);
      await openMenu(game);
      const names = ['settings', 'share', 'fullscreen', 'sound'].map(
        (name) => `[part~=${name}-button]`,
      );
      expect(game.shadowRoot.querySelector(`select,${names}`)).to.equal(null);
    });
  });

  it('ends a turn-based game by itself when its time is up', async () => {
    const game = await mount('game-2048', `${PAIR} time-limit="1"`);
    const endings = [];
    listen(game, 'gameover', ({ detail }) => endings.push([detail.ending, detail.time]));
    game.act(left);
    await waitUntil(() => endings.length, 'it ends', PATIENT);
    expect(endings).to.eql([['time', 1000]]);
  });

  it('shows the moves left and the goal, and announces a race by its time', async () => {
    const game = await mount(
      'game-2048',
      'position="2 2 4/0 0 0/0 0 0" move-limit="5" score-goal="12" clock="manual"',
    );
    game.act(left);
    game.advance(1230);
    await game.updateComplete;
    expect([textOf(game, 'moves-left'), textOf(game, 'score')]).to.eql([
      'Moves left 4',
      'Score / 12 4',
    ]);
    game.act(left);
    await game.updateComplete;
    expect([game.ending, game.ranking]).to.eql(['goal', 'time']);
    expect(game.shadowRoot.querySelector('[role=status]').textContent).to.contain('Time 0:01.23');
  });

  it('shows the gameover slot with a win of 2048, at the same height', async () => {
    const game = await mount('game-2048', `${PAIR} target="4"`);
    game.innerHTML = '<p slot="gameover" style="height:80px">Your coupon</p>';
    const height = game.offsetHeight;
    game.act(left);
    await settle(game);
    expect([game.firstChild.offsetHeight, game.offsetHeight]).to.eql([80, height]);
    expect(boxOf(game, 'dialog').top).to.be.at.least(boxOf(game, 'board').bottom);
  });

  it('shares by the share sheet, or else copies a line with the address and says so', async () => {
    const game = await mount('game-2048', `${PAIR} move-limit="1"`);
    game.act(left);
    await settle(game);
    const [shared, copied] = [[], []];
    replaceOnNavigator('clipboard', { writeText: async (text) => copied.push(text) });
    replaceOnNavigator('share', async ({ text }) => shared.push(text));
    await click(part(game, 'share-button'));
    expect([shared, copied]).to.eql([[`2048: Score 4. 1 move in 0:00\n${location.href}`], []]);
    replaceOnNavigator('share', undefined);
    await takeIn(game);
    await click(part(game, 'share-button'));
    await waitUntil(() => textOf(game, 'dialog').includes('Copied'), 'it says so', PATIENT);
    expect(copied).to.eql(shared);
  });

  it('names the price of the first hint, plays it on Enter, and says that no best is kept', async () => {
    const game = await mount('game-2048');
    const hints = [];
    listen(document, 'hint', ({ detail }) => hints.push(detail));
    expect(textOf(game, 'message')).to.contain('H for a hint');
    part(game, 'hint-button').focus();
    await press('Enter');
    expect([hints, part(game, 'dialog').ariaLabel]).to.eql([
      [],
      'With a hint, this game won’t count for your best.',
    ]);
    await press('Enter');
    expect(hints).to.have.length(1);
    expect(hints[0]).to.include({ game: 'game-2048', reason: textOf(game, 'message') });
    await press('Enter');
    expect([game.moves, textOf(game, 'message')]).to.eql([1, 'No best after a hint.']);
    await press('KeyH');
    expect([hints.length, part(game, 'dialog')]).to.eql([2, null]);
    GAMES[0].finish(game);
    await game.updateComplete;
    expect(textOf(game, 'dialog')).to.contain('No best after a hint.');
  });

  it('lets the player choose a size, asks first in play, and keeps the choice', async () => {
    let game = await mount('game-2048');
    await pick(game, 'size', '5');
    expect([game.size, game.state.grid.length]).to.eql([5, 5]);
    GAMES[0].start(game);
    await pick(game, 'size', '3');
    expect([game.size, part(game, 'size').value]).to.eql([5, '5']);
    await click(part(game, 'confirm-button'));
    game = await reload(game);
    expect([game.size, part(game, 'size').value]).to.eql([3, '3']);
    game.size = 6;
    await game.updateComplete;
    expect([game.size, part(game, 'size'), textOf(game, 'header')]).to.satisfy(
      ([size, menu, header]) => size === 6 && !menu && header.includes('6 × 6'),
    );
  });

  (engine === 'chromium' ? it : it.skip)('fills the screen, and comes back', async () => {
    const game = await mount('game-2048');
    await clickInMenu(game, 'fullscreen');
    await waitUntil(() => document.fullscreenElement === game, 'it enters', PATIENT);
    await waitUntil(() => part(game, 'frame').offsetWidth === innerWidth, 'it fills', PATIENT);
    await takeIn(game);
    await clickInMenu(game, 'fullscreen');
    await waitUntil(() => !document.fullscreenElement, 'it leaves', PATIENT);
  });
});
