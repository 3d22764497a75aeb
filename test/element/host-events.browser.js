import { aTimeout, expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import { eachGame, EVENTS, listen, mount, part, reload } from '../support/games.js';
import { click } from '../support/input.js';

const left = { type: 'move', direction: 'left' };

function hear(...types) {
  const log = [];
  for (const type of types) listen(document, type, ({ detail }) => log.push({ type, ...detail }));
  return log;
}

describe('what a host hears', () => {
  eachGame(({ tag, start, finish, option }) => {
    it('names one game in every event, through a reload', async () => {
      const game = await mount(tag);
      const log = hear(...EVENTS, 'share', 'saved');
      listen(game, 'share', (event) => event.preventDefault());
      const { gameId } = game;
      start(game);
      finish(game);
      await Promise.all([game.share(), oneEvent(game, 'saved')]);
      const reloaded = await reload(game);
      expect([...new Set(log.map(({ id }) => id)), reloaded.gameId]).to.eql([gameId, gameId]);
      reloaded.restart();
      expect(reloaded.gameId).to.be.a('string').and.not.equal(gameId);
    });

    for (const [name, replace] of Object.entries({
      'restart()': (game) => game.restart(),
      'load()': (game) => game.load(game.replay),
      'a new option': (game) => (game[option[0]] = option[1]),
    })) {
      it(`tells of a game that ${name} gives up`, async () => {
        const game = await mount(tag, 'clock="manual"');
        const log = hear('gamequit');
        game.restart();
        start(game);
        game.advance(20);
        const { gameId: id, score } = game;
        replace(game);
        await game.updateComplete;
        expect(log).to.eql([{ type: 'gamequit', game: tag, id, score, time: 20 }]);
      });
    }

    it('tells of no giving up after the end, or when the user changes', async () => {
      const game = await mount(tag);
      const log = hear('gamequit');
      start(game);
      finish(game);
      game.restart();
      start(game);
      game.user = 'ann';
      await game.updateComplete;
      expect([game.status, log]).to.eql(['ready', []]);
    });

    it('tells once of the writes of a task, and never without storage', async () => {
      const [kept, unkept] = [await mount(tag), await mount(tag, 'storage="off"')];
      const log = hear('saved');
      for (const game of [unkept, kept]) {
        start(game);
        finish(game);
      }
      await kept.updateComplete;
      expect(log).to.eql([]);
      await aTimeout(0);
      expect(log).to.eql([{ type: 'saved', game: tag, id: kept.gameId }]);
    });

    it('opens the settings, even without controls', async () => {
      const game = await mount(tag, 'controls="off"');
      game.showSettings();
      await game.updateComplete;
      expect(part(game, 'dialog-title').textContent).to.equal('Settings');
    });
  });

  it('marks a second ending after an undo, which is then no game to give up', async () => {
    const game = await mount('game-2048', 'move-limit="1" position="2 2 0/0 0 0/0 0 0"');
    const log = hear('gameover', 'gamequit');
    for (const action of [left, { type: 'undo' }, left, { type: 'undo' }]) game.act(action);
    game.restart();
    expect(log.map(({ again }) => again)).to.eql([false, true]);
    expect(log[0]).to.include({ variant: null, counts: false, newBest: false });
  });

  it('says that a hinted game does not count', async () => {
    const game = await mount('game-2048');
    const log = hear('gameover');
    while (!game.score) game.act((await game.hint()).action);
    game.end();
    expect(log[0]).to.include({ variant: game.variant, counts: false, newBest: false });
  });

  it('tells the time once a second, and only of a timed game', async () => {
    const attributes = 'clock="manual" position="2 2 0/0 0 0/0 0 0" storage="off"';
    const log = hear('timechange');
    for (const limit of ['time-limit="3"', '']) {
      const game = await mount('game-2048', `${attributes} ${limit}`);
      game.act(left);
      for (let step = 0; step < 10; step++) game.advance(400);
    }
    expect(log.map(({ time }) => time)).to.eql([1200, 2000]);
  });

  it('keeps the clock of a scoreboard running between moves', async () => {
    const [board, game] = (
      await fixture(`<game-arcade>
        <game-scoreboard></game-scoreboard><mine-field position="*.*/.../*.*"></mine-field>
      </game-arcade>`)
    ).children;
    game.act({ type: 'reveal', row: 1, col: 1 });
    const runs = () => /0:0[1-9]/.test(part(board, 'score')?.textContent);
    await waitUntil(runs, 'the clock stands still', { timeout: 8000 });
  });

  it('lets a host close a win, to keep going', async () => {
    const game = await mount('game-2048', 'target="4" position="2 2 0/0 0 0/0 0 0"');
    game.act(left);
    await game.updateComplete;
    expect(part(game, 'continue-button')).to.exist;
    game.closeResult();
    await game.updateComplete;
    expect([part(game, 'dialog'), game.status]).to.eql([null, 'playing']);
  });

  it('lets a host work the flag mode and the zoom of mines', async () => {
    const game = await mount('mine-field', 'position="*.*/.o./*.*"');
    game.flagMode = true;
    await game.updateComplete;
    await click(part(game, 'covered'));
    expect(game.state.grid[0][0]).to.equal('F');
    expect((await reload(game)).flagMode).to.equal(true);

    const large = await mount('mine-field', 'level="1" style="width:450px" storage="off"');
    const label = () => part(large, 'zoom-button').textContent.trim();
    await waitUntil(() => label() === 'Whole field');
    large.toggleZoom();
    await waitUntil(() => label() === 'Zoom in');
  });

  it('takes a flag mode that was set before the script arrived', async () => {
    const early = document.implementation.createHTMLDocument().createElement('mine-field');
    early.flagMode = true;
    (await fixture('<div></div>')).append(early);
    await early.updateComplete;
    expect(part(early, 'flag-mode-button').getAttribute('aria-pressed')).to.equal('true');
  });
});
