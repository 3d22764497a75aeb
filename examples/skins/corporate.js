// @ts-check
// A header, a toolbar and a result for any game, made of its public properties, methods and events.

/** @typedef {import('tile-arcade').Game2048 & { flagMode?: boolean }} Game */
/** @typedef {{ label: string, run(): unknown, isMain?: boolean, isOn?: boolean }} Command */

/**
 * Defines an element that follows the game that it stands in.
 * @param {string} tag
 * @param {(game: Game) => [tag: string, text: string][]} textsOf
 * @param {(game: Game) => (Command | false)[]} commandsOf
 */
function definePanel(tag, textsOf, commandsOf) {
  class Panel extends HTMLElement {
    #stop = new AbortController();

    async connectedCallback() {
      const game = /** @type {Game} */ (this.parentElement);
      const { signal } = (this.#stop = new AbortController());
      await customElements.whenDefined(game.localName);
      for (const type of ['statechange', 'statuschange', 'timechange']) {
        game.addEventListener(type, () => this.#draw(game), { signal });
      }
      this.#draw(game);
    }

    disconnectedCallback() {
      this.#stop.abort();
    }

    /** @param {Game} game */
    #draw(game) {
      const texts = textsOf(game);
      const commands = commandsOf(game).filter((command) => !!command);
      const tags = [...texts.map(([name]) => name), ...commands.map(() => 'button')];
      // The same buttons stay, so that the one with the focus keeps it.
      if (this.children.length !== tags.length) {
        this.replaceChildren(...tags.map((name) => document.createElement(name)));
      }
      texts.forEach(([, text], index) => (this.children[index].textContent = text));
      this.querySelectorAll('button').forEach((button, index) => {
        const { label, run, isMain, isOn } = commands[index];
        button.textContent = label;
        button.className = isMain ? 'corporate-button main' : 'corporate-button';
        if (isOn !== undefined) button.setAttribute('aria-pressed', `${isOn}`);
        button.onclick = () => {
          run();
          this.#draw(game);
        };
      });
    }
  }
  customElements.define(tag, Panel);
}

/** @param {Game} game @param {{ score: number, time: number }} result */
const figureOf = (game, { score, time }) =>
  game.ranking === 'time'
    ? `${Math.floor(time / 1000)} s`
    : `${score} ${score === 1 ? 'point' : 'points'}`;

definePanel(
  'corporate-header',
  (game) => [
    ['strong', game.displayName],
    ['span', figureOf(game, game)],
    ['span', game.best ? `Best: ${figureOf(game, game.best)}` : ''],
  ],
  () => [],
);

definePanel(
  'corporate-toolbar',
  () => [],
  (game) => [
    'undo' in game && { label: 'Undo', run: () => game.act({ type: 'undo' }) },
    'flagMode' in game && {
      label: 'Flag',
      isOn: game.flagMode,
      run: () => (game.flagMode = !game.flagMode),
    },
    game.status === 'paused'
      ? { label: 'Resume', run: () => game.resume() }
      : { label: 'Pause', run: () => game.pause() },
    { label: 'Help', run: () => game.showHelp() },
    { label: 'Settings', run: () => game.showSettings() },
    { label: 'Restart', run: () => game.restart() },
  ],
);

definePanel(
  'corporate-result',
  (game) => [['p', `${game.won ? 'Well done' : 'Game over'}: ${figureOf(game, game)}.`]],
  (game) => [
    game.status === 'over'
      ? { label: 'Play again', isMain: true, run: () => game.restart() }
      : { label: 'Keep going', isMain: true, run: () => game.closeResult() },
    { label: 'Share', run: () => game.share() },
  ],
);
