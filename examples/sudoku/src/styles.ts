import { css } from 'tile-arcade/kit';

/** Every colour is mixed from the theme's, so the puzzle fits each theme and a page's own colours. */
export const styles = css`
  [part='board'] {
    --ta-step: calc((100cqmin - 4px) / 9);
    --ta-rule: color-mix(in srgb, var(--ta-ink) 24%, var(--ta-paper));
    --ta-entry: color-mix(in srgb, #1f6feb 62%, var(--ta-ink));
    width: 100cqmin;
    height: 100cqmin;
    overflow: hidden;
    border: 2px solid var(--ta-ink);
    border-radius: var(--ta-small-radius);
    /* The nine boxes, which show while the rows are covered or paused. */
    background: repeating-conic-gradient(var(--ta-tint) 0 25%, var(--ta-paper) 0 50%) 0 0 /
      calc(200% / 3) calc(200% / 3);
    touch-action: manipulation;
  }

  [role='row'] {
    display: flex;
    background: var(--ta-paper);
  }

  [part~='cell'] {
    display: grid;
    place-items: center;
    width: var(--ta-step);
    height: var(--ta-step);
    border: solid var(--ta-rule);
    border-width: 0 1px 1px 0;
    color: var(--ta-entry);
    font-size: calc(0.6 * var(--ta-step));
    line-height: 1;
    cursor: pointer;
  }

  [part~='cell']:nth-child(3n) {
    border-right: 2px solid var(--ta-ink);
  }

  [role='row']:nth-child(3n) > * {
    border-bottom: 2px solid var(--ta-ink);
  }

  [part~='cell']:nth-child(9) {
    border-right-width: 0;
  }

  [role='row']:nth-child(9) > * {
    border-bottom-width: 0;
  }

  [part~='clue'] {
    color: var(--ta-ink);
    font-weight: 700;
  }

  [part~='related'] {
    background: color-mix(in srgb, var(--ta-ink) 8%, var(--ta-paper));
  }

  [part~='same'],
  [part~='cursor'] {
    background: color-mix(in srgb, var(--ta-entry) 18%, var(--ta-paper));
  }

  [part~='cursor'] {
    box-shadow: inset 0 0 0 2px var(--ta-entry);
  }

  [part~='marked'] {
    background: color-mix(in srgb, #f2b705 30%, var(--ta-paper));
    outline: 2px dashed var(--ta-ink);
    outline-offset: -4px;
  }

  /* The line tells a clash from other digits without colour. */
  [part~='clash'] {
    color: color-mix(in srgb, #e5191f 62%, var(--ta-ink));
    text-decoration: underline 0.1em;
  }

  [part='notes'] {
    display: grid;
    grid-template: repeat(3, 1fr) / repeat(3, 1fr);
    place-items: center;
    width: 90%;
    height: 90%;
    color: var(--ta-ink);
    font-size: calc(0.28 * var(--ta-step));
  }

  [part~='button'][part*='digit-'] {
    font-size: calc(20em / 14);
  }
`;
