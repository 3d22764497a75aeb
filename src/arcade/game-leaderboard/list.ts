import { html, nothing } from 'lit';
import { icon, PLAY, UNDO } from '../../element/view/icons.js';
import type { OwnWords } from '../../element/view/own-words.js';
import { formatTime, renderButton, renderText } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import { PERIODS, type Entry, type Page, type Period } from './api.js';
import type { ScoreList } from './score-list.js';

export interface ListView {
  list: ScoreList;
  wording: Wording;
  byTime: boolean;
  own?: OwnWords;
  choose(period: Period): void;
  showMore(): void;
  retry(): void;
  watch(entry: Entry): void;
}

const renderPeriods = ({ list, wording: { text }, choose }: ListView) =>
  html`<div part="periods" role="group" aria-label=${text('list-period')}>
    ${PERIODS.map((period) =>
      renderButton({
        name: period,
        label: text(`list-${period}`),
        selected: period === list.period,
        click: () => choose(period),
      }),
    )}
  </div>`;

function renderRow({ wording, byTime, own, watch }: ListView, entry: Entry, page: Page) {
  const { text, figure } = wording;
  const { id, rank, name, score, time, sealed, undone } = entry;
  const isOwn = id === page.own?.id;
  return html`<tr part="row${isOwn ? ' own' : ''}">
    <td part="rank">
      <b
        part=${rank <= 3 ? 'value medal' : 'value'}
        class="place-${rank}"
        .textContent=${figure(rank)}
      ></b>
    </td>
    <th scope="row">
      <div>
        <bdi part="name" translate="no" .textContent=${name}></bdi>
        ${undone ? html`<span part="undone" role="img" title=${text('with-undo')}>${icon(UNDO)}</span>` : nothing}
        ${isOwn ? html`<small part="note" .textContent=${text('list-you')}></small>` : nothing}
      </div>
    </th>
    <td
      part="result"
      .textContent=${own?.describe(entry) ?? (byTime ? formatTime(time, true) : figure(score))}
    ></td>
    <td class="watch">
      ${sealed ? nothing : renderButton({ name: 'replay', label: text('list-watch', { name }), icon: PLAY, click: () => watch(entry) })}
    </td>
  </tr>`;
}

function renderTable(view: ListView, page: Page) {
  const { text } = view.wording;
  const { scores, own } = page;
  const entries = !own || scores.some(({ id }) => id === own.id) ? scores : [...scores, own];
  const headings = ['list-rank', 'list-player', view.byTime ? 'time' : 'score', 'replay'];
  return html`<table aria-label=${text(`list-${view.list.period}`)}>
      <thead>
        <tr>
          ${headings.map((key) => html`<th scope="col"><span class="unseen" .textContent=${text(key)}></span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${entries.map((entry) => renderRow(view, entry, page))}
      </tbody>
    </table>
    ${view.list.hasMore ? renderButton({ name: 'more', label: text('list-more'), click: view.showMore }) : nothing}
    ${entries.some(({ sealed }) => sealed) ? html`<p part="note" class="aside" .textContent=${text('list-sealed')}></p>` : nothing}`;
}

function renderBlank({ list: { page, fault }, wording: { text }, retry }: ListView) {
  const excuse = fault?.isBusy ? 'list-busy' : 'list-away';
  const key = fault ? excuse : page ? 'list-empty' : 'list-loading';
  return html`<div part="message">
    ${renderText(text(key))}
    ${fault && !fault.isBusy ? renderButton({ name: 'retry', label: text('list-retry'), click: retry }) : nothing}
  </div>`;
}

export function renderList(view: ListView): unknown {
  const { page, isLoading } = view.list;
  return html`${renderPeriods(view)}
    <div part="list" aria-busy=${isLoading}>
      ${page?.scores.length ? renderTable(view, page) : renderBlank(view)}
    </div>`;
}
