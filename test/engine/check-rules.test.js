import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  below,
  choice,
  createGame,
  itemsOf,
  loadGame,
  optional,
  shuffle,
  verify,
  wholeNumber,
} from '../../src/engine/index.ts';
import { allRules } from '../../src/games/rules.ts';
import { checkRules } from '../../src/testing/index.ts';

/** Sound rules, in which a roll adds a die and a pass is refused. `members` spoil the play. */
const dice = (members = () => ({}), changes = {}) => ({
  game: 'dice-game',
  version: 1,
  options: {},
  actions: () => [{ type: 'roll' }, { type: 'pass' }],
  start: (options, random, seeded) => ({
    score: 0,
    won: false,
    over: false,
    rolls: [],
    random,
    die() {
      return 1 + below(this.random, 6);
    },
    act({ type }) {
      if (type === 'pass') return this.pass();
      this.rolls.push(this.die());
      this.score += this.rolls.at(-1);
      return true;
    },
    pass: () => false,
    snapshot() {
      return { rolls: [...this.rolls] };
    },
    clone() {
      return { ...this, rolls: [...this.rolls], random: this.random.clone() };
    },
    ...members(options, random, seeded),
  }),
  ...changes,
});

const withUndo = { undo: () => true };
const withOption = (spec) => dice(undefined, { options: { extra: spec } });

for (const rules of allRules) {
  test(`checkRules finds nothing in ${rules.game}`, () => {
    const { games, actions } = checkRules(rules, {}, { games: 8, actions: 60 });
    assert.equal(games, 8);
    assert.ok(actions > 8, `${actions} actions`);
  });
}

test('sound rules pass, with and without undo, and Date is put back', () => {
  const RealDate = Date;
  assert.equal(checkRules(dice()).games, 20);
  assert.equal(checkRules(dice(undefined, withUndo), { scoreGoal: 30 }).won, 20);
  assert.equal(Date, RealDate);
});

let gamesStarted = 0;

