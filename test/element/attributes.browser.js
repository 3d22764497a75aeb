import { expect, fixture } from '@open-wc/testing';
import {
  captureWarnings,
  eachGame,
  mount,
  openMenu,
  part,
  record,
  startingKeys,
} from '../support/games.js';
import { press } from '../support/input.js';

describe('attributes', () => {
  eachGame((kind) => {
    const { tag, start, option } = kind;

    it('have their defaults, and the element writes none', async () => {
      const game = await fixture(`<${tag}></${tag}>`);
      start(game);
      game.sound = true;
      await game.updateComplete;
      expect(game).to.include({ seed: null, position: null, theme: 'original', controls: true });
      expect(game).to.include({ storage: true, storageKey: null, clock: 'auto', sound: true });
      expect(game.getAttributeNames()).to.eql([]);
    });

    it('are read as people type them', async () => {
      const game = await mount(tag, 'theme=" DARK " sound controls="False" omit="Hint,  RESTART"');
      expect(game).to.include({ theme: 'dark', sound: true, controls: false });
      expect(game.omit).to.eql(['hint', 'restart']);
      Object.assign(game, { theme: null, controls: 'ＯＮ', sound: undefined, seed: ' Ab ' });
      expect(game).to.include({ theme: 'original', controls: true, sound: false, seed: 'Ab' });
    });

    it('name a bad value once, as text, and play on with the default', async () => {
      const warnings = captureWarnings();
      const game = await mount(tag, 'theme="<b>pink</b>"');
      game.sound = false;
      start(game);
      await game.updateComplete;
      expect(part(game, 'error').textContent).to.match(/theme="<b>pink<\/b>".*original, dark/);
      expect([warnings.length, game.theme, game.status]).to.eql([1, 'original', 'playing']);
      game.theme = 'auto';
      await game.updateComplete;
      expect(part(game, 'error')).to.equal(null);
    });

    it('refuse objects and huge texts', async () => {
      captureWarnings();
      const game = await mount(tag);
      Object.assign(game, { position: '.'.repeat(5e6), storageKey: Object.create(null) });
      await game.updateComplete;
      expect(part(game, 'error').textContent).to.match(/position=.*at most[^]*storage-key=/);
      expect(part(game, 'error').textContent.length).to.be.below(400);
    });

    it('start a new game only if the options that shape it differ', async () => {
      const game = await mount(tag, 'clock="manual"');
      start(game);
      const { replay } = game;
      const log = record();
      Object.assign(game, { theme: 'dark', sound: 'off', controls: false, storage: false });
      game[option[0]] = option[1];
      game[option[0]] = null;
      game.setAttribute('seed', 'test ');
      await game.updateComplete;
      expect([game.replay, log]).to.eql([replay, []]);
      game[option[0]] = option[1];
      expect([game.status, game.score, game[option[0]]]).to.eql(['ready', 0, option[1]]);
    });

    it('with controls off, leave only the board', async () => {
      const game = await mount(tag, 'controls="off"');
      start(game);
      kind.finish(game);
      await game.updateComplete;
      expect(['header', 'button', 'dialog'].filter((name) => part(game, name))).to.eql([]);
      expect(part(game, 'board').clientHeight).to.be.above(150);
    });

    it('with omit, withhold buttons and keys but not methods', async () => {
      const game = await mount(tag, 'omit="restart hint sound dialog" clock="manual"');
      game.focus();
      await press(...startingKeys(kind, game), 'KeyR', 'KeyR');
      expect(game.status).to.equal('playing');
      kind.finish(game);
      await openMenu(game);
      const omitted = ['restart-button', 'hint-button', 'sound-button', 'dialog'];
      expect(omitted.filter((name) => part(game, name))).to.eql([]);
      game.restart();
      expect(game.status).to.equal('ready');
    });

    it('with keys, move a command to other keys', async () => {
      const game = await mount(tag, 'keys=" Restart : n, digit1 ; " clock="manual"');
      expect(game.keys.restart).to.eql(['KeyN', 'Digit1']);
      start(game);
      game.focus();
      await press('KeyR', 'KeyR');
      expect(game.status).to.equal('playing');
      await press('KeyN', 'KeyN');
      expect(game.status).to.equal('ready');
    });
  });

  for (const [keys, cause] of [
    ['left: KeyÄ', /"keyä" is no key/],
    ['left: Tab', /"tab" is no key/],
    ['jump: KeyJ', /"jump".*left, right/],
    ['left: KeyJ; right: j', /KeyJ has two actions/],
  ]) {
    it(`refuses keys="${keys}"`, async () => {
      captureWarnings();
      const game = await mount('game-2048', `keys="${keys}"`);
      expect(part(game, 'error').textContent).to.match(cause);
    });
  }

  it('takes a key from the command that had it', async () => {
    const game = await mount('tetris-board', 'keys="hold: ShiftLeft KeyC; drop: ArrowUp"');
    const { hold, drop, rotate } = game.keys;
    expect([hold, drop, rotate]).to.eql([['ShiftLeft', 'KeyC'], ['ArrowUp'], ['KeyX']]);
  });
});
