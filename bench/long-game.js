// The 60 real moves around move 200 and around move 20,000 of one 8 × 8 game of 2048, with saving
// on, measured as in input.js. A game is played and thrown away first, so that both run on warm code.
// The reload is timed by the page's clock. Figures are medians.
import { ours } from './support/contenders.js';
import { median, ms } from './support/figures.js';
import { costOfMoves } from './support/inputs.js';
import { MOVES, playRound } from './support/long-2048.js';
import { onStage } from './support/stage.js';

const SAMPLE = 60;

async function costAfter(page, moves) {
  await page.evaluate(
    `{ const MOVES = ${JSON.stringify(MOVES)}; (${playRound})(game, ${moves}); 0 }`,
  );
  return median((await costOfMoves(page, SAMPLE)).map(({ all }) => all));
}

async function measure(page) {
  const scoreOf = () => page.evaluate(() => window.game.score);
  await costAfter(page, 2000);
  await page.evaluate(() => window.game.restart());
  const early = await costAfter(page, 200 - SAMPLE / 2);
  const late = await costAfter(page, 20_000 - 200 - SAMPLE);
  const score = await scoreOf();
  const reloads = [];
  while (reloads.length < 5) {
    await page.reload();
    reloads.push(await page.evaluate(() => window.start()));
    if ((await scoreOf()) !== score) throw new Error('The game did not come back.');
  }
  return [
    {
      figure: '2048, 8 × 8: script, style and layout for move 20,000',
      value: `${ms(late)} (${(late / early).toFixed(2)} ×)`,
      baseline: `${ms(early)} (move 200)`,
      target: 'within 1.5 ×',
      met: late <= 1.5 * early,
    },
    {
      figure: '2048, 8 × 8: reload after 20,000 moves',
      value: ms(median(reloads)),
      target: 'under 100 ms',
      met: median(reloads) < 100,
    },
  ];
}

export default () => onStage((visit) => visit(ours('game-2048', 'size="8" seed="1"'), measure));
