import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import { eachGame, GAMES, listen, part, startingKeys, tagOf } from '../support/games.js';
import { click, pointIn, press } from '../support/input.js';

/** A page of its own, which has the built bundles only if `html` or `load` brings them. */
async function openPage(html) {
  const frame = await fixture('<iframe style="width:760px;height:560px;border:0"></iframe>');
  frame.srcdoc = `<!doctype html>${html}`;
  do await oneEvent(frame, 'load');
  while (frame.contentDocument.URL !== 'about:srcdoc');
  const { contentWindow, contentDocument } = frame;
  const problems = [];
  contentWindow.addEventListener('error', ({ message }) => problems.push(message));
  contentWindow.addEventListener('securitypolicyviolation', (e) =>
    problems.push(e.violatedDirective),
  );
  async function load(name) {
    const script = Object.assign(contentDocument.createElement('script'), {
      src: `/dist/${name}.js`,
    });
    contentDocument.head.append(script);
    await oneEvent(script, 'load');
  }
  return { frame, page: contentDocument, problems, load };
}

describe('the bundles on a host page', () => {
  eachGame((kind) => {
    const { tag, start, finish, option } = kind;

    it('keeps properties that were set before its script, which may load twice', async () => {
      const { page, problems, load } = await openPage(tagOf(tag, 'theme="dark"'));
      const game = page.querySelector(tag);
      Object.assign(game, { [option[0]]: option[1], theme: 'contrast' });
      for (const name of [tag, tag, 'tile-arcade']) await load(name);
      expect([game[option[0]], game.theme, game.seed]).to.eql([option[1], 'contrast', 'test']);
      game.setAttribute('theme', 'auto');
      start(game);
      expect([game.theme, game.status, problems]).to.eql(['auto', 'playing', []]);
    });

    it('gets the keys from a click, in an iframe', async () => {
      const { frame, page, load } = await openPage(tagOf(tag, 'clock="manual"'));
      await load(tag);
      const game = page.querySelector(tag);
      await game.updateComplete;
      const corner = pointIn(frame, 0, 0);
      const { x, y } = part(game, 'best').getBoundingClientRect();
      await click({ x: corner.x + x + 9, y: corner.y + y + 9 });
      await press(...startingKeys(kind, game));
      expect(game.status).to.equal('playing');
    });

    it("looks and plays the same under default-src 'self'", async () => {
      // The origin is spelt out, as Firefox gives a srcdoc page no 'self'.
      const looks = [];
      for (const head of [
        '',
        `<meta http-equiv="Content-Security-Policy" content="default-src ${location.origin}">`,
      ]) {
        const { page, problems, load } = await openPage(
          head + tagOf(tag, 'storage="off" clock="manual"'),
        );
        await load(tag);
        const game = page.querySelector(tag);
        for (const step of [() => {}, start, (game) => game.hint(), finish]) {
          await step(game);
          await game.updateComplete;
        }
        await new Promise((resolve) => setTimeout(resolve, 50));
        expect(problems).to.eql([]);
        const cells = [...game.shadowRoot.querySelectorAll('[data-row]')];
        looks.push(cells.map((cell) => cell.offsetWidth + getComputedStyle(cell).backgroundColor));
      }
      expect(looks[0]).to.have.length.above(15);
      expect(looks[1]).to.eql(looks[0]);
    });

    it('does not move the page when it arrives, given the style sheet', async () => {
      const variants = ['', 'controls="off"', `${option[0]}="${option[1]}"`];
      const own = (slot) => `<div slot="${slot}" style="height:40px"></div>`;
      const markups = [
        ...variants.map((attributes) => `<${tag} ${attributes}>Needs scripts</${tag}>`),
        ...[['header'], ['toolbar'], ['header', 'toolbar']].map(
          (slots) => `<${tag}>${slots.map(own).join('')}</${tag}>`,
        ),
      ];
      const boxes = markups.flatMap((markup) =>
        [260, 340, 700].map((width) => `<div style="width:${width}px">${markup}</div>`),
      );
      const { frame, page, load } = await openPage(
        `<link rel="stylesheet" href="/dist/tile-arcade.css">${boxes.join('')}`,
      );
      frame.style.height = '1200px';
      const games = [...page.querySelectorAll(tag)];
      const sizes = () => games.map((game) => `${game.offsetWidth} × ${game.offsetHeight}`);
      const reserved = sizes();
      expect(games[0].innerText).to.equal('Needs scripts');
      await load(tag);
      await games.at(-1).updateComplete;
      expect(sizes()).to.eql(reserved);
    });
  });

  it('gives an arcade that loads late its games, but ends none in play', async () => {
    const { page, load } = await openPage(
      '<game-arcade seed="late" theme="dark"><game-scoreboard></game-scoreboard><game-2048></game-2048><game-2048></game-2048></game-arcade>',
    );
    await load('game-scoreboard');
    await load('game-2048');
    const [played, waiting] = page.querySelectorAll('game-2048');
    GAMES[0].start(played);
    const { score, state } = played;
    await load('game-arcade');
    expect([played.theme, played.state, waiting.seed]).to.eql(['dark', state, 'late']);
    played.restart();
    expect(played.state).to.eql(waiting.state);
    const board = page.querySelector('game-scoreboard');
    await waitUntil(() => part(board, 'best')?.textContent.includes(score));
  });

  it('is heard though the page stops pointer and key events on their way up', async () => {
    const page = await fixture(`<div>${tagOf('game-2048')}</div>`);
    for (const type of ['pointerup', 'pointermove', 'keydown', 'mousedown']) {
      listen(page, type, (event) => event.stopPropagation());
    }
    await click(page.firstChild);
    await press('ArrowLeft', 'ArrowUp');
    expect(page.firstChild.status).to.equal('playing');
  });
});
