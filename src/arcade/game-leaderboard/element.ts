import { html, nothing } from 'lit';
import { ancestorsOf } from '../../element/ancestors.js';
import { whileConnected } from '../../element/controllers/while-connected.js';
import { KitElement } from '../../element/kit-element.js';
import { kitSettings, type GivenValues, type KitSettings } from '../../element/settings.js';
import { sharedWords } from '../../element/shared-words.js';
import { kitStyles } from '../../element/view/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import { RANKS, WrappedGame } from '../wrapped-game.js';
import { addressSetting } from './address.js';
import type { Entry, Fault, Receipt } from './api.js';
import type { Daily, Entrant } from './entrant.js';
import { Link } from './link.js';
import { renderList } from './list.js';
import { renderNameButton, renderNameForm } from './name-form.js';
import { notesFor } from './notes.js';
import { Retry } from './retry.js';
import { styles } from './styles.js';
import { renderTheatre, type Showing } from './theatre.js';
import { words } from './words.js';

export type RankedEvent = CustomEvent<{ game: string; rank: number; total: number }>;

/** Taps go on for a moment after a game has ended, and must not find the page moved. */
const LINGER = 1000;

/**
 * Ranks the game inside it on a leaderboard server, and shows that board's top scores.
 *
 * @tag game-leaderboard
 * @fires {RankedEvent} ranked - The server has accepted a result: `{ game, rank, total }`.
 * @slot - The game, or an element that wraps it. Without one, only the list shows.
 * @csspart frame - The panel under or beside the game.
 * @csspart header - Its heading, with the number of players.
 * @csspart title - The word "Leaderboard".
 * @csspart status - Says whether this game is ranked, and what became of the last result.
 * @csspart name-form - Asks for the player's name.
 * @csspart name-input - Its field.
 * @csspart periods - The choice of day, week or all time.
 * @csspart list - The scores, or the message in their place.
 * @csspart message - Says that the scores are loading, can't be loaded, or that there are none.
 * @csspart row - One entry.
 * @csspart own - The player's own entry.
 * @csspart rank - An entry's rank.
 * @csspart name - An entry's name.
 * @csspart result - An entry's score, or in a race its time.
 * @csspart dialog - Holds a replay.
 * @csspart dialog-title - The name of that replay's player.
 * @csspart replay - The `<game-replay>` in it.
 * @csspart button - Every button.
 * @csspart name-button - Shows the player's name, and changes it.
 * @csspart send-button - Keeps the name, and sends the results that waited for it.
 * @csspart cancel-button - Closes the form, and drops those results.
 * @csspart day-button - Shows today's scores.
 * @csspart week-button - Shows this week's.
 * @csspart all-button - Shows those of all time.
 * @csspart more-button - Lengthens the list.
 * @csspart retry-button - Asks the server again.
 * @csspart replay-button - Plays an entry's replay.
 * @csspart close-button - Closes the replay.
 */
export class GameLeaderboard extends KitElement<KitSettings & { src: string | null }> {
  static override settings = { ...kitSettings, src: addressSetting };
  static override dictionaries = [sharedWords, words];
  static override styles = [kitStyles, styles];

  /**
   * The board's address, such as `https://scores.example/boards/blitz`. Its options win over the game's attributes.
   * @attr src
   */
  declare src: string | null;

