import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { verify } from '../../../src/engine/index.ts';
import { clickInMenu, listen, patch, reload, settle, takeIn } from '../../support/games.js';
import * as input from '../../support/input.js';
import { act, cell, cursorOf, mount, part, placeOf, SMALL, spoken, symbolAt } from './board.js';

const { click, mouseDown, mouseUp, press, swipe, tap, touchEnd, touchStart } = input;
const withButtons = input.hasMouseButtons ? it : it.skip;
const PATIENT = { timeout: 10_000 };
const RIGHT = { button: 'right' };

describe('<mine-field> by mouse', () => {
  it('reveals on release, and not after sliding off', async () => {
    const game = await mount(SMALL);
    await mouseDown(cell(game, 0, 1));
    expect(game.status).to.equal('ready');
    await mouseUp(cell(game, 0, 2));
    expect(game.status).to.equal('ready');
    await click(cell(game, 0, 1));
    expect(symbolAt(game, 0, 1)).to.equal('1');
  });

  it('chords by a click on a number, once it has its flags', async () => {
    const game = await mount(SMALL);
    await click(cell(game, 1, 1));
    expect(game.score).to.equal(0);
    await act(game, 'flag', 0, 0);
    await click(cell(game, 1, 1));
    expect(game.score).to.equal(7);
  });

  withButtons('toggles a flag with the right button, and shows no menu', async () => {
    const game = await mount(SMALL);
    let menu;
    game.addEventListener('contextmenu', (event) => (menu = !event.defaultPrevented));
    await click(cell(game, 0, 0), RIGHT);
    await click(cell(game, 0, 0));
    expect([symbolAt(game, 0, 0), menu]).to.eql(['F', false]);
    await click(cell(game, 0, 0), RIGHT);
    expect(symbolAt(game, 0, 0)).to.equal('#');
  });

  for (const buttons of [['middle'], ['left', 'right'], ['right', 'left']]) {
    withButtons(`chords with ${buttons.join(' and ')}, but reveals no covered cell`, async () => {
      const game = await mount(SMALL);
      await act(game, 'flag', 0, 0);
      for (const target of [cell(game, 1, 3), cell(game, 1, 1)]) {
        for (const button of buttons) await mouseDown(target, { button });
        for (const button of buttons) await mouseUp(target, { button });
      }
      expect([game.status, game.score]).to.eql(['playing', 7]);
    });
  }

  it('flags in flag mode, where the first click still reveals', async () => {
    const game = await mount('seed="a" difficulty="intermediate"');
    await click(part(game, 'flag-mode-button'));
    await click(part(game, 'start'));
    const { score } = game;
    expect(score).to.be.above(0);
    await click(part(game, 'covered'));
    expect([game.score, game.state.minesLeft]).to.eql([score, 39]);
  });

  it('plays the hint in flag mode', async () => {
    const game = await mount('position="*o./ooo"');
    await click(part(game, 'flag-mode-button'));
    await game.hint();
    await click(part(game, 'hint'));
    expect(game.won).to.equal(true);
  });

  it('keeps a hint while its mine is flagged, and closes its sentence on a click', async () => {
    const game = await mount('position="*o./oo."');
    await game.hint();
    await act(game, 'flag', 0, 0);
    await settle(game);
    expect(part(game, 'message').textContent).to.contain('Safe');
    await click(part(game, 'message'));
    expect(part(game, 'message').textContent).not.to.contain('Safe');
    expect([game.shadowRoot.activeElement, !!part(game, 'hint')]).to.eql([
      part(game, 'board'),
      true,
    ]);
  });

  it('explains a loss: by a cell that was safe, or as a guess', async () => {
    const game = await mount('position="*o./oo."');
    await act(game, 'reveal', 0, 0);
    expect(placeOf(part(game, 'safe'))[1]).to.equal(2);
    for (const text of [part(game, 'explanation').textContent, spoken(game)]) {
      expect(text).to.contain('No guess was needed. Safe: the');
    }
    game.position = 'oo*/oo.';
    await act(game, 'reveal', 0, 2);
    expect([part(game, 'safe'), part(game, 'explanation').textContent]).to.eql([
      undefined,
      'No cell was certain, so a guess was needed.',
    ]);
    part(game, 'explanation').click();
    await settle(game);
    expect(part(game, 'explanation')).to.equal(undefined);
  });

  it('starts a new custom field with the same numbers', async () => {
    const game = await mount();
    await act(game, 'reveal', 4, 4);
    game.act({ type: 'reveal-all' });
    for (let turn = 0; turn < 2; turn++) {
      part(game, 'difficulty').value = 'custom';
      part(game, 'difficulty').dispatchEvent(new Event('change'));
      await settle(game);
      part(game, 'confirm-button').click();
      expect(game.status).to.equal('ready');
      await act(game, 'reveal', 4, 4);
      game.act({ type: 'reveal-all' });
    }
  });

  it('never chords by Control and a click', async () => {
    const game = await mount(SMALL);
    await act(game, 'flag', 2, 2);
    await input.keyDown('ControlLeft');
    await click(cell(game, 1, 1));
    expect([game.status, game.score]).to.eql(['playing', 0]);
  });

  it('asks before it reveals all', async () => {
    const game = await mount(SMALL);
    await click(cell(game, 0, 1));
    await clickInMenu(game, 'reveal-all');
    expect(game.status).to.equal('playing');
    await takeIn(game);
    await click(part(game, 'confirm-button'));
    expect([game.status, game.won, game.score]).to.eql(['over', false, 1]);
  });

  it('opens no cell by a click beside "Give up?", or by Space', async () => {
    const game = await mount(SMALL);
    await click(cell(game, 0, 1));
    await press('ArrowLeft', 'KeyR');
    await settle(game);
    await press('Space');
    await click(cell(game, 0, 0));
    expect([game.status, game.score]).to.eql(['playing', 1]);
  });

  it('takes the flag off a hinted cell with a click', async () => {
    const game = await mount('position="*o./ooo"');
    await act(game, 'flag', 0, 2);
    await game.hint();
    await click(part(game, 'hint'));
    expect(symbolAt(game, 0, 2)).to.equal('#');
  });

  it('says why a cell other than the fixed start does not open', async () => {
    const game = await mount('seed="a" fixed-start');
    const [row, col] = game.state.start;
    await click(cell(game, (row + 4) % 9, col));
    expect([game.status, placeOf(cursorOf(game))]).to.eql(['ready', [row, col]]);
    expect(part(game, 'message').textContent).to.contain('starts at the marked cell');
    expect(spoken(game)).to.contain('starts at the marked cell');
    await press('Enter');
    expect(game.status).to.equal('playing');
  });

  it('plays nothing by a click on a field that the page has just replaced', async () => {
    const game = await mount('rows="9" cols="9" mines="10"');
    const corner = game.shadowRoot.querySelector('[data-row="8"][data-col="8"]');
    Object.assign(game, { rows: 3, mines: 2 });
    corner.click();
    await game.updateComplete;
    expect([game.status, game.state.grid.length]).to.eql(['ready', 3]);
  });

  it('plays inside a carousel, which hears of no drag', async () => {
    const game = await mount(SMALL);
    let drags = 0;
    listen(game.parentNode, 'pointerdown', (event) => event.preventDefault(), true);
    listen(game.parentNode, 'pointerdown', () => drags++);
    listen(game.parentNode, 'pointermove', ({ buttons }) => (drags += buttons));
    await input.drag(cell(game, 3, 4), cell(game, 3, 2));
    await click(cell(game, 0, 1));
    await press('ArrowLeft', 'KeyF');
    expect([game.state.grid[0], game.score, drags]).to.eql(['F1###', 1, 0]);
  });
});

