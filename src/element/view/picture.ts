import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Picture, PictureCell } from '../types/picture.js';

/** A cell is as large as an icon. */
const CELL = 24;
const GAP = 2;
const PITCH = CELL + GAP;

export const pictureStyles = css`
  [part~='picture'] {
    flex: none;
    direction: ltr;
    border-radius: var(--ta-radius);
    font-weight: 700;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  [part~='picture'] .face {
    fill: var(--ta-face);
    rx: min(3px, var(--ta-radius));
  }

  [part~='picture'] > g {
    color: #2b2520;
  }

  /* White on a face that the page has made dark. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    [part~='picture'] > g {
      color: lch(from var(--ta-face) max(15, (49.4 - l) * 1e6) 0 0);
    }
  }
`;

function lookOf(name: string, { cells }: Picture): PictureCell {
  const plain =
    name === '.' ? { background: 'var(--ta-cell)' } : { text: name, color: 'var(--ta-ink)' };
  return cells && Object.hasOwn(cells, name) ? cells[name]! : plain;
}

function renderCell(cell: PictureCell, row: number, col: number): TemplateResult {
  const { text, icon, color, background = 'var(--ta-paper)' } = cell;
  const size = Math.min(14, 31 / (text?.length ?? 1));
  // A strict policy blocks a `style` attribute, and a unit test's DOM can't assign an SVG's `style`.
  const paint = (group?: Element): void =>
    (group as SVGElement | undefined)?.style.setProperty('--ta-face', background);
  return svg`<g transform="translate(${col * PITCH} ${row * PITCH})" ${ref(paint)}>
    <rect class="face" width=${CELL} height=${CELL}
      stroke=${cell.marked ? 'var(--ta-accent)' : nothing}></rect>
    ${text ? svg`<text part="picture-mark" color=${color ?? nothing} x="12" y="12" dy="0.36em" font-size=${size} fill="currentColor" .textContent=${text}></text>` : nothing}
    ${icon ? svg`<path part="picture-mark" color=${color ?? nothing} d=${icon} transform="translate(3 3) scale(0.75)" stroke="currentColor" fill=${cell.filled ? 'currentColor' : 'none'}></path>` : nothing}
  </g>`;
}

/** It is decoration: the text beside it says all that it shows. */
export function renderPicture(picture: Picture): TemplateResult {
  const rows = picture.rows.map((row) => row.trim().split(/\s+/));
  const cols = Math.max(...rows.map((row) => row.length));
  const [width, height] = [cols, rows.length].map((count) => count * PITCH - GAP);
  const side = Math.max(width, height) + 3 * GAP;
  const [left, top] = [(width - side) / 2, (height - side) / 2];
  return html`<svg
    part="picture"
    viewBox="${left} ${top} ${side} ${side}"
    aria-hidden="true"
    translate="no"
  >
    <rect
      x=${left}
      y=${top}
      width=${side}
      height=${side}
      fill=${picture.background ?? 'var(--ta-board)'}
    ></rect>
    ${rows.map((names, row) => names.map((name, col) => renderCell(lookOf(name, picture), row, col)))}
  </svg>`;
}
