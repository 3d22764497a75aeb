import { setTimeout as sleep } from 'node:timers/promises';
import { costOf, mark, traceSpans } from './trace.js';

const FRAME_WAIT = 25;

/** Leaves out what came before the press, and the later frames of an animation. */
function untilDrawn(events) {
  const press = events.find(({ name }) => name === 'EventDispatch');
  const release = events.find(
    ({ name, args }) => name === 'EventDispatch' && /^(key|mouse)up$/.test(args.data.type),
  );
  if (!release) throw new Error('The input did not reach the page.');
  const frame = events.find(({ name, ts }) => name === 'Layerize' && ts > release.ts);
  return events.filter(({ ts }) => ts >= press.ts && ts < (frame?.ts ?? Infinity));
}

/**
 * The cost of `count` real inputs, each from its press to the end of the first frame after its
 * release. `prepare(index)` is not measured, and gives a key's name, or nothing for a click.
 */
export async function costOfInputs(page, count, prepare) {
  const spans = await traceSpans(page, async () => {
    for (let index = 0; index < count; index++) {
      const key = await prepare(index);
      await page.evaluate(() => window.nextFrame());
      await mark(page, 'start');
      const device = key ? page.keyboard : page.mouse;
      await Promise.all([device.down(key), device.up(key)]);
      // Waiting in the page would add its own script to the figure.
      await sleep(FRAME_WAIT);
      // If the frame is late, this does its style and layout. A separate `mark` would count this call.
      await page.evaluate(() => {
        document.body.getBoundingClientRect();
        console.timeStamp('end');
      });
    }
  });
  if (spans.length !== count) throw new Error(`The trace has ${spans.length} of ${count} inputs.`);
  return spans.map(untilDrawn).map(costOf);
}

const ARROWS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** Arrow keys in 2048, ours or the peer's. Keys that moved no tile are left out. */
export async function costOfMoves(page, count) {
  const boards = [];
  const look = async () =>
    boards.push(
      await page.evaluate(() => `${window.game.state?.grid ?? window.game.engine.positions}`),
    );
  await page.evaluate(() => window.game.focus());
  const costs = await costOfInputs(page, count, (index) => look().then(() => ARROWS[index % 4]));
  await look();
  const moves = costs.filter((_, index) => boards[index] !== boards[index + 1]);
  if (moves.length < count / 2) throw new Error('Most keys moved nothing.');
  return moves;
}