(input.hasTouch ? describe : describe.skip)('<mine-field> by touch', () => {
  it('takes a slow first tap as a tap', async () => {
    const game = await mount('seed="a"');
    await input.touchStart(part(game, 'start'));
    // A phone's own long press comes this way, and sooner than ours.
    part(game, 'start').dispatchEvent(menu());
    await input.touchEnd();
    await waitUntil(() => game.score > 0, 'it opens', { timeout: 10_000 });
  });

  const menu = () => new MouseEvent('contextmenu', { bubbles: true, cancelable: true });

  it('reveals with a tap', async () => {
    const game = await mount(SMALL);
    await tap(cell(game, 0, 1));
    await waitUntil(() => game.score === 1);
  });

  for (const when of ['never', 'early', 'late']) {
    it(`sets one flag with a long press, when contextmenu comes ${when}`, async () => {
      const game = await mount(SMALL);
      const target = cell(game, 0, 1);
      await touchStart(target);
      if (when === 'early') expect(target.dispatchEvent(menu())).to.equal(false);
      await waitUntil(() => symbolAt(game, 0, 1) === 'F');
      if (when === 'late') expect(target.dispatchEvent(menu())).to.equal(false);
      await aTimeout(400);
      await touchEnd();
      expect([symbolAt(game, 0, 1), game.score, `${getSelection()}`]).to.eql(['F', 0, '']);
    });
  }

  it('opens nothing by a long press on a number beside a wrong flag', async () => {
    const game = await mount(SMALL);
    await act(game, 'flag', 2, 2);
    await touchStart(cell(game, 1, 1));
    await waitUntil(() => !game.shadowRoot.querySelector('.pressed'), 'it is long', PATIENT);
    await touchEnd();
    await input.nextFrame();
    expect([game.status, game.score]).to.eql(['playing', 0]);
  });

  it('takes the flag of a long press back when the finger, or another, goes on to move', async () => {
    const game = await mount(SMALL);
    const beside = { x: 700, y: 300 };
    for (const finger of [0, 1]) {
      await touchStart(cell(game, 2, 2));
      await waitUntil(() => symbolAt(game, 2, 2) === 'F', 'it flags', PATIENT);
      if (finger) await touchStart(beside, 1);
      await input.touchMove(finger ? { x: 640, y: 300 } : cell(game, 2, 4), finger);
      await input.touchCancel();
      expect([symbolAt(game, 2, 2), game.score]).to.eql(['#', 0]);
    }
  });

  it('opens and flags while a thumb rests on the page', async () => {
    const game = await mount(SMALL);
    await touchStart({ x: 700, y: 300 }, 1);
    await tap(cell(game, 0, 1));
    await touchStart(cell(game, 0, 0));
    await waitUntil(() => symbolAt(game, 0, 0) === 'F', 'it flags', PATIENT);
    await touchEnd();
    expect([game.state.grid[0], game.score]).to.eql(['F1###', 1]);
  });

  it('waits for as long a press as is set, and vibrates if asked to', async () => {
    const game = await mount(`${SMALL} long-press="900" vibration`);
    let pressed, buzzed;
    listen(game, 'pointerdown', () => (pressed = performance.now()), true);
    patch(navigator, 'vibrate', () => (buzzed = performance.now()));
    await touchStart(cell(game, 0, 0));
    cell(game, 0, 0).dispatchEvent(menu());
    await waitUntil(() => symbolAt(game, 0, 0) === 'F', 'it flags', PATIENT);
    expect(buzzed - pressed).to.be.above(890);
  });

  it('scrolls a wide field with a swipe, and plays nothing', async () => {
    const game = await mount('level="0"');
    await swipe(cell(game, 5, 20), { dx: -200 });
    await waitUntil(() => part(game, 'board').scrollLeft > 0);
    await aTimeout(400);
    expect(game.status).to.equal('ready');
  });
});

