import { expect } from '@open-wc/testing';
import { mount, part } from '../../support/games.js';

const helpOf = (game) => part(game, 'message').textContent.trim().replaceAll('\u00a0', ' ');

describe('the help of <game-2048>', () => {
  for (const [attributes, help] of [
    ['', '← → ↑ ↓. Reach 2048. H for a hint.'],
    ['omit="hint"', '← → ↑ ↓. Reach 2048.'],
    ['keys="left: KeyJ; hint: KeyT"', 'J → ↑ ↓. Reach 2048. T for a hint.'],
    ['move-limit="30"', '← → ↑ ↓. Score all you can. H for a hint.'],
    ['move-limit="30" target="64"', '← → ↑ ↓. Reach 64. H for a hint.'],
  ]) {
    it(`names the keys and the goal of [${attributes}]`, async () => {
      expect(helpOf(await mount('game-2048', attributes))).to.equal(
        `Join equal tiles with ${help}`,
      );
    });
  }

  it('has a new goal after the win', async () => {
    const game = await mount('game-2048', 'position="1024 1024 0/0 0 0/0 0 0"');
    game.act({ type: 'move', direction: 'left' });
    await game.updateComplete;
    expect(helpOf(game)).to.contain('Score all you can.');
  });
});
