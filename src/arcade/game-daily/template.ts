import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from '../../element/base/appearance.js';
import type { Puzzle } from '../../element/play/wrapper-rules.js';
import type { DailyResult } from '../../element/storage/daily.js';
import { CLOSE } from '../../element/view/icons.js';
import type { OwnWords } from '../../element/view/own-words.js';
import { renderButton, renderStat } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import { nextDateAt } from '../../engine/calendar.js';
import type { CardActions } from '../card-actions.js';
import { figureOf } from '../finish.js';
import { formatDate } from '../format-date.js';
import type { Calendar } from './calendar.js';
import { lookOf, outcomeOf } from './day.js';
import type { GameDaily } from './element.js';
import type { PlayedDay } from './history.js';
import { addDays } from './months.js';

export interface DailyView {
  daily: GameDaily;
  wording: Wording;
  look: Look;
  actions: CardActions;
  calendar: Calendar;
  days: ReadonlyMap<string, PlayedDay>;
  /** Today's date, whichever puzzle is shown. */
  now: string;
  kind: Puzzle['kind'];
  byTime: boolean;
  own?: OwnWords;
  /** The puzzle that is shown is not today's. */
  isPast: boolean;
  /** That is because another day was asked for, and not because midnight has passed. */
  isOtherDay: boolean;
  /** The game is won, and has not been handed in yet. */
  isOpenWin: boolean;
  isForgetful: boolean;
}

const DAYS_SHOWN = 7;
const TO_END = 'm7 6 6 6-6 6M17 6v12';
const CALENDAR = 'M4 6h16v14H4zM4 10.5h16M8 3.5V7m8-3.5V7';

/** `13:04:22`. */
function timeToNext(zone: string): string {
  const now = Date.now();
  const seconds = Math.ceil((nextDateAt(zone, now) - now) / 1000);
  const twoDigits = (value: number): string => `${Math.floor(value % 60)}`.padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function stateOf({ daily, kind, byTime, isPast, isOtherDay, isOpenWin }: DailyView): string {
  const { result, practice } = daily;
  if (kind === 'preview') return 'daily-preview';
  if (isPast && !isOtherDay) return 'daily-past';
  if (isOpenWin) return 'daily-won';
  if (practice) return 'daily-practice';
  if (result) return outcomeOf(result, byTime) === 'lost' ? 'daily-lost' : 'daily-done';
  return kind === 'late' ? 'daily-late-first' : 'daily-first';
}

function renderArchiveButton({ daily, wording, calendar }: DailyView): unknown {
  if (!daily.archive) return nothing;
  return renderButton({
    name: 'archive',
    label: wording.text('daily-archive'),
    icon: calendar.isOpen ? CLOSE : CALENDAR,
    expanded: calendar.isOpen,
    click: () => daily.toggleArchive(),
  });
}

export function renderHeader(view: DailyView): TemplateResult {
  const { daily, wording, isPast } = view;
  const { text, figure } = wording;
  const { number, today, streak, bestStreak } = daily;
  const title = number === null ? text('daily') : text('daily-number', { number });
  const year = today.slice(0, 4) === view.now.slice(0, 4) ? undefined : 'numeric';
  const date = formatDate(today, wording, { year, month: 'short', day: 'numeric' });
  const side = isPast
    ? renderButton({
        name: 'today',
        label: text(view.isOtherDay || daily.archive ? 'daily-now' : 'daily-today'),
        icon: daily.archive ? TO_END : undefined,
        showsLabel: true,
        primary: !view.isOtherDay || !!daily.result,
        click: () => daily.showToday(),
      })
    : [
        renderStat('streak', text('streak'), () => figure(streak), 'strong'),
        renderStat(
          'best-streak',
          text('best-streak'),
          () => figure(bestStreak),
          daily.archive ? 'quiet beside-archive' : 'quiet',
        ),
      ];
  return html`<div
    part="frame header"
    class="kit card line ${view.look}"
    lang=${wording.language}
    dir=${wording.direction}
  >
    <div class="heading">
      <div part="title" .textContent=${title}></div>
      <p part="message" role="status">
        <time part="date" datetime=${today} .textContent=${date}></time> ·
        <span part="state" class="state" .textContent=${text(stateOf(view))}></span>
      </p>
    </div>
    ${side}${renderArchiveButton(view)}
  </div>`;
}

function renderWeek(view: DailyView): TemplateResult {
  const { daily, wording } = view;
  const days = [...Array(DAYS_SHOWN).keys()].map((index) => {
    const date = addDays(daily.today, index + 1 - DAYS_SHOWN);
    const day = view.days.get(date);
    const { parts, mark, said } = lookOf(day, formatDate(date, wording, { weekday: 'long' }), view);
    const initial = formatDate(date, wording, { weekday: 'narrow' });
    return html`<li part=${parts.join(' ')} title=${said}>
      ${day ? mark : html`<span aria-hidden="true" .textContent=${initial}></span>`}
      <span class="unseen" .textContent=${said}></span>
    </li>`;
  });
  return html`<ol part="week" aria-label=${wording.text('daily-week')}>
    ${days}
  </ol>`;
}

export function renderResult(view: DailyView, result: DailyResult): TemplateResult {
  const { daily, wording, actions } = view;
  const { text } = wording;
  const { labelled } = figureOf(result, view.byTime, wording, view.own);
  const isLost = outcomeOf(result, view.byTime) === 'lost';
  const verdict = isLost ? `${text('daily-lost')} · ${labelled}` : labelled;
  const label = [
    text('daily-result'),
    view.kind === 'late' && text('daily-late'),
    result.assisted && text('daily-assisted'),
  ];
  return html`<div
      part="frame result"
      class="kit card ${view.look}"
      lang=${wording.language}
      dir=${wording.direction}
    >
      <div class="line">
        <div class="heading">
          <h3 part="label" .textContent=${label.filter(Boolean).join(' · ')}></h3>
          <p part="verdict" .textContent=${verdict}></p>
        </div>
        ${view.isPast ? nothing : renderStat('next', text('daily-next'), () => timeToNext(daily.timezone), 'quiet')}
      </div>
      ${renderWeek(view)}
      ${view.isForgetful ? html`<p part="note" class="note" .textContent=${text('daily-unsaved')}></p>` : nothing}
      <div class="buttons">
        ${actions.renderShareButton('share', text('share'), () => daily.share())}
        ${result.replay ? actions.renderReplayButton(text('replay')) : nothing}
      </div>
      ${actions.renderNews(wording)}
    </div>
    ${actions.renderReplay(result.replay, view.look, daily.words)}`;
}
