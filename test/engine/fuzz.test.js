import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { specsOf } from '../../src/engine/game-options.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { rulesAt } from '../../src/engine/rules.ts';
import { allRules } from '../../src/games/rules.ts';
import { fixtures } from '../fixtures/load.js';
import { fieldsOf, forge } from './forge.js';

const CODES = ['malformed', 'newer-version', 'illegal-action'];
const RUNS = Number(process.env.FUZZ_RUNS || 300);

const rulesOf = (tag) => allRules.find(({ game }) => game === tag);

/** One to three cuts, insertions, replacements or repeats in a list. */
function edited(items, newItem) {
  const edit = fc.record({
    at: fc.noBias(fc.nat(items.length)),
    cut: fc.constantFrom(0, 0, 1, 1, 2, 3, Infinity),
    added: fc.array(newItem, { maxLength: 3 }),
    repeated: fc.constantFrom(0, 0, 0, 1, 3, 40),
  });
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (list, { at, cut, added, repeated }) =>
          list.toSpliced(at, cut, ...added, ...list.slice(at, at + repeated)),
        items,
      ),
    );
}

function mutantsOf(replay) {
  const { game, options, log, time } = fieldsOf(replay);
  const specs = specsOf(rulesOf(game));
  const character = fc.constantFrom(...'ABCDEFgh_-019.. =%é\0😀');
  const number = fc.oneof(fc.nat(9), fc.nat(5000), fc.maxSafeNat());
  const value = fc.oneof(fc.nat(12), fc.boolean(), fc.string(), fc.jsonValue({ maxDepth: 2 }));
  const name = fc.constantFrom(...Object.keys(specs), '__proto__', 'score');
  // With its end time put right, an edited log is often legal, and reaches the deeper checks.
  const retimed = (log) => forge(replay, { log, time: timeOf(entriesOf(replay, log)) });
  return fc.oneof(
    edited([...replay], character).map((characters) => characters.join('')),
    edited(log, number).map((log) => forge(replay, { log })),
    { weight: 3, arbitrary: edited(log, number).map(retimed) },
    fc.oneof(fc.nat(2 * time), fc.maxSafeNat()).map((time) => forge(replay, { time })),
    fc
      .tuple(name, value)
      .map(([name, value]) => forge(replay, { options: { ...options, [name]: value } })),
  );
}

/** Reads a log without the engine's playback, as `{ gap, action }`; a mark has no action. */
function entriesOf(replay, log) {
  const { game, rules, options } = fieldsOf(replay);
  const { actions, undo } = rulesAt(rulesOf(game), +rules);
  const forms = [...actions(options), ...(undo ? [{ type: 'undo' }] : [])];
  const entries = [];
  for (let place = 0; place < log.length;) {
    const entry = log[place++];
    const action = structuredClone(forms[entry % (forms.length + 1)]);
    for (const field in action) if (typeof action[field] === 'number') action[field] = log[place++];
    entries.push({ gap: Math.floor(entry / (forms.length + 1)), action });
  }
  return entries;
}

const timeOf = (entries) => entries.reduce((time, { gap }) => time + gap, 0);

/** What `verify` accepts, a player can do: every action counts, and the game writes the same text. */
function assertPlayable(text, verdict) {
  const replay = text.replace(/\s/g, '').replace(/^[-._%]+|[-._%]+$/g, '');
  const game = createGame(rulesAt(rulesOf(verdict.game), verdict.rules), verdict.options);
  const entries = entriesOf(replay, fieldsOf(replay).log);
  const isEnded = entries.length > 1 && entries.slice(-2).every(({ action }) => !action);
  if (isEnded) entries.splice(-2, 2, { ...entries.at(-2), ends: true });
  for (const { gap, action, ends } of entries) {
    game.advance(gap);
    if (ends) assert.ok(game.end());
    else if (!action && gap && game.status === 'ready') assert.ok(game.startClock());
    else assert.ok(action ? game.act(action) : game.hint());
  }
  game.advance(verdict.time - game.time);
  assert.equal(game.replay, forge(replay, { format: 2 }));
  const { score, status, won, time } = game;
  assert.deepEqual(verdict, { ...verdict, score, status, won, time });
}

for (const { name, replay } of fixtures) {
  test(`mutants of "${name}" are refused, or are games that the rules allow`, () => {
    const seen = new Set();
    fc.assert(
      fc.property(mutantsOf(replay), (mutant) => {
        const verdict = verify(mutant);
        if (mutant !== replay) seen.add(verdict.code ?? 'ok');
        if (verdict.ok) return assertPlayable(mutant, verdict);
        assert.ok(CODES.includes(verdict.code));
        // Any other reason would be a crash in the rules that `verify` happened to catch.
        assert.match(
          verdict.reason,
          /^(This is not a replay|A newer release|At \d+ ms, the rules)/,
        );
      }),
      { seed: 6, numRuns: RUNS },
    );
    for (const code of ['ok', 'malformed', 'illegal-action']) assert.ok(seen.has(code), code);
  });
}
