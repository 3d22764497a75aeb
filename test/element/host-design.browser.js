import { expect, fixture, waitUntil } from '@open-wc/testing';
import {
  addStyles,
  afterTest,
  eachGame,
  listen,
  mount,
  part,
  reload,
  settle,
  startingKeys,
  tagOf,
} from '../support/games.js';
import { click, nextFrame, press, setViewport } from '../support/input.js';

const boxOf = (element) => element.getBoundingClientRect();
const isShown = (element) =>
  !!element.getClientRects().length && getComputedStyle(element).visibility === 'visible';
const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 30_000 });

// No game may be held to the viewport's height.
beforeEach(() => setViewport({ width: 800, height: 900 }));

const SLOTTED = `
  <div slot="header" style="height:20px">Mine</div>
  <div slot="toolbar" style="height:30px"><button id="own">Own</button><input></div>
  <div slot="result" style="height:150px"><button id="again">Again</button></div>`;

describe("a page's own header, toolbar and result", () => {
  eachGame((kind) => {
    const { tag, start, finish } = kind;
    const dressed = () => fixture(`<${tag} seed="test" style="width:400px">${SLOTTED}</${tag}>`);

    it("replace the kit's, and leave the board its size", async () => {
      const plain = await mount(tag, 'style="width:400px" storage="off"');
      const { height } = boxOf(part(plain, 'board'));
      const game = await dressed();
      const [header, toolbar, result] = game.children;
      expect([header, toolbar, result].map(isShown)).to.eql([true, true, false]);
      expect([part(game, 'header'), part(game, 'toolbar')].map(isShown)).to.eql([false, false]);
      expect(boxOf(part(game, 'board')).height).to.be.closeTo(height, 1);
      expect(boxOf(game).bottom - boxOf(toolbar).bottom).to.be.closeTo(14, 1);

      start(game);
      finish(game);
      await settle(game);
      expect([toolbar, result, part(game, 'retry-button')].map(isShown)).to.eql([
        false,
        true,
        false,
      ]);
      expect(boxOf(part(game, 'board')).height).to.be.closeTo(height, 1);
      expect(boxOf(game).bottom - boxOf(result).bottom).to.be.closeTo(14, 1);

      const fresh = game.cloneNode(true);
      game.replaceWith(fresh);
      await fresh.updateComplete;
      expect(isShown(fresh.lastElementChild)).to.equal(true);
    });

    it('leave the game its keys after a click, and a field its text', async () => {
      const game = await dressed();
      await click(game.querySelector('input'));
      await press(...startingKeys(kind, game));
      expect(game.status).to.equal('ready');
      await click(game.querySelector('#own'));
      await press(...startingKeys(kind, game));
      expect(game.status).not.to.equal('ready');
    });

    it('give the focus to the result, which has a name and leads on to its buttons', async () => {
      const game = await dressed();
      game.focus();
      start(game);
      finish(game);
      await settle(game);
      expect(game.shadowRoot.activeElement).to.equal(part(game, 'dialog'));
      expect(part(game, 'dialog').getAttribute('aria-label')).not.to.equal('');
      await press('Tab');
      expect(document.activeElement.id).to.equal('again');
      await press('Escape');
      await game.updateComplete;
      expect([isShown(game.lastElementChild), game.matches(':focus-within')]).to.eql([false, true]);
    });

    it('take no room when the page hides them', async () => {
      const game = await mount(tag, 'style="width:400px"');
      const before = game.offsetHeight;
      addStyles(`${tag}::part(header), ${tag}::part(footer) { display: none }`);
      await until(() => game.offsetHeight === before - 54 - 58);
    });
  });

  it('play on while a button of the toolbar has the focus', async () => {
    const game = await fixture(`<tetris-board seed="test">${SLOTTED}</tetris-board>`);
    const own = game.querySelector('#own');
    let clicks = 0;
    listen(own, 'click', () => clicks++);
    own.focus();
    await press('Space');
    expect([clicks, game.status]).to.eql([1, 'ready']);
    await press('ArrowLeft');
    await game.updateComplete;
    expect([game.status === 'ready', document.activeElement]).to.eql([false, own]);
  });

  it("replace a daily puzzle's cards", async () => {
    const daily = await fixture(
      `<game-daily><p slot="header">Today</p><p slot="result">Done</p><game-2048 move-limit="1"></game-2048></game-daily>`,
    );
    const [header, result, game] = daily.children;
    expect([header, result, part(daily, 'header')].map(isShown)).to.eql([true, false, false]);
    for (const direction of ['left', 'right', 'up']) game.act({ type: 'move', direction });
    await until(() => isShown(result));
    expect(isShown(part(daily, 'result'))).to.equal(false);
  });
});

