import { html, nothing } from 'lit';
import { rootOf } from '../../element/base/ancestors.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { pageWindowOf } from '../../element/base/page-address.js';
import { watchPage } from '../../element/base/presence.js';
import { attributeName, kitSettings } from '../../element/base/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { whileConnected } from '../../element/base/while-connected.js';
import type { Attempt } from '../../element/play/attempt.js';
import { FrameClock } from '../../element/play/frame-clock.js';
import {
  RANKS,
  type AttemptNews,
  type Plan,
  type Situation,
} from '../../element/play/wrapper-rules.js';
import type { KitSettings } from '../../element/types/settings.js';
import { renderProblems } from '../../element/view/pieces.js';
import { RecordedBoard } from '../../element/view/recorded-board.js';
import { helpIn, variantOn } from '../../element/view/share-text.js';
import { optional, refuse } from '../../engine/options.js';
import type { Phrase } from '../../engine/phrase.js';
import { checksumOf, cleanReplay, gameOf, writeReplay } from '../../engine/replay-format.js';
import { CardActions } from '../card-actions.js';
import { cardStyles } from '../card.styles.js';
import { figureOf, ownWordsOf } from '../finish.js';
import { words as replayWords } from '../game-replay/words.js';
import { pastedReplay, replayIn } from '../replay-link.js';
import { WrappedGame } from '../wrapped-game.js';
import { challengeAround, dropChallenge, windowsOf } from './address.js';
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
 * @slot header - Replaces the rival's card.
 * @slot result - Replaces the card below a game that is over, and shows whenever that would.
 * @fires {RaceEventMap['raceresult']} raceresult - A game against a rival has been handed in: `{ game, id, outcome }`, which is `won`, `lost` or `tied`.
 * @csspart frame - The header and the result.
 * @csspart header - The rival's card, above or beside the game.
 * @csspart fill - The filled share of a `progress` bar.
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
 * @csspart replay-<name> - The replay's `frame`, `header`, `title`, `name`, `message`, `score` or `time`. Its other parts keep their names.
 * @csspart share-text - The challenge, where it can't be copied for the player.
 * @csspart button - Every button.
 * @csspart share-button - Shares the challenge.
 * @csspart challenge-button - Takes its place in a daily puzzle, where Share gives the day's result.
 * @csspart copy-button - Copies the challenge, beside the system's share sheet.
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

  /** The replay in the address, as it was when the rival was last taken from it. */
  #challenge?: { replay?: string };
  #invitation?: Invitation;
  /** The option in which the rival does not fit the page. */
  #conflict?: string;
  /** The id of this element's first attempt against the rival. */
  #firstAttempt?: number;
  #board?: { rival: Rival; board: RecordedBoard };
  /** The link of the game on the board, which takes a playback to make. */
  #link?: string | null;
  #visible = false;
  readonly #clock = new FrameClock(() => this.#drawFrame());
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.page, this.appearance, {
    rank: RANKS.race,
    challengeSeed: () => this.#readInvitation()?.rival?.finish.options.seed ?? undefined,
    apply: (plan, situation) => this.#apply(plan, situation),
    changed: (attempt, news) => this.#changed(attempt, news),
    stakeIn: (attempt) => (this.#counts(attempt) ? { hintCost: 'hint-cost-race' } : undefined),
    // A link holds the solution, so a daily puzzle's Share never gives one.
    shareText: () => (this.#wrapped.port!.plan.puzzle ? undefined : this.#challengeText),
    gameChanged: () => (this.#invitation = this.#link = undefined),
  });
  readonly #actions = new CardActions(this, this.#wrapped);

  constructor() {
    super();
    watchPage(this, (visible) => {
      this.#visible = visible;
      this.requestUpdate();
    });
    whileConnected(this, (signal) => {
      for (const view of windowsOf(this)) {
        view.addEventListener('hashchange', () => this.#followAddress(view.location), { signal });
      }
    });
  }

  /** The address that challenges a friend to the game that is over; `null` before, and if it is too long. */
  get link(): string | null {
    return this.#wrapped.game?.status === 'over' ? this.#linkSoFar : null;
  }

  /** The rival's score at the point that the player has reached; `null` with no rival. */
  get rivalScore(): number | null {
    return this.#keepStep()?.session.score ?? null;
  }

  /** `won`, `lost` or `tied` once a game that counts against a rival is handed in, and otherwise `null`. */
  get outcome(): Outcome | null {
    const attempt = this.#wrapped.port?.attempt;
    if (!attempt?.result || !this.#counts(attempt)) return null;
    const { finish } = this.#rival!;
    return outcomeOf(attempt.result, finish, finish.isRace);
  }

  /** Whether the game on the board does not count against the rival, as the player has seen it or has handed it in. */
  get practice(): boolean {
    const attempt = this.#wrapped.port?.attempt;
    return !!this.#rival && (attempt!.isPastResult || !this.#counts(attempt!));
  }

  /** Does what the button that challenges a friend does, once the game is won or over. */
  share(): Promise<void> {
    return this.#actions.share(this.#challengeText);
  }

  protected override render(): unknown {
    const { game, port, problems } = this.#wrapped;
    const rival = this.#keepStep();
    const { wording } = this.locale;
    const fault = this.#fault;
    const beside = !!rival && !rival.isSecret;
    const view: RaceView | undefined = game && {
      race: this,
      game,
      attempt: port!.attempt,
      isDaily: !!port!.plan.puzzle,
      wording,
      look: this.appearance.look,
      own: ownWordsOf(this.#wrapped.game?.localName, this.locale),
      actions: this.#actions,
      rival,
      board: rival && (beside || game.status === 'over') ? this.#boardOf(rival) : undefined,
      replay: this.#invitation?.replay,
      leave: this.replay ? undefined : () => this.#leave(),
    };
    this.styleSheets?.setShape({ ...this.#wrapped.shape, beside: Number(beside) });
    return html`${renderProblems([...this.settings.problems, ...problems])}
      ${fault ? renderProblems([wording.text(...fault)], wording.language) : nothing}
      <div class="course ${beside ? 'beside' : ''}">
        ${rival && html`<slot name="header">${renderRival(view!, rival)}</slot>`}<slot></slot>
      </div>
      ${game?.status === 'over' ? html`<slot name="result">${renderResult(view!)}</slot>` : nothing}`;
  }

  protected override updated(): void {
    const rival = this.#rival;
    const isPlaying = this.#wrapped.game?.status === 'playing';
    this.#clock.running = this.#visible && isPlaying && !!rival && !rival.byMoves;
    this.#drawBoard();
  }

  get #rival(): Rival | undefined {
    return this.#wrapped.port?.plan.rival && this.#invitation?.rival;
  }

  get #linkSoFar(): string | null {
    const { definition, port } = this.#wrapped;
    const { href } = pageWindowOf(this).location;
    return (this.#link ??= challengeOf(definition, writeReplay(port!.attempt.session), href));
  }

  get #challengeText(): string | undefined {
    const { game, port } = this.#wrapped;
    const session = port?.attempt.session;
    const link = (session?.wonAt || session?.status === 'over') && this.#linkSoFar;
    if (!link) return;
    const { wording } = this.locale;
    const own = ownWordsOf(game!.localName, this.locale)!;
    const names = [game!.displayName, ...variantOn(this.#wrapped.definition, port!, own.wording)];
    const figure = figureOf(session!, session!.isRace, wording, own).value;
    const invitation = wording.text('race-invitation', { game: names.join(' · '), figure });
    return `${[invitation, ...helpIn(session!, wording)].join(' · ')}\n${link}`;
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

  #counts(attempt: Attempt): boolean {
    if (!this.#rival || this.#wrapped.port!.plan.puzzle?.isPractice(attempt)) return false;
    const { seen, manualClock } = attempt.facts;
    // A host's test plays the challenger and the friend in one browser, on a manual clock.
    const isTest = manualClock && (this.#firstAttempt ?? attempt.id) === attempt.id;
    return !seen || isTest;
  }

  #readInvitation(): Invitation | undefined {
    const { definition } = this.#wrapped;
    const own = this.page.settings.values.replay;
    this.#challenge ??= { replay: challengeAround(this) };
    const replay = own ? pastedReplay(own) : this.#challenge.replay;
    if (replay !== this.#invitation?.replay) {
      this.#invitation = replay === undefined ? undefined : openInvitation(definition, replay);
      this.#firstAttempt = undefined;
    }
    return this.#invitation;
  }

  #apply(plan: Plan, { usable }: Situation): Plan {
    const { definition } = this.#wrapped;
    const { rival, replay } = this.#readInvitation() ?? {};
    const { finish, opening } = rival ?? {};
    this.#conflict = finish && conflictingOption(definition.rules, usable, finish.options);
    if (!finish || this.#conflict) return plan;

    const raced = { ...plan, isFixed: true, rival: { rules: finish.rules.version, opening } };
    // A daily puzzle has one attempt, in its own save. Any other race leaves the page's game as it is.
    if (plan.puzzle) return raced;
    const storageKey = `${usable.storageKey ?? ''}:race:${checksumOf(cleanReplay(replay!))}`;
    return { ...raced, given: { ...plan.given, ...finish.options, storageKey }, deal: undefined };
  }

  #changed(attempt: Attempt, { isLive, isHandedIn }: AttemptNews): void {
    this.#link = undefined;
    if (isLive || !attempt.result) this.#actions.reset();
    if (this.#rival && attempt.isTouched) this.#firstAttempt ??= attempt.id;
    const outcome = isHandedIn && this.outcome;
    if (outcome) this.#wrapped.port!.send(this, 'raceresult', { outcome });
    this.requestUpdate();
  }

  #boardOf(rival: Rival): RecordedBoard {
    if (this.#board?.rival !== rival) {
      const { statics } = this.#wrapped;
      const board = new RecordedBoard(statics, rival.session, this.locale, this.appearance);
      this.#board = { rival, board };
    }
    return this.#board.board;
  }

  #keepStep(): Rival | undefined {
    const rival = this.#rival;
    if (!rival) return;
    const board = this.#board?.rival === rival ? this.#board.board : undefined;
    rival.keepStep(this.#wrapped.game!, (action) => board?.follow(rival.session, action));
    board?.follow(rival.session);
    return rival;
  }

  #drawFrame(): void {
    const before = this.#rival?.session.score;
    if (this.rivalScore === before) this.#drawBoard();
    else this.requestUpdate();
  }

  #drawBoard(): void {
    const board = this.#board?.board;
    if (board?.element.isConnected) board.draw();
  }

  #followAddress({ hash }: Location): void {
    const replay = replayIn(hash);
    // A jump to the page's comments does not end a race.
    if (hash && !replay && this.#rival) return;
    this.#challenge = { replay };
    this.#wrapped.rulesChanged();
  }

  #leave(): void {
    dropChallenge(this);
    this.#challenge = {};
    this.#wrapped.rulesChanged();
    this.#wrapped.game?.focus({ preventScroll: true });
  }
}
