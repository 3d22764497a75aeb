import { css } from '../../../kit.js';

/** The field's size, its tray and its zoom. A length times 999, within limits, acts as a switch. */
export const fieldStyles = css`
  :host {
    max-width: max(480px, var(--ta-cols) * 32px + 28px);
  }

  /* On a phone that is held sideways, the controls stand beside the field. */
  @media (height < 400px) {
    :host {
      max-width: max(600px, var(--ta-cols) * 32px + 234px);
    }
  }

  /* A field that is too wide for cells of 24 px gets room to zoom in. reserve.css repeats this. */
  [part='frame'] {
    --ta-ratio: (var(--ta-rows) / max(var(--ta-cols), 7));
    --ta-width: (100cqw - 2 * var(--ta-padding));
    --ta-fitted: (var(--ta-width) - 12px) * var(--ta-ratio) + 12px;
    --ta-lack: (var(--ta-cols) * 24px - var(--ta-width)) * 999 * var(--ta-live);
    --ta-zoomed: min(var(--ta-rows) * 24px + 72px, var(--ta-width) + 44px, var(--ta-lack));
    /* A replay leaves room for its controls. To be shrunk to fit is to be laid out twice a step. */
    --ta-room: 100svh - 160px * (1 - var(--ta-live));
    --ta-height: min(max(var(--ta-fitted), var(--ta-zoomed)), var(--ta-room));
  }

  /* A tall field that scrolls can still use the width. */
  .layout {
    min-width: min(100% - 2 * var(--ta-padding), var(--ta-cols) * 24px + 12px);
  }

  .field {
    --ta-spare: min(100cqw - var(--ta-cols) * 24px, 100cqh - var(--ta-rows) * 24px);
    --ta-bar: clamp(0px, (-0.1px - var(--ta-spare)) * 999 * var(--ta-live), 44px);
    --ta-rim: clamp(0px, max(var(--ta-spare) / 2, var(--ta-spare) * -999), 6px);
    --ta-if-tiny: clamp(
      0px,
      (5px - min(100cqw / var(--ta-cols), 100cqh / var(--ta-rows))) * 999,
      24px
    );
    --ta-least: 24px;
    position: relative;
  }

  /* Without controls there is no zoom: cells keep their 24 px, and the field scrolls. */
  .bare .field {
    --ta-bar: 0px;
  }

  /* A phone starts with the whole field, unless its cells would be too small to make out. */
  @container stage (width < 400px) {
    .field {
      --ta-least: var(--ta-if-tiny);
    }
  }

  @media (pointer: coarse) {
    .field {
      --ta-least: var(--ta-if-tiny);
    }
  }

  /* Cells fill the stage or take the zoom. A replay has none, and scrolls only below 10 px. */
  [part='board'] {
    --ta-across: (100cqw - 2 * var(--ta-rim) - 0.05px) / max(var(--ta-cols), 7);
    --ta-down: (100cqh - 2 * var(--ta-rim) - 0.05px - var(--ta-bar)) / var(--ta-rows);
    --ta-zoom: clamp(24px - var(--ta-bar) * 999, var(--ta-least), max(24px, var(--ta-bar) * 999));
    --ta-size: max(
      min(var(--ta-across), var(--ta-down)),
      var(--ta-zoom) * var(--ta-live),
      10px * (1 - var(--ta-live))
    );
    position: relative;
    display: grid;
    min-width: min(100cqw, var(--ta-cols) * 24px);
    max-width: 100cqw;
    min-height: min(100cqh - var(--ta-bar), var(--ta-rows) * 24px);
    max-height: calc(100cqh - var(--ta-bar));
    border: var(--ta-rim) solid transparent;
    border-radius: var(--ta-inner-radius);
    background: var(--ta-board);
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--ta-quiet) transparent;
    touch-action: manipulation;
  }

  [part='board'].zoomable {
    touch-action: pan-x pan-y;
    /* One swipe too many at the left edge would take the browser back a page. */
    overscroll-behavior-x: contain;
  }

  /* The first keeps the room to scroll in while the second grows to its size. */
  [part='board']::before,
  .cells {
    content: '';
    grid-area: 1 / 1;
    width: calc(var(--ta-size) * var(--ta-cols));
    height: calc(var(--ta-size) * var(--ta-rows));
    margin: var(--ta-slack, auto);
  }

  .cells {
    font-size: calc(var(--ta-size) * 0.56);
    font-weight: 800;
    line-height: 1.66;
    text-align: center;
    transform-origin: 0 0;
  }

  [role='row'] {
    display: flex;
    height: calc(100% / var(--ta-rows));
    contain: strict;
  }

  /* Such rows take no clicks until they have been painted once, so only far ones are skipped. */
  [role='row']:nth-child(n + 26) {
    content-visibility: auto;
  }

  .guide {
    height: var(--ta-bar);
    container-type: size;
  }

  /* A shadow falls from each edge that has more behind it. */
  .edges {
    position: absolute;
    inset: var(--ta-rim) var(--ta-rim) calc(var(--ta-rim) + var(--ta-bar));
    box-shadow:
      inset calc(min(var(--ta-left) * 99, 1) * 20px) 0 12px -16px #000,
      inset calc(min(var(--ta-right) * 99, 1) * -20px) 0 12px -16px #000,
      inset 0 calc(min(var(--ta-top) * 99, 1) * 20px) 12px -16px #000,
      inset 0 calc(min(var(--ta-bottom) * 99, 1) * -20px) 12px -16px #000;
    opacity: 0.55;
    pointer-events: none;
  }

  .guide button {
    display: none;
    position: absolute;
    left: 50%;
    gap: 8px;
    translate: -50%;
    border: 0;
    font-size: calc(13em / 14);
    background: none;
    white-space: nowrap;
    outline-offset: -4px;
  }

  @container (height > 1px) {
    .guide button {
      display: flex;
    }
  }

  .veiled :is(.guide, .edges) {
    visibility: hidden;
  }

  /* The whole field in small, with a frame round the part in view. */
  .map {
    position: relative;
    width: clamp(20px, 24px / var(--ta-ratio), 64px);
    height: 24px;
    border-radius: min(4px, var(--ta-round));
    background: var(--ta-board);
    forced-color-adjust: none;
  }

  .map::before {
    content: '';
    position: absolute;
    inset: calc(var(--ta-top) * 100%) calc(var(--ta-right) * 100%) calc(var(--ta-bottom) * 100%)
      calc(var(--ta-left) * 100%);
    border: 2px solid var(--ta-accent);
    border-radius: inherit;
    background: var(--ta-paper);
  }

  [part~='flag-mode-button'] {
    min-width: max-content;
    padding-inline: 10px 12px;
    gap: 3px;
    white-space: nowrap;
  }

  [part~='flag-mode-button'][aria-pressed='true'] {
    color: var(--ta-on-accent);
    background: var(--ta-accent);
  }

  [part~='flag-mode-button'][aria-pressed='true'] .icon {
    fill: currentColor;
  }

  @container frame (width < 290px) or ((height < 400px) and (width > 420px)) {
    [part~='flag-mode-button'] {
      min-width: var(--ta-button);
      padding: 0;
    }

    [part~='flag-mode-button'] span {
      display: none;
    }
  }

  /* A hint is too long for the footer. Over the header it hides no cell, and moves none. */
  @container frame (height >= 400px) or (width <= 420px) {
    .has-message .footer::before {
      content: '';
    }

    .own-toolbar.has-message .footer::before {
      height: calc(3.75em * 12 / 14);
    }

    .has-message [part='message'] {
      position: absolute;
      z-index: 2;
      inset: -8px 0 auto;
      display: grid;
      align-items: center;
      max-width: 520px;
      min-height: 58px;
      margin: 0;
      padding: 0 8px;
      border-radius: var(--ta-inner-radius);
      font-size: clamp(11em / 14, 3.6cqw, 1em);
      line-height: 1.2;
      color: var(--ta-ground, var(--ta-paper));
      background: var(--ta-ink);
      text-align: center;
      cursor: pointer;
      animation: rise 0.15s;
    }

    .has-message .head:focus-within ~ .foot [part='message'] {
      opacity: 0;
    }
  }
`;
