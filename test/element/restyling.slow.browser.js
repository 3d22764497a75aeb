import { expect, fixture } from '@open-wc/testing';
import { drawnBy, SCREENS } from '../support/every-screen.js';
import { addStyles, mount, part, parts, settle } from '../support/games.js';

const styleOf = (element, pseudo) => getComputedStyle(element, pseudo);
const sizeOf = (element) => parseFloat(styleOf(element).fontSize);
const nameOf = (element) =>
  `${element.localName}[${element.closest('[part]')?.part}] ${element.textContent.slice(0, 20)}`;

const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** The colour that comes of painting these over each other, as red, green and blue. */
function painted(...colours) {
  canvas.clearRect(0, 0, 1, 1);
  for (const colour of colours) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

function contrastOf(...pair) {
  const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [one, other] = pair.map(
    ([red, green, blue]) =>
      0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05,
  );
  return Math.max(one / other, other / one);
}

/** The elements with text of their own that a reader can see. */
const textsIn = (root) =>
  [root, ...root.querySelectorAll('*')].filter(
    (element) =>
      [...element.childNodes].some(
        ({ nodeType, data }) => nodeType === Node.TEXT_NODE && data.trim(),
      ) &&
      !element.closest('.unseen, option, svg') &&
      element.getClientRects().length,
  );

const boardless = (element) =>
  textsIn(part(element, 'frame')).filter((text) => !text.closest('.stage'));

/** The text that a rule for a part is meant for: all but that of other parts, and its label and value. */
function textsOfPart(element) {
  const isOwnFigure = (inner) =>
    inner.matches('[part=label], [part=value]') &&
    (inner.parentElement.closest('[part]') === element ||
      (element.part.contains('header') && !inner.closest('.new')));
  return textsIn(element).filter((text) => {
    const owner = text.closest('[part]');
    return owner === element || isOwnFigure(owner);
  });
}

/** Applies a style while `read` runs. */
function under(css, read) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  const value = read();
  document.adoptedStyleSheets = [];
  return value;
}

for (const [screen, open] of Object.entries(SCREENS)) {
  describe(screen, () => {
    let element;
    beforeEach(async () => {
      addStyles('::part(list), ::part(switch) { transition: none }');
      element = await open();
      await element.updateComplete;
      for (const animation of element.shadowRoot.getAnimations()) animation.cancel();
    });

    it('sets no custom property that a page could also use', () => {
      const nodes = [element, ...drawnBy(element)];
      const sheets = nodes.flatMap(({ shadowRoot }) => [...(shadowRoot?.adoptedStyleSheets ?? [])]);
      const css = [
        ...sheets.flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText)),
        ...nodes.map((node) => node.getAttribute('style')),
      ];
      const names = new Set(css.join().match(/--[\w-]+/g));
      expect(names).to.include('--ta-paper');
      expect([...names].filter((name) => !/^--(ta|tile-arcade)-/.test(name))).to.eql([]);
    });

    it('lets each part be restyled in colour, font and size', () => {
      const all = [...element.shadowRoot.querySelectorAll('[part]')];
      const faults = [];
      for (const name of new Set(all.flatMap(({ part }) => [...part]))) {
        const texts = parts(element, name).slice(0, 3).flatMap(textsOfPart);
        const rule = (size) =>
          `::part(${name}) { color: #00f; font-family: cursive; font-size: ${size}px }`;
        const sizes = under(rule(100), () => texts.map(sizeOf));
        under(rule(200), () => {
          for (const [index, text] of texts.entries()) {
            const { color, fontFamily } = styleOf(text);
            const [red, green, blue] = painted(color);
            const follows = {
              colour: red + green < 9 && blue > 150,
              font: fontFamily === 'cursive',
              size: sizeOf(text) > sizes[index],
            };
            const missed = Object.keys(follows).filter((key) => !follows[key]);
            if (missed.length)
              faults.push(`::part(${name}) misses the ${missed} of ${nameOf(text)}`);
          }
        });
      }
      expect(faults).to.eql([]);
    });

    it('has only square corners with a radius of 0', () => {
      const isRound = (node) =>
        [null, '::before', '::after'].some((pseudo) =>
          /[1-9]/.test(styleOf(node, pseudo).borderRadius),
        );
      for (const zero of ['0', '0px']) {
        const round = under(`:root { --tile-arcade-radius: ${zero} }`, () =>
          drawnBy(element).filter(isRound),
        );
        expect(round.map(nameOf)).to.eql([]);
      }
    });

    it("scales all its text with the font size, and not with the page's", () => {
      const texts = boardless(element);
      const sizes = texts.map(sizeOf);
      expect(under('html { font-size: 62.5% }', () => texts.map(sizeOf))).to.eql(sizes);
      const stuck = under(':root { --tile-arcade-font-size: 32px }', () =>
        texts.filter((text, index) => sizeOf(text) < sizes[index] * 1.25),
      );
      expect(stuck.map(nameOf)).to.eql([]);
    });

    it('takes a border, a shadow and a padding', () => {
      const frame = part(element, 'frame');
      const inset = () => {
        const first = boardless(element)[0].closest('.kit > :not(slot), .kit > slot > *');
        return first.getBoundingClientRect().left - frame.getBoundingClientRect().left;
      };
      const css =
        ':root { --tile-arcade-border: 3px solid red; --tile-arcade-shadow: 1px 2px red }';
      const [width, shadow] = under(css, () => [
        styleOf(frame).borderLeftWidth,
        styleOf(frame).boxShadow,
      ]);
      expect([width, shadow]).to.eql(['3px', 'rgb(255, 0, 0) 1px 2px 0px 0px']);
      const [none, some] = ['0', '1em'].map((length) =>
        under(`:root { --tile-arcade-padding: ${length} }`, inset),
      );
      expect(some - none).to.be.above(3);
    });

    it('stays readable on any background that the page sets alone', () => {
      const layersUnder = (node) =>
        node ? [...layersUnder(node.parentElement), styleOf(node).backgroundColor] : [];
      const contrastAt = (text) => {
        const layers = ['#fff', ...layersUnder(text)];
        return contrastOf(painted(...layers), painted(...layers, styleOf(text).color));
      };
      for (const colour of ['navy', '#111', 'teal', 'gold', 'transparent']) {
        // White itself has only 4.8 on teal, and a button's own shade takes a little of that.
        const least = colour === 'teal' ? 4 : 4.5;
        const faint = under(`:root { --tile-arcade-background: ${colour} }`, () =>
          boardless(element).filter((text) => contrastAt(text) < least),
        );
        expect(faint.map(nameOf), colour).to.eql([]);
      }
    });
  });
}

