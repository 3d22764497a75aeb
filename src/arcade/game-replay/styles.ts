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
    padding: var(--tile-arcade-padding, 14px);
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
    font-size: calc(19em / 14);
    font-weight: 700;
  }

  [part='title'],
  [part='message'] {
    font-size: calc(13em / 14);
    font-weight: 600;
    color: var(--ta-quiet);
  }

  [part='message'] {
    min-height: 28px;
    font-size: calc(13em / 16);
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
    appearance: none;
  }

  /* The browser's own slider would be round, whatever the page's radius. */
  input[type='range'] {
    color: var(--ta-accent);
    background: linear-gradient(var(--ta-line) 0 0) center / 100% 6px no-repeat;
  }

  ::-webkit-slider-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: var(--ta-round);
    background: currentColor;
    appearance: none;
    forced-color-adjust: none;
  }

  ::-moz-range-thumb {
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: var(--ta-round);
    background: currentColor;
  }

  [part~='speed-button'] {
    width: 52px;
    padding: 0;
  }
`;
