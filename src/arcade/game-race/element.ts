import { html, nothing } from 'lit';
import { rootOf, windowOf } from '../../element/ancestors.js';
import { FrameClock } from '../../element/controllers/frame-clock.js';
import { watchPage } from '../../element/controllers/presence.js';
import { whileConnected } from '../../element/controllers/while-connected.js';
import { KitElement } from '../../element/kit-element.js';
import { Screen } from '../../element/screen.js';
import {
  attributeName,
  kitSettings,
  type GivenValues,
  type KitSettings,
} from '../../element/settings.js';
import { sharedWords } from '../../element/shared-words.js';
import { kitStyles } from '../../element/view/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import type { BaseAction } from '../../engine/actions.js';
import { completeOptions, differingOption } from '../../engine/game-options.js';
import { optional, refuse } from '../../engine/options.js';
import type { Phrase } from '../../engine/phrase.js';
import { checksumOf, cleanReplay, gameOf } from '../../engine/replay-format.js';
import { CardActions } from '../card-actions.js';
import { cardStyles } from '../card.styles.js';
import { words as replayWords } from '../game-replay/words.js';
import { RANKS, WrappedGame } from '../wrapped-game.js';
import { replayIn, withoutRace } from './address.js';
import { challengeOf } from './challenge.js';
import { conflictingOption } from './conflict.js';
import { openInvitation, type Invitation } from './invitation.js';
import { outcomeOf, type Outcome } from './outcome.js';
import type { Rival } from './rival.js';
import { styles } from './styles.js';
import { renderResult, renderRival, type RaceView } from './template.js';
import { words } from './words.js';

interface RaceSettings extends KitSettings {
  replay: string | null;
}

/**
 * Plays a rival's replay beside the game inside it, and makes links that challenge a friend.
 *
 * @tag game-race
 * @slot - The game.
 * @fires {RaceEventMap['raceresult']} raceresult - A game against a rival has ended: `{ game, outcome }`, which is `won`, `lost` or `tied`.
 * @csspart frame - The header and the result.
 * @csspart header - The rival's card, above or beside the game.
 * @csspart title - The word "Race".
 * @csspart message - The figure to beat, and then who won.
 * @csspart progress - The bar of each side's score.
 * @csspart you-score - The player's score.
 * @csspart rival-score - The rival's score at the same point.
 * @csspart rival - The box of the rival's board.
 * @csspart board - The rival's board.
 * @csspart cell - A cell of that board.
 * @csspart tile - A tile of that board.
 * @csspart result - The card below a game that is over.
 * @csspart verdict - Its heading.
 * @csspart replay - The player of the rival's replay.
 * @csspart share-text - The challenge, where it can't be copied for the player.
 * @csspart button - Every button.
 * @csspart share-button - Shares the challenge.
 * @csspart replay-button - Shows and hides the rival's replay.
 * @csspart leave-button - Drops a rival that came from a link.
 */
export class GameRace extends KitElement<RaceSettings> {
  static override settings = {
    ...kitSettings,
    replay: optional((value) => (typeof value === 'string' ? value : refuse('it takes text'))),
  };
  static override dictionaries = [sharedWords, replayWords, words];
  static override styles = [kitStyles, cardStyles, styles];

  /**
   * The rival's replay. Without it, the rival is the one after `#race=` in the page's address.
   * @attr replay
   */
  declare replay: string | null;

  /** The address's hash, as it was when the rival was last taken from it. */
  #hash?: string;
  #invitation?: Invitation;
  /** The option in which the rival does not fit the page. */
  #conflict?: string;
  #screen?: { rival: Rival; screen: Screen };
  /** The link of the game that is over, which takes a playback to make. */
  #link?: string | null;
  #visible = false;
  readonly #actions = new CardActions(this);
  readonly #clock = new FrameClock(() => this.#drawFrame());
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.settings, {
    rank: RANKS.race,
    settle: (given) => this.#settle(given),
    beforeStart: (action) => this.#openingFor(action),
    gameChanged: () => (this.#invitation = this.#link = undefined),
    on: {
      statuschange: () => this.requestUpdate(),
      statechange: () => {
        this.#link = undefined;
        this.#actions.reset();
        this.requestUpdate();
      },
      gameover: (detail) => {
        const rival = this.#rival;
        if (!rival) return;
        const outcome = outcomeOf(detail, rival.finish, rival.finish.isRace);
        const init = { detail: { game: detail.game, outcome }, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent('raceresult', init));
      },
    },
  });

