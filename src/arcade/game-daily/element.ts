import { html, nothing } from 'lit';
import { windowOf } from '../../element/ancestors.js';
import { Painter } from '../../element/controllers/painter.js';
import { watchPage } from '../../element/controllers/presence.js';
import { whileConnected } from '../../element/controllers/while-connected.js';
import type { GameEventMap } from '../../element/events.js';
import { KitElement } from '../../element/kit-element.js';
import { kitSettings, type GivenValues, type KitSettings } from '../../element/settings.js';
import { sharedWords } from '../../element/shared-words.js';
import type { DailyResult } from '../../element/storage/daily.js';
import { kitStyles } from '../../element/view/kit.styles.js';
import { renderProblems } from '../../element/view/pieces.js';
import { dailySeed, dateIn, dayOf } from '../../engine/calendar.js';
import { CardActions } from '../card-actions.js';
import { cardStyles } from '../card.styles.js';
import { withoutRace } from '../game-race/address.js';
import { words as replayWords } from '../game-replay/words.js';
import { RANKS, WrappedGame } from '../wrapped-game.js';
import { Diary } from './diary.js';
import type { DailyEventMap } from './events.js';
import { dateOption, nameOption, zoneOption } from './options.js';
import { openOptionsOf, seriesOf } from './series.js';
import { shareTextOf } from './share-text.js';
import { bestStreakOf, streakOf } from './streaks.js';
import { styles } from './styles.js';
import { renderHeader, renderResult, type DailyView } from './template.js';
import { words } from './words.js';

interface DailySettings extends KitSettings {
  start: string | null;
  timezone: string;
  name: string | null;
}

/** The puzzle on the board. */
interface Puzzle {
  readonly diary: Diary;
  readonly date: string;
  /** A game of it ended after its day did, so its result stays until the player moves on. */
  endedLate?: boolean;
}

/**
 * Makes the game inside it a daily puzzle: the same for everyone, with one game a day that counts.
 *
 * @tag game-daily
 * @slot - The game.
 * @fires {DailyEventMap['dailyresult']} dailyresult - The game that counts has ended, once a day: `{ game, date, number, score, won, time, streak, replay }`.
 * @fires {DailyEventMap['dailychange']} dailychange - The first or another puzzle is shown: `{ game, date, number, seed }`.
 * @csspart frame - The header and the result.
 * @csspart header - The card above the game.
 * @csspart title - The puzzle's number.
 * @csspart message - The date, and whether this game counts.
 * @csspart date - The puzzle's date.
 * @csspart streak - The streak, with its label.
 * @csspart best-streak - The longest streak, with its label.
 * @csspart result - The card below the game, once the day has a result.
 * @csspart verdict - The day's score or time.
 * @csspart next - The time to the next puzzle, with its label.
 * @csspart week - The last seven days.
 * @csspart day - One of those days.
 * @csspart replay - The player of the day's replay.
 * @csspart share-text - The text to share, where it can't be copied for the player.
 * @csspart button - Every button.
 * @csspart share-button - Shares the result.
 * @csspart replay-button - Shows and hides the replay.
 * @csspart today-button - Leaves an earlier puzzle for today's.
 */
export class GameDaily extends KitElement<DailySettings> {
  static override settings = {
    ...kitSettings,
    start: dateOption,
    timezone: zoneOption,
    name: nameOption,
  };
  static override dictionaries = [sharedWords, replayWords, words];
  static override styles = [kitStyles, cardStyles, styles];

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

