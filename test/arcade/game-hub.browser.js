import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import '../../examples/snake/src/element.ts';
import { addStyles, afterTest, GAMES, listen, part, parts, patch } from '../support/games.js';
import { click, doubleClick, hasTimestamps, press } from '../support/input.js';

const [{ start, finish }, , { start: startMines }] = GAMES;
const PAGE = location.pathname + location.search;
let now;

const setClock = (time) => (now = Date.parse(time));
const tidy = (node) => node.textContent.replace(/\s+/g, ' ').trim();
const until = (condition) => waitUntil(condition, `${condition}`, { timeout: 15_000 });

const dailyOf = (tag, attributes = '', gameAttributes = '') =>
  `<game-daily name="paper" start="2027-01-01" timezone="UTC" ${attributes}><${tag} ${gameAttributes}></${tag}></game-daily>`;
const FOUR = GAMES.map(({ tag }) => dailyOf(tag)).join('');
const TWO = dailyOf('game-2048') + dailyOf('mine-field');

async function settle(hub) {
  await null;
  while (!(await hub.updateComplete));
  return hub;
}

const mount = async (children = TWO, attributes = '') =>
  settle(await fixture(`<game-hub ${attributes}>${children}</game-hub>`));

const statesOf = (hub) => parts(hub, 'card').map((card) => [...card.part].slice(1).join(' '));
const textsOf = (hub, name) => parts(hub, name).map(tidy);

async function open(hub, id) {
  hub.showPuzzle(id);
  await settle(hub);
  return hub.querySelector(id);
}

async function close(hub) {
  const returned = oneEvent(window, 'popstate');
  hub.showCards();
  await returned;
  await settle(hub);
}

