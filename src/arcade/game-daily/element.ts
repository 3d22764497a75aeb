import { html, nothing } from 'lit';
import { KitElement } from '../../element/base/kit-element.js';
import { kitStyles } from '../../element/base/kit.styles.js';
import { isInClosedPuzzle, watchPage } from '../../element/base/presence.js';
import { kitSettings, type Settings } from '../../element/base/settings.js';
import { sharedWords } from '../../element/base/shared-words.js';
import type { Attempt, Result } from '../../element/play/attempt.js';
import { isTimed } from '../../element/play/clock.js';
import { kitEvent } from '../../element/play/game-events.js';
import {
  RANKS,
  type AttemptNews,
  type Plan,
  type Situation,
  type Stake,
} from '../../element/play/wrapper-rules.js';
import type { DailyResult } from '../../element/storage/daily.js';
import type { KitSettings } from '../../element/types/settings.js';
import { Painter } from '../../element/view/painter.js';
import { renderProblems } from '../../element/view/pieces.js';
import { sharedAddress, variantOn } from '../../element/view/share-text.js';
import { variantNames } from '../../element/view/variant-name.js';
import { dailySeed, dateIn, dayOf } from '../../engine/calendar.js';
import { completeOptions } from '../../engine/game-options.js';
import { toggle } from '../../engine/options.js';
import { CardActions } from '../card-actions.js';
import { everySecond } from '../every-second.js';
import { ownWordsOf } from '../finish.js';
import { cardStyles } from '../card.styles.js';
import { words as replayWords } from '../game-replay/words.js';
import { WrappedGame } from '../wrapped-game.js';
import { Calendar } from './calendar.js';
import { calendarStyles } from './calendar.styles.js';
import type { DailyPuzzle } from './daily-puzzle.js';
import type { PlayedDay } from './history.js';
import { dateOption, hrefOption, nameOption, zoneOption } from './options.js';
import { PuzzlePicker } from './puzzle-picker.js';
import { openOptionsOf, seriesOf } from './series.js';
import { shareTextOf } from './share-text.js';
import { bestStreakOf, streakOf } from './streaks.js';
import { styles } from './styles.js';
import { renderHeader, renderResult, type DailyView } from './template.js';
import { words } from './words.js';

const STAKE: Stake = {
  hintCost: 'hint-cost-daily',
  giveUpQuestion: 'give-up-daily',
  isOnlyTry: true,
};

interface DailySettings extends KitSettings {
  start: string | null;
  timezone: string;
  name: string | null;
  href: string | null;
  date: string | null;
  archive: boolean;
}

/**
 * Makes the game inside it a daily puzzle: the same for everyone, with one game a day that counts.
 *
 * @tag game-daily
 * @slot - The game.
 * @slot header - Replaces the card above the game.
 * @slot result - Replaces the card with the day's result, and shows whenever that would.
 * @fires {DailyEventMap['dailyresult']} dailyresult - The game that counts has been handed in, once a day: `{ game, id, date, number, score, won, time, streak, replay }`. That of a past day also has `late: true`.
 * @fires {DailyEventMap['dailychange']} dailychange - The first or another puzzle is shown: `{ game, id, date, number, seed }`.
 * @csspart frame - The header and the result.
 * @csspart header - The card above the game.
 * @csspart title - The puzzle's number.
 * @csspart message - The date, and whether this game counts.
 * @csspart state - Says whether this game counts, beside the date.
 * @csspart date - The puzzle's date.
 * @csspart streak - The streak, with its label.
 * @csspart best-streak - The longest streak, with its label.
 * @csspart result - The card below the game, once the day has a result.
 * @csspart verdict - The day's score or time.
 * @csspart next - The time to the next puzzle, with its label.
 * @csspart week - The last seven days.
 * @csspart calendar - The card with the archive's calendar.
 * @csspart month - Its menu of months.
 * @csspart legend - Says what the calendar's marks mean.
 * @csspart day - One day, of the last seven or of the calendar.
 * @csspart won - Goes with `day` for a game that was won.
 * @csspart lost - Goes with `day` for a lost game that is ranked by time.
 * @csspart done - Goes with `day` for any other result.
 * @csspart late - Goes with those three for a result that came after its day.
 * @csspart today - Goes with the calendar's `day` for today.
 * @csspart selected - Goes with the calendar's `day` whose puzzle is shown.
 * @csspart replay - The player of the day's replay.
 * @csspart replay-<name> - The replay's `frame`, `header`, `title`, `name`, `message`, `score` or `time`. Its other parts keep their names.
 * @csspart share-text - The text to share, where it can't be copied for the player.
 * @csspart button - Every button.
 * @csspart share-button - Shares the result.
 * @csspart copy-button - Copies that text, beside the system's share sheet.
 * @csspart replay-button - Shows and hides the replay.
 * @csspart today-button - Leaves another day's puzzle for today's.
 * @csspart archive-button - Shows and hides the calendar.
 * @csspart previous-month-button - Shows the month before.
 * @csspart next-month-button - Shows the month after.
 */
