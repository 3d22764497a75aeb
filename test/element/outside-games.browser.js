import { expect, fixture, oneEvent } from '@open-wc/testing';
import '../../src/arcade/game-daily/index.ts';
import '../../src/arcade/game-race/index.ts';
import '../../src/arcade/game-scoreboard/index.ts';
import '../../src/arcade/game-stats/index.ts';
import { createGame, verify } from '../../src/engine/index.ts';
import { choice, define, defineGame, html, itemsOf } from '../../src/kit.ts';
import { captureWarnings, listen, part, reload, settle, shownIn } from '../support/games.js';
import { click, press } from '../support/input.js';

const ADD = { type: 'add' };

/** Three additions win. */
const rulesFor = (game, changes) => ({
  game,
  version: 1,
  options: { list: { default: ['a'], read: itemsOf }, level: choice('calm', 'wild') },
  actions: () => [ADD],
  start: () => ({
    score: 0,
    won: false,
    over: false,
    act() {
      this.won = this.over = ++this.score === 3;
      return true;
    },
    hint: () => ({ action: ADD, reason: ['why'] }),
    snapshot: () => ({}),
  }),
  reasons: { why: 'More is better.' },
  ...changes,
});

const definitionOf = (changes) => ({
  rules: rulesFor('some-game'),
  clock: 'turns',
  keys: { add: ['KeyA'], hint: ['KeyH'] },
  words: { en: { name: 'Sums', instructions: 'Add.', wild: 'Wild one', of: '{score} of 3' } },
  view: () => ({
    render: () => html`<div part="board" tabindex="0"><b part="secret">?</b></div>`,
    hinted: () => 'Look here.',
  }),
  input: (player) => ({ press: () => void player.act(ADD) }),
  ...changes,
});

function defineTag(tag, changes, rules = rulesFor(tag)) {
  define(tag, defineGame(definitionOf({ rules, ...changes })));
  return rules;
}

const isShown = (game, name) => shownIn(game, `[part~="${name}"]`).length > 0;
const textOf = (element, name) => part(element, name).textContent.trim();
const win = (game) => [1, 2, 3].forEach(() => game.act(ADD));

async function sharedBy(element) {
  listen(element, 'share', (event) => event.preventDefault());
  const shared = oneEvent(element, 'share');
  element.share();
  return (await shared).detail.text.split('\n');
}

describe('a definition', () => {
  const withOption = (name) => ({
    rules: rulesFor('some-game', { options: { [name]: choice('a') } }),
  });

  it('gets an error that names the member which is wrong', () => {
    for (const [changes, message] of [
      [{ rules: undefined }, /rules must be an object/],
      [{ clock: 'turn' }, /some-game: definition\.clock must be "turns" or "frames".*"turn"/],
      [{ words: { name: 'Sums' } }, /definition\.words must be texts by language/],
      [{ keys: undefined }, /definition\.keys must be an object/],
      [{ keys: { add: 'KeyA' } }, /keys\.add must be an array of key codes/],
      [{ keys: { add: ['a'] } }, /keys\.add must be an array of key codes/],
      [{ view: {} }, /definition\.view must be a function/],
      [{ share: ['line'] }, /definition\.share must be a function/],
      [{ picture: { rows: [[1, 2]] } }, /definition\.picture must be an object with rows of text/],
      [{ explanation: 'why' }, /definition\.explanation must be a function/],
      [{ menus: [{ name: 'level', entries: [] }] }, /menus\[0\]\.unless must be an array/],
      [{ settings: { level: choice('a') } }, /settings\.level has a reserved name/],
    ]) {
      expect(() => defineGame(definitionOf(changes))).to.throw(TypeError, message);
    }
  });

  it('may not name an option as the element names something else', () => {
    for (const name of ['words', 'theme', 'score', 'state', 'restart', 'title', 'locale', 'seed']) {
      expect(() => defineGame(definitionOf(withOption(name)))).to.throw(`.${name} has a reserved`);
    }
    for (const name of ['size', 'undo', 'start', 'position', 'prefix']) {
      expect(defineGame(definitionOf(withOption(name))).settings).to.have.property(name);
    }
  });

  it('warns of a key that two commands share, and can leave Restart without one', async () => {
    const warnings = captureWarnings();
    defineGame(definitionOf({ keys: { add: ['KeyR'] } }));
    defineTag('no-restart-key', { keys: { add: ['KeyR'], restart: [] } });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/KeyR is a key of both "add" and "restart"/);
    const game = await fixture('<no-restart-key></no-restart-key>');
    expect([game.keys.restart, isShown(game, 'restart-button')]).to.eql([[], true]);
  });
});

describe('a game that starts covered', () => {
  const rules = defineTag(
    'covered-game',
    { startsCovered: true },
    rulesFor('covered-game', { isRace: () => true }),
  );
  const mount = () => fixture('<covered-game clock="manual"></covered-game>');

  it('hides its board and takes no move or hint until Start, which starts the clock', async () => {
    const game = await mount();
    game.focus();
    await press('KeyA', 'KeyH');
    game.resume();
    expect([game.status, isShown(game, 'secret')]).to.eql(['ready', false]);
    await click(part(game, 'start-button'));
    await settle(game);
    game.advance(900);
    expect([game.status, game.moves, isShown(game, 'secret')]).to.eql(['playing', 0, true]);
    win(game);
    const { time, hinted } = verify(game.replay, undefined, { games: [rules] });
    expect([time, hinted]).to.eql([900, false]);
    game.restart();
    await settle(game);
    expect(isShown(game, 'secret')).to.equal(false);
  });

  for (const key of ['Enter', 'Space']) {
    it(`starts by ${key}, and a reload does not take that back`, async () => {
      const game = await mount();
      game.focus();
      await press(key);
      expect((await reload(game)).status).to.not.equal('ready');
    });
  }

  it("covers a rival's board too", async () => {
    const rival = createGame(rules);
    win(rival);
    const race = await fixture(
      `<game-race replay="${rival.replay}"><covered-game></covered-game></game-race>`,
    );
    const shows = () => getComputedStyle(part(race, 'rival')).visibility;
    await race.updateComplete;
    expect(shows()).to.equal('hidden');
    race.firstElementChild.startClock();
    await race.updateComplete;
    expect(shows()).to.equal('visible');
  });

  it("says a hint's place apart from its reason, and hides the reason in a pause", async () => {
    const game = await mount();
    await game.hint();
    expect(game.shadowRoot.querySelector('[role=status]').textContent).to.equal(
      'Look here. More is better.',
    );
    const messages = [];
    for (const command of ['pause', 'resume']) {
      game[command]();
      await game.updateComplete;
      messages.push(textOf(game, 'message').includes('More is better.'));
    }
    expect(messages).to.eql([false, true]);
  });
});

