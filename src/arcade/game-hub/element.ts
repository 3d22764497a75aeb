import { ContextProvider } from '@lit/context';
import { html, nothing } from 'lit';
import { arcadeContext } from '../../element/base/arcade-link.js';
import { KitElement } from '../../element/base/kit-element.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import {
  addressToShare,
  pageWindowOf,
  shareUrlSetting,
  withPuzzle,
} from '../../element/base/page-address.js';
import { CLOSED_PUZZLE_CHANGED, PUZZLE_SWITCHED, watchPage } from '../../element/base/presence.js';
import { kitSettings } from '../../element/base/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import { whileConnected } from '../../element/base/while-connected.js';
import { InputGuard } from '../../element/input/input-guard.js';
import { kitEvent } from '../../element/play/game-events.js';
import { GAME_ARRIVED } from '../../element/play/wrapper-rules.js';
import type { KitSettings } from '../../element/types/settings.js';
import { pictureStyles } from '../../element/view/picture.js';
import { renderProblems } from '../../element/view/pieces.js';
import { dateIn } from '../../engine/calendar.js';
import { everySecond } from '../every-second.js';
import { portOf } from '../find-games.js';
import { formatDate } from '../format-date.js';
import { ShareNotice } from '../share-notice.js';
import { HubAddress } from './address.js';
import { cardOf, isDone, type Card } from './card.js';
import { puzzlesOf, whenDrawn, type HubPuzzle } from './puzzles.js';
import { AwaitedScripts } from './scripts.js';
import { shareTextOf } from './share-text.js';
import { styles } from './styles.js';
import { renderBar, renderFront, renderNext, type HubView } from './template.js';
import { words } from './words.js';

/** What may change a card, besides the hub's children and the date. */
const NEWS = [CLOSED_PUZZLE_CHANGED, GAME_ARRIVED, 'statuschange', 'win', 'dailychange'];

interface HubSettings extends KitSettings {
  shareUrl: string | null;
}

/**
 * The front of a games page: a card for each puzzle, which opens that puzzle in the hub's place.
 *
 * @tag game-hub
 * @slot - The puzzles. Each child is a `<game-daily>`, a bare game, or another element that holds one game.
 * @fires {GameEventMap['share']} share - The day's text is about to be shared: `{ game, id, text }`, where `game` is `game-hub` and `id` is empty. Cancel it to share in your own way.
 * @csspart frame - The front, the bar and the offer of the next puzzle.
 * @csspart front - The header and the cards.
 * @csspart header - The row above the cards.
 * @csspart title - The heading.
 * @csspart date - Today's date.
 * @csspart progress - How much of the day is done.
 * @csspart step - One puzzle's share of that.
 * @csspart filled - Goes with `step` for each puzzle that is done.
 * @csspart message - The number of puzzles that are done.
 * @csspart cards - The list of cards.
 * @csspart card - One puzzle's card.
 * @csspart new - Goes with `card` until the puzzle is begun.
 * @csspart playing - Goes with `card` while its game is in play.
 * @csspart done - Goes with `card` once today has a result.
 * @csspart lost - Goes with `done` for a lost game that is ranked by time.
 * @csspart picture - A game's picture.
 * @csspart picture-mark - A number or a sign in a picture. With `color: inherit` it is black or white, to suit its cell.
 * @csspart card-title - A puzzle's name.
 * @csspart verdict - Today's result, or how far the game has come.
 * @csspart streak - A daily puzzle's streak.
 * @csspart best - A bare game's best.
 * @csspart bar - The row above an open puzzle.
 * @csspart next - The card below an open puzzle that has a result.
 * @csspart share-text - The text to share, where it can't be copied for the player.
 * @csspart button - Every button, and every link that looks like one.
 * @csspart open-button - Opens a card's puzzle.
 * @csspart back-button - Returns to the cards.
 * @csspart next-button - Opens the next unfinished puzzle.
 * @csspart share-button - Shares the whole day.
 * @csspart copy-button - Copies that text, beside the system's share sheet.
 */
export class GameHub extends KitElement<HubSettings> {
  static override settings = { ...kitSettings, shareUrl: shareUrlSetting };
  static override dictionaries = [sharedWords, words];
  static override styles = [kitStyles, pictureStyles, styles];
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  /**
   * The address in every shared text, for a hub in a frame on another site.
   * @attr share-url
   */
  declare shareUrl: string | null;

  /** What the last render showed. */
  #shown?: { open?: HubPuzzle; dates: string };
  readonly #provider = new ContextProvider(this, { context: arcadeContext, initialValue: {} });
  readonly #address = new HubAddress(this, () => this.requestUpdate());
  readonly #scripts = new AwaitedScripts(this);
  readonly #sharing = new ShareNotice(this);
  readonly #guard = new InputGuard(this, () => true);

