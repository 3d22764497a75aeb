import { html, nothing } from 'lit';
import { ancestorsOf } from '../../element/base/ancestors.js';
import type { GameElement } from '../../element/game-element.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitSettings } from '../../element/base/settings.js';
import type { KitSettings } from '../../element/types/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { resultsRecord } from '../../element/storage/results.js';
import { formatTime, renderButton, renderProblems } from '../../element/view/pieces.js';
import { itemsOf, refuse, shortText, type OptionSpec } from '../../engine/options.js';
import type { Phrase } from '../../engine/phrase.js';
import { eraseData } from '../../player-data/erase.js';
import { findGames, otherRelease, portOf } from '../find-games.js';
import { ownWordsOf } from '../finish.js';
import { NearbyGames } from '../nearby-games.js';
import { downloadData, loadData } from './files.js';
import { nameOf } from './name.js';
import { renderPlot, type Chart } from './plot.js';
import { styles } from './styles.js';
import { summaryOf } from './summary.js';
import { renderTable } from './table.js';
import { words } from './words.js';

interface StatsSettings extends KitSettings {
  for: string | null;
  omit: readonly 'data'[];
}

const omitSetting: OptionSpec<StatsSettings['omit']> = {
  default: [],
  read: (value) => itemsOf(value).map((item) => (item === 'data' ? item : refuse('it takes data'))),
};

const holdsGames = (element: Element): boolean =>
  element.localName === 'game-arcade' || findGames(element).length > 0;

/**
 * A player's results in the variant in play, and buttons to save, load and erase all their data.
 *
 * @tag game-stats
 * @slot - A game, which shows above its results.
 * @slot header - Replaces the title and the game's name.
 * @csspart frame - The whole element.
 * @csspart header - The title, and the game's name or the choice of game.
 * @csspart title - The title.
 * @csspart name - The game's name, or a menu of names where there are several games.
 * @csspart field - Goes with `name` where that is a menu.
 * @csspart played - The games played, with their label.
 * @csspart won - The games won, with their label.
 * @csspart best - The best result, with its label.
 * @csspart mean - The mean of the latest results that count, with its label.
 * @csspart plot - The plot of the latest 100 results.
 * @csspart bar - One game in the plot.
 * @csspart table-button - Opens and closes the table.
 * @csspart table - The same results as a table.
 * @csspart row - One game in the table.
 * @csspart empty - Says why there is no plot.
 * @csspart message - Says how saving or loading went.
 * @csspart button - Every button.
 * @csspart export-button - Saves all data as a file.
 * @csspart import-button - Loads such a file.
 * @csspart erase-button - Erases all data, after a question.
 * @csspart confirm-button - Answers that question with yes.
 * @csspart cancel-button - Answers it with no.
 */
export class GameStats extends KitElement<StatsSettings> {
  static override settings = { ...kitSettings, for: shortText, omit: omitSetting };
  static override dictionaries = [sharedWords, words];
  static override styles = [kitStyles, styles];

  /**
   * The id of a game, or of an element that holds games. Without it, they are the nearest ones.
   * @attr for
   */
  declare for: string | null;

  /**
   * `data` removes the buttons that save, load and erase the player's data.
   * @attr omit
   */
  declare omit: readonly 'data'[];