  #puzzle?: Puzzle;
  /** The seed that `dailychange` last told of. */
  #announced?: string;
  /** The date that the last render took for today's. */
  #renderedOn?: string;
  #timer?: ReturnType<typeof setInterval>;
  readonly #actions = new CardActions(this);
  readonly #painter = new Painter(this);
  readonly #wrapped: WrappedGame = new WrappedGame(this, this.settings, {
    rank: RANKS.daily,
    settle: (given) => this.#settle(given),
    beforeStart: () => void this.#current,
    beforeRestart: () => this.#giveUp(),
    giveUpQuestion: () => (this.result ? undefined : 'give-up-daily'),
    shareText: () => (!this.practice && this.shareText) || undefined,
    gameChanged: () => (this.#puzzle = undefined),
    on: {
      gamestart: () => this.#begin(),
      statuschange: () => this.requestUpdate(),
      gameover: (detail) => this.#finish(detail),
    },
  });

  constructor() {
    super();
    // No timer can aim at midnight: the device may sleep, travel, or have its clock set.
    watchPage(this, (visible) => {
      clearInterval(this.#timer);
      if (visible) this.#timer = setInterval(() => this.#tick(), 1000);
      this.requestUpdate();
    });
    whileConnected(this, (signal) => {
      windowOf(this).addEventListener('storage', () => this.requestUpdate(), { signal });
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

  /** `{ score, won, time, assisted, replay }` of the game that counted for that puzzle, or `null`. */
  get result(): DailyResult | null {
    const result = this.#results.get(this.today);
    return result ? { ...result } : null;
  }

  /** Whether the board holds a later game than the one that counted. */
  get practice(): boolean {
    const { result } = this;
    if (!result) return false;
    const { status, score, time } = this.#wrapped.game!;
    return !(status === 'over' && score === result.score && time === result.time);
  }

  /** Days in a row with a result. It lasts until a whole day is missed. */
  get streak(): number {
    return streakOf(this.#results.keys(), this.#now);
  }

  /** The longest streak so far. */
  get bestStreak(): number {
    return bestStreakOf(this.#results.keys());
  }

  /** The result for posting, with a chart that spoils nothing and the page's address. Empty until there is one. */
  get shareText(): string {
    const { result, number, name, today, streak } = this;
    if (!result) return '';
    const { wording } = this.locale;
    const { displayName, ranking } = this.#wrapped.game!;
    const game = name ? `${name} · ${displayName}` : displayName;
    const heading = number ? wording.text('daily-share', { game, number }) : `${game} ${today}`;
    const { rules } = this.#wrapped.statics!.definition;
    const address = withoutRace(windowOf(this).location.href);
    const byTime = ranking === 'time';
    return shareTextOf({ heading, result, byTime, streak, rules, address }, wording);
  }

  /** Leaves an earlier puzzle for today's. A game of it that counts ends with its score. */
  showToday(): void {
    if (this.today === this.#now) return;
    this.#giveUp();
    this.#show(this.#now);
  }

  protected override render(): unknown {
    const { result } = this;
    const view: DailyView = {
      daily: this,
      wording: this.locale.wording,
      look: this.appearance.look,
      actions: this.#actions,
      results: this.#results,
      byTime: this.#wrapped.game?.ranking === 'time',
      isPast: this.today !== this.#now,
      isForgetful: !!this.#puzzle?.diary.isForgetful,
    };
    this.#renderedOn = this.#now;
    this.styleSheets?.setShape(this.#wrapped.shape);
    return html`${renderProblems(this.settings.problems)}${renderHeader(view)}
      <slot></slot>${result ? renderResult(view, result) : nothing}`;
  }

  protected override willUpdate(): void {
    // The game may be of another theme, or move on to another day, once it has been read.
    void this.#current;
  }

  protected override updated(): void {
    const { seed } = this;
    if (!this.#puzzle || seed === this.#announced) return;
    this.#announced = seed;
    this.#send('dailychange', this.today, { seed });
  }

  get #now(): string {
    return dateIn(this.timezone);
  }

  get #results(): ReadonlyMap<string, DailyResult> {
    return this.#current?.diary.history.results ?? new Map();
  }

  /** The puzzle, moved on to today's if nothing holds it back. */
  get #current(): Puzzle | undefined {
    // Reading the game has it settle its terms, which is what picks the first puzzle.
    const status = this.#wrapped.game?.status;
    const puzzle = this.#puzzle;
    const isFree = status === 'ready' || (status === 'over' && !puzzle?.endedLate);
    if (puzzle && isFree && puzzle.date !== this.#now) this.#show(this.#now);
    return this.#puzzle;
  }

  #show(date: string): void {
    this.#puzzle = { diary: this.#puzzle!.diary, date };
    this.#actions.reset();
    this.#wrapped.termsChanged();
    this.requestUpdate();
  }

  #settle(given: GivenValues): GivenValues {
    const { definition, settings } = this.#wrapped.statics!;
    const { rules } = definition;
    const series = seriesOf(rules, this.name, this.#wrapped.usable(given));
    const persistent = this.#wrapped.mayStore(given);
    if (series !== this.#puzzle?.diary.series || persistent !== this.#puzzle.diary.persistent) {
      const diary = new Diary(series, persistent);
      // If no game of the unfinished puzzle comes back from its save, the date moves on at once.
      this.#puzzle = { diary, date: diary.unfinished ?? this.#now };
      this.requestUpdate();
    }
    const { date } = this.#puzzle;
    return {
      ...openOptionsOf(rules, given),
      ...('fixedStart' in settings && { fixedStart: true }),
      seed: dailySeed(this.name, date),
      storageKey: `daily:${series}:${date}`,
    };
  }

  #tick(): void {
    if (this.#now === this.#renderedOn) this.#painter.request();
    else this.requestUpdate();
  }

  #begin(): void {
    const { diary, date } = this.#puzzle!;
    if (!diary.history.results.has(date)) diary.begin(date);
  }

  #giveUp(): void {
    const { diary, date } = this.#puzzle!;
    if (!diary.history.results.has(date)) this.#wrapped.game!.end();
  }

  #finish({ seed, score, won, time, assisted, replay }: GameEventMap['gameover']['detail']): void {
    const puzzle = this.#puzzle!;
    const { diary, date } = puzzle;
    puzzle.endedLate = date !== this.#now;
    if (seed !== dailySeed(this.name, date)) return;
    if (!diary.add(date, { score, won, time, assisted, replay })) return;
    const streak = streakOf(diary.history.results.keys(), this.#now);
    this.#send('dailyresult', date, { score, won, time, streak, replay });
    this.requestUpdate();
  }

  #numberOf(date: string): number | null {
    const number = this.start ? dayOf(date) - dayOf(this.start) + 1 : 0;
    return number > 0 ? number : null;
  }

  #send(type: keyof DailyEventMap, date: string, more: object): void {
    const { game } = this.#wrapped.statics!.definition.rules;
    const detail = { game, date, number: this.#numberOf(date), ...more };
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    this.dispatchEvent(event);
  }
}