describe('<mine-field> by keys', () => {
  it('moves within the field, flags, reveals and chords', async () => {
    const game = await mount(SMALL);
    game.focus();
    await press('ArrowUp', 'ArrowLeft', 'KeyF');
    expect(spoken(game)).to.equal('flag');
    await press('ArrowRight', 'Space');
    expect(spoken(game)).to.equal('1');
    await press('ArrowDown', 'Enter');
    expect([placeOf(cursorOf(game)), game.score]).to.eql([[1, 1], 7]);
    expect(spoken(game)).to.equal('6 opened.');
  });

  it('pauses and resumes with P', async () => {
    const game = await mount(SMALL);
    await click(cell(game, 0, 1));
    await press('KeyP');
    expect(game.status).to.equal('paused');
    await press('KeyP');
    expect(game.status).to.equal('playing');
  });

  it('sets question marks, which a reload keeps and a restart clears', async () => {
    let game = await fixture(`<mine-field ${SMALL} seed="a" question-marks></mine-field>`);
    const marks = () => [symbolAt(game, 0, 0), cell(game, 0, 0).textContent];
    game.focus();
    await press('KeyF', 'KeyF');
    expect([...marks(), spoken(game)]).to.eql(['#', '?', 'question mark']);
    game = await reload(game);
    expect(marks()).to.eql(['#', '?']);
    game.resume();
    game.focus();
    await press('KeyF');
    expect(marks()).to.eql(['#', '']);
    await press('KeyF', 'KeyF');
    game.restart();
    await game.updateComplete;
    expect(marks()).to.eql(['#', '']);
  });

  it('wins with H and Enter alone, and the replay agrees', async () => {
    const game = await mount('seed="keys"');
    game.focus();
    expect(part(game, 'message').textContent).to.equal('Start at the marked cell.');
    await press('Enter');
    expect(part(game, 'message').textContent).to.equal('Right-click or F to flag, H for a hint.');
    while (game.status !== 'over') await press('KeyH', 'Enter');
    const { won, score, assisted } = verify(game.replay);
    expect([won, score, assisted]).to.eql([true, 71, true]);
  });

  it('says to take a wrong flag off, and Enter does so', async () => {
    const game = await mount('position="*o./ooo"');
    await act(game, 'flag', 0, 2);
    game.focus();
    await press('KeyH');
    expect(part(game, 'message').textContent).to.contain('Take the flag off');
    await press('Enter');
    expect(symbolAt(game, 0, 2)).to.equal('#');
    await press('KeyH', 'Enter');
    expect(game.won).to.equal(true);
  });

  it('plays the hint with Enter after its button was pressed by key', async () => {
    const game = await mount('position="*o./ooo"');
    part(game, 'hint-button').focus();
    await press('Enter', 'Enter');
    expect(game.won).to.equal(true);
  });

  it('goes by what a key says: F on Dvorak, and the arrows of the keypad', async () => {
    const game = await mount(SMALL);
    const down = (key, code) =>
      part(game, 'board').dispatchEvent(
        new KeyboardEvent('keydown', { key, code, bubbles: true, composed: true }),
      );
    down('ArrowRight', 'Numpad6');
    down('f', 'KeyY');
    down('ArrowRight', 'Numpad6');
    down('u', 'KeyF');
    expect(game.state.grid[0]).to.equal('#F###');
  });

  it('plays on after trying again, from the start cell of a field that had scrolled', async () => {
    const game = await mount('level="0" seed="a" style="width: 300px"');
    game.focus();
    await press('Enter', ...Array(20).fill('ArrowRight'));
    game.act({ type: 'reveal-all' });
    await takeIn(game);
    await press('Enter');
    await settle(game);
    expect(part(game, 'start').getBoundingClientRect().left).to.be.above(0);
    await press('Enter');
    expect([game.status, game.state.start]).to.eql(['playing', null]);
    expect(getComputedStyle(cursorOf(game)).outlineStyle).to.equal('solid');
  });

  it('lets the cursor look over the field once the last dialog is closed', async () => {
    const game = await mount(SMALL);
    game.focus();
    await press('Enter');
    await takeIn(game);
    await press('Escape', 'ArrowRight');
    expect([game.status, placeOf(cursorOf(game))]).to.eql(['over', [0, 1]]);
  });

  it('keeps the cursor in view by scrolling the field, and the page only as far as it must', async () => {
    const game = await mount('rows="40" cols="40" style="width: 300px; margin-top: 300px"');
    game.focus({ preventScroll: true });
    await press(...Array(30).fill(['ArrowRight', 'ArrowDown']).flat());
    await settle(game);
    const [inner, outer] = [cursorOf(game), part(game, 'board')].map((box) =>
      box.getBoundingClientRect(),
    );
    expect(placeOf(cursorOf(game))).to.eql([30, 30]);
    expect(inner.right).to.be.within(outer.left, outer.right);
    expect(inner.bottom).to.be.within(outer.top, outer.bottom);
    expect(inner.bottom).to.be.at.most(innerHeight + 1);
    expect(scrollY === 0 || inner.bottom > innerHeight - 100).to.equal(true);
  });
});
