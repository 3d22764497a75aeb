import { html } from 'lit';
import { ancestorsOf, rootOf } from '../../element/ancestors.js';
import { whileConnected } from '../../element/controllers/while-connected.js';
import type { GameElement } from '../../element/game-element.js';
import { KitElement } from '../../element/kit-element.js';
import { kitSettings, type KitSettings } from '../../element/settings.js';
import { sharedWords } from '../../element/shared-words.js';
import { kitStyles } from '../../element/view/kit.styles.js';
import { formatTime } from '../../element/view/pieces.js';
import { shortText } from '../../engine/options.js';
import { findGames } from './find-games.js';
import { styles } from './styles.js';

const words = {
  en: { scoreboard: 'Scores', game: 'Game', 'no-games': 'There are no games to show.' },
  zh: { scoreboard: '得分榜', game: '游戏', 'no-games': '没有可显示的游戏。' },
};

/**
 * The live score and the best result of each game in its `<game-arcade>`.
 *
 * @tag game-scoreboard
 * @csspart frame - The whole scoreboard.
 * @csspart header - The row of headings.
 * @csspart row - The row of one game.
 * @csspart name - A game's name, or its `aria-label` if it has one.
 * @csspart score - A game's score.
 * @csspart best - A game's best score, and the time that it took.
 * @csspart message - Says that there are no games.
 */
export class GameScoreboard extends KitElement<KitSettings & { for: string | null }> {
  static override settings = { ...kitSettings, for: shortText };
  static override dictionaries = [sharedWords, words];
  static override styles = [kitStyles, styles];

  /**
   * The id of one game, or of an arcade, to show instead.
   * @attr for
   */
  declare for: string | null;

  /** Absent when they must be looked for again. */
  #games?: GameElement[];

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const root = rootOf(this.#arcade ?? this);
      const listen = (type: string, listener: () => void): void =>
        root.addEventListener(type, listener, { capture: true, signal });
      listen('statechange', () => this.requestUpdate());
      // Every game asks for its arcade when it enters the page, or when its script arrives.
      listen('context-request', () => this.invalidate());
      const removals = new MutationObserver(() => {
        if (this.#games?.some((game) => !game.isConnected)) this.invalidate();
      });
      removals.observe(root, { childList: true, subtree: true });
      signal.addEventListener('abort', () => {
        removals.disconnect();
        this.#games = undefined;
      });
    });
  }

  protected override settingsResolved(): void {
    this.#games = undefined;
  }

  protected override render(): unknown {
    const id = this.settings.for?.replace(/^#/, '');
    const games = this.isConnected
      ? (this.#games ??= findGames(id ? rootOf(this).getElementById(id) : this.#arcade))
      : [];
    return html`${this.renderProblems()}
      <div part="frame" class="kit ${this.look}" lang=${this.wording.language}>
        ${
          games.length
            ? this.#renderTable(games)
            : html`<p part="message" .textContent=${this.text('no-games')}></p>`
        }
      </div>`;
  }

  get #arcade(): Element | undefined {
    return ancestorsOf(this).find(({ localName }) => localName === 'game-arcade');
  }

  #renderTable(games: GameElement[]): unknown {
    return html`<table aria-label=${this.text('scoreboard')}>
      <thead>
        <tr part="header">
          ${['game', 'score', 'best'].map(
            (key) => html`<th scope="col" .textContent=${this.text(key)}></th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${games.map(
          ({ ariaLabel, displayName, score, best }) =>
            html`<tr part="row">
              <th part="name" scope="row" .textContent=${ariaLabel ?? displayName}></th>
              <td part="score" .textContent=${`${score}`}></td>
              <td part="best">
                <b .textContent=${`${best?.score ?? '–'}`}></b>
                <small .textContent=${best ? formatTime(best.time, true) : ''}></small>
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  }
}
