import { expect, fixture } from '@open-wc/testing';
import { verify } from '../../src/engine/index.ts';
import { below, randomFrom } from '../../src/engine/random.ts';
import { captureWarnings, eachGame, listen, part, tagOf } from '../support/games.js';
import { drawingFaults } from '../support/pictures.js';

const STEPS = 2500;
const CODES =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape KeyD KeyF KeyJ KeyK KeyU KeyH KeyR KeyP KeyC KeyZ'.split(
    ' ',
  );
const LOOKS = {
  theme: ['dark', 'contrast', 'x'],
  controls: ['off', 'on', 'on'],
  omit: ['dialog', 'restart hint', ''],
  lang: ['zh', 'en'],
  storage: ['off', 'on'],
  'storage-key': ['a', 'b'],
  clock: ['manual', 'manual', 'auto'],
  labels: ['a,b,c', '<b>'],
  arr: ['0', '33'],
};
const SHAPES = {
  seed: ['a', 'b', 'daily'],
  position: ['?', '2 2 0/0 4 0/8 0 0', '*../.../..o', '#.../.#../.|..', '####.#####'],
  size: ['3', '5', '99'],
  target: ['8', '7'],
  mode: ['modern', 'sprint', 'zen'],
  level: ['0', '15'],
  rows: ['2', '12'],
  mines: ['3', '900'],
  holds: ['on'],
};

describe('a monkey', () => {
  eachGame(({ tag }) => {
    it('raises no error, hears scores that add up, and sees nothing stale', async function () {
      this.timeout(300_000);
      captureWarnings();
      const random = randomFrom(tag);
      const pick = (items) => items[below(random, items.length)];
      const page = await fixture(
        `<div><p>${tagOf(tag)}</p><p></p><game-arcade seed="c"></game-arcade></div>`,
      );
      const game = page.querySelector(tag);
      const errors = [];
      listen(window, 'error', ({ message }) => errors.push(message));
      listen(window, 'unhandledrejection', ({ reason }) => errors.push(reason));
      let total = game.score;
      let scores = 0;
      game.addEventListener('score', ({ detail }) => {
        total += detail.delta;
        scores++;
        if (total !== detail.score) errors.push(`${total} is not ${detail.score}`);
      });
      // Hosts call back into a game from its own events.
      game.addEventListener('statechange', () => {
        if (!below(random, 150)) game[pick(['restart', 'pause'])]();
      });

      const within = (selector) => pick([...game.shadowRoot.querySelectorAll(selector)]);
      const bubbling = { bubbles: true, composed: true, cancelable: true };
      const key = (type) => () =>
        part(game, 'board').dispatchEvent(
          new KeyboardEvent(type, { ...bubbling, code: pick(CODES) }),
        );
      const change = (attributes) => () => {
        const name = pick(Object.keys(attributes));
        if (below(random, 2)) game.setAttribute(name, pick(attributes[name]));
        else game.removeAttribute(name);
      };
      function point() {
        const target = within('[data-row]');
        const init = { ...bubbling, isPrimary: true, button: pick([0, 0, 2]) };
        const to = { clientX: below(random, 99) - 49, clientY: below(random, 99) - 49 };
        target.dispatchEvent(new PointerEvent('pointerdown', init));
        target.dispatchEvent(new PointerEvent('pointermove', { ...init, ...to }));
        target.dispatchEvent(
          new PointerEvent(pick(['pointerup', 'pointercancel']), { ...init, ...to }),
        );
        target.dispatchEvent(new PointerEvent('click', init));
      }
      const deeds = [
        ...Array(12).fill(key('keydown')),
        ...Array(4).fill(key('keyup')),
        ...Array(4).fill(point),
        () =>
          within(
            'button:not([part~=sound-button],[part~=fullscreen-button],[part~=share-button])',
          )?.click(),
        () => game.advance(below(random, 900)),
        () => game[pick(['pause', 'resume', 'resume', 'focus', 'blur'])](),
        change(LOOKS),
        () => below(random, 3) || change(SHAPES)(),
        () => (below(random, 6) ? pick([...page.children]).append(game) : game.remove()),
      ];

      for (let step = 0; step < STEPS; step++) {
        pick(deeds)();
        if (below(random, 3)) continue;
        // A render that takes the focus away closes a menu, which takes one more render.
        if (!(await game.updateComplete)) await game.updateComplete;
        expect(total, `step ${step}`).to.equal(game.score);
        const shown = part(game, 'score')
          ?.textContent.match(/\d[\d,]*/)[0]
          .replaceAll(',', '');
        if (shown) expect(+shown, `step ${step}`).to.equal(total);
        if (!game.isConnected) continue;
        expect(drawingFaults(game), `step ${step}`).to.eql([]);
        // An action redraws only a part of the game, so a whole render must find nothing to do.
        const markup = game.shadowRoot.innerHTML;
        game.requestUpdate();
        await game.updateComplete;
        expect(game.shadowRoot.innerHTML, `step ${step}`).to.equal(markup);
      }
      expect([errors, scores > 20]).to.eql([[], true]);
      expect(verify(game.replay)).to.include({ ok: true, score: game.score });
    });
  });
});
