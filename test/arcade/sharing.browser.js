import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import { createGame, verify } from '../../src/engine/index.ts';
import { afterTest, captureWarnings, listen, part, shownIn } from '../support/games.js';
import { makeMoves, openPage, playUntil, pressButton, textOf } from '../support/player.js';

const TILES = '<game-2048 id="game" size="3"></game-2048>';
const RIVAL = makeMoves(createGame('game-2048', { seed: 'rival', size: 3 }), 5).replay;

function visit(address) {
  const { href } = location;
  history.replaceState(null, '', address);
  afterTest(() => history.replaceState(null, '', href));
}

function setOnNavigator(name, value) {
  Object.defineProperty(navigator, name, { value, configurable: true });
  afterTest(() => delete navigator[name]);
}

/** The text that each of these elements' buttons would share. The page cancels the sharing. */
async function sharedBy(elements, button = 'share') {
  const texts = [];
  const cancel = (event) => {
    texts.push(event.detail.text);
    event.preventDefault();
  };
  document.addEventListener('share', cancel);
  for (const element of elements) await pressButton(element, button);
  document.removeEventListener('share', cancel);
  return texts;
}

describe('a shared text', () => {
  it('names the field and the help', async () => {
    const { game } = await openPage('<mine-field id="game" seed="a"></mine-field>');
    while (game.status !== 'over') game.act((await game.hint()).action);
    expect((await sharedBy([game]))[0]).to.match(/^Mines · Beginner: Time .* · With hints\n/);
  });

  for (const [tag, attributes, start] of [
    ['tetris-board', 'mode="modern" line-goal="40"', 'Falling blocks · 40 lines'],
    ['white-tiles', 'mode="sprint"', 'White tiles · Sprint'],
    ['game-2048', 'time-limit="2m"', '2048 · 4 × 4 · Time limit 2:00'],
  ]) {
    it(`names the variant of <${tag} ${attributes}>`, async () => {
      const { game } = await openPage(`<${tag} id="game" ${attributes}></${tag}>`);
      listen(document, 'share', (event) => event.preventDefault());
      const sharing = oneEvent(document, 'share');
      void game.share();
      const { detail } = await sharing;
      expect([detail.game, detail.text.slice(0, start.length)]).to.eql([tag, start]);
    });
  }

  it('has the page’s address without its tracking, in a challenge too', async () => {
    visit('?p=7&mc_eid=abc&utm_source=mail&fbclid=X&q=a%20b#access_token=secret');
    const address = `${location.origin}${location.pathname}?p=7&q=a%20b`;
    for (const wrapper of ['div', 'game-daily', 'game-race']) {
      const { game, page } = await openPage(`<${wrapper}>${TILES}</${wrapper}>`);
      const [text] = await sharedBy([playUntil(game)]);
      expect(text.split('\n').at(-1).split('#race=')[0], wrapper).to.equal(address);
      page.remove();
    }
  });

  it('has the address that the page names for a frame, and a bad one is refused', async () => {
    const { game } = await openPage(
      '<game-2048 id="game" size="3" share-url=" https://blog.example/a?utm_id=1 "></game-2048>',
    );
    expect((await sharedBy([playUntil(game)]))[0]).to.match(/\nhttps:\/\/blog\.example\/a$/);
    captureWarnings();
    game.shareUrl = 'javascript:alert(1)';
    expect(await textOf(game, 'error')).to.contain('whole address');
  });

  it('has the article’s address for a daily puzzle in a frame of the same site', async () => {
    const frame = await fixture('<iframe></iframe>');
    if (frame.contentDocument.readyState !== 'complete') await oneEvent(frame, 'load');
    const { game, daily } = await openPage(`<game-daily>${TILES}</game-daily>`);
    frame.contentDocument.body.append(daily);
    playUntil(game);
    expect(daily.shareText.split('\n').at(-1)).to.equal(location.href);
  });

  it('is the same from both buttons of a race, with the player’s own link', async () => {
    visit(`#race=${RIVAL}`);
    const { game, race } = await openPage(`<game-race>${TILES}</game-race>`);
    const [own, card] = await sharedBy([playUntil(game), race]);
    expect(own).to.equal(card);
    expect(verify(own.split('#race=')[1]).score).to.equal(game.score);
  });

  it('never has a link in a daily puzzle, where Challenge is a button of its own', async () => {
    const { game, race, daily } = await openPage(
      `<game-race><game-daily>${TILES}</game-daily></game-race>`,
    );
    expect(await sharedBy([playUntil(game), daily])).to.eql([daily.shareText, daily.shareText]);
    expect([daily.shareText.includes('race='), part(race, 'share-button')]).to.eql([false, null]);
    expect((await sharedBy([race], 'challenge'))[0]).to.contain(race.link);
  });
});

