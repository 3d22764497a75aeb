import { css } from 'lit';

export const styles = css`
  :host,
  [part='frame'] {
    display: flex;
    flex-direction: column;
  }

  :host {
    min-width: 240px;
    max-width: 480px;
    max-height: 100svh;
  }

  [part='frame'] {
    gap: 10px;
    min-height: 0;
    padding: 12px;
  }

  .row {
    flex-wrap: nowrap;
    align-items: center;
  }

  [part='title'] {
    flex: 1;
    font-size: 18px;
    font-weight: 700;
  }

  [exportparts] {
    min-width: 0;
    max-width: none;
    min-height: 0;
  }

  [exportparts]::part(board) {
    touch-action: auto;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--button);
    accent-color: var(--accent);
  }
`;