  readonly #nearby = new NearbyGames(
    this,
    this.page,
    () => ancestorsOf(this).find(holdsGames),
    (event) => this.#follow(event),
  );
  /** The game that was played or picked last. */
  #latest?: GameElement;
  /** What the game was like at the last render; its results change only along with this. */
  #shown = '';
  #message: Phrase = ['data-help'];

  constructor() {
    super();
    this.appearance.borrowThemeFrom(() => this.#game && portOf(this.#game)?.settings);
  }

  protected override render(): unknown {
    const { text, language, direction } = this.locale.wording;
    const game = this.#game;
    const mismatch = game && !portOf(game) ? [otherRelease(game, this)] : [];
    this.#shown = this.#standing;
    return html`${renderProblems([...this.settings.problems, ...mismatch])}${this.#nearby.renderSlot()}
      <div part="frame" class="kit ${this.appearance.look}" lang=${language} dir=${direction}>
        <slot name="header"
          ><div part="header">
            <b part="title" .textContent=${text('statistics')}></b>
            ${game ? this.#renderName(game) : nothing}
          </div></slot
        >
        ${game ? this.#renderResults(game) : this.#renderEmpty('no-games')} ${this.#renderData()}
      </div>`;
  }

  get #game(): GameElement | undefined {
    const { games } = this.#nearby;
    return games.find((game) => game === this.#latest) ?? games[0];
  }

  /** The game's user, or where there is no game the arcade's. */
  get #user(): string | null {
    return this.#game
      ? this.#game.user
      : ((this.settings.given.user as string | undefined) ?? null);
  }

  get #standing(): string {
    const game = this.#game;
    return game ? JSON.stringify([game.user, game.variant, game.status, game.won, game.best]) : '';
  }

  #follow(event: Event): void {
    const before = this.#game;
    const game = this.#nearby.games.find((one) => event.composedPath().includes(one));
    if (!game) return;
    // A game that comes back from its save has not been played just now.
    const isPlayed = event.type === 'gamestart' || event.type === 'gameover';
    if (isPlayed || game.matches(':focus-within')) this.#latest = game;
    if (this.#game !== before || this.#standing !== this.#shown) this.requestUpdate();
  }

  #renderName(shown: GameElement): unknown {
    const { games } = this.#nearby;
    if (games.length < 2)
      return html`<span part="name" .textContent=${nameOf(shown, this.locale)}></span>`;
    const pick = ({ target }: Event): void => {
      this.#latest = games[(target as HTMLSelectElement).selectedIndex];
      this.requestUpdate();
    };
    return html`<select
      part="name field"
      aria-label=${this.locale.wording.text('game')}
      @change=${pick}
    >
      ${games.map(
        (game) =>
          html`<option
            .selected=${game === shown}
            .textContent=${nameOf(game, this.locale)}
          ></option>`,
      )}
    </select>`;
  }

  #renderEmpty(key: string): unknown {
    return html`<p part="empty" .textContent=${this.locale.wording.text(key)}></p>`;
  }

  #renderResults(game: GameElement): unknown {
    const { variant, ranking, storage, best } = game;
    const store = portOf(game)?.store;
    if (!storage || !store) return this.#renderEmpty('no-storage');
    if (!variant) return this.#renderEmpty('no-variant');
    const { wording } = this.locale;
    const summary = summaryOf(store.get(resultsRecord(variant)), ranking === 'time');
    const count = summary.entries.length;
    const chart: Chart = {
      ...summary,
      wording,
      own: ownWordsOf(game.localName, this.locale),
      best: best?.[ranking],
      caption: wording.text(`latest-${ranking}`, { count }),
      write: ranking === 'time' ? (time) => formatTime(time, true) : wording.figure,
    };
    const written = (value?: number): string => (value === undefined ? '–' : chart.write(value));
    const figures = [
      ['played', 'games-played', wording.figure(chart.played)],
      ['won', 'games-won', wording.figure(chart.won)],
      ['mean', 'mean', written(chart.mean)],
      ['best', 'best', (best && chart.own?.describe(best)) ?? written(chart.best)],
    ];
    return html`<dl>
        ${figures.map(
          ([part, key, value]) =>
            html`<div part=${part}>
              <dt part="label" .textContent=${wording.text(key)}></dt>
              <dd part="value" translate="no" .textContent=${value}></dd>
            </div>`,
        )}
      </dl>
      ${count ? [renderPlot(chart), renderTable(chart)] : this.#renderEmpty('no-results')}`;
  }

  #renderData(): unknown {
    if (this.omit.includes('data')) return nothing;
    const { text } = this.locale.wording;
    const save = (): void => {
      downloadData(this.#user);
      this.#say(['exported']);
    };
    const chooseFile = (): void => this.renderRoot.querySelector('input')!.click();
    const erase = ({ detail: clicks }: MouseEvent): void => {
      // The second click of a double click has not read the question.
      if (clicks > 1) return;
      eraseData({ user: this.#user });
      void this.#sayAt('erase', 'erased');
    };
    const isAsking = this.#message[0] === 'erase-question';
    const buttons = isAsking
      ? [
          { name: 'confirm', label: text('erase-all'), primary: true, click: erase },
          {
            name: 'cancel',
            label: text('erase-no'),
            click: () => this.#sayAt('erase', 'data-help'),
          },
        ]
      : [
          { name: 'export', label: text('export'), click: save },
          { name: 'import', label: text('import'), click: chooseFile },
          {
            name: 'erase',
            label: text('erase'),
            click: () => this.#sayAt('cancel', 'erase-question'),
          },
        ];
    const isProblem = isAsking || /^data-(?!help)/.test(this.#message[0]);
    return html`<div class="data">
      <p
        part="message"
        role="status"
        class=${isProblem ? 'problem' : ''}
        .textContent=${text(...this.#message)}
      ></p>
      <div class="row">${buttons.map(renderButton)}</div>
      <input type="file" hidden @change=${this.#load} />
    </div>`;
  }

  #say(message: Phrase): void {
    this.#message = message;
    this.requestUpdate();
  }

  /** Says something that changes the buttons, and gives one of the new ones the focus. */
  async #sayAt(button: string, key: string): Promise<void> {
    this.#say([key]);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`[part~=${button}-button]`)?.focus();
  }

  #load = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) this.#say(await loadData(file, this.#user));
    // So that choosing the same file again is heard too.
    input.value = '';
  };
}
