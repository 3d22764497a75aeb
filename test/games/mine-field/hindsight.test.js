import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { completeOptions } from '../../../src/engine/game-options.ts';
import { Session } from '../../../src/engine/session.ts';
import { hindsightOf } from '../../../src/games/mine-field/rules/hindsight.ts';
import { rules } from '../../../src/games/mine-field/rules/index.ts';
import { exactOdds, placesOf } from './checker.js';
import { chord, flag, reveal } from './play.js';

const sessionOf = (options) => new Session(rules, completeOptions(rules, options));

test('on seeded fields, what is said of a loss agrees with trying every layout', () => {
  const verdicts = new Set();
  const picks = fc.infiniteStream(fc.nat());
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 3, max: 6 }),
    picks,
    (seed, mines, picks) => {
      const session = sessionOf({ rows: 4, cols: 5, mines, noGuess: false, seed: `${seed}` });
      let seen;
      while (!session.over) {
        seen = session.state.grid;
        const [act, symbols] = [
          [reveal, '#'],
          [flag, '#F'],
          [chord, '123'],
        ][picks.next().value % 3];
        const places = placesOf(seen, symbols);
        if (places.length) session.act(act(...places[picks.next().value % places.length]));
      }
      const hindsight = hindsightOf(session.play);
      if (session.won) return assert.equal(hindsight, undefined);
      const odds = exactOdds(seen, mines);
      assert.equal(hindsight === 'guess', Math.min(...odds.values()) > 0);
      verdicts.add(hindsight.reason?.[0] ?? hindsight);
      if (hindsight === 'guess') return;
      const keyOf = (cell) => `${session.play.placeOf(cell)}`;
      assert.equal(odds.get(keyOf(hindsight.cell)), 0);
      for (const mine of hindsight.deduced) assert.equal(odds.get(keyOf(mine)), 1);
      for (const number of hindsight.proof) assert.match(seen.join('')[number], /\d/);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 400 });
  for (const verdict of ['guess', 'hint-one', 'hint-pair', 'hint-all'])
    assert.ok(verdicts.has(verdict), verdict);
});

test('numbers that the losing chord itself opened prove nothing', () => {
  const session = sessionOf({ position: '*../.o./...' });
  session.act(flag(2, 2));
  session.act(chord(1, 1));
  assert.equal(hindsightOf(session.play), 'guess');
});

test('giving up is not explained', () => {
  const session = sessionOf({ position: '*o./ooo' });
  session.act({ type: 'reveal-all' });
  assert.equal(hindsightOf(session.play), undefined);
});
