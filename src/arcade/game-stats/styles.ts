import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 420px;
    max-width: 480px;
  }

  .kit {
    --ta-bar: var(--tile-arcade-success, #5a8c77);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: var(--tile-arcade-padding, 14px 16px 16px);
    font-variant-numeric: tabular-nums;
  }

  .contrast {
    --ta-bar: color-mix(in srgb, var(--ta-ink) 60%, var(--ta-paper));
  }

  [part='header'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 12px;
  }

  [part='title'] {
    flex: none;
    font-size: calc(18em / 14);
    font-weight: 800;
  }

  [part~='name'] {
    max-width: 100%;
    overflow-wrap: anywhere;
    font-weight: 600;
  }

  span[part='name'],
  dt,
  thead,
  .scale,
  .legend,
  p {
    color: var(--ta-quiet);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 14px;
    margin: 0;
  }

  dt,
  thead,
  .scale,
  .legend {
    font-size: calc(11em / 14);
    line-height: calc(16 / 11);
    font-weight: 500;
  }

  dd {
    margin: 0;
    font-weight: 600;
  }

  dl > div {
    font-size: calc(22em / 14);
  }

  dt {
    font-size: max(11px, 0.5em);
  }

  thead {
    font-size: calc(11em / 13);
  }

  [part='best'] {
    color: var(--ta-accent);
    text-align: end;
  }

  [part='best'] dd {
    font-weight: 800;
  }

  [part='best'] dt {
    color: inherit;
  }

  @supports (rx: 0) {
    [part='bar'] {
      rx: min(2px, var(--ta-round));
    }
  }

  [part='plot'],
  [part='empty'] {
    padding: 8px 12px;
    border: 1px solid var(--ta-edge);
    border-radius: var(--ta-inner-radius);
    background: var(--ta-wash);
  }

  [part='empty'] {
    display: grid;
    place-items: center;
    min-height: 96px;
    text-align: center;
  }

  .scale,
  .legend {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 0 12px;
  }

  .legend {
    flex-wrap: wrap;
    justify-content: start;
  }

  svg {
    display: block;
    width: 100%;
    height: 116px;
    margin: 2px 0 6px;
    border-top: 1px solid var(--ta-line);
    overflow: visible;
    fill: var(--ta-bar);
  }

  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-inline-end: 5px;
    border-radius: min(2px, var(--ta-round));
    vertical-align: -1px;
  }

  svg,
  i {
    forced-color-adjust: none;
  }

  .best {
    fill: var(--ta-accent);
    background: var(--ta-accent);
  }

  .uncounted {
    fill: none;
    stroke: var(--ta-bar);
    border: 1px solid var(--ta-bar);
    pointer-events: all;
  }

  .lost {
    height: 4%;
    fill: var(--ta-ink);
    background: var(--ta-ink);
  }

  i.lost {
    height: 4px;
  }

  .mean {
    stroke: var(--ta-ink);
    stroke-dasharray: 4 3;
  }

  i.mean {
    width: 14px;
    height: 0;
    border-top: 1px dashed var(--ta-ink);
    border-radius: 0;
    vertical-align: 3px;
  }

  details {
    margin: -10px 0;
  }

  summary {
    padding: 13px 0;
    font-weight: 600;
    cursor: pointer;
  }

  .scroller {
    max-height: 240px;
    margin-bottom: 10px;
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-size: calc(13em / 14);
    color: inherit;
  }

  th,
  td {
    padding: 6px 4px;
    font-weight: inherit;
    text-align: end;
    white-space: nowrap;
  }

  th:first-child {
    padding-inline-start: 0;
    text-align: start;
  }

  td:last-child {
    white-space: normal;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--ta-paper);
  }

  [part='row'] {
    border-top: 1px solid var(--ta-line);
  }

  .data {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--ta-line);
  }

  [part='message'] {
    flex: 99 1 180px;
    font-size: calc(12em / 14);
    font-weight: 500;
  }

  .problem {
    color: var(--ta-accent);
    font-weight: 700;
  }

  .row,
  button {
    flex: 1 1 auto;
  }

  @container (width < 320px) {
    dl {
      display: grid;
      grid-template-columns: auto auto;
    }

    [part='won'] {
      text-align: end;
    }
  }
`;
