import { html, nothing } from 'lit';
import { isInClosedPuzzle, watchPage } from '../../element/base/presence.js';
import { whileConnected } from '../../element/base/while-connected.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitSettings } from '../../element/base/settings.js';
import type { KitSettings } from '../../element/types/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import type { Attempt } from '../../element/play/attempt.js';
import { kitEvent } from '../../element/play/game-events.js';
import {
  RANKS,
  type AttemptNews,
  type Plan,
  type Situation,
} from '../../element/play/wrapper-rules.js';
import { dateIn } from '../../engine/calendar.js';
import { everySecond } from '../every-second.js';
import { ownWordsOf } from '../finish.js';
import { words as replayWords } from '../game-replay/words.js';
import { WrappedGame } from '../wrapped-game.js';
import { addressSetting } from './address.js';
import type { Entry, Receipt } from './api.js';
import type { ScoreSubmitter } from './score-submitter.js';
import { BoardConnection } from './board-connection.js';
import { renderList } from './list.js';
import { NameForm } from './name-form.js';
import { notesFor, stakeIn } from './notes.js';
import { Retry } from './retry.js';
import { SignIn } from './sign-in.js';
import { tokenSetting, tokenSrcSetting } from './token.js';
import { styles } from './styles.js';
import { renderReplayDialog, type Showing } from './replay-dialog.js';
import { words } from './words.js';

export type RankedEvent = CustomEvent<{
  game: string;
  id: string;
  rank: number;
  total: number;
  score: number;
  entry: number;
}>;

type Settings = KitSettings & Record<'src' | 'token' | 'tokenSrc', string | null>;

/** Taps go on for a moment after a game has ended, and must not find the page moved. */
const LINGER = 1000;

/**
 * Ranks the game inside it on a leaderboard server, and shows that board's top scores.
 *
 * @tag game-leaderboard
 * @fires {RankedEvent} ranked - The server has accepted a result: `{ game, id, rank, total, score, entry }`. `id` is the `gameId` that the game had, and `entry` is the entry's id.
 * @slot - The game, or an element that wraps it. Without one, only the list shows.
 * @slot sign-in - Your link for signing in. It shows when a reader must sign in to be ranked.
 * @slot header - Replaces the heading, with the button for the player's name.
 * @csspart frame - The panel under or beside the game.
 * @csspart header - Its heading, with the number of players.
 * @csspart title - The word "Leaderboard".
 * @csspart contest - Says when a contest opens or closes.
 * @csspart status - Says whether this game is ranked, and what became of the last result.
 * @csspart good - Goes with a `note` of the status that says that the game is ranked.
 * @csspart warning - Goes with one that tells of a problem.
 * @csspart won - Goes with one that tells the player's rank.
 * @csspart name-form - Asks for the player's name.
 * @csspart name-input - Its field.
 * @csspart periods - The choice of day, week or all time.
 * @csspart list - The scores, or the message in their place.
 * @csspart message - Says that the scores are loading, can't be loaded, or that there are none.
 * @csspart row - One entry.
 * @csspart own - The player's own entry.
 * @csspart rank - An entry's rank.
 * @csspart medal - Goes with the `value` of the first three ranks.
 * @csspart name - An entry's name.
 * @csspart result - An entry's score, or its time where that ranks.
 * @csspart undone - Marks an entry that was played with undo.
 * @csspart dialog - Holds a replay.
 * @csspart dialog-title - The name of that replay's player.
 * @csspart replay - The `<game-replay>` in it.
 * @csspart replay-<name> - The replay's `frame`, `header`, `title`, `name`, `message`, `score` or `time`. Its other parts keep their names.
 * @csspart button - Every button.
 * @csspart name-button - Shows the player's name, and changes it.
 * @csspart send-button - Keeps the name, and sends the results that waited for it.
 * @csspart cancel-button - Closes the form, and drops those results.
 * @csspart remove-button - Offers to remove all the player's entries.
 * @csspart confirm-button - Removes them.
 * @csspart day-button - Shows today's scores.
 * @csspart week-button - Shows this week's.
 * @csspart all-button - Shows those of all time.
 * @csspart more-button - Lengthens the list.
 * @csspart retry-button - Asks the server again.
 * @csspart replay-button - Plays an entry's replay.
 * @csspart close-button - Closes the replay.
 */
export class GameLeaderboard extends KitElement<Settings> {
  static override settings = {
    ...kitSettings,
    src: addressSetting,
    token: tokenSetting,
    tokenSrc: tokenSrcSetting,
  };
  static override dictionaries = [sharedWords, replayWords, words];
  static override styles = [kitStyles, styles];

  /**
   * The board's address, such as `https://scores.example/boards/blitz`. Its options win over the game's attributes.
   * @attr src
   */
  declare src: string | null;

  /**
   * A JWT that signs the reader in as one of your site's users. Never write it into a page that may be cached.
   * @attr token
   */
  declare token: string | null;

