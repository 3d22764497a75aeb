import { expect } from '@open-wc/testing';
import { mount, part, patch } from '../../support/games.js';
import { click } from '../../support/input.js';

describe('a song of <white-tiles>', () => {
  it('sounds its notes in their rhythm and nothing else, wins, and keeps its own best', async () => {
    const game = await mount('white-tiles', 'song="ode-to-joy" sound clock="manual"');
    const heard = new Map();
    patch(AudioParam.prototype, 'setValueAtTime', (set, value, time) => {
      // A note's lowest partial comes first.
      if (value && !heard.has(game.time)) heard.set(game.time, Math.round(value));
      return set(value, time);
    });
    while (game.status !== 'over') {
      const { row, tiles } = game.state.rows[0];
      const col = tiles.findIndex((name) => name === 'start' || name === 'black');
      if (col >= 0) game.act({ type: 'press', row, col });
      game.advance(270);
    }
    const [C, D, E, F, G] = [262, 294, 330, 349, 392];
    const phrase = [...heard].slice(0, 15);
    expect(phrase.map(([, hertz]) => hertz)).to.eql([E, E, F, G, G, F, E, D, C, C, D, E, E, D, D]);
    const beats = phrase.map(([time]) => time / 540);
    expect(beats).to.eql([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13.5, 14]);
    expect([game.won, game.variant]).to.eql([true, 'white-tiles:arcade-ode-to-joy']);
  });

  it('has its sound button in view', async () => {
    const game = await mount('white-tiles', 'song="minuet"');
    await click(part(game, 'sound-button'));
    expect(game.sound).to.equal(true);
  });

  it('is chosen in the menu, and names its composer', async () => {
    const game = await mount('white-tiles');
    const menu = part(game, 'mode');
    menu.value = 'lullaby';
    menu.dispatchEvent(new Event('change'));
    await game.updateComplete;
    expect([game.song, menu.value]).to.eql(['lullaby', 'lullaby']);
    expect(part(game, 'message').textContent).to.contain('Music by Brahms.');
  });
});

describe('the help of <white-tiles>', () => {
  const helpOf = async (tag, attributes) =>
    part(await mount(tag, attributes), 'message').textContent;

  it('gives the one limit of zen', async () => {
    expect(await helpOf('white-tiles', 'mode="zen" time-limit="5"')).to.contain('have 5 seconds');
    expect(await helpOf('white-tiles', 'mode="zen" time-limit="90"')).to.contain('have 30 seconds');
  });
});