describe('the player', () => {
  for (const name of ['game', 'daily']) {
    it(`is offered Copy beside a share sheet, and the text where that fails (${name})`, async () => {
      const page = await openPage(`<game-daily>${TILES}</game-daily>`);
      const copied = [];
      playUntil(page.game);
      setOnNavigator('share', () => Promise.reject(new DOMException('Closed', 'AbortError')));
      setOnNavigator('clipboard', { writeText: async (text) => copied.push(text) });
      await pressButton(page[name], 'share');
      await pressButton(page[name], 'copy');
      expect(copied).to.eql([page.daily.shareText]);
      setOnNavigator('clipboard', undefined);
      await pressButton(page[name], 'copy');
      expect(shownIn(page[name], '[part=share-text]').map((pre) => pre.textContent)).to.eql(copied);
    });
  }

  it('can share after closing the result, until the next game', async () => {
    const { game } = await openPage(TILES);
    await pressButton(playUntil(game), 'close');
    expect(shownIn(game, '[part~=share-button]')).to.have.length(1);
    expect(shownIn(game, '[part=toolbar] button').length).to.be.at.most(4);
    expect(await sharedBy([game])).to.have.length(1);
    game.restart();
    expect(await textOf(game, 'share-button')).to.equal(undefined);
  });

  it('gets the figures back after "Copied"', async () => {
    const { game } = await openPage(TILES);
    setOnNavigator('share', undefined);
    setOnNavigator('clipboard', { writeText: async () => {} });
    await pressButton(playUntil(game), 'share');
    expect(await textOf(game, 'dialog')).to.contain('Copied');
    await waitUntil(() => part(game, 'result'), '', { timeout: 30_000 });
  });
});

describe('a link that a program has changed', () => {
  const CHANGED = [
    (link) => `${link}?fbclid=X`,
    (link) => `${link}&utm_source=chat`,
    (link) => link.replace('=', '%3D'),
    (link) => link.replace('=', '%253D'),
    (link) => `${link}%3E`,
    (link) => `${link}%22`,
    (link) => `${link}。`,
    (link) => `${link.slice(0, 30)}%20${link.slice(30, 40)}%0A${link.slice(40)}`,
  ];

  it('still brings the rival', async () => {
    for (const change of CHANGED) {
      visit(change(`#race=${RIVAL}`));
      const { page, game, race } = await openPage(`<game-race>${TILES}</game-race>`);
      expect([game.seed, race.rivalScore], location.hash).to.eql(['rival', 0]);
      page.remove();
    }
  });

  it('still plays in <game-replay>, be it a replay’s or a challenge’s', async () => {
    const player = await fixture('<game-replay></game-replay>');
    for (const link of [RIVAL, `race=${RIVAL}`, `https://blog.example/?p=7#/play?race=${RIVAL}`]) {
      for (const change of CHANGED) {
        Object.assign(player, { replay: change(link), progress: 1 });
        expect(player.score, change(link)).to.equal(verify(RIVAL).score);
      }
    }
  });
});