describe('parts', () => {
  it("leave a page its own variables, in a slot and in a part's rule", async () => {
    addStyles(`:root { --accent: #00f; --radius: 0px }
      a, ::part(retry-button) { background: var(--accent); border-radius: var(--radius) }`);
    const game = await fixture(
      '<game-2048 position="2 2 0/0 0 0/0 0 0" move-limit="1"><a slot="gameover">More</a></game-2048>',
    );
    game.act({ type: 'move', direction: 'left' });
    await settle(game);
    for (const button of [game.firstChild, part(game, 'retry-button')]) {
      expect(styleOf(button)).to.include({
        backgroundColor: 'rgb(0, 0, 255)',
        borderRadius: '0px',
      });
    }
  });

  it('tell the main, the chosen and the pressed button from the others', async () => {
    const names = (element, name) => parts(element, name).map(({ part }) => part[1]);
    const leaderboard = await SCREENS['a leaderboard that asks for a name']();
    expect(names(leaderboard, 'primary')).to.eql(['send-button']);
    part(leaderboard, 'week-button').click();
    await leaderboard.updateComplete;
    expect(names(leaderboard, 'selected')).to.eql(['week-button']);
    const mines = await mount('mine-field', 'sound="off"');
    mines.flagMode = true;
    await mines.updateComplete;
    expect(names(mines, 'pressed')).to.eql(['flag-mode-button']);
  });

  it("reach into a nested replay, down to its game's own", async () => {
    const daily = await SCREENS['a daily with its result and replay']();
    const replay = part(daily, 'replay');
    replay.progress = 1;
    await replay.updateComplete;
    // The day decides which tiles there are.
    const highest = `tile-${Math.max(...daily.firstElementChild.state.grid.flat())}`;
    for (const [outer, inner] of [[highest], ['speed-button'], ['replay-title', 'title']]) {
      const target = drawnBy(replay).find(({ part }) => part.contains(inner ?? outer));
      const order = under(`game-daily::part(${outer}) { order: 7 }`, () => styleOf(target).order);
      expect(order, outer).to.equal('7');
    }
  });

  it('show the white piece in a white well by its rim', async () => {
    const game = await mount(
      'tetris-board',
      'position="l........." style="--tile-arcade-cell: white"',
    );
    const [rim] = styleOf(part(game, 'tile-l')).boxShadow.match(/\w+\(.*\)/);
    expect(contrastOf(painted('#fff'), painted('#fff', rim))).to.be.above(3);
  });
});