describe('<game-hub>', () => {
  beforeEach(() => {
    setClock('2027-01-10T12:00Z');
    patch(Date, 'now', () => now);
    afterTest(() => history.replaceState(null, '', PAGE));
  });

  it('shows a card for each puzzle, and builds no board until one is opened', async () => {
    const hub = await mount(FOUR);
    const boards = () => GAMES.map(({ tag }) => !!part(hub.querySelector(tag), 'board'));
    expect(textsOf(hub, 'card-title')).to.eql(['2048', 'Falling blocks', 'Mines', 'White tiles']);
    expect(statesOf(hub)).to.eql(['new', 'new', 'new', 'new']);
    expect(textsOf(hub, 'verdict')[0]).to.equal('Puzzle #10');
    expect(tidy(part(hub, 'date'))).to.equal('Sunday, January 10');
    expect(boards()).to.eql([false, false, false, false]);
    await (
      await open(hub, 'mine-field')
    ).updateComplete;
    expect(boards()).to.eql([false, false, true, false]);
  });

  it('opens a puzzle by keys, and Back returns to its card', async () => {
    const hub = await mount();
    const game = hub.querySelector('game-2048');
    part(hub, 'open-button').focus();
    await press('Enter');
    await until(() => document.activeElement === game);
    expect([location.hash, hub.puzzle]).to.eql(['#puzzle=game-2048', 'game-2048']);
    await press('ArrowLeft', 'ArrowUp', 'ArrowRight');
    history.back();
    await until(() => part(hub, 'cards'));
    expect([location.hash, hub.puzzle, statesOf(hub)]).to.eql(['', null, ['playing', 'new']]);
    expect(hub.shadowRoot.activeElement === part(hub, 'open-button')).to.equal(true);
    expect(game.getClientRects()).to.have.length(0);
  });

  (hasTimestamps ? it : it.skip)('takes a double click on a card as one', async () => {
    const hub = await mount(dailyOf('tetris-board'));
    const { left, bottom } = part(hub, 'card').getBoundingClientRect();
    await doubleClick({ x: left + 200, y: bottom - 10 });
    expect([hub.puzzle, hub.querySelector('tetris-board').status]).to.eql([
      'tetris-board',
      'ready',
    ]);
  });

  it('opens the puzzle that the address names, and saves a game in the same place', async () => {
    const first = await mount('<game-2048 id="mañana"></game-2048>');
    first.showPuzzle('mañana');
    start(first.firstElementChild);
    const { state } = first.firstElementChild;
    first.remove();
    const second = await mount('<game-2048 id="mañana"></game-2048>');
    expect([second.puzzle, part(second, 'cards')]).to.eql(['mañana', null]);
    second.remove();
    history.replaceState(null, '', PAGE);
    const alone = await fixture('<game-2048 id="mañana"></game-2048>');
    expect(alone.state).to.eql(state);
  });

  it('leaves a puzzle that a link has opened without leaving the page', async () => {
    history.replaceState(null, '', `${PAGE}#puzzle=mine-field`);
    const hub = await mount();
    await click(part(hub, 'back-button'));
    await until(() => part(hub, 'cards'));
    expect(location.hash).to.equal('');
  });

  it("keeps an app's route in the address", async () => {
    history.replaceState(null, '', `${PAGE}#/games?tab=1`);
    const hub = await mount('<game-2048></game-2048>');
    const game = hub.firstElementChild;
    start(game);
    const { state } = game;
    await open(hub, 'game-2048');
    expect([location.hash, hub.puzzle]).to.eql(['#/games?tab=1#puzzle=game-2048', 'game-2048']);
    game.pause();
    expect(game.state).to.eql(state);
  });

  it('offers the next puzzle after a result, and shares the whole day', async () => {
    const hub = await mount();
    expect(hub.shareText).to.equal('');
    const game = await open(hub, 'game-2048');
    expect(part(hub, 'next-button')).to.equal(null);
    finish(game);
    await settle(hub);
    const score = `Score ${game.score.toLocaleString('en')}`;
    const address = location.origin + PAGE;
    expect(hub.shareText).to.equal(
      `paper · Jan 10, 2027\n🏁 2048 · ${score}\n⬜ Mines\n${address}`,
    );
    expect(game.parentElement.shareText.endsWith(`${address}#puzzle=game-2048`)).to.equal(true);
    expect(tidy(part(hub, 'next-button'))).to.equal('Next: Mines');

    part(hub, 'next-button').click();
    await settle(hub);
    const mines = hub.querySelector('mine-field');
    startMines(mines);
    mines.act({ type: 'reveal-all' });
    await settle(hub);
    let shared;
    listen(hub, 'share', (event) => {
      event.preventDefault();
      shared = event.detail.text;
    });
    part(hub, 'share-button').click();
    expect(shared).to.contain('💥 Mines · Lost');

    await close(hub);
    expect(statesOf(hub)).to.eql(['done', 'done lost']);
    expect(textsOf(hub, 'verdict')).to.eql([score, 'Lost']);
    expect(textsOf(hub, 'streak')).to.eql(['Streak 1', 'Streak 1']);
    expect(tidy(part(hub, 'message'))).to.equal('2 of 2 done');
  });

  it('stops the clock of a puzzle that is closed', async () => {
    const hub = await mount(dailyOf('mine-field') + dailyOf('tetris-board'));
    const mines = await open(hub, 'mine-field');
    startMines(mines);
    await until(() => mines.time > 0);
    const blocks = await open(hub, 'tetris-board');
    const { time } = mines;
    blocks.act({ type: 'drop' });
    await until(() => blocks.time > 50);
    await close(hub);
    expect([mines.time, blocks.status]).to.eql([time, 'paused']);
  });

  it('asks no server for anything until the puzzle is opened', async () => {
    const asked = [];
    patch(window, 'fetch', (_fetch, address) => {
      asked.push(`${address}`);
      return new Promise(() => {});
    });
    const hub = await mount(
      `<game-leaderboard src="/boards/one">${dailyOf('game-2048')}</game-leaderboard>`,
    );
    dispatchEvent(new Event('online'));
    await settle(hub);
    expect([statesOf(hub), asked]).to.eql([['new'], []]);
    await open(hub, 'game-2048');
    await until(() => asked.length);
  });

  it('follows a puzzle that is played elsewhere, and then midnight', async () => {
    const hub = await mount();
    const elsewhere = (await fixture(dailyOf('game-2048'))).firstElementChild;
    start(elsewhere);
    await until(() => statesOf(hub)[0] === 'playing');
    expect(textsOf(hub, 'verdict')[0]).to.equal(`In play, at ${elsewhere.score}`);
    finish(elsewhere);
    await until(() => statesOf(hub)[0] === 'done');
    setClock('2027-01-11T00:00Z');
    await until(() => statesOf(hub)[0] === 'new');
    expect(textsOf(hub, 'verdict')).to.eql(['Puzzle #11', 'Puzzle #11']);
    expect(textsOf(hub, 'streak')).to.eql(['Streak 1', 'No streak yet']);
    expect(tidy(part(hub, 'date'))).to.equal('Monday, January 11');
  });

  it('follows the user of its arcade, and gives its theme to its puzzles', async () => {
    const arcade = await fixture(
      `<game-arcade user="ann"><game-hub theme="dark">${TWO}</game-hub></game-arcade>`,
    );
    const hub = await settle(arcade.firstElementChild);
    const game = hub.querySelector('game-2048');
    expect([game.user, game.theme]).to.eql(['ann', 'dark']);
    finish(game);
    await until(() => statesOf(hub)[0] === 'done');
    arcade.user = 'bob';
    await until(() => statesOf(hub)[0] === 'new');
    game.user = 'ann';
    await until(() => statesOf(hub)[0] === 'done');
  });

  it('has cards for a bare game, a game from outside and a puzzle on its own page', async () => {
    const played = await fixture('<game-2048 storage-key="elsewhere"></game-2048>');
    finish(played);
    const hub = await mount(
      `<game-2048 data-title="Endless"></game-2048>${dailyOf('snake-game')}${dailyOf('mine-field', 'href="/games/mines/"')}`,
    );
    expect(textsOf(hub, 'card-title')).to.eql(['Endless', 'Snake', 'Mines']);
    expect(tidy(part(hub, 'best'))).to.equal(`Best ${played.score.toLocaleString('en')}`);
    expect(parts(hub, 'open-button').map((it) => it.getAttribute('href'))).to.eql([
      null,
      null,
      '/games/mines/',
    ]);
    const snake = await open(hub, 'snake-game');
    await snake.updateComplete;
    expect(part(snake, 'board').getClientRects()).to.have.length(1);
  });

  it('waits for a game whose script comes later, and asks the loader for it', async () => {
    const needed = [];
    listen(document, 'tile-arcade-need', ({ detail }) => needed.push(detail));
    const hub = await mount(dailyOf('late-snake'));
    expect([needed, statesOf(hub)]).to.eql([['late-snake'], ['']]);
    const { height } = hub.getBoundingClientRect();
    customElements.define('late-snake', class extends customElements.get('snake-game') {});
    await until(() => statesOf(hub)[0] === 'new');
    expect(hub.getBoundingClientRect().height).to.equal(height);
  });

  it('takes the room that the style sheet has kept for it', async () => {
    const sheet = await (await fetch('/src/arcade/game-hub/reserve.css')).text();
    addStyles(sheet.replaceAll('game-hub', 'unloaded-hub'));
    const waiting = await fixture(`<unloaded-hub>${'<div></div>'.repeat(4)}</unloaded-hub>`);
    const hub = await mount(FOUR);
    for (const width of [320, 360, 600, 700, 1200]) {
      for (const it of [hub, waiting]) it.style.width = `${width}px`;
      expect(hub.offsetHeight, `${width} px`).to.be.closeTo(waiting.offsetHeight, 1);
    }
  });

  it('names a child that is no puzzle, and shows the others', async () => {
    const hub = await mount(
      `<p></p><h2>Games</h2>${TWO}<br><game-daily></game-daily><mine-field></mine-field>`,
    );
    expect(part(hub, 'error').textContent.split('\n')).to.eql([
      'Child 1 of <game-hub>, a <h2>, holds no game.',
      'Child 4 of <game-hub>, a <game-daily>, holds no game.',
      'Child 5 of <game-hub>, a <mine-field>, is a second puzzle called "mine-field". Give it an id of its own.',
    ]);
    expect(statesOf(hub)).to.have.length(2);
    expect(() => hub.showPuzzle('chess')).to.throw(RangeError, 'game-2048, mine-field');
  });
});
