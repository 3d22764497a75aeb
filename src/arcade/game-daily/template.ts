import { html, nothing, type TemplateResult } from 'lit';
import type { DailyResult } from '../../element/storage/daily.js';
import type { OwnWords } from '../../element/view/own-words.js';
import { renderButton, renderStat } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import { dateOf, dayOf, nextDateAt } from '../../engine/calendar.js';
import type { CardActions } from '../card-actions.js';
import { figureOf } from '../finish.js';
import { formatDate } from '../format-date.js';
import type { GameDaily } from './element.js';

export interface DailyView {
  daily: GameDaily;
  wording: Wording;
  look: string;
  actions: CardActions;
  results: ReadonlyMap<string, DailyResult>;
  byTime: boolean;
  own?: OwnWords;
  /** The date has moved on from the puzzle that is shown. */
  isPast: boolean;
  /** The game is won, and has not been handed in yet. */
  isOpenWin: boolean;
  isForgetful: boolean;
}

const DAYS_SHOWN = 7;

/** `13:04:22`. */
function timeToNext(zone: string): string {
  const now = Date.now();
  const seconds = Math.ceil((nextDateAt(zone, now) - now) / 1000);
  const twoDigits = (value: number): string => `${Math.floor(value % 60)}`.padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function stateOf({ daily, isPast, isOpenWin }: DailyView): string {
  if (isPast) return 'daily-past';
  if (isOpenWin) return 'daily-won';
  if (daily.practice) return 'daily-practice';
  return daily.result ? 'daily-done' : 'daily-first';
}

export function renderHeader(view: DailyView): TemplateResult {
  const { daily, wording, isPast } = view;
  const { text, figure } = wording;
  const { number, today, streak, bestStreak } = daily;
  const title = number === null ? text('daily') : text('daily-number', { number });
  const date = formatDate(today, wording, { month: 'short', day: 'numeric' });
  const side = isPast
    ? renderButton({
        name: 'today',
        label: text('daily-today'),
        primary: true,
        click: () => daily.showToday(),
      })
    : [
        renderStat('streak', text('streak'), () => figure(streak), 'strong'),
        renderStat('best-streak', text('best-streak'), () => figure(bestStreak), 'quiet'),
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
        <span class="state" .textContent=${text(stateOf(view))}></span>
      </p>
    </div>
    ${side}
  </div>`;
}

function renderWeek({ daily, results, wording }: DailyView): TemplateResult {
  const first = dayOf(daily.today) - DAYS_SHOWN + 1;
  const days = [...Array(DAYS_SHOWN).keys()].map((index) => {
    const date = dateOf(first + index);
    const result = results.get(date);
    const played = result?.won ? 'won' : 'played';
    const kind = result ? played : 'missed';
    const said = wording.text(`daily-day-${kind}`, {
      date: formatDate(date, wording, { weekday: 'long' }),
    });
    const initial = formatDate(date, wording, { weekday: 'narrow' });
    return html`<li part="day" class=${kind} title=${said}>
      <span aria-hidden="true" .textContent=${kind === 'won' ? '★' : initial}></span>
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
  const label = [text('daily-result'), result.assisted && text('daily-assisted')];
  return html`<div
      part="frame result"
      class="kit card ${view.look}"
      lang=${wording.language}
      dir=${wording.direction}
    >
      <div class="line">
        <div class="heading">
          <h3 .textContent=${label.filter(Boolean).join(' · ')}></h3>
          <p part="verdict" .textContent=${labelled}></p>
        </div>
        ${view.isPast ? nothing : renderStat('next', text('daily-next'), () => timeToNext(daily.timezone), 'quiet')}
      </div>
      ${renderWeek(view)}
      ${view.isForgetful ? html`<p class="note" .textContent=${text('daily-unsaved')}></p>` : nothing}
      <div class="buttons">
        ${actions.renderShareButton('share', text('share'), () => daily.share())}
        ${result.replay ? actions.renderReplayButton(text('replay')) : nothing}
      </div>
      ${actions.renderNews(wording)}
    </div>
    ${actions.renderReplay(result.replay, view.look, daily.words)}`;
}
