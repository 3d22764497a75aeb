import { html, type TemplateResult } from 'lit';
import { formatTime } from '../../element/view/pieces.js';
import type { Chart } from './plot.js';
import type { Entry } from './summary.js';

const COLUMNS = ['game-number', 'date', 'score', 'time', 'outcome'];

/** The games of the plot, newest first. */
export function renderTable({ entries, caption, wording, own }: Chart): TemplateResult {
  const { text, figure, locale } = wording;
  const dates = new Intl.DateTimeFormat(locale, {
    month: 'short',
    day: 'numeric',
    numberingSystem: 'latn',
  });
  const renderRow = ({ number, startedAt, score, time, won, counts, value }: Entry): unknown => {
    const verdict = won ? 'outcome-won' : value === undefined && 'outcome-ended';
    const outcome = [verdict && text(verdict), !counts && text('not-counted')].filter(Boolean);
    const date = new Date(startedAt);
    const cells = [
      isNaN(+date) ? '–' : dates.format(date),
      own?.describe({ score, time, won }) ?? figure(score),
      formatTime(time, true),
      outcome.join(' · ') || '–',
    ];
    return html`<tr part="row">
      <th scope="row" .textContent=${figure(number)}></th>
      ${cells.map((cell) => html`<td .textContent=${cell}></td>`)}
    </tr>`;
  };
  return html`<details>
    <summary part="table-button" .textContent=${text('show-table')}></summary>
    <div class="scroller" role="group" tabindex="0" aria-label=${caption}>
      <table part="table">
        <thead>
          <tr>
            ${COLUMNS.map((key) => html`<th scope="col" .textContent=${text(key)}></th>`)}
          </tr>
        </thead>
        <tbody>
          ${entries.map(renderRow).reverse()}
        </tbody>
      </table>
    </div>
  </details>`;
}