describe("a game's own words for a result", () => {
  const summarised = [];
  defineTag('worded-game', {
    describeResult: ({ score }) => ['of', { score }],
    share: ({ score }) => ['🟩'.repeat(score), ['name']],
    summary: ({ over }) => void summarised.push(over),
    menus: [
      { name: 'level', unless: ['level'], entries: [{ name: 'wild', options: { level: 'wild' } }] },
    ],
  });

  it('are in its result, its best, the statistics and the scoreboard', async () => {
    const page = await fixture(`<div>
      <worded-game id="own"></worded-game>
      <game-stats for="own"></game-stats><game-scoreboard for="own"></game-scoreboard>
    </div>`);
    const [game, stats, scoreboard] = page.children;
    win(game);
    for (const element of page.children) await element.updateComplete;
    for (const [element, name] of [
      [game, 'result'],
      [game, 'best'],
      [stats, 'best'],
      [stats, 'row'],
      [scoreboard, 'score'],
      [scoreboard, 'best'],
    ]) {
      expect(textOf(element, name), `${element.localName} ${name}`).to.include('3 of 3');
    }
  });

  it('are shared with its own lines, and neither they nor its summary come in mid-game', async () => {
    const game = await fixture('<worded-game></worded-game>');
    game.act(ADD);
    expect((await sharedBy(game)).slice(0, -1)).to.eql(['Sums: Score 1.']);
    win(game);
    expect((await sharedBy(game)).slice(0, -1)).to.eql(['Sums: 3 of 3', '🟩🟩🟩', 'Sums']);
    expect([...new Set(summarised)]).to.eql([true]);
  });

  it('are in a daily puzzle and a race, which also name its variant', async () => {
    const race = await fixture(
      '<game-race><game-daily><worded-game level="wild"></worded-game></game-daily></game-race>',
    );
    const daily = race.firstElementChild;
    win(daily.firstElementChild);
    await daily.updateComplete;
    const [heading, ...lines] = daily.shareText.split('\n');
    expect(heading).to.include('Sums · Wild one');
    expect(lines.slice(0, -1)).to.eql(['🏆 3 of 3', '🟩🟩🟩', 'Sums']);
    expect(textOf(daily, 'verdict')).to.equal('3 of 3');
    expect((await sharedBy(race))[0])
      .to.match(/Wild one/)
      .and.match(/3 of 3/);
  });
});

describe('an option that is an array', () => {
  const rules = defineTag('listed-game');
  const longList = Array.from({ length: 2300 }, (_, index) => `w${index}`);

  it('keeps its save, by attribute and by property', async () => {
    let game = await fixture('<listed-game list="x y"></listed-game>');
    game.act(ADD);
    game.list = ['x', 'y'];
    game = await reload(game);
    expect([game.score, game.list]).to.eql([1, ['x', 'y']]);
    expect((await reload(game, { list: ['y', 'x'] })).score).to.equal(0);
  });

  it('fits a rival that had an equal one', async () => {
    const rival = createGame(rules, { list: ['x', 'y'] });
    win(rival);
    const race = await fixture(
      `<game-race replay="${rival.replay}"><listed-game list="x y"></listed-game></game-race>`,
    );
    expect(race.rivalScore).to.equal(0);
  });

  it('has short storage keys however long it is, and keeps the best of a long key', async () => {
    localStorage.setItem(
      `tile-arcade:best:listed-game:list=${longList}`,
      '{"version":1,"score":9,"time":5}',
    );
    const game = await fixture(`<listed-game list="${longList}"></listed-game>`);
    win(game);
    expect(game.best).to.eql({ score: 9, time: 5 });
    expect(Math.max(...Object.keys(localStorage).map((key) => key.length))).to.be.below(300);
    expect((await reload(game)).score).to.equal(3);
  });
});

describe("a game's buttons", () => {
  defineTag('padded-game', {
    needsPad: true,
    input: (player) => ({
      press: () => void player.act(ADD),
      pad: () => [[{ command: 'wild' }, { command: 'add', disabled: true }]],
      tools: () => ['on', 'off'].map((name) => ({ name, pressed: name === 'on', click() {} })),
    }),
  });

  it('look pressed when they are', async () => {
    const game = await fixture('<padded-game omit="help"></padded-game>');
    const lookOf = (name) => getComputedStyle(part(game, `${name}-button`)).backgroundColor;
    expect(lookOf('on')).to.not.equal(lookOf('off'));
  });

  it('may be a pad with words, which a mouse gets too', async () => {
    const game = await fixture('<padded-game></padded-game>');
    for (const name of ['wild', 'add']) await click(part(game, `${name}-button`));
    expect([textOf(game, 'wild-button'), game.score]).to.eql(['Wild one', 1]);
  });
});
