// A real click that reveals or flags one cell, on fields of three sizes, measured as in input.js.
// Figures are medians. Script time should follow the cells that changed, not the field.
import { median, ms } from './support/figures.js';
import { costOfClicks, fieldsOf } from './support/minefields.js';
import { onStage } from './support/stage.js';

/** Rows, columns, and the clicks of each kind for the peer, which takes long on a large field. */
const SIZES = [
  [9, 9, 21],
  [25, 50, 7],
  [100, 100, 3],
];
const CLICKS = 21;
/** Our three sizes take turns, as the machine's pace drifts. */
const ROUNDS = 3;

const typical = (costs, part) => median(costs.map((cost) => cost[part]));
const describe = (costs) => `${ms(typical(costs, 'script'))} (${ms(typical(costs, 'all'))} in all)`;

export default () =>
  onStage(async (visit) => {
    const figures = [];
    const costs = SIZES.map(() => ({ reveal: [], flag: [] }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, [rows, cols]] of SIZES.entries()) {
        const found = await visit(fieldsOf(rows, cols)[0], (page) => costOfClicks(page, CLICKS));
        for (const action in found) costs[index][action].push(...found[action]);
      }
    }
    const [smallest] = costs;
    for (const [index, [rows, cols, peerClicks]] of SIZES.entries()) {
      const own = costs[index];
      const peers = await visit(fieldsOf(rows, cols)[1], (page) => costOfClicks(page, peerClicks));
      for (const action of ['reveal', 'flag']) {
        const growth = typical(own[action], 'script') / typical(smallest[action], 'script');
        figures.push({
          figure: `mine-field: script to ${action} on ${rows} × ${cols}`,
          value: describe(own[action]),
          baseline: describe(peers[action]),
          ...(own !== smallest && { target: 'within 1.5 × that of 9 × 9', met: growth <= 1.5 }),
        });
      }
    }
    return figures;
  });
