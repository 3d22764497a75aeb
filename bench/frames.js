// Thirty seconds of play with the CPU slowed four times. A script in the page plays through `act`,
// about eight times a second. The figure is the share of the 60 Hz frames of that time that were
// not skipped, those that start or end a game included; an empty page shows what the machine itself
// drops. Play begins half a second after the board shows, as a player's does. With BASELINE set to the
// dist/ of another build, such as the last release, the two take turns. Figures are medians.
import { setTimeout as sleep } from 'node:timers/promises';
import { ours } from './support/contenders.js';
import { median, percent } from './support/figures.js';
import { onStage } from './support/stage.js';

const ROUNDS = 3;

function playTiles(game) {
  for (const col of [0, 1, 2, 3]) game.act({ type: 'release', col });
  for (const { row, tiles } of game.state.rows) {
    const col = tiles.findIndex((name) => name === 'start' || name === 'black');
    if (col >= 0) return game.act({ type: 'press', row, col });
  }
}

function playBlocks(game, turn) {
  const side = turn % 10 < 5 ? 'left' : 'right';
  game.act({ type: ['rotate', side, side, side, 'drop'][turn % 5] });
}

async function countFrames(play) {
  const FRAME = 1000 / 60;
  const { game } = window;
  const start = await new Promise(requestAnimationFrame);
  let frames = 0;
  let playing = 0;
  let now = start;
  while (now - start < 30_000) {
    if (frames++ % 8 === 0) {
      if (game.status === 'over') game.restart();
      play(game, (frames - 1) / 8);
    }
    if (game.status === 'playing') playing++;
    now = await new Promise(requestAnimationFrame);
  }
  return { frames, playing, due: Math.round((now - start) / FRAME) };
}

const slowed = (play) => async (page) => {
  await page.emulateCPUThrottling(4);
  await sleep(500);
  const before = await page.metrics();
  const { frames, playing, due } = await page.evaluate(`(${countFrames})(${play})`);
  const layouts = (await page.metrics()).LayoutCount - before.LayoutCount;
  return {
    onTime: Math.min(1, frames / due),
    layouts: layouts / frames,
    playing: playing / frames,
  };
};

const PLAYS = [
  ['white tiles', 'white-tiles', 'seed="1"', playTiles],
  ['falling blocks, level 15', 'tetris-board', 'seed="1" mode="modern" level="15"', playBlocks],
];

export default () =>
  onStage(async (visit) => {
    const empty = await visit(
      { markup: '<p></p>', script: '' },
      slowed(() => {}),
    );
    const rows = [{ figure: 'an empty page: frames on time', value: percent(empty.onTime) }];
    const folders = ['dist', process.env.BASELINE].filter(Boolean);
    for (const [name, tag, attributes, play] of PLAYS) {
      const runs = folders.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [side, folder] of folders.entries()) {
          runs[side].push(await visit(ours(tag, attributes, folder), slowed(play)));
        }
      }
      const [playing, layouts] = ['playing', 'layouts'].map((figure) =>
        median(runs[0].map((run) => run[figure])),
      );
      if (playing < 0.8) throw new Error(`${name} was in play for only ${percent(playing)}.`);
      const [own, other] = runs.map((all) => median(all.map(({ onTime }) => onTime)));
      rows.push(
        {
          figure: `${name}: frames on time, CPU slowed 4 ×`,
          value: percent(own),
          baseline: other && percent(other),
          target: other && 'the baseline',
          met: other && own >= other,
        },
        { figure: `${name}: layouts a frame, an action every 8 frames`, value: layouts.toFixed(2) },
      );
    }
    return rows;
  });