  #lastLink?: Link;
  /** The link has been made, or has got a game, since the server was last asked. */
  #isStale = true;
  #nameForm: 'as-needed' | 'open' | 'refused' = 'as-needed';
  /** It stays in the form if the server refuses it. */
  #typedName = '';
  #showing?: Showing;
  readonly #retry = new Retry(this, () => this.#link?.refresh());
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.settings, {
    rank: RANKS.leaderboard,
    settle: (given) => (this.#link?.entrant ?? this.#enter(given))?.terms,
    gameChanged: () => (this.#lastLink = undefined),
    beforeRestart: () => {
      this.#link?.entrant?.restarting();
      queueMicrotask(() => this.#tell());
    },
    on: {
      statechange: () => this.#link?.entrant?.played(),
      gamestart: () => this.#tell((entrant) => entrant.gameStarted()),
      hint: () => this.#tell((entrant) => entrant.hinted()),
      gameover: (detail) => this.#tell((entrant) => entrant.gameEnded(detail)),
      statuschange: ({ status }) => status === 'ready' && this.#tell(),
    },
  });

  constructor() {
    super();
    whileConnected(this, (signal) => {
      this.#isStale = true;
      this.requestUpdate();
      // A daily puzzle may be around this element as well as inside it.
      const hear = (event: Event): unknown =>
        event.composedPath()[0] === this.#daily && this.#tell();
      for (const type of ['dailychange', 'dailyresult']) {
        this.ownerDocument.addEventListener(type, hear, { signal, capture: true });
      }
    });
  }

  protected override render(): unknown {
    const link = this.#link;
    const { problems } = this.settings;
    const unset =
      link || problems.length ? [] : ["<game-leaderboard> needs a src: a board's address."];
    return html`${renderProblems([...problems, ...unset, ...(link?.problems ?? [])])}
      <div class="layout"><slot></slot>${link ? this.#renderPanel(link) : nothing}</div>`;
  }

  protected override updated(): void {
    this.#retry.needed = !!this.#link?.isWanting;
    const { daily } = this.#link?.board ?? {};
    if (daily) this.#steerDaily(daily);
    if (this.#isStale && this.isConnected) void this.#start();
  }

  get #link(): Link | undefined {
    const { src } = this.settings.values;
    if (src !== (this.#lastLink?.src ?? null)) {
      this.#lastLink = src ? new Link(src, () => this.requestUpdate()) : undefined;
      this.#isStale = true;
    }
    return this.#lastLink;
  }

  get #daily(): Daily | undefined {
    const holders = ancestorsOf(this.#wrapped.game ?? this);
    return holders.find(({ localName }) => localName === 'game-daily') as Daily | undefined;
  }

  #steerDaily({ name, timezone }: { name: string; timezone: string }): void {
    const daily = this.#daily;
    if (daily && ((daily.name ?? '') !== name || daily.timezone !== timezone)) {
      Object.assign(daily, { name, timezone });
    }
  }

  async #start(): Promise<void> {
    this.#isStale = false;
    // By then the game has asked for its terms, and so there is an entrant.
    await this.#wrapped.game?.updateComplete;
    this.#link?.refresh();
  }

  #enter(given: GivenValues): Entrant | undefined {
    const venue = {
      game: this.#wrapped.game!,
      daily: () => this.#daily,
      termsChanged: () => this.#wrapped.termsChanged(),
      changed: () => this.requestUpdate(),
      ranked: (receipt: Receipt) => this.#ranked(receipt),
    };
    return this.#link?.enter(venue, {
      persistent: this.#wrapped.mayStore(given),
      storageKey: `${given.storageKey ?? ''}`.trim(),
    });
  }

  /** Passes news of the game on, and does whatever is then due. */
  #tell(news?: (entrant: Entrant) => void): void {
    const entrant = this.#link?.entrant;
    if (!entrant) return;
    const waiting = entrant.outbox.size;
    news?.(entrant);
    void entrant.catchUp();
    this.requestUpdate();
    if (entrant.outbox.size > waiting && !entrant.player.name) setTimeout(this.#showForm, LINGER);
  }

  /** It takes no focus, as the player's hands may still be on the game's keys. */
  readonly #showForm = (): void => {
    if (!this.matches(':focus-within') || this.#wrapped.game?.status !== 'over') return;
    const behavior = this.appearance.reducedMotion ? 'auto' : 'smooth';
    this.#part('name-form')?.scrollIntoView({ block: 'nearest', behavior });
  };

  #ranked({ rank, total }: Receipt): void {
    void this.#link?.loadList();
    const detail = { game: this.#wrapped.game?.localName, rank, total };
    this.dispatchEvent(new CustomEvent('ranked', { detail, bubbles: true, composed: true }));
  }

  #part<Found extends HTMLElement>(name: string): Found | null {
    return this.renderRoot.querySelector<Found>(`[part~='${name}']`);
  }

  async #setForm(state: 'as-needed' | 'open' | 'refused'): Promise<void> {
    this.#nameForm = state;
    this.requestUpdate();
    await this.updateComplete;
    (this.#part('name-input') ?? this.#part('name-button') ?? this.#wrapped.game)?.focus();
    if (state === 'open') this.#part<HTMLInputElement>('name-input')?.select();
  }

  async #rename({ player, outbox }: Entrant, name: string): Promise<void> {
    if (!name) return this.#setForm('refused');
    player.name = this.#typedName = name;
    if (outbox.size) outbox.outcome = undefined;
    await Promise.all([this.#setForm('as-needed'), outbox.flush()]);
    if (!player.name) await this.#setForm('refused');
  }

  /** The focus goes on to the first new row, as its button may be gone. */
  async #showMore(link: Link): Promise<void> {
    const shown = link.standings.page!.scores.length;
    link.standings.lengthen();
    await link.loadList();
    await this.updateComplete;
    if (!this.#wrapped.game?.matches(':focus-within')) {
      const row = this.renderRoot.querySelectorAll("[part~='row']")[shown];
      row?.querySelector('button')?.focus({ preventScroll: true });
    }
  }

  async #watch(link: Link, { id, name }: Entry): Promise<void> {
    const showing: Showing = (this.#showing = { name });
    const replay = link.api.replay(id).catch(() => ({ failed: true }));
    this.#wrapped.game?.pause();
    this.requestUpdate();
    await this.updateComplete;
    this.#part<HTMLDialogElement>('dialog')?.showModal();
    Object.assign(showing, await replay);
    this.requestUpdate();
  }

  readonly #endShowing = (): void => {
    this.#showing = undefined;
    this.requestUpdate();
  };

  #renderPanel(link: Link): unknown {
    const { wording } = this.locale;
    const { standings, entrant, board } = link;
    const { look } = this.appearance;
    const count = standings.page?.total;
    const name = entrant?.player.name;
    return html`<div
      part="frame"
      class="kit ${look}"
      lang=${wording.language}
      dir=${wording.direction}
      aria-label=${wording.text('leaderboard')}
      role="group"
    >
      <div part="header">
        <div>
          <div part="title" .textContent=${wording.text('leaderboard')}></div>
          <small .textContent=${count ? wording.text('list-players', { count }) : ''}></small>
        </div>
        ${name ? renderNameButton(wording, name, () => this.#setForm('open')) : nothing}
      </div>
      ${entrant ? this.#renderEntry(entrant) : nothing}
      ${renderList({
        standings,
        wording,
        isRace: (board ?? this.#wrapped.game)?.ranking === 'time',
        choose(period) {
          standings.choose(period);
          void link.loadList();
        },
        showMore: () => this.#showMore(link),
        retry: () => {
          // This button goes once the list has come.
          this.#part(`${standings.period}-button`)?.focus();
          link.refresh();
        },
        watch: (entry) => this.#watch(link, entry),
      })}
      ${renderTheatre(this.#showing, wording, { theme: look, words: this.settings.values.words }, this.#endShowing)}
    </div>`;
  }

  #renderEntry(entrant: Entrant): unknown {
    const { wording } = this.locale;
    const { player, outbox } = entrant;
    const sends = outbox.size > 0 && !player.name;
    const form = {
      wording,
      name: player.name || this.#typedName,
      sends,
      isRefused: this.#nameForm === 'refused' || (outbox.outcome as Fault)?.code === 'bad-name',
      submit: (name: string) => this.#rename(entrant, name),
      dismiss: () => {
        if (sends) entrant.withhold();
        void this.#setForm('as-needed');
      },
    };
    return html`<div part="status" role="status">
        ${notesFor(entrant, this.#wrapped.game!, this.#daily).map(
          ({ tone, phrase }) => html`<p class=${tone} .textContent=${wording.text(...phrase)}></p>`,
        )}
      </div>
      ${sends || this.#nameForm !== 'as-needed' ? renderNameForm(form) : nothing}`;
  }
}
