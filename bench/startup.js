// The main thread's CPU time from asking for a bundle by `<script src>` until its board is rendered
// and laid out. Every load has a new browser context; ours and the peer take turns. Figures are medians.
import { GAMES, ours, PEERS } from './support/contenders.js';
import { median, ms } from './support/figures.js';
import { onStage } from './support/stage.js';
import { totalOf, traceSpans } from './support/trace.js';

const LOADS = 15;

/** As a multiple of the peer's start. */
const TARGETS = { 'game-2048': 1.3, 'mine-field': 1 };

async function startupOf(page) {
  const [span] = await traceSpans(page, () => page.evaluate(() => window.start()));
  await page.evaluate(() => {
    if (!window.game.shadowRoot.querySelector('[part~=board], .field, .sweeper-field')) {
      throw new Error('There is no board.');
    }
  });
  return totalOf(span);
}

const describe = (loads) =>
  `${ms(median(loads.map(({ all }) => all)))} (layout ${ms(median(loads.map(({ layout }) => layout)))})`;

export default () =>
  onStage(async (visit) => {
    const rows = [];
    for (const tag of GAMES) {
      const contenders = [ours(tag), PEERS[tag]].filter(Boolean);
      const loads = contenders.map(() => []);
      for (let load = 0; load < LOADS; load++) {
        for (const [side, contender] of contenders.entries()) {
          loads[side].push(await visit(contender, startupOf, { isStarted: false }));
        }
      }
      const [own, peer] = loads.map((all) => median(all.map((load) => load.all)));
      const [value, baseline] = loads.map(describe);
      rows.push({
        figure: `${tag}: start, to a laid-out board`,
        value: peer ? `${value}, ${(own / peer).toFixed(2)} ×` : value,
        baseline,
        target: peer && `${TARGETS[tag]} × the peer`,
        met: peer && own <= TARGETS[tag] * peer,
      });
    }
    return rows;
  });
