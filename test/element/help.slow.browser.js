import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { clickInMenu, eachGame, GAMES, mount, part, parts, patch } from '../support/games.js';
import { reload, settle, shownIn } from '../support/games.js';
import { click, emulateMedia, hasMediaEmulation, press } from '../support/input.js';

const [, , mines] = GAMES;
const inChromium = hasMediaEmulation ? it : it.skip;
const stepsOf = (game) => parts(game, 'help-step').map((step) => step.lastElementChild.textContent);
const footerOf = (game) =>
  shownIn(game, '[part=toolbar] button').map(({ part }) => [...part].join(' '));

async function withHelp(tag, attributes) {
  const game = await mount(tag, attributes);
  game.showHelp();
  await settle(game);
  return game;
}

describe('How to play', () => {
  eachGame(({ tag, start, finish }) => {
    it('is in view for a new player, and in the menu from then on', async () => {
      let game = await mount(tag, 'clock="manual"');
      expect(part(game, 'dialog')).to.equal(null);
      expect(footerOf(game).join()).to.contain('help-button');
      expect(footerOf(game).length).to.be.at.most(4);
      await click(part(game, 'help-button'));
      await settle(game);
      expect(parts(game, 'picture')).to.have.length(3);
      await press('Escape');
      expect([part(game, 'help'), game.status]).to.eql([null, 'ready']);
      start(game);
      finish(game);
      game.restart();
      game = await reload(game);
      expect(footerOf(game).join()).not.to.contain('help-button');
      await clickInMenu(game, 'help');
      expect(stepsOf(game).join()).not.to.match(/help-|[{}]/);
    });

    it('fits a phone of 320 px, and is accessible', async () => {
      const game = await withHelp(tag, 'style="width: 304px; max-height: 560px"');
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = part(game, 'help');
      expect([scrollHeight, scrollWidth]).to.eql([clientHeight, clientWidth]);
      await expect(part(game, 'dialog')).to.be.accessible();
    });
  });

  it("names the player's own keys", async () => {
    const board = await withHelp('game-2048', 'keys="left: KeyJ; right: KeyL"');
    expect(stepsOf(board)[0]).to.match(/J.*L/);
    const field = await withHelp('mine-field', 'keys="flag: KeyM"');
    expect(stepsOf(field)[1]).to.contain('Right-click or M to flag.');
  });

  inChromium('names gestures on a touch screen', async () => {
    await emulateMedia({ pointer: 'coarse' });
    expect(stepsOf(await withHelp('mine-field'))[1]).to.contain('Hold to flag.');
  });

  it('keeps keys from the board, and closes on Enter', async () => {
    const game = await withHelp('game-2048');
    await press('ArrowLeft', 'ArrowUp', 'Enter');
    expect([part(game, 'help'), game.status]).to.eql([null, 'ready']);
    await press('ArrowLeft', 'ArrowUp');
    expect(game.status).to.equal('playing');
  });

  for (const name of ['help', 'settings', 'restart']) {
    it(`stops the clock and hides a timed board behind the panel of ${name}`, async () => {
      let skipped = 0;
      patch(performance, 'now', (now) => now() + skipped);
      const game = await mount('mine-field');
      mines.start(game);
      await game.updateComplete;
      if (name === 'restart') part(game, 'restart-button').click();
      else await clickInMenu(game, name);
      await settle(game);
      const { time } = game;
      skipped = 600_000;
      expect([game.time, shownIn(game, '[data-row]').length]).to.eql([time, 0]);
      game.focus();
      await press('Escape');
      await waitUntil(() => game.time > time, 'the clock goes on', { timeout: 10_000 });
      expect(game.time).to.be.below(skipped);
      expect(shownIn(game, '[data-row]')).not.to.be.empty;
    });
  }

  it('pauses a real-time game', async () => {
    const game = await mount('tetris-board');
    game.act({ type: 'drop' });
    game.showHelp();
    expect(game.status).to.equal('paused');
  });

  it('has no button with omit="help", and shows the help slot in place of the steps', async () => {
    const game = await fixture('<game-2048 omit="help"><p slot="help">Ours</p></game-2048>');
    expect(part(game, 'help-button')).to.equal(null);
    game.showHelp();
    await settle(game);
    expect(game.firstChild.getClientRects()).to.have.length(1);
    expect(shownIn(game, '[part=help-step]')).to.eql([]);
  });

  it('shows the line of help and the keys of a game that has no steps', async () => {
    const game = await withHelp('snake-game', 'keys="left: KeyJ"');
    expect(part(game, 'help-step').textContent).to.equal('Steer to the food.');
    expect(part(game, 'help').textContent).to.match(/Left\s*J/);
  });
});
