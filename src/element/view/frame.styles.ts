import { css } from 'lit';

/**
 * The frame's height follows from its width alone, so a page can reserve it, and shrinks to
 * whatever limits the host. A game sets `--ratio`, its stage's height over its width, and
 * `--extra`, the height of all else; its board then fits itself to the stage with `cq` units.
 */
export const frameStyles = css`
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
    --ratio: 1;
    --extra: 160px;
    --padding: 12px;
    position: relative;
    grid-row: 2;
    --height: (100cqw - 2 * var(--padding)) * var(--ratio);
    /* The viewport again, for a page that makes the host a plain block. */
    height: min(var(--height) + var(--extra), 100svh);
    min-height: 100%;
    max-height: 100%;
    container: frame / size;
    isolation: isolate;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    cursor: default;
  }

  [part='frame'].bare {
    --extra: 0px;
    --padding: 0px;
    background: none;
    box-shadow: none;
  }

  .layout {
    display: grid;
    grid-template:
      'header' auto 'stage' minmax(0, 1fr)
      'message' auto 'pad' auto 'toolbar' auto / minmax(0, 1fr);
    --sideways: 'stage header' auto 'stage message' minmax(0, 1fr) 'stage pad' auto 'stage toolbar'
      auto / minmax(0, 1fr) 146px;
    column-gap: 10px;
    position: absolute;
    inset: var(--padding);
  }

  [part='header'],
  [part='toolbar'] {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  [part='header'] {
    grid-area: header;
    justify-content: end;
    margin-bottom: 10px;
  }

  [part='title'] {
    flex: 1;
    min-width: 0;
    font-size: clamp(14px, 5.5cqw, 24px);
    line-height: 1.1;
    font-weight: 700;
    overflow-x: clip;
  }

  [part='message'] {
    grid-area: message;
    display: grid;
    place-items: center;
    min-height: 40px;
    font-size: 13px;
    text-align: center;
    text-wrap: balance;
  }

  [part='toolbar'] {
    grid-area: toolbar;
    flex-wrap: wrap;
    justify-content: center;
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
  }

  /* A board is a picture. Under forced colours it keeps those of the contrast theme. */
  [part~='board'] {
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .paused [part~='board'] > * {
    visibility: hidden;
  }

  .overlay {
    z-index: 1;
    grid-template: minmax(0, auto) / minmax(0, auto);
    min-height: 0;
    pointer-events: none;
  }

  .curtain {
    pointer-events: inherit;
    cursor: pointer;
  }

  /* A dialog may need more room than a short stage has. */
  .modal {
    grid-area: 1 / 1 / -1 / -1;
    padding: 0 4cqw;
  }

  .panel {
    display: grid;
    gap: 12px;
    justify-items: center;
    max-height: 100%;
    padding: 14px;
    border: 2px solid var(--edge);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    box-shadow: 0 6px 28px #0005;
    text-align: center;
  }

  [part='dialog'] {
    min-width: 180px;
    max-width: 320px;
    overflow: auto;
    pointer-events: auto;
    animation: rise 0.15s;
  }

  /* The player sees what ended the game, and a finger that is still tapping hits no button. */
  .over .modal .panel {
    animation: rise 0.25s 0.45s backwards;
  }

  [part='dialog-title'],
  [part='curtain'] > span {
    font-size: 22px;
    font-weight: 700;
  }

  slot {
    -webkit-user-select: text;
    user-select: text;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
      pointer-events: none;
    }
  }

  @container frame (width < 300px) {
    [part='header'],
    [part='toolbar'] {
      gap: 3px;
    }

    .stat {
      min-width: 44px;
      padding: 0 5px;
    }

    .stat b {
      font-size: 15px;
    }
  }

  /* A phone held sideways, or a low box: the controls stand beside the board. */
  @container frame (height < 400px) and (width > 390px) {
    :not(.bare) > .layout {
      grid-template: var(--sideways);
    }

    [part='header'] {
      flex-wrap: wrap;
      margin: 0;
    }

    [part='title'] {
      display: none;
    }

    [part='header'] .stat {
      flex: auto;
    }

    [part='message'] {
      min-height: 0;
      overflow: hidden;
      place-items: safe center;
    }
  }
`;