  constructor() {
    super();
    const update = (): void => this.requestUpdate();
    // The puzzles get the hub's own settings, and those of an arcade around it.
    this.page.onChange(() => {
      if (this.isConnected) this.#provider.setValue(this.page.written);
    });
    this.appearance.borrowThemeFrom(() => {
      const game = this.#puzzles[0]?.game;
      return game && portOf(game)?.settings;
    });
    for (const type of NEWS) this.addEventListener(type, update);
    whileConnected(this, (signal) => {
      const observer = new MutationObserver(update);
      observer.observe(this, {
        childList: true,
        subtree: true,
        attributeFilter: ['id', 'data-title'],
      });
      signal.addEventListener('abort', () => observer.disconnect());
    });
    everySecond(this, () => this.#tick());
    watchPage(this, update);
  }

  /** The id of the open puzzle, or `null` while the cards show. */
  get puzzle(): string | null {
    return this.#address.openAmong(this.#puzzles)?.id ?? null;
  }

  /** The whole day for posting, with a line for each daily puzzle. Empty until one has a result. */
  get shareText(): string {
    const { wording } = this.locale;
    const cards = this.#puzzles.map((puzzle) => cardOf(puzzle, this.locale));
    const address = withPuzzle(addressToShare(this.shareUrl ?? pageWindowOf(this).location.href));
    return shareTextOf(cards, { date: this.#today({ dateStyle: 'medium' }), address }, wording);
  }

  /** Opens the puzzle with this id, as its card does. It throws a `RangeError` if there is none. */
  showPuzzle(id: string): void {
    const ids = this.#puzzles.map((puzzle) => puzzle.id);
    if (!ids.includes(id))
      throw new RangeError(`There is no puzzle "${id}", only ${ids.join(', ')}.`);
    this.#address.open(id, !this.puzzle);
    this.requestUpdate();
  }

  /** Returns to the cards, as the button above an open puzzle does. */
  showCards(): void {
    if (this.puzzle) this.#address.close();
    this.requestUpdate();
  }

  /** Does what the Share button does, once a puzzle has a result. */
  share(): Promise<void> {
    return this.#sharing.share(this, this.localName, this.shareText);
  }

  protected override render(): unknown {
    const { wording } = this.locale;
    const { puzzles, problems } = puzzlesOf(this);
    const cards = puzzles.map((puzzle) => cardOf(puzzle, this.locale));
    const open = cards[puzzles.indexOf(this.#address.openAmong(puzzles)!)] as Card | undefined;
    const view: HubView = {
      cards,
      wording,
      look: this.appearance.look,
      date: this.#today({ weekday: 'long', month: 'long', day: 'numeric' }),
      shareNews: this.#sharing.render(wording),
      open: ({ puzzle }, click) => {
        this.#guard.afterTap(click);
        this.showPuzzle(puzzle.id);
      },
      close: (click) => {
        this.#guard.afterTap(click);
        this.showCards();
      },
      share: () => void this.share(),
    };
    const all = [...this.settings.problems, ...problems, ...this.#scripts.problems];
    return html`${renderProblems(all)}${open ? renderBar(view) : renderFront(view)}<slot
      ></slot>${open && isDone(open) ? renderNext(view, open) : nothing}`;
  }

  protected override updated(): void {
    const puzzles = this.#puzzles;
    const before = this.#shown;
    const open = this.#address.openAmong(puzzles);
    this.#shown = { open, dates: this.#dates };
    this.#scripts.await(puzzles.flatMap(({ awaited }) => awaited));
    if (open?.child !== before?.open?.child) {
      this.renderRoot.querySelector('slot')!.assign(...(open ? [open.child] : []));
      this.#sharing.clear();
      this.dispatchEvent(kitEvent(PUZZLE_SWITCHED, {}));
      if (open && before) void this.#leadTo(open);
      else if (before)
        this.#focusCard(puzzles.findIndex(({ child }) => child === before.open?.child));
    }
    if (open) void this.#fitTo(open);
  }

  get #puzzles(): HubPuzzle[] {
    return puzzlesOf(this).puzzles;
  }

  /** The date in each daily puzzle's zone. */
  get #dates(): string {
    return this.#puzzles.map(({ daily }) => daily && dateIn(daily.timezone)).join();
  }

  #today(parts: Intl.DateTimeFormatOptions): string {
    const daily = this.#puzzles.find((puzzle) => puzzle.daily)?.daily;
    return daily ? formatDate(dateIn(daily.timezone), this.locale.wording, parts) : '';
  }

  #tick(): void {
    if (this.#dates !== this.#shown?.dates) this.requestUpdate();
  }

  /** Brings the view and the keys to a puzzle that the player has opened. */
  async #leadTo(puzzle: HubPuzzle): Promise<void> {
    await whenDrawn(puzzle);
    puzzle.game?.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView({ behavior: 'instant' });
  }

  #focusCard(index: number): void {
    const cards = this.renderRoot.querySelectorAll('[part~=card]');
    cards[index]?.querySelector<HTMLElement>('.opener')?.focus();
  }

  /** What stands above and below an open puzzle is as wide as its game. */
  async #fitTo(puzzle: HubPuzzle): Promise<void> {
    await whenDrawn(puzzle);
    const width = puzzle.game && parseFloat(getComputedStyle(puzzle.game).maxWidth);
    if (width) this.styleSheets?.setShape({ 'game-width': width });
  }
}
