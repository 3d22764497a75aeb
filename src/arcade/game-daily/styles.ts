import { css } from 'lit';

export const styles = css`
  :host {
    max-width: calc(var(--ta-inner-width) * 1px);
  }

  /* Its height is the same whatever it says, so the board never moves under a finger. */
  [part~='header'] {
    height: 68px;
    padding-block: 0;
    display: flex;
  }

  .state {
    font-weight: 700;
    color: var(--ta-accent);
  }

  .state,
  [part='date'] {
    white-space: nowrap;
  }

  [part='week'] {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin: 12px 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    place-items: center;
    height: 36px;
    border: 1px dashed var(--ta-line);
    border-radius: var(--ta-small-radius);
    font-size: 13px;
    font-weight: 600;
    color: var(--ta-quiet);
  }

  .played,
  .won {
    border: 0;
    color: #10261c;
    background: #83af9b;
    box-shadow: inset 0 -3px #0002;
  }

  .won {
    color: #3b2c00;
    background: #edcf72;
  }

  .contrast .played,
  .contrast .won {
    border: 2px solid;
    color: var(--ta-paper);
    background: var(--ta-ink);
  }

  .note {
    margin-top: 10px;
  }

  [part='verdict'] {
    font-size: 22px;
    font-weight: 800;
    line-height: 1.2;
  }

  h3 {
    font-size: 11px;
    font-weight: 500;
    line-height: 16px;
    color: var(--ta-quiet);
  }
`;
