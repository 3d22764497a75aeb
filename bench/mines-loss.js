// The time to explain a loss on expert. A player who follows the hints is made to lose at every
// tenth move, and at every move that one or two numbers do not settle, as those take longest.
import { completeOptions } from '../dist/esm/engine/game-options.js';
import { Session } from '../dist/esm/engine/session.js';
import { hindsightOf } from '../dist/esm/games/mine-field/rules/hindsight.js';
import { rules } from '../dist/esm/games/mine-field/rules/index.js';
import { median, ms, percentile, whole } from './support/figures.js';

const GAMES = 100;
const FRAME = 1000 / 60;

/** A copy of a field on which a mine has been hit. */
function lost(field) {
  const answer = field.clone();
  answer.act({ type: 'reveal-all' });
  const [row, col] = field.placeOf(answer.shown.indexOf('*'));
  const copy = field.clone();
  copy.act({ type: 'reveal', row, col });
  return copy;
}

/** The lesser of CPU time and the wall clock, so that other programs do not count. */
function timeOf(work) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(cpu);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

function measure(noGuess) {
  const times = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const options = { difficulty: 'expert', noGuess, seed: `${seed}` };
    const { play } = new Session(rules, completeOptions(rules, options));
    play.act({ type: 'reveal', row: 8, col: 15 });
    while (!play.over) {
      const { action, reason } = play.hint();
      if (play.moves % 10 === 0 || !/one|pair|zero/.test(reason[0])) {
        const field = lost(play);
        times.push(timeOf(() => hindsightOf(field)));
      }
      play.act(action);
    }
  }
  const worst = Math.max(...times);
  return {
    figure: `Mines: explaining ${whole(times.length)} losses on ${noGuess ? '' : 'plain '}expert, the slowest`,
    value: `${ms(worst)} (median ${ms(median(times))}, 99% under ${ms(percentile(times, 0.99))})`,
    target: 'one frame',
    met: worst <= FRAME,
  };
}

export default async () => [measure(true), measure(false)];
