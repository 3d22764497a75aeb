// One real key press on the replay slider: the main thread's CPU time for script, style and layout
// until the next frame, as in input.js. The slider goes through all its steps and back again.
import { readFileSync } from 'node:fs';
import { createGame } from 'tile-arcade/engine';
import { median, ms } from './support/figures.js';
import { costOfInputs } from './support/inputs.js';
import { playRound } from './support/long-2048.js';
import { onStage } from './support/stage.js';

const STEPS = 200;

/** A win that opens the safe cells row by row, and flags every mine on the way. */
function wonField(options) {
  const [solved, game] = [0, 1].map(() => createGame('mine-field', options));
  for (const each of [solved, game]) each.act({ type: 'reveal', row: 50, col: 50 });
  solved.act({ type: 'reveal-all' });
  for (const [row, symbols] of solved.state.grid.entries()) {
    for (const [col, symbol] of [...symbols].entries()) {
      if (game.act({ type: symbol === '*' ? 'flag' : 'reveal', row, col })) game.advance(300);
    }
  }
  if (!game.won) throw new Error('The field was not cleared.');
  return game;
}

const GAMES = {
  '200,000 moves of 2048': () =>
    playRound(createGame('game-2048', { size: 8, seed: '1' }), 200_000, 300),
  'a win on 100 × 100 mines': () => wonField({ rows: 100, cols: 100, mines: 2000, seed: '1' }),
};

async function costOfSteps(page) {
  const progress = () => page.evaluate(() => window.game.progress);
  await page.focus('>>> [part=slider]');
  const forth = await costOfInputs(page, STEPS, () => 'ArrowRight');
  const end = await progress();
  const back = await costOfInputs(page, STEPS, () => 'ArrowLeft');
  if (end !== 1 || (await progress()) !== 0) throw new Error('The slider did not go all the way.');
  return [...forth, ...back].map(({ all }) => all);
}

export default () =>
  onStage(async (visit) => {
    const rows = [];
    const script = readFileSync('dist/tile-arcade.js', 'utf8');
    for (const [name, play] of Object.entries(GAMES)) {
      const markup = `<game-replay replay="${play().replay}"></game-replay>`;
      const [firstPass, costs] = await visit(
        { name, script, markup },
        async (page) => [await page.evaluate(() => window.start()), await costOfSteps(page)],
        { isStarted: false },
      );
      const slowest = Math.max(...costs);
      rows.push({
        figure: `Replay of ${name}: slowest of ${costs.length} steps of the slider`,
        value: `${ms(slowest)} (median ${ms(median(costs))})`,
        baseline: `${ms(firstPass)} (start, with the first pass)`,
        target: 'under 16 ms',
        met: slowest < 16,
      });
    }
    return rows;
  });
