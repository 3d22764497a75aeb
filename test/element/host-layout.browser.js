import { expect, fixture } from '@open-wc/testing';
import { addStyles, eachGame, mount, part, settle, shownIn, tagOf } from '../support/games.js';
import {
  emulateMedia,
  hasMediaEmulation,
  hasNarrowViewport,
  setViewport,
} from '../support/input.js';

const buttonsOf = (game) => shownIn(game, 'button,select');

/** The place and size of every part, from the game's own corner. */
function layoutOf(game) {
  const origin = game.getBoundingClientRect();
  return [...game.shadowRoot.querySelectorAll('[part]')].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const numbers = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
    return `${element.part} ${numbers} ${element.innerText}`;
  });
}

function expectWithin(game, box) {
  const outer = box.getBoundingClientRect();
  const shown = [...buttonsOf(game), ...shownIn(game, '.stat,[part=board]')];
  for (const element of shown) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const overhang = Math.max(
      outer.left - left,
      right - outer.right,
      outer.top - top,
      bottom - outer.bottom,
    );
    expect(overhang, element.part.value).to.be.below(1);
  }
  expect(part(game, 'board').clientHeight).to.be.above(90);
}

describe('layout on a host page', () => {
  eachGame(({ tag, start, finish, option }) => {
    for (const [name, css] of Object.entries({
      'a small root font and a reset': `html{font-size:62.5%} *{margin:0;padding:0;border:0;box-sizing:border-box}`,
      'inherited text styles': `body{font:italic 900 30px/3 serif;text-transform:uppercase;letter-spacing:5px;word-spacing:9px;text-indent:40px;text-align:right;white-space:pre}`,
      'a right-to-left page': 'body{direction:rtl}',
      'rules for every div and button': 'div,button,p,b,svg{padding:9px;display:inline}',
      'a rule that makes it a block': `${tag}{display:block}`,
      "the page's own variables":
        ':root{--ratio:9;--size:1px;--gap:50px;--rows:1;--cols:1;--pad:99px;--footer:99px;--extra:0px}',
    })) {
      it(`is the same under ${name}`, async () => {
        const game = await mount(tag, 'style="width:460px"');
        const before = layoutOf(game);
        addStyles(css);
        expect(layoutOf(game)).to.eql(before);
      });
    }

    it('keeps each figure within its box as it grows', async () => {
      const game = await mount(tag, 'clock="manual"');
      for (const step of [start, () => game.advance(3_600_000), finish]) {
        if (game.status !== 'over') step(game);
        await settle(game);
        for (const figure of shownIn(game, '.stat .live')) {
          const range = document.createRange();
          range.selectNodeContents(figure);
          const text = range.getBoundingClientRect();
          const box = figure.closest('.stat').getBoundingClientRect();
          const margins = [text.left - box.left, box.right - text.right];
          expect(Math.min(...margins), figure.textContent).to.be.above(-2);
        }
      }
    });

    for (const style of ['height:400px', 'max-height:300px', 'width:240px', 'max-height:100%']) {
      it(`fits whole with ${style}, in each state`, async () => {
        const box = await fixture(
          `<div style="height:420px">${tagOf(tag, `style="${style}"`)}</div>`,
        );
        const game = box.firstChild;
        for (const step of [() => {}, start, finish, () => (game[option[0]] = option[1])]) {
          step(game);
          await settle(game);
          expectWithin(game, game);
          if (style.includes('height'))
            expect(game.offsetHeight).to.be.at.most(parseInt(/\d\d\dpx/.exec(style) ?? 420));
        }
      });
    }

    it('has its header above the board, and beside it in a low box', async () => {
      const game = await mount(tag);
      const edgeOf = (name) => part(game, name).getBoundingClientRect();
      expect(edgeOf('header').bottom).to.be.at.most(edgeOf('board').top);
      game.style.height = '320px';
      expect(edgeOf('header').left).to.be.at.least(edgeOf('board').right);
    });

    it('takes the width of its container, up to a maximum that the page can lift', async () => {
      const box = await fixture(`<div style="width:300px">${tagOf(tag)}</div>`);
      const game = box.firstChild;
      await game.updateComplete;
      expect(game.offsetWidth).to.equal(300);
      box.style.width = '700px';
      expect(game.offsetWidth).to.be.within(360, 600);
      game.style.maxWidth = 'none';
      expect(game.offsetWidth).to.equal(700);
      game.hidden = true;
      expect(game.offsetWidth).to.equal(0);
    });

    for (const style of [
      'display:flex',
      'display:grid;place-items:center',
      'float:left',
      'columns:2',
    ]) {
      it(`has room inside ${style}`, async () => {
        const game = (await fixture(`<div style="${style}">${tagOf(tag)}</div>`)).firstChild;
        await game.updateComplete;
        expect([game.offsetWidth > 300, game.getClientRects().length]).to.eql([true, 1]);
        expectWithin(game, game);
      });
    }

    it('has its size once a hidden tab or a closed dialog is shown', async () => {
      const sized = tagOf(tag, 'style="width:320px"');
      const page = await fixture(
        `<div>${sized}<div hidden>${sized}</div><dialog>${sized}</dialog></div>`,
      );
      const [plain, ...hidden] = page.querySelectorAll(tag);
      await plain.updateComplete;
      page.children[1].hidden = false;
      page.children[2].show();
      for (const game of hidden) {
        expect(part(game, 'board').offsetHeight).to.equal(part(plain, 'board').offsetHeight);
      }
    });

    it('hides with an invisible ancestor, and stays below a sticky header', async () => {
      const page = await fixture(
        `<div>${tagOf(tag)}<nav style="position:fixed;inset:0;z-index:0"></nav></div>`,
      );
      const game = page.firstChild;
      start(game);
      finish(game);
      await settle(game);
      const { x, y } = part(game, 'dialog').getBoundingClientRect();
      expect(document.elementFromPoint(x + 30, y + 30).localName).to.equal('nav');
      page.style.visibility = 'hidden';
      expect(getComputedStyle(part(game, 'dialog')).visibility).to.equal('hidden');
    });

    it('is the same game, whole and in view, when the phone is turned', async () => {
      const game = await mount(tag, 'clock="manual"');
      start(game);
      const { replay } = game;
      await setViewport({ width: 667, height: 320 });
      await settle(game);
      expect([game.offsetHeight <= innerHeight, game.replay]).to.eql([true, replay]);
      expectWithin(game, game);
    });

    (hasMediaEmulation && hasNarrowViewport ? it : it.skip)(
      'has buttons of 44 px on a narrow touch screen',
      async () => {
        await setViewport({ width: 256, height: 560 });
        await emulateMedia({ pointer: 'coarse' });
        const game = await mount(tag);
        start(game);
        finish(game);
        await settle(game);
        for (const { offsetWidth, offsetHeight, part } of buttonsOf(game)) {
          expect(Math.min(offsetWidth, offsetHeight), part.value).to.be.at.least(44);
        }
        expectWithin(game, game);
        expect(document.documentElement.scrollWidth).to.be.at.most(256);
      },
    );

    it('takes its colours from custom properties and parts', async () => {
      addStyles(`body{--tile-arcade-background:rgb(1,2,3);--tile-arcade-font:monospace}
        ${tag}:state(ready)::part(more-button){color:rgb(4,5,6)}`);
      const game = await mount(tag);
      const { backgroundColor, fontFamily } = getComputedStyle(part(game, 'frame'));
      expect([backgroundColor, fontFamily]).to.eql(['rgb(1, 2, 3)', 'monospace']);
      expect(getComputedStyle(part(game, 'more-button')).color).to.equal('rgb(4, 5, 6)');
    });

    it('keeps its look and its game after a router has parked it in a template', async () => {
      const game = await mount(tag, 'style="width:320px" clock="manual"');
      start(game);
      await settle(game);
      const { parentNode } = game;
      const before = layoutOf(game);
      document.createElement('template').content.append(game);
      await settle(game);
      parentNode.append(game);
      await settle(game);
      expect(layoutOf(game)).to.eql(before);
    });
  });
});