  /**
   * An address on the page's own site that answers with the reader's token. It is asked again when the token expires.
   * @attr token-src
   */
  declare tokenSrc: string | null;

  #connection?: BoardConnection;
  /** The connection is new, or has got a game, since the server was last asked. */
  #isStale = true;
  /** What the notes and the list were last worked out for. */
  readonly #followed: { attempt?: string; date?: string; refusal?: string; phase?: string } = {};
  #nameForm?: NameForm;
  #showing?: Showing;
  readonly #signIn = new SignIn(() => this.#signInChanged());
  readonly #retry = new Retry(
    this,
    () => isInClosedPuzzle(this) || this.#connection?.refresh(),
    () => this.#connection?.api.restLeft ?? 0,
  );
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.page, this.appearance, {
    rank: RANKS.leaderboard,
    apply: (plan, situation) => this.#apply(plan, situation),
    isOutdated: (attempt) => !!this.#submitter?.dealer.isOutdated(attempt),
    planned: () => this.#catchUpSoon(),
    changed: (attempt, news) => this.#changed(attempt, news),
    beforeRestart: () => {
      this.#submitter?.dealer.moveOn();
      this.#wrapped.rulesChanged(true);
    },
    stakeIn: (attempt) => this.#submitter && stakeIn(this.#submitter, attempt),
    gameChanged: () => this.#connection && (this.#connection.submitter = undefined),
  });

  constructor() {
    super();
    this.page.onChange(() => this.#connect());
    whileConnected(this, () => {
      this.#connect();
      this.#isStale = true;
      this.requestUpdate();
    });
    everySecond(this, () => this.#followTime());
    watchPage(this, () => {
      if (!isInClosedPuzzle(this)) return;
      // It asks nothing until its puzzle is opened again.
      this.#isStale = true;
      this.requestUpdate();
    });
  }

  protected override willUpdate(): void {
    this.#wrapped.port?.catchUp();
  }

  protected override render(): unknown {
    const connection = this.#connection;
    const { problems } = this.settings;
    const unset =
      connection || problems.length ? [] : ["<game-leaderboard> needs a src: a board's address."];
    const all = [problems, unset, this.#wrapped.problems, connection?.problems ?? []].flat();
    return html`${renderProblems(all)}
      <div class="layout">
        <slot></slot>${connection ? this.#renderPanel(connection) : nothing}
      </div>`;
  }

  protected override updated(): void {
    const zone = this.#connection?.board?.daily?.timezone;
    this.#followed.date ??= zone && dateIn(zone);
    this.#followed.phase ??= this.#connection?.described?.contest.phase;
    this.#retry.needed = !!this.#connection?.isWanting;
    if (!this.#isStale || !this.isConnected) return;
    this.#isStale = false;
    queueMicrotask(() => this.#connection?.refresh());
  }

  get #submitter(): ScoreSubmitter | undefined {
    return this.#connection?.submitter;
  }

  #connect(): void {
    const { src, token, tokenSrc } = this.settings.values;
    if (this.#signIn.set(token, tokenSrc)) {
      this.#isStale = true;
      this.#signInChanged();
    }
    if (src === (this.#connection?.src ?? null)) return;
    const listener = {
      changed: () => this.requestUpdate(),
      ranked: ({ rank, total, score, id: entry }: Receipt, id = '') => {
        const game = this.#wrapped.game?.localName;
        this.dispatchEvent(kitEvent('ranked', { game, id, rank, total, score, entry }));
      },
    };
    this.#connection = src ? new BoardConnection(src, listener) : undefined;
    this.#isStale = true;
    this.#wrapped.rulesChanged();
  }

  #signInChanged(): void {
    if (this.#submitter?.player.isReplaced) this.#wrapped.rulesChanged(true);
    this.requestUpdate();
  }

  #apply(plan: Plan, { usable, store, attempt }: Situation): Plan {
    const connection = this.#connection;
    if (!connection) return plan;
    const tag = this.#wrapped.game!.localName;
    const storageKey = `${usable.storageKey ?? ''}`.trim();
    let { submitter } = connection;
    const isSameGame =
      submitter?.entrant.store === store && submitter.entrant.storageKey === storageKey;
    if (!submitter || !isSameGame || submitter.player.isReplaced) {
      const say = (key: string): string => this.locale.wording.text(key);
      const port = this.#wrapped.port!;
      submitter = connection.enter({ tag, port, store, storageKey, signIn: this.#signIn, say });
      this.#nameForm = new NameForm(this, connection, submitter);
      this.#isStale = true;
    }
    // Like its ticket, the game is the same one on every page that shows this leaderboard.
    return submitter.dealer.apply(
      plan,
      tag,
      submitter.player.own(storageKey || connection.src),
      attempt,
    );
  }

  #changed(attempt: Attempt, news: AttemptNews): void {
    const submitter = this.#submitter;
    if (!submitter) return;
    submitter.changed(attempt, news);
    const state = JSON.stringify([attempt.session.status, attempt.isPastResult, attempt.facts]);
    if (!news.isLive || state !== this.#followed.attempt) this.#catchUpSoon();
    this.#followed.attempt = state;
    if (news.isHandedIn && !submitter.player.canSend) setTimeout(this.#showForm, LINGER);
  }

  /** Not at once, as that may deal another game, and this one is still telling of its change. */
  #catchUpSoon(): void {
    this.requestUpdate();
    queueMicrotask(() => this.isConnected && !this.#isStale && this.#submitter?.catchUp());
  }

  /** A daily leaderboard has a new list at midnight, a contest opens and closes, and any ticket runs out in the end. */
  #followTime(): void {
    const zone = this.#connection?.board?.daily?.timezone;
    const { date, refusal, phase } = this.#followed;
    Object.assign(this.#followed, {
      date: zone && dateIn(zone),
      refusal: this.#submitter?.dealer.refusal,
      phase: this.#connection?.described?.contest.phase,
    });
    if (phase && phase !== this.#followed.phase) this.#connection?.refresh();
    if (date && date !== this.#followed.date) {
      this.#submitter?.dealer.startNewDay();
      this.#connection?.refresh();
    }
    if (refusal !== this.#followed.refusal) this.requestUpdate();
  }

  /** It takes no focus, as the player's hands may still be on the game's keys. */
  readonly #showForm = (): void => {
    const { game } = this.#wrapped;
    if (game?.status !== 'over') return;
    // A reader who has scrolled away, or is typing elsewhere, is left alone. A tap may give no focus.
    const { top, bottom } = game.getBoundingClientRect();
    const isElsewhere = !this.matches(':focus-within') && document.activeElement !== document.body;
    if (isElsewhere || bottom < 0 || top > innerHeight) return;
    const behavior = this.appearance.reducedMotion ? 'auto' : 'smooth';
    this.#part('name-form')?.scrollIntoView({ block: 'nearest', behavior });
  };

  #part<Found extends HTMLElement>(name: string): Found | null {
    return this.renderRoot.querySelector<Found>(`[part~='${name}']`);
  }

  /** The focus goes on to the first new row, as its button may be gone. */
  async #showMore(connection: BoardConnection): Promise<void> {
    const shown = connection.list.page!.scores.length;
    connection.list.lengthen();
    await connection.loadList();
    await this.updateComplete;
    if (!this.#wrapped.game?.matches(':focus-within')) {
      const row = this.renderRoot.querySelectorAll("[part~='row']")[shown];
      row?.querySelector('button')?.focus({ preventScroll: true });
    }
  }

  async #watch(connection: BoardConnection, { id, name }: Entry): Promise<void> {
    const showing: Showing = (this.#showing = { name });
    const replay = connection.api.replay(id).catch(() => ({ failed: true }));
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

  #renderPanel(connection: BoardConnection): unknown {
    const { wording } = this.locale;
    const { list, submitter, board } = connection;
    const { look } = this.appearance;
    const count = list.page?.total;
    const contest = connection.described?.contest.describe(wording);
    return html`<div
      part="frame"
      class="kit ${look}"
      lang=${wording.language}
      dir=${wording.direction}
      aria-label=${wording.text('leaderboard')}
      role="group"
    >
      <slot name="header"
        ><div part="header">
          <div>
            <div part="title" .textContent=${wording.text('leaderboard')}></div>
            <small
              part="note"
              .textContent=${count ? wording.text('list-players', { count }) : ''}
            ></small>
          </div>
          ${submitter ? this.#nameForm!.renderButton(wording) : nothing}
        </div></slot
      >
      ${contest ? html`<p part="contest" .textContent=${contest}></p>` : nothing}
      ${submitter ? this.#renderEntry(submitter) : nothing}
      ${renderList({
        list,
        wording,
        byTime: (board ?? this.#wrapped.game)?.ranking === 'time',
        own: ownWordsOf(board?.game, this.locale),
        choose(period) {
          list.choose(period);
          void connection.loadList();
        },
        showMore: () => this.#showMore(connection),
        retry: () => {
          // This button goes once the list has come.
          this.#part(`${list.period}-button`)?.focus();
          connection.refresh();
        },
        watch: (entry) => this.#watch(connection, entry),
      })}
      ${renderReplayDialog(this.#showing, wording, { theme: look, words: this.settings.values.words }, this.#endShowing)}
    </div>`;
  }

  #renderEntry(submitter: ScoreSubmitter): unknown {
    const { wording } = this.locale;
    const needsSignIn = submitter.dealer.barrier === 'sign-in-needed' || this.#signIn.hasLapsed;
    return html`<div part="status" role="status">
        ${notesFor(submitter, submitter.entrant.port.attempt).map(
          ({ tone, phrase }) =>
            html`<p
              part=${tone === 'plain' ? 'note' : `note ${tone}`}
              class=${tone}
              .textContent=${wording.text(...phrase)}
            ></p>`,
        )}
      </div>
      ${needsSignIn ? html`<slot name="sign-in"></slot>` : nothing}
      ${this.#nameForm!.render(wording)}`;
  }
}