describe('the gameover slot', () => {
  for (const html of [
    '<a slot="gameover" href="#a">More</a>',
    '<div slot="gameover"><a href="#a">More</a></div>',
  ]) {
    it(`shows ${html} whole, and at once`, async () => {
      addStyles('a { padding: 10px }');
      const game = await fixture(
        `<game-2048 position="2 2 0/0 0 0/0 0 0" move-limit="1">${html}</game-2048>`,
      );
      game.act({ type: 'move', direction: 'left' });
      await game.updateComplete;
      expect(getComputedStyle(part(game, 'dialog')).opacity).to.equal('1');
      const [link, slot] = [game.querySelector('a'), game.firstChild.assignedSlot].map(boxOf);
      expect(Math.min(link.top - slot.top, slot.bottom - link.bottom)).to.be.at.least(0);
    });
  }
});

describe('theme="page"', () => {
  const schemeOf = (element) => getComputedStyle(part(element, 'frame')).colorScheme;

  for (const tag of ['game-2048', 'game-daily', 'game-stats']) {
    it(`makes <${tag}> follow the page's switch, also while it is hidden`, async () => {
      const page = await fixture(
        `<div style="color-scheme:dark"><${tag} theme="page"></${tag}></div>`,
      );
      const element = page.firstChild;
      await element.updateComplete;
      expect(schemeOf(element)).to.include('dark');
      page.style.colorScheme = 'light';
      await until(() => schemeOf(element).includes('light'));
      page.hidden = true;
      await nextFrame();
      await nextFrame();
      page.style.colorScheme = 'dark';
      page.hidden = false;
      await until(() => schemeOf(element).includes('dark'));
    });
  }
});

describe('the pad without controls', () => {
  it('shows only where the page asks for it, and plays', async () => {
    const game = await mount('tetris-board', 'controls="off"');
    const { height } = boxOf(part(game, 'board'));
    expect(part(game, 'pad')).to.equal(null);
    game.pad = 'on';
    await game.updateComplete;
    expect(boxOf(part(game, 'board')).height).to.be.closeTo(height, 1);
    await click(part(game, 'drop-button'));
    expect(game.status).not.to.equal('ready');
  });

  it("does not show for the player's choice on another page", async () => {
    const game = await mount('tetris-board');
    game.showSettings();
    await game.updateComplete;
    game.shadowRoot.querySelectorAll('[part~=switch]')[1].click();
    expect(game.pad).to.equal('on');
    expect(part(await reload(game, { controls: false }), 'pad')).to.equal(null);
  });
});

describe("a game in a page's dialog", () => {
  async function open(tag) {
    const dialog = await fixture(
      `<dialog><button>Close</button>${tagOf(tag, 'autofocus style="max-height:500px"')}</dialog>`,
    );
    const game = dialog.lastChild;
    await game.updateComplete;
    dialog.showModal();
    afterTest(() => dialog.close());
    await until(() => document.activeElement === game);
    return { dialog, game };
  }

  it('has the keys, pauses at the first Escape, and leaves the second to the dialog', async () => {
    const { dialog, game } = await open('tetris-board');
    game.clock = 'manual';
    await press('Enter');
    expect([dialog.open, game.status]).to.eql([true, 'playing']);
    await press('Escape');
    expect([dialog.open, game.status]).to.eql([true, 'paused']);
    await press('KeyP');
    expect(game.status).to.equal('playing');
    await press('Escape', 'Escape');
    await until(() => !dialog.open);
    expect(game.status).to.equal('paused');
  });

  it('pauses mines when the dialog closes', async () => {
    const { dialog, game } = await open('mine-field');
    await press('Space');
    expect(game.status).to.equal('playing');
    dialog.close();
    await until(() => game.status === 'paused');
  });
});

describe('a game in odd places', () => {
  it('gets the keys inside a label, and leaves its checkbox alone', async () => {
    const label = await fixture(`<label><input type="checkbox">${tagOf('game-2048')}</label>`);
    const [box, game] = label.children;
    await game.updateComplete;
    await click(part(game, 'board'));
    expect([box.checked, document.activeElement]).to.eql([false, game]);
  });

  it('keeps the wheel from a smooth-scrolling script while its field can scroll', async () => {
    const game = await mount(
      'mine-field',
      'rows="60" cols="60" controls="off" style="height:300px"',
    );
    const heard = [];
    listen(window, 'wheel', ({ deltaY }) => heard.push(deltaY));
    part(game, 'board').scrollTop = 0;
    for (const deltaY of [-40, 40]) {
      part(game, 'cell').dispatchEvent(
        new WheelEvent('wheel', { deltaY, bubbles: true, composed: true }),
      );
    }
    expect(heard).to.eql([-40]);
  });

  for (const tag of ['game-stats', 'game-scoreboard']) {
    it(`shows inside <${tag}>, whose fallback text does not`, async () => {
      const element = await fixture(`<${tag}><p>Needs a script.</p></${tag}>`);
      expect(isShown(element.firstChild)).to.equal(false);
      element.innerHTML = tagOf('game-2048');
      await until(() => isShown(element.firstChild) && part(element, 'best'));
    });
  }

  it('is named in a message inside <game-replay>', async () => {
    const replay = await fixture(`<game-replay>${tagOf('game-2048')}</game-replay>`);
    await until(() => part(replay, 'error')?.textContent.includes('<game-2048>'));
  });
});
