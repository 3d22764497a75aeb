import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    max-width: 480px;
  }

  .kit {
    padding: var(--tile-arcade-padding, 8px 16px);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
    color: inherit;
  }

  th,
  td,
  p {
    padding: 8px 0;
    padding-inline-start: 8px;
    text-align: end;
  }

  th:first-child,
  p {
    padding-inline-start: 0;
    text-align: start;
  }

  thead th,
  small {
    font-size: calc(12em / 14);
    font-weight: 500;
    color: var(--ta-quiet);
  }

  small {
    display: block;
    font-size: calc(12em / 16);
  }

  [part='row'] {
    border-top: 1px solid var(--ta-line);
    font-size: calc(16em / 14);
  }
`;
