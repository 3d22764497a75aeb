import { html, nothing, svg, type TemplateResult } from 'lit';
import type { OwnWords } from '../../element/view/own-words.js';
import { renderText } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import type { Entry, Summary } from './summary.js';

/** A few games don't stretch over the whole width. */
const FEWEST_SLOTS = 12;

/** How the results of one variant are to be shown. */
export interface Chart extends Summary {
  caption: string;
  best?: number;
  wording: Wording;
  own?: OwnWords;
  /** Writes a score, or in a race a time. */
  write(value: number): string;
}

const percent = (share: number): string => `${100 * share}%`;

function kindOf({ value, counts }: Entry, best?: number): string {
  if (value === undefined) return 'lost';
  if (!counts) return 'uncounted';
  return value === best ? 'best' : 'counted';
}

function renderBars({ entries, best, mean, write }: Chart, top: number): unknown {
  const slot = 1 / Math.max(entries.length, FEWEST_SLOTS);
  const bars = entries.map((entry, index) => {
    const { value, number } = entry;
    const height = value === undefined ? 0.04 : Math.max(0.02, value / top);
    return svg`<rect part="bar" class=${kindOf(entry, best)}
      x=${percent((index + 0.14) * slot)} width=${percent(0.72 * slot)}
      y=${percent(1 - height)} height=${percent(height)}
    ><title .textContent=${`${number}: ${value === undefined ? '–' : write(value)}`}></title></rect>`;
  });
  if (mean === undefined) return bars;
  const y = percent(1 - mean / top);
  return [bars, svg`<line class="mean" x2="100%" y1=${y} y2=${y}></line>`];
}

function renderLegend({ entries, best, mean, wording }: Chart): unknown {
  const kinds = entries.map((entry) => kindOf(entry, best));
  if (mean !== undefined) kinds.push('mean');
  const labels = { best: 'best', mean: 'mean', uncounted: 'not-counted', lost: 'outcome-ended' };
  return Object.entries(labels)
    .filter(([kind]) => kinds.includes(kind))
    .map(([kind, key]) => html`<span><i class=${kind}></i>${renderText(wording.text(key))}</span>`);
}

/** A bar for each game. Screen readers get its caption, and the figures from the table. */
export function renderPlot(chart: Chart): TemplateResult {
  const top = Math.max(0, ...chart.entries.map(({ value }) => value ?? 0));
  return html`<div part="plot" role="img" aria-label=${chart.caption}>
    <div class="scale">
      ${renderText(chart.caption)} ${top ? renderText(chart.write(top)) : nothing}
    </div>
    <svg>${renderBars(chart, top || 1)}</svg>
    <div class="legend">${renderLegend(chart)}</div>
  </div>`;
}