const FAULTS = {
  'Math.random': [dice(() => ({ die: () => Math.ceil(Math.random() * 1e6) })), /don't repeat/],
  'Math.random, with undo': [
    dice(() => ({ die: () => Math.ceil(Math.random() * 1e6) }), withUndo),
    /don't repeat/,
  ],
  "today's date": [dice(() => ({ score: new Date().getFullYear() })), /don't repeat.*score is/],
  'Date.now': [dice(() => ({ score: Math.floor(Date.now() / 1e9) })), /don't repeat/],
  'a variable outside the play': [dice(() => ({ score: gamesStarted++ })), /don't repeat/],
  'an option that is shuffled in place': [
    dice(({ words }, random) => ({ words: shuffle(random, words) }), {
      options: { words: { default: [...'abcdef'], read: itemsOf } },
    }),
    /change their options: words\./,
  ],
  'an act that returns nothing': [
    dice(() => ({
      act() {
        this.score++;
      },
    })),
    /act\(.*\) changed the game and did not return true: score is 1 instead of 0/,
  ],
  'a refused action that draws from random': [
    dice(() => ({
      pass() {
        return this.die() > 6;
      },
    })),
    /act\(\) changed the game and did not return true/,
  ],
  'a clone that shares an array, with undo': [
    dice(
      () => ({
        clone() {
          return { ...this, random: this.random.clone() };
        },
      }),
      withUndo,
    ),
    /an undo gives another state.*state\.rolls/,
  ],
  'a clone that shares random, without undo': [
    dice(() => ({
      clone() {
        return { ...this, rolls: [...this.rolls] };
      },
    })),
    /a clone.* gives another state.*random\.clone/,
  ],
  'a snapshot that draws from random': [
    dice(() => ({
      clone: undefined,
      pass: () => true,
      snapshot() {
        this.die();
        return {};
      },
    })),
    /don't repeat.*change nothing in snapshot/,
  ],
  'a game that plays differently when it is seeded': [
    dice((options, random, seeded) => ({ die: () => (seeded ? 1 : 2) })),
    /a replay gives another state: score/,
  ],
  'a hint that draws from random': [
    dice(() => ({
      hint() {
        return { action: { type: 'roll' }, reason: ['die', { die: this.die() }] };
      },
    })),
    /hint\(\) changed the game/,
  ],
  'a hint that is no action': [
    dice(() => ({ hint: () => ({ action: { type: 'jump' }, reason: ['why'] }) })),
    /hint\(\) must return/,
  ],
  'a Set as an option': [
    withOption({ default: new Set('ab'), read: (value) => new Set(itemsOf(value)) }),
    /the option "extra" does not survive a replay/,
  ],
  'a reader that converts its value each time': [
    withOption({ default: 5000, read: (seconds) => seconds * 1000 }),
    /"extra" does not survive a replay: extra is 5000000 instead of 5000/,
  ],
  'a reader that takes only text': [
    withOption(optional((text) => text.split(','))),
    /"extra" does not survive a replay/,
    { extra: 'a,b' },
  ],
  'a complete that never settles': [
    dice(undefined, {
      options: { size: wholeNumber(1, 99, 4) },
      complete: (options) => ({ ...options, size: options.size + 1 }),
    }),
    /options do not survive a replay: size is 6 instead of 5/,
  ],
  'a fault in a mode that is not the default': [
    dice(({ mode }) => (mode === 'wild' ? { score: gamesStarted++ } : {}), {
      options: { mode: choice('calm', 'wild') },
    }),
    /don't repeat[^]*"mode":"wild"/,
  ],
  'a snapshot with a Set': [
    dice(() => ({ snapshot: () => ({ seen: new Set() }) })),
    /state\.seen is not JSON/,
  ],
  'a snapshot that is no copy': [
    dice(() => ({
      snapshot() {
        return { rolls: this.rolls };
      },
    })),
    /state\.rolls is the play's own object/,
  ],
  'a score with a fraction': [dice(() => ({ die: () => 0.5 })), /score must be a whole number/],
  'a deadline with a fraction': [
    dice(() => ({ deadline: 1000 / 60, tick() {} })),
    /deadline must be whole milliseconds/,
  ],
  'a tick that leaves its deadline': [
    dice(() => ({ deadline: 100, tick() {} })),
    /tick\(\) must move deadline on/,
  ],
  'an act that throws': [dice(() => ({ die: null })), /the rules threw TypeError/],
};

for (const [name, [rules, fault, options]] of Object.entries(FAULTS)) {
  test(`checkRules names the fault and the seed of ${name}`, () => {
    let again;
    assert.throws(
      () => checkRules(rules, options),
      ({ message }) => {
        assert.match(message, /^dice-game, seed "check-\d+": /);
        assert.match(message, fault);
        again = JSON.parse(/checkRules\(rules, (.*)\) plays this game again/.exec(message)[1]);
        return true;
      },
    );
    assert.throws(() => checkRules(rules, again), fault);
  });
}

test('checkRules does not pass rules that it could not play, or a bad call', () => {
  assert.throws(() => checkRules(dice(() => ({ act: () => false }))), /never returned true/);
  assert.throws(() => checkRules(dice(), { sise: 4 }), /sise="4" can't be used/);
  assert.throws(() => checkRules(dice(), {}, { games: 0 }), /games must be a whole number from 1/);
});

const MISTAKES = [
  [{ game: 'dice' }, /rules\.game must be the name of a custom element.*"dice"/],
  [{ version: '1' }, /dice-game: rules\.version must be a whole number from 1/],
  [{ start: undefined }, /rules\.start must be a function, but it is "undefined"/],
  [{ actions: [{ type: 'roll' }] }, /rules\.actions must be a function/],
  [{ undo: true }, /rules\.undo must be a function/],
  [{ options: { size: 4 } }, /rules\.options\.size must be an object with default and read/],
  [{ options: { moveLimit: choice('a') } }, /rules\.options\.moveLimit has a reserved name/],
  [{ actions: () => ({ type: 'roll' }) }, /rules\.actions\(\) must be an array/],
  [{ actions: () => ['roll'] }, /rules\.actions\(\)\[0\] must be an object/],
  [{ actions: () => [{ type: 'roll', die: [1, 2] }] }, /\[0\]\.die must be text, or a whole/],
  [{ start() {} }, /rules\.start\(\) must be an object/],
  [dice(() => ({ snapshot: undefined })), /rules\.start\(\)\.snapshot must be a function/],
  [dice(() => ({ deadline: Infinity })), /rules\.start\(\)\.tick must be a function/],
];

test('a mistake in rules gets an error that names the member and what is expected', () => {
  for (const [changes, message] of MISTAKES) {
    assert.throws(() => createGame(dice(undefined, changes)), message);
  }
});

test('an array or an object as an option is compared by its content', () => {
  const rules = dice(undefined, {
    options: {
      words: { default: ['a', 'b'], read: itemsOf },
      size: optional(({ rows, cols }) => ({ rows, cols })),
    },
  });
  const games = [rules];
  const play = (options) => createGame(rules, { seed: 'abc', ...options }).replay;
  const options = () => ({ words: ['x', 'y'], size: { rows: 2, cols: 3 } });
  const replay = play(options());
  assert.equal(verify(replay, { options: options() }, { games }).ok, true);
  assert.equal(loadGame(replay, { games }).replay, replay);
  assert.equal(play({ words: 'A, b' }), play({}));
  assert.equal(
    verify(replay, { options: { ...options(), words: 'y x' } }, { games }).reason,
    'The replay has words="["x","y"]", not "["y","x"]".',
  );
  assert.equal(checkRules(rules, options(), { games: 1 }).games, 1);
});
