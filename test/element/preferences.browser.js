import { expect, fixture } from '@open-wc/testing';
import { clickInMenu, mount, part, reload, settle } from '../support/games.js';
import { click, press, type } from '../support/input.js';

const OPEN = 'position="0 0 0/0 2 0/0 0 0"';
const keyButton = (game, command) => game.shadowRoot.querySelector(`[data-command=${command}]`);

/** A key as another layout reports it. */
function strike(game, code, key) {
  const init = { code, key, bubbles: true, composed: true, cancelable: true };
  for (const type of ['keydown', 'keyup'])
    part(game, 'board').dispatchEvent(new KeyboardEvent(type, init));
}

describe("the player's settings", () => {
  it('keep sound on over a reload and for other games, until the page itself turns it off', async () => {
    let game = await mount('game-2048');
    await clickInMenu(game, 'sound');
    game = await reload(game);
    expect([game.sound, (await mount('mine-field', 'sound="off"')).sound]).to.eql([true, true]);
    game.sound = false;
    expect(game.sound).to.equal(false);
  });

  it('have no say where the player could not change them back, or storage is off', async () => {
    await clickInMenu(await mount('game-2048'), 'sound');
    for (const attributes of ['omit="sound"', 'controls="off"', 'storage="off"']) {
      expect((await mount('game-2048', attributes)).sound, attributes).to.equal(false);
    }
  });

  it('bind a key by pressing it, name a clash, keep the choice, and can be reset', async () => {
    let game = await mount('game-2048', `${OPEN} keys="up: KeyI"`);
    await clickInMenu(game, 'settings');
    await click(keyButton(game, 'left'));
    await press('KeyI');
    expect(part(game, 'dialog').textContent).to.contain('I is taken by Up.');
    await press('KeyJ', 'Escape');
    expect([game.status, part(game, 'dialog')]).to.eql(['ready', null]);
    game = await reload(game);
    expect(game.keys).to.deep.include({ left: ['KeyJ'], up: ['KeyI'] });
    game.focus();
    await press('ArrowLeft');
    expect(game.status).to.equal('ready');
    await press('KeyJ');
    expect(game.state.grid[1][0]).to.equal(2);

    await clickInMenu(game, 'settings');
    await click(part(game, 'reset-button'));
    await settle(game);
    expect(game.keys).to.deep.include({ left: ['ArrowLeft', 'KeyA'], up: ['KeyI'] });
  });

  it('bind any key of any layout, name it as it is printed, and rob no other command', async () => {
    let game = await mount('tetris-board', 'lang="zh" mode="modern" pieces="T I" clock="manual"');
    const caps = () =>
      ['hold', 'left', 'right', 'rotate-back', 'drop', 'start'].map(
        (command) => keyButton(game, command).textContent,
      );
    await clickInMenu(game, 'settings');
    for (const [command, code, key] of [
      ['hold', 'KeyZ', 'y'],
      ['left', 'Semicolon', 'm'],
      ['right', 'IntlBackslash', '<'],
    ]) {
      keyButton(game, command).click();
      strike(game, code, key);
    }
    game = await reload(game);
    await clickInMenu(game, 'settings');
    expect(caps()).to.eql(['Y', 'M', '<', 'Z', '空格', '回车 · 小键盘 回车']);
    await press('Escape');
    strike(game, 'KeyY', 'z');
    expect([game.status, game.state.hold]).to.eql(['playing', null]);
    strike(game, 'KeyZ', 'y');
    expect(game.state.hold).to.equal('T');
  });

  it('drop nothing that is typed, and reset only what belongs to this game', async () => {
    const game = await mount('tetris-board');
    const field = () => game.shadowRoot.querySelector('[name=das]');
    await clickInMenu(game, 'sound');
    await clickInMenu(game, 'settings');
    await click(keyButton(game, 'left'));
    field().focus();
    field().select();
    await type('9000');
    part(game, 'close-button').click();
    await settle(game);
    expect([field().value, game.keys.left]).to.eql(['9000', ['ArrowLeft']]);
    expect(part(game, 'dialog').textContent).to.contain('0 to 5,000');
    part(game, 'reset-button').click();
    await settle(game);
    expect([field().value, game.sound]).to.eql(['170', true]);
    expect(part(game, 'dialog').textContent).to.contain('Only this game’s');
    field().select();
    await type('90');
    await press('Enter');
    expect([game.das, game.softDrop, part(game, 'dialog')]).to.eql([90, null, null]);
  });

  it('offer themes where the page has set none, for what is around the game too', async () => {
    const daily = await fixture('<game-daily><game-2048></game-2048></game-daily>');
    const game = daily.firstChild;
    const menuOf = (game) => game.shadowRoot.querySelector('[name=theme]');
    const paperOf = (element) => getComputedStyle(part(element, 'frame')).backgroundColor;
    await clickInMenu(game, 'settings');
    const before = paperOf(game);
    menuOf(game).value = 'dark';
    menuOf(game).dispatchEvent(new Event('change'));
    await settle(game).then(() => daily.updateComplete);
    expect(paperOf(game)).not.to.equal(before);
    expect([paperOf(daily), paperOf(await mount('mine-field'))]).to.eql([
      paperOf(game),
      paperOf(game),
    ]);
    const themed = await mount('mine-field', 'theme="original"');
    await clickInMenu(themed, 'settings');
    expect([paperOf(themed), menuOf(themed)]).to.eql([before, null]);
  });

  it('offer to restart without the question, which a wrapped game still asks', async () => {
    const game = await mount('game-2048', OPEN);
    await clickInMenu(game, 'settings');
    const labels = [...game.shadowRoot.querySelectorAll('label')];
    await click(labels.find((label) => label.textContent.includes('without asking')));
    await press('Escape', 'ArrowLeft', 'KeyR');
    expect([game.status, part(game, 'dialog')]).to.eql(['ready', null]);
    const raced = (await fixture(`<game-race><game-2048 ${OPEN}></game-2048></game-race>`))
      .firstChild;
    await settle(raced);
    raced.focus();
    await press('ArrowLeft', 'KeyR');
    expect([raced.status, !!part(raced, 'confirm-button')]).to.eql(['playing', true]);
  });

  it("leave the page's values standing if they are damaged, and a newer release's untouched", async () => {
    const games = { '*': { sound: 'loud' }, 'game-2048': { keys: { jump: ['KeyJ'] } } };
    localStorage['tile-arcade:player'] = JSON.stringify({ version: 1, games });
    const game = await mount('game-2048', 'sound');
    expect([game.sound, game.keys.left, part(game, 'error')]).to.eql([
      true,
      ['ArrowLeft', 'KeyA'],
      null,
    ]);
    localStorage['tile-arcade:player'] = '{"version":2}';
    await clickInMenu(game, 'sound');
    expect([game.sound, localStorage['tile-arcade:player']]).to.eql([false, '{"version":2}']);
  });
});

