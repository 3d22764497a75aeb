import { expect, fixture, waitUntil } from '@open-wc/testing';
import { reload, settle } from '../../support/games.js';
import { emulateMedia, hasMediaEmulation } from '../../support/input.js';
import { drawingFaults } from '../../support/pictures.js';
import { act, cell, cursorOf, mount, part, partsOf, placeOf, SMALL, spoken } from './board.js';

const namesAt = (game, row, col) => cell(game, row, col).getAttribute('part');
const placesOf = (game, name) => partsOf(game, name).map(placeOf);

const boxOf = (element) => element.getBoundingClientRect().toJSON();

const LONGEST_HINT =
  'Safe: the 2 beside this cell has its remaining mines in the cells it shares with the 3, which needs 2 there.';

/** The relative luminance of any CSS colour, as it is painted. */
function luminanceOf(colour) {
  const context = document.createElement('canvas').getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(element) {
  const { color, backgroundColor } = getComputedStyle(element);
  const [one, other] = [color, backgroundColor].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(one / other, other / one);
}

async function pick(game, difficulty) {
  const select = part(game, 'difficulty');
  select.value = difficulty;
  select.dispatchEvent(new Event('change'));
  await game.updateComplete;
}

describe('<mine-field>', () => {
  it('names each kind of cell by part and by label', async () => {
    const game = await mount(SMALL);
    await act(game, 'flag', 0, 1);
    expect(namesAt(game, 0, 0)).to.equal('cell covered');
    expect(namesAt(game, 0, 1)).to.equal('cell covered flag');
    expect(namesAt(game, 1, 1)).to.equal('cell open count-1');
    expect(cell(game, 1, 1).textContent).to.equal('1');
    await act(game, 'chord', 1, 1);
    const ended = [cell(game, 0, 0), cell(game, 0, 1), cell(game, 1, 3)];
    expect(ended.map(({ part, ariaLabel }) => `${part}: ${ariaLabel}`)).to.eql([
      'cell mine exploded: exploded mine',
      'cell wrong-flag: wrong flag',
      'cell mine: mine',
    ]);
  });

  it('draws a covered mine like any covered cell', async () => {
    const games = [await mount('position="*../..o"'), await mount('position=".../*.o"')];
    const [one, other] = games.map((game) => part(game, 'board').innerHTML);
    expect(one).to.equal(other);
  });

  it('marks the start cell of a seeded game until the first reveal', async () => {
    const game = await mount('seed="a"');
    const [row, col] = game.state.start;
    expect(placesOf(game, 'start')).to.eql([[row, col]]);
    await act(game, 'reveal', (row + 4) % 9, col);
    expect(placesOf(game, 'start')).to.eql([]);
    expect(placesOf(await mount(), 'start')).to.eql([]);
  });

  it('marks a hint and its proof until the next cell is opened', async () => {
    const game = await mount('position="*o./oo."');
    const { action, reason } = await game.hint();
    expect(placesOf(game, 'hint')).to.eql([[action.row, action.col]]);
    expect(placeOf(cursorOf(game))).to.eql([action.row, action.col]);
    expect(placesOf(game, 'deduced')).to.eql([[0, 0]]);
    expect(placesOf(game, 'support')).to.eql([[1, 0]]);
    expect(placesOf(game, 'proof')).to.eql([[0, 1]]);
    expect(part(game, 'message').textContent).to.equal(reason);
    expect(spoken(game)).to.equal(`Row 1, column 3. ${reason}`);
    game.act(action);
    await game.updateComplete;
    expect(['hint', 'deduced', 'support', 'proof'].flatMap((name) => partsOf(game, name))).to.eql(
      [],
    );
  });

  it('tells the player when a field may need a guess', async () => {
    const game = await mount('rows="2" cols="2" mines="1"');
    await act(game, 'reveal', 0, 0);
    expect(spoken(game)).to.contain('may need a guess');
    await act(game, 'flag', 1, 1);
    expect(part(game, 'message').textContent).to.contain('may need a guess');
  });

  it('shows the time and the 3BV at the end', async () => {
    const game = await mount('position="..*../....."');
    await act(game, 'reveal', 0, 0);
    game.advance(61_230);
    await act(game, 'reveal', 0, 4);
    await act(game, 'reveal', 1, 2);
    const results = partsOf(game, 'result').map(({ textContent }) =>
      textContent.replace(/\s/g, ''),
    );
    expect(results).to.eql(['3BV3', '0.053BV/s']);
    expect(part(game, 'time').textContent).to.contain('1:01.23');
  });

  it('names the mine that was hit, and says how much was cleared', async () => {
    const game = await mount('position="o.*../....."');
    await act(game, 'reveal', 0, 4);
    await act(game, 'reveal', 0, 2);
    const texts = ['dialog-title', 'result'].map((name) => part(game, name).textContent);
    expect(texts).to.eql(['Hit a mine', '50% cleared']);
    expect(spoken(game)).to.contain('Hit a mine');
    expect(cursorOf(game)).to.equal(part(game, 'exploded'));
  });

  it('spreads a flood from the click and the mines from the hit, and plants a flag', async () => {
    const game = await mount('position="*.*.*/...../...../....."');
    const delays = (...places) =>
      places.map((place) => {
        const [animation] = cell(game, ...place).getAnimations({ subtree: true });
        return animation.effect.getTiming().delay;
      });
    const isRising = ([first, second, third]) => first < second && second < third;
    await act(game, 'reveal', 3, 0);
    expect(delays([3, 0], [3, 2], [1, 4])).to.satisfy(isRising);
    await act(game, 'flag', 0, 0);
    expect(delays([0, 0])).to.eql([0]);
    await act(game, 'reveal', 0, 4);
    expect(delays([0, 4], [0, 2], [0, 0])).to.satisfy(isRising);
  });

  (hasMediaEmulation ? it : it.skip)('keeps still under reduced motion', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount('difficulty="expert" seed="a" style="width: 360px"');
    await game.hint();
    await act(game, 'reveal', 5, 5);
    part(game, 'zoom-button').click();
    await act(game, 'reveal-all');
    expect(game.shadowRoot.getAnimations()).to.eql([]);
  });

  for (const style of ['width: 240px', 'width: 360px', 'width: 640px; height: 300px', '']) {
    it(`shows the longest hint whole, and moves no cell, with ${style}`, async () => {
      const game = await mount(`position="*.*../ooooo/ooooo/ooooo/ooooo" style="${style}"`);
      game.words = { en: { 'hint-zero': LONGEST_HINT } };
      await game.updateComplete;
      const before = boxOf(part(game, 'board'));
      await game.hint();
      await settle(game);
      const message = part(game, 'message');
      const [text, board, host] = [message, part(game, 'board'), game].map(boxOf);
      expect(message.textContent).to.equal(LONGEST_HINT);
      expect(message.scrollHeight).to.be.at.most(message.clientHeight + 1);
      expect(text.top >= host.top && text.bottom <= host.bottom).to.equal(true);
      expect(text.bottom <= board.top || text.left >= board.right).to.equal(true);
      expect(board).to.eql(before);
    });
  }

  it('lays a custom field from the menu, refuses too many mines, and keeps it', async () => {
    const game = await fixture('<mine-field></mine-field>');
    async function submit(values) {
      for (const field of game.shadowRoot.querySelectorAll('.form input')) {
        field.value = values[field.name];
      }
      part(game, 'confirm-button').click();
      await game.updateComplete;
    }
    await pick(game, 'custom');
    await submit({ rows: 5, cols: 12, mines: 60 });
    expect(spoken(game)).to.equal('This field takes at most 59 mines.');
    await submit({ rows: 5, cols: 12, mines: 7 });
    const again = await reload(game);
    expect([again.rows, again.cols, again.mines]).to.eql([5, 12, 7]);
    expect(part(again, 'difficulty').selectedOptions[0].textContent).to.equal('5 × 12');
  });

  it('draws all of a large field over several frames, also if it restarts on the way', async () => {
    const game = await mount('rows="40" cols="40" mines="300" seed="a"');
    const isDrawn = () =>
      waitUntil(() => !drawingFaults(game).length, 'drawn', { timeout: 30_000 });
    for (const restarts of [true, false]) {
      await act(game, 'reveal', 0, 0);
      await act(game, 'reveal-all');
      expect(partsOf(game, 'covered').length).to.be.above(500);
      await new Promise(requestAnimationFrame);
      if (restarts) game.restart();
      await isDrawn();
    }
  });

  it('offers the difficulties unless the page chose, and asks before dropping a game', async () => {
    const game = await mount();
    await pick(game, 'expert');
    expect([game.cols, partsOf(game, 'cell').length]).to.eql([30, 480]);
    await act(game, 'reveal', 5, 5);
    await pick(game, 'intermediate');
    await pick(game, 'beginner');
    expect([game.cols, part(game, 'difficulty').value]).to.eql([30, 'expert']);
    part(game, 'confirm-button').click();
    await game.updateComplete;
    expect([game.cols, part(game, 'difficulty').value]).to.eql([9, 'beginner']);
    expect(part(await mount('mines="12"'), 'difficulty')).to.equal(undefined);
  });

  it('reports too many mines, and plays with the default', async () => {
    const game = await mount('mines="81"');
    expect(part(game, 'error').textContent).to.contain('1 to 80');
    expect(game.mines).to.equal(10);
  });

  it('relabels its cells when the language changes', async () => {
    const game = await mount(SMALL);
    await act(game, 'flag', 0, 0);
    game.lang = 'zh-CN';
    await null;
    await game.updateComplete;
    expect([0, 1].map((col) => cell(game, 0, col).ariaLabel)).to.eql(['旗', '未翻开']);
  });

  it('touches only the cells that changed on a large field', async () => {
    const game = await mount('rows="100" cols="100" mines="2000" seed="a"');
    await act(game, 'reveal', 0, 0);
    const touched = new Set();
    const observer = new MutationObserver((records) => {
      for (const { target } of records) if (target.part?.contains('cell')) touched.add(target);
    });
    observer.observe(part(game, 'board'), {
      subtree: true,
      attributeFilter: ['part'],
      childList: true,
    });
    await act(game, 'flag', 99, 99);
    observer.disconnect();
    expect([...touched].map(placeOf)).to.eql([[99, 99]]);
  });

  for (const [setting, style, scrolls] of [
    ['', 'width: 240px', false],
    ['', 'width: 660px; height: 320px', false],
    ['controls="off"', 'width: 300px', false],
    ['difficulty="expert"', 'width: 780px', false],
    ['difficulty="expert"', 'width: 600px', true],
    ['level="0"', 'height: 420px', true],
  ]) {
    it(`${scrolls ? 'scrolls' : 'fits'} with ${setting} ${style}, in square cells of 24 px or more`, async () => {
      const game = await mount(`${setting} style="${style}"`);
      const board = part(game, 'board');
      const { width, height } = cell(game, 0, 0).getBoundingClientRect();
      expect(width).to.be.at.least(24).and.closeTo(height, 0.1);
      expect(
        board.scrollWidth > board.clientWidth || board.scrollHeight > board.clientHeight,
      ).to.equal(scrolls);
      const host = game.getBoundingClientRect();
      for (const element of [board, ...partsOf(game, 'button')]) {
        const { right, bottom } = element.getBoundingClientRect();
        expect(Math.max(right - host.right, bottom - host.bottom)).to.be.below(0.5);
      }
    });
  }

  it('takes its colours from custom properties', async () => {
    const colours =
      '--tile-arcade-tile-covered: rgb(1, 2, 3); --tile-arcade-tile-open: rgb(4, 5, 6)';
    const game = await mount(`${SMALL} style="${colours}"`);
    const colourOf = (name) => getComputedStyle(part(game, name)).backgroundColor;
    expect(['covered', 'open'].map(colourOf)).to.eql(['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
  });

  it('keeps numbers and flags readable on cells of any colour', async () => {
    const game = await mount(
      'position="*******.../*o*o*oo.../****.oo*o*/*o*o*o*ooo/o*oo*o*oo./oooooo*oo."',
    );
    await act(game, 'flag', 0, 0);
    await settle(game);
    const numbers = [1, 2, 3, 4, 5, 6, 8].map((count) => part(game, `count-${count}`));
    const levels = [0, 60, 120, 190, 255];
    const colours = levels.flatMap((r) =>
      levels.flatMap((g) => levels.map((b) => `rgb(${r} ${g} ${b})`)),
    );
    for (const colour of colours) {
      for (const name of ['open', 'flag'])
        game.style.setProperty(`--tile-arcade-tile-${name}`, colour);
      const least = Math.min(...[...numbers, part(game, 'flag')].map(contrastOf));
      expect(least, colour).to.be.at.least(4.5);
    }
  });
});
