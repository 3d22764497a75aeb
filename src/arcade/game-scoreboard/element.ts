import { html } from 'lit';
import { ancestorsOf } from '../../element/base/ancestors.js';
import type { GameElement } from '../../element/game-element.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitSettings } from '../../element/base/settings.js';
import type { KitSettings } from '../../element/types/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { formatTime, renderProblems } from '../../element/view/pieces.js';
import { shortText } from '../../engine/options.js';
import { ownWordsOf } from '../finish.js';
import { NearbyGames } from '../nearby-games.js';
import { styles } from './styles.js';
import { words } from './words.js';

/**
 * The live score and the best result of each game in its `<game-arcade>`.
 *
 * @tag game-scoreboard
 * @slot - Games, which show above the scoreboard.
 * @csspart frame - The whole scoreboard.
 * @csspart header - The row of headings.
 * @csspart row - The row of one game.
 * @csspart name - A game's name, or its `aria-label` if it has one.
 * @csspart score - A game's score, or its time where that ranks.
 * @csspart best - A game's best result: the figure that ranks it, and under that the other.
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

  readonly #nearby: NearbyGames = new NearbyGames(
    this,
    this.page,
    () => ancestorsOf(this).find(({ localName }) => localName === 'game-arcade') ?? this,
    () => this.requestUpdate(),
  );

  protected override render(): unknown {
    const { wording } = this.locale;
    const { games } = this.#nearby;
    return html`${renderProblems(this.settings.problems)}${this.#nearby.renderSlot()}
      <div
        part="frame"
        class="kit ${this.appearance.look}"
        lang=${wording.language}
        dir=${wording.direction}
      >
        ${
          games.length
            ? this.#renderTable(games)
            : html`<p part="message" .textContent=${wording.text('no-games')}></p>`
        }
      </div>`;
  }

  #renderTable(games: GameElement[]): unknown {
    const { text } = this.locale.wording;
    const hasRace = games.some(({ ranking }) => ranking === 'time');
    return html`<table aria-label=${text('scoreboard')}>
      <thead>
        <tr part="header">
          ${['game', hasRace ? 'now' : 'score', 'best'].map(
            (key) => html`<th part="label" scope="col" .textContent=${text(key)}></th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${games.map((game) => this.#renderRow(game))}
      </tbody>
    </table>`;
  }

  #renderRow(game: GameElement): unknown {
    const { figure } = this.locale.wording;
    const { score, best, won } = game;
    const isRace = game.ranking === 'time';
    const bests = best ? [figure(best.score), formatTime(best.time, true)] : ['–'];
    const own = ownWordsOf(game.localName, this.locale);
    const ownBest = best && own?.describe(best);
    const [lead, second = ''] = ownBest ? [ownBest] : isRace ? bests.reverse() : bests;
    const ownResult = game.status === 'over' && own?.describe(game);
    return html`<tr part="row">
      <th
        part="name"
        scope="row"
        .textContent=${game.getAttribute('aria-label') ?? game.displayName}
      ></th>
      <td
        part="score"
        .textContent=${ownResult || (isRace ? formatTime(game.time, won) : figure(score))}
      ></td>
      <td part="best">
        <b part="value" .textContent=${lead}></b> <small part="note" .textContent=${second}></small>
      </td>
    </tr>`;
  }
}