  constructor() {
    super();
    watchPage(this, (visible) => {
      this.#visible = visible;
      this.requestUpdate();
    });
    whileConnected(this, (signal) => {
      windowOf(this).addEventListener('hashchange', () => this.#followAddress(), { signal });
    });
  }

  /** The address that challenges a friend to the game that is over; `null` before, and if it is too long. */
  get link(): string | null {
    const { game, statics } = this.#wrapped;
    if (game?.status !== 'over') return null;
    this.#link ??= challengeOf(statics!.definition, game.replay, windowOf(this).location.href);
    return this.#link;
  }

  /** The rival's score at the point that the player has reached; `null` with no rival. */
  get rivalScore(): number | null {
    return this.#keepStep()?.session.score ?? null;
  }

  /** `won`, `lost` or `tied` once a game against a rival is over, and otherwise `null`. */
  get outcome(): Outcome | null {
    const { game } = this.#wrapped;
    const rival = this.#rival;
    if (!rival || game?.status !== 'over') return null;
    return outcomeOf(game, rival.finish, rival.finish.isRace);
  }

  protected override render(): unknown {
    const { game } = this.#wrapped;
    const rival = this.#keepStep();
    const { wording } = this.locale;
    const fault = this.#fault;
    const beside = !!rival && !rival.isSecret;
    const view: RaceView | undefined = game && {
      race: this,
      game,
      wording,
      look: this.appearance.look,
      actions: this.#actions,
      rival,
      screen: rival && (beside || game.status === 'over') ? this.#screenOf(rival) : undefined,
      replay: this.#invitation?.replay,
      leave: this.replay ? undefined : () => this.#leave(),
    };
    this.styleSheets?.setShape({ ...this.#wrapped.shape, beside: Number(beside) });
    return html`${renderProblems(this.settings.problems)}
      ${fault ? renderProblems([wording.text(...fault)], wording.language) : nothing}
      <div class="course ${beside ? 'beside' : ''}">
        ${rival && renderRival(view!, rival)}<slot></slot>
      </div>
      ${game?.status === 'over' ? renderResult(view!) : nothing}`;
  }

  protected override updated(): void {
    const rival = this.#rival;
    const isPlaying = this.#wrapped.game?.status === 'playing';
    this.#clock.running = this.#visible && isPlaying && !!rival && !rival.byMoves;
    this.#drawBoard();
  }

  get #rival(): Rival | undefined {
    // Reading the game has it settle its terms, which is when a rival is taken on or refused.
    const isFit = this.#wrapped.game?.status && !this.#conflict;
    return isFit ? this.#invitation?.rival : undefined;
  }

  get #fault(): Phrase | undefined {
    const { fault, replay } = this.#invitation ?? {};
    if (this.#conflict === 'seed') return ['race-other-puzzle'];
    if (this.#conflict) return ['race-other-option', { option: attributeName(this.#conflict) }];
    if (fault === 'race-other-game' && !this.replay && this.#isForOtherRace(replay!)) return;
    return fault ? [fault] : undefined;
  }

  /** All the races of a page see the same address. */
  #isForOtherRace(replay: string): boolean {
    const tag = gameOf(replay);
    const wrapped = rootOf(this).querySelectorAll('game-race *');
    return [...wrapped].some(({ localName }) => localName === tag);
  }

  #settle(given: GivenValues): GivenValues | undefined {
    const { definition } = this.#wrapped.statics!;
    const { rules } = definition;
    this.#hash ??= windowOf(this).location.hash;
    const replay = this.replay ?? replayIn(this.#hash);
    if (replay !== this.#invitation?.replay) {
      this.#invitation = replay === undefined ? undefined : openInvitation(definition, replay);
    }
    const usable = this.#wrapped.usable(given);
    const options = this.#invitation?.rival?.finish.options;
    this.#conflict = options && conflictingOption(rules, usable, options);
    this.requestUpdate();
    if (!options || this.#conflict) return;
    // The page's own game, such as a daily puzzle, keeps its save. Any other must not replace that.
    if (!differingOption(rules, completeOptions(rules, usable), options)) return {};
    const storageKey = `${usable.storageKey ?? ''}:race:${checksumOf(cleanReplay(replay!))}`;
    return { ...options, storageKey };
  }

  #openingFor(action: BaseAction): BaseAction | undefined {
    const opening = this.#rival?.opening;
    return opening?.type === action.type ? opening : undefined;
  }

  #screenOf(rival: Rival): Screen {
    if (this.#screen?.rival !== rival) {
      const screen = new Screen(
        this.#wrapped.statics!,
        rival.session,
        this.locale,
        this.appearance,
      );
      this.#screen = { rival, screen };
    }
    return this.#screen.screen;
  }

  #keepStep(): Rival | undefined {
    const rival = this.#rival;
    if (!rival) return;
    const screen = this.#screen?.rival === rival ? this.#screen.screen : undefined;
    rival.keepStep(this.#wrapped.game!, (action) => screen?.follow(rival.session, action));
    screen?.follow(rival.session);
    return rival;
  }

  #drawFrame(): void {
    const before = this.#rival?.session.score;
    if (this.rivalScore === before) this.#drawBoard();
    else this.requestUpdate();
  }

  #drawBoard(): void {
    const screen = this.#screen?.screen;
    if (screen?.element.isConnected) screen.draw();
  }

  #followAddress(): void {
    const { hash } = windowOf(this).location;
    // A jump to the page's comments does not end a race.
    if (hash && !replayIn(hash) && this.#rival) return;
    this.#hash = hash;
    this.#wrapped.termsChanged();
  }

  #leave(): void {
    const { history, location } = windowOf(this);
    history.replaceState(history.state, '', withoutRace(location.href));
    this.#hash = '';
    this.#wrapped.termsChanged();
    this.#wrapped.game?.focus({ preventScroll: true });
  }
}