export class GameDaily extends KitElement<DailySettings> {
  static override settings = {
    ...kitSettings,
    start: dateOption,
    timezone: zoneOption,
    name: nameOption,
    href: hrefOption,
    date: dateOption,
    archive: toggle(false),
  };
  static override dictionaries = [sharedWords, replayWords, words];
  static override styles = [kitStyles, cardStyles, styles, calendarStyles];

  /**
   * The date of puzzle 1, as `YYYY-MM-DD`. Without it, puzzles have no numbers.
   * @attr start
   */
  declare start: string | null;

  /**
   * Whose midnight brings the next puzzle: `local` for the player's, `UTC`, or a zone such as `Asia/Tokyo`.
   * @attr timezone
   */
  declare timezone: string;

  /**
   * Gives the site puzzles of its own. It is part of the seed, and heads the shared text.
   * @attr name
   */
  declare name: string | null;

  /**
   * Inside a hub: the address of this puzzle's own page. Its card is then a link.
   * @attr href
   */
  declare href: string | null;

  /**
   * Shows the puzzle of this day, as `YYYY-MM-DD`. A past day's game is late, and a future day's is a preview.
   * @attr date
   */
  declare date: string | null;

  /**
   * Adds a calendar from `start` to today, in which the player sees their results and opens past days.
   * @attr archive
   */
  declare archive: boolean;

