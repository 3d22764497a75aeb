// From just before a bundle is compiled until its board is rendered and laid out, by the page's own
// clock. Every load has a new browser context; ours and the peer take turns. Figures are medians.
import { GAMES, ours, PEERS } from './support/contenders.js';
import { median, ms } from './support/figures.js';
import { onStage } from './support/stage.js';

const LOADS = 15;

const startupOf = (page) =>
  page.evaluate(() => {
    if (!window.game.shadowRoot.querySelector('[part~=board], .field, .sweeper-field')) {
      throw new Error('There is no board.');
    }
    return window.startup;
  });

export default () =>
  onStage(async (visit) => {
    const rows = [];
    for (const tag of GAMES) {
      const contenders = [ours(tag), PEERS[tag]].filter(Boolean);
      const times = contenders.map(() => []);
      for (let load = 0; load < LOADS; load++) {
        for (const [side, contender] of contenders.entries()) {
          times[side].push(await visit(contender, startupOf));
        }
      }
      const [own, peer] = times.map(median);
      rows.push({
        figure: `${tag}: script start to playable board`,
        value: ms(own),
        baseline: peer && ms(peer),
        target: `under 50 ms${peer ? ' and the peer' : ''}`,
        met: own < Math.min(50, peer ?? 50),
      });
    }
    return rows;
  });
