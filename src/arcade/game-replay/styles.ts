import { css } from 'lit';

export const styles = css`
  :host,
  [part='frame'] {
    display: flex;
    flex-direction: column;
  }

  :host {
    min-width: 240px;
    max-width: max(480px, var(--ta-cols) * 32px + 28px);
    max-height: 100svh;
  }

  [part='frame'] {
    min-height: 0;
    padding: 14px;
  }

  [part='header'],
  .figures,
  [part='toolbar'] {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  [part='header'] {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: 0;
    padding: 0 2px 10px;
  }

  .heading {
    flex: auto;
  }

  [part='name'] {
    font-size: 19px;
    font-weight: 700;
  }

  [part='title'],
  [part='message'] {
    font-size: 13px;
    font-weight: 600;
    color: var(--ta-quiet);
  }

  [part='message'] {
    min-height: 28px;
    padding: 6px 0;
    text-align: center;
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
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--ta-accent);
  }

  [part~='speed-button'] {
    width: 52px;
    padding: 0;
  }
`;