  /** The page's settings, with the name and zone of a leaderboard's series in place of its own. */
  #steered?: { from: Settings<DailySettings>; settings: Settings<DailySettings> };
  /** The seed that `dailychange` last told of. */
  #announced?: string;
  /** What the last render showed of the date, and of the attempt. */
  #rendered = { date: '', attempt: '' };
  readonly #picker = new PuzzlePicker(() => {
    this.#actions.reset();
    this.requestUpdate();
  });
  readonly #painter = new Painter(this);
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.page, this.appearance, {
    rank: RANKS.daily,
    apply: (plan, situation) => this.#apply(plan, situation),
    isOutdated: (attempt) => !!this.#picker.puzzle?.isOutdated(attempt),
    changed: (attempt, news) => this.#changed(attempt, news),
    stakeIn: (attempt) => (this.#picker.puzzle!.awaits(attempt) ? STAKE : undefined),
    shareText: () => this.shareText || undefined,
    gameChanged: () => (this.#picker.puzzle = undefined),
  });
  readonly #actions = new CardActions(this, this.#wrapped);
  readonly #calendar = new Calendar(this, (date) => {
    if (date === this.#now) this.showToday();
    else this.#turnTo(date);
    this.#calendar.close();
    this.#wrapped.game?.focus({ preventScroll: true });
  });

  constructor() {
    super();
    this.page.onChange((names) => {
      if (!names.includes('date')) return;
      this.#keepOpenWin();
      this.#picker.turnedTo = undefined;
    });
    everySecond(this, () => this.#tick());
    watchPage(this, (visible) => {
      if (!visible) this.#keepOpenWin();
      // A hub's card is today's, so that is the puzzle which it opens.
      if (isInClosedPuzzle(this)) {
        this.#calendar.close();
        if (this.#picker.turnedTo) this.#turnTo(undefined);
      }
      this.requestUpdate();
    });
  }

  /** The date of the puzzle that is shown, as `YYYY-MM-DD`. A game in progress keeps its own. */
  get today(): string {
    return this.#current?.date ?? this.#now;
  }

  /** The number of that puzzle; `null` without a `start`, and before it. */
  get number(): number | null {
    return this.#numberOf(this.today);
  }

  /** The seed of that puzzle. */
  get seed(): string {
    return dailySeed(this.name, this.today);
  }

  /** `{ score, won, time, assisted, replay }` of the game that counts for that puzzle, or `null`. A win that is played on shows at once. */
  get result(): DailyResult | null {
    return this.#current?.resultWith(this.#attempt) ?? null;
  }

  /** Whether the game on the board does not count: a second try, an undo from the result, or a board that the player has seen. */
  get practice(): boolean {
    const puzzle = this.#current;
    return !!puzzle && (this.#attempt.isPastResult || puzzle.isPractice(this.#attempt));
  }

  /** Days in a row with a result. It lasts until a whole day is missed. */
  get streak(): number {
    return streakOf(this.#results.keys(), this.#now);
  }

  /** The longest streak so far. */
  get bestStreak(): number {
    return bestStreakOf(this.#results.keys());
  }

  /** `{ date, score, won, time, assisted, late }` of every day that has a result, oldest first. */
  get history(): PlayedDay[] {
    return [...this.#days.values()].sort((one, other) => (one.date < other.date ? -1 : 1));
  }

  /** The result for posting, with a chart that spoils nothing and the page's address. Empty until there is one. */
  get shareText(): string {
    const { result, number, name, today } = this;
    if (!result) return '';
    const { wording } = this.locale;
    const { definition } = this.#wrapped;
    const { rules } = definition;
    const { displayName, ranking } = this.#wrapped.game!;
    const port = this.#wrapped.port!;
    const own = ownWordsOf(rules.game, this.locale)!;
    // The usual puzzle of a game needs no more than its name.
    const usual = variantNames(definition, completeOptions(rules, {}), {}, own.wording);
    const variant = variantOn(definition, port, own.wording).filter(
      (label) => !usual.includes(label),
    );
    const game = [name, displayName, ...variant].filter(Boolean).join(' · ');
    const heading = number ? wording.text('daily-share', { game, number }) : `${game} ${today}`;
    const address = sharedAddress(this, port);
    const byTime = ranking === 'time';
    const isLate = this.#picker.puzzle!.kind === 'late';
    const streak = this.#isOtherDay ? 0 : this.streak;
    return shareTextOf({ heading, result, byTime, isLate, streak, rules, own, address }, wording);
  }

  /** Does what the Share button does, once there is a result. */
  share(): Promise<void> {
    return this.#actions.share(this.shareText);
  }

  /** Turns to today's puzzle. A game that has run past midnight ends with its score. */
  showToday(): void {
    const puzzle = this.#current;
    if (!puzzle || puzzle.isToday()) return;
    if (puzzle.asked) return this.#turnTo(null);
    if (puzzle.awaits(this.#attempt)) this.#wrapped.game!.end();
    this.#picker.moveOn();
    this.#wrapped.rulesChanged();
  }

  /** Shows or hides the calendar, as its button does. A game whose time counts pauses. */
  toggleArchive(): void {
    if (this.#calendar.isOpen) return this.#calendar.close();
    const { game } = this.#wrapped;
    if (!game) return;
    if (isTimed(this.#wrapped.definition, this.#attempt.session)) game.pause();
    this.#calendar.open(this.today);
  }

  protected override get settings(): Settings<DailySettings> {
    const own = this.page.settings;
    const series = this.#wrapped.port?.plan.series;
    if (!series) return own;
    const values = { ...own.values, name: series.name || null, timezone: series.timezone };
    const last = this.#steered?.from === own ? this.#steered.settings.values : undefined;
    if (last?.name !== values.name || last.timezone !== values.timezone) {
      this.#steered = { from: own, settings: { ...own, values } };
    }
    return this.#steered!.settings;
  }

  protected override render(): unknown {
    const puzzle = this.#current;
    const { result } = this;
    const view: DailyView = {
      daily: this,
      wording: this.locale.wording,
      look: this.appearance.look,
      actions: this.#actions,
      days: result || this.#calendar.isOpen ? this.#days : new Map(),
      calendar: this.#calendar,
      now: this.#now,
      kind: puzzle?.kind ?? 'on-time',
      isOtherDay: this.#isOtherDay,
      byTime: this.#wrapped.game?.ranking === 'time',
      own: ownWordsOf(this.#wrapped.game?.localName, this.locale),
      isPast: this.today !== this.#now,
      isOpenWin: !!puzzle?.hasOpenWin(this.#attempt),
      isForgetful: !!puzzle?.days.isForgetful,
    };
    this.#rendered.date = this.#now;
    this.styleSheets?.setShape(this.#wrapped.shape);
    return html`${renderProblems([...this.settings.problems, ...this.#wrapped.problems])}
      <slot name="header">${renderHeader(view)}</slot>${this.#calendar.render(view)}<slot
      ></slot>${result ? html`<slot name="result">${renderResult(view, result)}</slot>` : nothing}`;
  }

  protected override updated(): void {
    const { puzzle } = this.#picker;
    if (!puzzle || puzzle.seed === this.#announced) return;
    const { date, seed } = puzzle;
    const { game } = this.#wrapped.definition.rules;
    const id = this.#wrapped.game!.gameId;
    this.#announced = seed;
    this.dispatchEvent(
      kitEvent('dailychange', { game, id, date, number: this.#numberOf(date), seed }),
    );
  }

  get #now(): string {
    return dateIn(this.timezone);
  }

  get #attempt(): Attempt {
    return this.#wrapped.port!.attempt;
  }

  get #results(): ReadonlyMap<string, DailyResult> {
    return this.#current?.history.onTime.history.results ?? new Map();
  }

  /** Every day's result. That of a win which goes on follows the board. */
  get #days(): Map<string, PlayedDay> {
    const days = this.#current?.history.days ?? new Map<string, PlayedDay>();
    const [day, result] = [days.get(this.today), this.result];
    if (day && result && this.#picker.puzzle!.hasOpenWin(this.#attempt)) {
      const { score, time, assisted } = result;
      days.set(day.date, { ...day, score, time, assisted });
    }
    return days;
  }

  /** Another day than today was asked for. */
  get #isOtherDay(): boolean {
    const puzzle = this.#current;
    return !!puzzle?.asked && !puzzle.isToday();
  }

  /** The puzzle, moved on to today's if nothing holds it back. */
  get #current(): DailyPuzzle | undefined {
    this.#wrapped.port?.catchUp();
    return this.#picker.puzzle;
  }

  #turnTo(date: string | null | undefined): void {
    this.#keepOpenWin();
    this.#picker.turnedTo = date;
    this.#calendar.close();
    this.#wrapped.rulesChanged();
  }

  #apply(plan: Plan, situation: Situation): Plan {
    const { definition, settings } = this.#wrapped.statics;
    const { values } = this.page.settings;
    const { name, timezone } = plan.series ?? values;
    const wanted = {
      series: { name: name ?? '', timezone },
      key: seriesOf(definition.rules, name, situation.usable),
      date: values.date,
      isFromServer: !!plan.series,
    };
    const puzzle = this.#picker.pick(wanted, situation);
    const given = {
      ...plan.given,
      ...openOptionsOf(definition.rules, plan.given),
      ...('fixedStart' in settings && { fixedStart: true }),
      seed: puzzle.seed,
      storageKey: puzzle.storageKey,
    };
    return { ...plan, given, isFixed: true, deal: undefined, puzzle };
  }

  #changed(attempt: Attempt, { isLive, isHandedIn }: AttemptNews): void {
    const puzzle = this.#picker.puzzle!;
    const { days, date } = puzzle;
    const { facts, session, result, isPastResult } = attempt;
    if (isLive && session.status === 'over') puzzle.endedLate = !puzzle.isToday();
    // A result that comes from the save was entered when it came about, unless storage was full.
    if (puzzle.awaits(attempt) && (isLive || !facts.loaded) && session.revision) {
      days.begin(date, this.#wrapped.port!.plan.series === null);
      if (result || (facts.won && !days.history.open)) days.enter(date, attempt);
      if (isHandedIn) this.#tellResult(puzzle, result!);
    }
    const shown = [session.status, isPastResult, facts.seen, facts.won && session.score].join();
    if (!isLive || shown !== this.#rendered.attempt) this.requestUpdate();
    this.#rendered.attempt = shown;
  }

  /** A history is too large to write at each move, so an open win's score is written on leaving. */
  #keepOpenWin(): void {
    const { puzzle } = this.#picker;
    if (puzzle?.hasOpenWin(this.#attempt)) puzzle.days.enter(puzzle.date, this.#attempt);
  }

  #tellResult({ history, date, kind }: DailyPuzzle, { score, won, time, replay }: Result): void {
    const streak = streakOf(history.onTime.history.results.keys(), this.#now);
    const details = { date, number: this.#numberOf(date), score, won, time, streak, replay };
    this.#wrapped.port!.send(
      this,
      'dailyresult',
      kind === 'late' ? { ...details, late: true } : details,
    );
  }

  #tick(): void {
    if (this.#now === this.#rendered.date) this.#painter.request();
    else this.requestUpdate();
  }

  #numberOf(date: string): number | null {
    const number = this.start ? dayOf(date) - dayOf(this.start) + 1 : 0;
    return number > 0 ? number : null;
  }
}
