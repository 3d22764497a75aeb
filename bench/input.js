// What one real key press or click costs at a game's default size, its saving included: the main thread's
// CPU time in Chromium's trace, from the press to the end of the first frame after the release.
// Ours and the peer take turns, on fresh pages, so the first, cold inputs count. The real-time games
// have a manual clock, which keeps the work of their frames apart; frames.js measures that.
import { ours, PEERS } from './support/contenders.js';
import { median, ms, percentile } from './support/figures.js';
import { costOfInputs, costOfMoves } from './support/inputs.js';
import { costOfClicks, fieldsOf } from './support/minefields.js';
import { onStage } from './support/stage.js';

const ROUNDS = 2;
const INPUTS = 60;
const BLOCK_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'Space'];

async function costOfKeys(page, keyFor) {
  await page.evaluate(() => window.game.focus());
  let points = 0;
  const costs = await costOfInputs(page, INPUTS, async (index) => {
    points += await page.evaluate(() => {
      if (window.game.status === 'over') window.game.restart();
      return window.game.score;
    });
    return keyFor(index);
  });
  if (!points) throw new Error('The keys scored nothing.');
  return costs;
}

/** Lets the strip scroll until a black tile is in view, and gives its key. */
function nextTileKey() {
  const { game } = window;
  for (; ; game.advance(100)) {
    const col = game.state.rows
      .flatMap(({ tiles }) => tiles)
      .findIndex((name) => /start|black/.test(name));
    if (col >= 0) return ['KeyD', 'KeyF', 'KeyJ', 'KeyK'][col % 4];
  }
}

/** Like for like with the peer, which has no animation. */
async function costOfStillMoves(page) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  return costOfMoves(page, INPUTS);
}

const CONTESTS = [
  [[ours('game-2048'), PEERS['game-2048']], (page) => costOfMoves(page, INPUTS)],
  [
    [{ ...ours('game-2048'), name: 'game-2048, reduced motion' }, PEERS['game-2048']],
    costOfStillMoves,
  ],
  [
    [ours('tetris-board', 'seed="1" clock="manual"')],
    (page) => costOfKeys(page, (index) => BLOCK_KEYS[index % BLOCK_KEYS.length]),
  ],
  [fieldsOf(9, 9), async (page) => Object.values(await costOfClicks(page, INPUTS / 2)).flat()],
  [
    [ours('white-tiles', 'seed="1" clock="manual"')],
    (page) => costOfKeys(page, () => page.evaluate(nextTileKey)),
  ],
];

const describe = (times) => `${ms(percentile(times, 0.95))} (median ${ms(median(times))})`;

/** For the whole cost, as a multiple of the peer's. */
const TARGETS = { 'game-2048': 1.5, 'mine-field': 1 };

function rowFor(contenders, costs, [part, words]) {
  const times = costs.map((own) => own.map((cost) => cost[part]));
  const [own, peer] = times.map((own) => percentile(own, 0.95));
  const [value, baseline] = times.map(describe);
  const target = part === 'all' ? TARGETS[contenders[0].name] : undefined;
  return {
    figure: `${contenders[0].name}: ${words} for one input, 95th percentile`,
    value: peer ? `${value}, ${(own / peer).toFixed(2)} ×` : value,
    baseline: baseline ?? 'a frame, 16.7 ms',
    target: target && `${target} × the peer`,
    met: target && own <= target * peer,
  };
}

export default () =>
  onStage(async (visit) => {
    const rows = [];
    for (const [contenders, play] of CONTESTS) {
      const costs = contenders.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [side, contender] of contenders.entries()) {
          costs[side].push(...(await visit(contender, play)));
        }
      }
      rows.push(
        rowFor(contenders, costs, ['script', 'script']),
        rowFor(contenders, costs, ['all', 'script, style and layout']),
      );
    }
    const idle = await visit({ markup: '<p></p>', script: '' }, (page) =>
      costOfInputs(page, INPUTS, () => 'KeyA'),
    );
    const floor = idle.map(({ script }) => script);
    rows.push({
      figure: 'an empty page: script that the measuring itself adds to each input',
      value: describe(floor),
    });
    return rows;
  });
