// A host's unit tests often run on a simulated DOM, which has no layout and lacks many interfaces.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Window } from 'happy-dom';
import { JSDOM, VirtualConsole } from 'jsdom';
import { playVariant } from '../engine/players.js';
import { gameTags, tags } from '../support/manifest.js';

const url = 'http://localhost/';

function inJsdom(options, errors) {
  const virtualConsole = new VirtualConsole().on('jsdomError', (error) =>
    errors.push(error.message),
  );
  return new JSDOM('', { url, runScripts: 'outside-only', virtualConsole, ...options }).window;
}

const WINDOWS = {
  jsdom: (errors) => inJsdom({}, errors),
  'jsdom with animation frames': (errors) => inJsdom({ pretendToBeVisual: true }, errors),
  'happy-dom'(errors) {
    const settings = {
      enableJavaScriptEvaluation: true,
      suppressInsecureJavaScriptEnvironmentWarning: true,
    };
    const window = new Window({ url, settings });
    window.addEventListener('error', ({ message }) => errors.push(message));
    return window;
  },
};

const VARIANT_OF = {
  'game-2048': '2048',
  'tetris-board': 'falling blocks, classic',
  'mine-field': 'mines, beginner',
  'white-tiles': 'white tiles, sprint',
};

const bundle = readFileSync('dist/tile-arcade.js', 'utf8');

for (const [name, createWindow] of Object.entries(WINDOWS)) {
  function open(t, html) {
    const errors = [];
    const window = createWindow(errors);
    t.after(() => (window.happyDOM ?? window).close());
    window.eval(bundle);
    window.document.body.innerHTML = html;
    return { document: window.document, errors };
  }

  for (const tag of gameTags) {
    test(`<${tag}> mounts in ${name}, plays to its end and sends its events`, async (t) => {
      const seed = VARIANT_OF[tag];
      const mode = tag === 'white-tiles' ? 'mode="sprint"' : '';
      const { document, errors } = open(t, `<${tag} seed="${seed}" ${mode}></${tag}>`);
      const game = document.querySelector(tag);
      await game.updateComplete;
      assert.ok(game.shadowRoot.querySelector('[part~=board]'));
      const heard = [];
      for (const type of ['gamestart', 'score', 'gameover']) {
        document.addEventListener(type, () => heard.push(type));
      }

      const actions = [];
      playVariant(seed, (_game, _ms, action) => action && actions.push(action));
      for (const action of actions) {
        game.act(action);
        await game.updateComplete;
      }
      game.end();
      await game.updateComplete;
      assert.deepEqual([...new Set(heard)], ['gamestart', 'score', 'gameover']);
      game.remove();
      assert.deepEqual(errors, []);
    });
  }

  test(`keys play a game in ${name}`, async (t) => {
    const { document, errors } = open(t, '<game-2048 seed="keys"></game-2048>');
    const game = document.querySelector('game-2048');
    await game.updateComplete;
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      const init = { key, code: key, bubbles: true, composed: true };
      game.dispatchEvent(new document.defaultView.KeyboardEvent('keydown', init));
    }
    assert.deepEqual([game.moves > 2, errors], [true, []]);
  });

  test(`the other elements mount in ${name}`, async (t) => {
    const others = tags.filter((tag) => !gameTags.includes(tag));
    const { document, errors } = open(
      t,
      others.map((tag) => `<${tag}><game-2048></game-2048></${tag}>`).join(''),
    );
    for (const element of document.body.children) {
      await element.updateComplete;
      assert.ok(element.shadowRoot, element.localName);
    }
    assert.deepEqual(errors, []);
  });
}
