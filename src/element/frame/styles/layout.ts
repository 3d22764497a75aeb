import { css } from 'lit';

/**
 * The frame's height follows from its width alone, so a page can reserve it, and shrinks to
 * whatever limits the host. A game sets `--ta-ratio`, its stage's height over its width, and its board
 * then fits itself to the stage with `cq` units. reserve.css repeats these sums.
 */
export const layoutStyles = css`
  :host {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    container-type: inline-size;
    /* The width to take where the parent shrinks to fit, as a dialog or a float does. */
    contain-intrinsic-inline-size: 420px;
    min-width: 240px;
    max-width: 480px;
    max-height: 100svh;
    break-inside: avoid;
  }

  [part='frame'] {
    --ta-ratio: 1;
    --ta-padding: var(--tile-arcade-padding, 14px);
    --ta-header: max(54px, 3.375em);
    --ta-footer: max(58px, 3.625em);
    --ta-pad: 0px;
    --ta-above: var(--ta-header);
    --ta-below: calc(var(--ta-pad) + var(--ta-footer));
    --ta-extra: calc(2 * var(--ta-padding) + var(--ta-above) + var(--ta-below));
    --ta-height: (100cqw - 2 * var(--ta-padding)) * var(--ta-ratio);
    position: relative;
    grid-row: 2;
    /* The viewport again, for a page that makes the host a plain block. */
    height: min(var(--ta-height) + var(--ta-extra), 100svh);
    min-height: 100%;
    max-height: 100%;
    container: frame / size;
    isolation: isolate;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    cursor: default;
  }

  /* The message needs a row of its own. */
  @container (width < 350px) {
    [part='frame'] {
      --ta-padding: var(--tile-arcade-padding, 12px);
      --ta-footer: max(90px, 5.625em);
    }
  }

  [part='frame'].keypad {
    --ta-footer: 92px;
  }

  [part='frame'].pad-on {
    --ta-pad: calc(4px + 50px * var(--ta-pad-rows));
  }

  @media (any-pointer: coarse) {
    [part='frame'].pad-auto {
      --ta-pad: calc(4px + 50px * var(--ta-pad-rows));
    }
  }

  [part='frame'].bare {
    --ta-extra: var(--ta-pad);
    --ta-padding: 0px;
    border: 0;
    background: none;
    box-shadow: none;
  }

  .layout {
    display: grid;
    grid-template: 'header' auto 'stage' minmax(0, 1fr) 'foot' auto / minmax(0, 1fr);
    position: absolute;
    inset: var(--ta-padding);
    /* In a frame that is wider than its board, the controls stay near the board. */
    max-width: max(460px, (100cqh - var(--ta-extra)) / var(--ta-ratio));
    margin: auto;
  }

  .bare > .layout {
    max-width: none;
  }

  :host(:fullscreen) [part='frame'] {
    border-radius: 0;
    background: var(--ta-paper);
    box-shadow: none;
  }

  .stage,
  .overlay {
    grid-area: stage;
    display: grid;
    place-items: center;
    place-content: center;
  }

  .stage {
    container: stage / size;
    isolation: isolate;
    direction: ltr;
  }

  /* A board is a picture. Under forced colours it keeps those of the contrast theme. */
  [part~='board'] {
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .veiled [part~='board'] > * {
    visibility: hidden;
  }
`;