describe('a key', () => {
  for (const [name, attributes, code, key, moves] of [
    ['on the keypad is the arrow that it says', '', 'Numpad4', 'ArrowLeft', 1],
    ['of WASD goes by its place on an AZERTY keyboard', '', 'KeyA', 'q', 1],
    ['that only bears a letter of WASD does nothing', '', 'KeyQ', 'a', 0],
    ['in `keys` goes by its place', 'keys="left: KeyJ"', 'KeyJ', 'h', 1],
  ]) {
    it(name, async () => {
      const game = await mount('game-2048', `${OPEN} ${attributes}`);
      strike(game, code, key);
      expect(game.moves).to.equal(moves);
    });
  }

  for (const [name, code, key, moves] of [
    ['undoes where a Dvorak keyboard has its U', 'KeyF', 'u', 0],
    ['does not undo where a Dvorak keyboard has its G', 'KeyU', 'g', 1],
    ['undoes by its place on a Cyrillic keyboard', 'KeyU', 'г', 0],
    ['undoes with Caps Lock on', 'KeyU', 'U', 0],
  ]) {
    it(name, async () => {
      const game = await mount('game-2048', OPEN);
      game.act({ type: 'move', direction: 'left' });
      strike(game, code, key);
      expect(game.moves).to.equal(moves);
    });
  }
});
