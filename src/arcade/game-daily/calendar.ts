import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { CHEVRONS, icon } from '../../element/view/icons.js';
import { renderButton, renderText } from '../../element/view/pieces.js';
import { figureOf } from '../finish.js';
import { formatDate } from '../format-date.js';
import { lookOf, MARKS } from './day.js';
import { addDays, addMonths, monthOf, placeInWeek, weeksAround } from './months.js';
import type { DailyView } from './template.js';

/** How far back the calendar of a series without a `start` goes, at the least. */
const DAYS_WITHOUT_START = 30;
const MOST_MONTHS_IN_MENU = 240;

/** The view, with the first day that can be opened. */
type CalendarView = DailyView & { first: string };

function firstDayOf({ daily: { start }, days, now }: DailyView): string {
  const candidates = start ? [start, now] : [addDays(now, -DAYS_WITHOUT_START), ...days.keys()];
  return candidates.reduce((one, other) => (one < other ? one : other));
}

const within = (date: string, { first, now }: CalendarView): string =>
  date < first ? first : date > now ? now : date;

/** The date that a key leads to from another, if it is one of the calendar's keys. */
function dateAfter(press: KeyboardEvent, date: string, { wording }: DailyView): string | undefined {
  const forward = wording.direction === 'rtl' ? -1 : 1;
  const place = placeInWeek(date, wording.locale);
  const days: Record<string, number | undefined> = {
    ArrowLeft: -forward,
    ArrowRight: forward,
    ArrowUp: -7,
    ArrowDown: 7,
    Home: -place,
    End: 6 - place,
  };
  const months = press.shiftKey ? 12 : 1;
  if (press.key === 'PageUp') return addMonths(date, -months);
  if (press.key === 'PageDown') return addMonths(date, months);
  return press.key in days ? addDays(date, days[press.key]!) : undefined;
}

function renderLegend({ byTime, wording: { text } }: DailyView): TemplateResult {
  const other = byTime ? 'lost' : 'done';
  return html`<p part="legend" aria-hidden="true">
    <span>${icon(MARKS.won)}${renderText(text('daily-legend-won'))}</span>
    <span>${icon(MARKS[other])}${renderText(text(`daily-${other}`))}</span>
    <span><i></i>${renderText(text('daily-late'))}</span>
  </p>`;
}

/** The archive: a month of results at a time, from which the player opens a day. */
export class Calendar {
  readonly #host: ReactiveElement;
  readonly #pick: (date: string) => void;
  /** The day that has the keys. Its month is on show, and without it nothing is. */
  #cursor?: string;

  constructor(host: ReactiveElement, pick: (date: string) => void) {
    this.#host = host;
    this.#pick = pick;
  }

  get isOpen(): boolean {
    return !!this.#cursor;
  }

  open(date: string): void {
    void this.#focusOn(date);
  }

  close(): void {
    if (this.isOpen) this.#moveTo(undefined);
  }

  render(dailyView: DailyView): unknown {
    if (!this.#cursor || !dailyView.daily.archive) return nothing;
    const view = { ...dailyView, first: firstDayOf(dailyView) };
    const { wording } = view;
    const cursor = within(this.#cursor, view);
    const weeks = weeksAround(cursor, wording.locale);
    const heading = (date: string): unknown =>
      html`<th scope="col" abbr=${formatDate(date, wording, { weekday: 'long' })}>
        ${renderText(formatDate(date, wording, { weekday: 'narrow' }))}
      </th>`;
    const cell = (date: string): unknown =>
      html`<td>
        ${monthOf(date) === monthOf(cursor) ? this.#renderDay(date, cursor, view) : nothing}
      </td>`;
    return html`<div
      part="frame calendar"
      class="kit card ${view.look}"
      role="group"
      aria-label=${wording.text('daily-archive')}
      lang=${wording.language}
      dir=${wording.direction}
      @keydown=${(press: KeyboardEvent) => this.#press(press, view)}
    >
      <div class="line">
        ${this.#renderTurn(-1, cursor, view)}${this.#renderMonths(cursor, view)}
        ${this.#renderTurn(1, cursor, view)}
      </div>
      <table
        role="grid"
        aria-label=${formatDate(cursor, wording, { month: 'long', year: 'numeric' })}
      >
        <tr>
          ${weeks[0].map(heading)}
        </tr>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map(cell)}
            </tr>`,
        )}
      </table>
      ${renderLegend(view)}
    </div>`;
  }

  #renderTurn(months: 1 | -1, cursor: string, view: CalendarView): TemplateResult {
    const name = months > 0 ? 'next-month' : 'previous-month';
    const date = within(addMonths(cursor, months), view);
    return renderButton({
      name,
      label: view.wording.text(`daily-${name}`),
      icon: CHEVRONS[months > 0 === (view.wording.direction === 'ltr') ? 'right' : 'left'],
      disabled: monthOf(date) === monthOf(cursor),
      click: () => this.#moveTo(date),
    });
  }

  /** The month's name is a menu, as years of an archive are too many to turn through. */
  #renderMonths(cursor: string, view: CalendarView): TemplateResult {
    const latest = [...Array(MOST_MONTHS_IN_MENU).keys()]
      .map((back) => monthOf(addMonths(view.now, -back)))
      .filter((month) => month >= monthOf(view.first));
    const choose = ({ target }: Event): void =>
      this.#moveTo(`${(target as HTMLSelectElement).value}-01`);
    return html`<select
      part="month"
      aria-label=${view.wording.text('daily-month')}
      @change=${choose}
    >
      ${[...new Set([...latest, monthOf(cursor)])].map(
        (month) =>
          html`<option
            value=${month}
            .selected=${live(month === monthOf(cursor))}
            .textContent=${formatDate(month, view.wording, { month: 'long', year: 'numeric' })}
          ></option>`,
      )}
    </select>`;
  }

  #renderDay(date: string, cursor: string, view: CalendarView): TemplateResult {
    const { wording, byTime, own, now, daily } = view;
    const number = renderText(`${new Date(date).getUTCDate()}`);
    if (date !== within(date, view)) return html`<span class="closed">${number}</span>`;
    const day = view.days.get(date);
    const { parts, mark, said } = lookOf(
      day,
      formatDate(date, wording, { dateStyle: 'full' }),
      view,
    );
    const label = day ? `${said} · ${figureOf(day, byTime, wording, own).labelled}` : said;
    if (date === now) parts.push('today');
    if (date === daily.today) parts.push('selected');
    return html`<button
      type="button"
      part=${parts.join(' ')}
      data-date=${date}
      tabindex=${date === cursor ? 0 : -1}
      title=${label}
      aria-label=${label}
      aria-current=${date === now ? 'date' : nothing}
      @click=${() => this.#pick(date)}
    >
      ${number}${mark}
    </button>`;
  }

  #press(press: KeyboardEvent, view: CalendarView): void {
    if (press.ctrlKey || press.altKey || press.metaKey) return;
    const from = (press.target as HTMLElement).dataset.date;
    const date = from && dateAfter(press, from, view);
    if (press.key === 'Escape') {
      this.close();
      this.#find('[part~=archive-button]')?.focus();
    } else if (date) {
      void this.#focusOn(within(date, view));
    } else {
      return;
    }
    press.preventDefault();
    press.stopPropagation();
  }

  #moveTo(date: string | undefined): void {
    this.#cursor = date;
    this.#host.requestUpdate();
  }

  async #focusOn(date: string): Promise<void> {
    this.#moveTo(date);
    await this.#host.updateComplete;
    this.#find('[data-date][tabindex="0"]')?.focus();
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}
