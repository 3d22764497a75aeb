import { css } from '../../../kit.js';

/** The field's size, its tray and its zoom. A length times 999, within limits, acts as a switch. */
export const fieldStyles = css`
  :host {
    max-width: max(480px, var(--cols) * 32px + 28px);
  }

  /* On a phone that is held sideways, the controls stand beside the field. */
  @media (height < 400px) {
    :host {
      max-width: max(600px, var(--cols) * 32px + 234px);
    }
  }

  /* A field that is too wide for cells of 24 px gets room to zoom in. reserve.css repeats this. */
  [part='frame'] {
    --ratio: (var(--rows) / max(var(--cols), 7));
    --width: (100cqw - 2 * var(--padding));
    --fitted: (var(--width) - 12px) * var(--ratio) + 12px;
    --lack: (var(--cols) * 24px - var(--width)) * 999 * var(--live);
    --zoomed: min(var(--rows) * 24px + 72px, var(--width) + 44px, var(--lack));
    /* A replay leaves room for its controls. To be shrunk to fit is to be laid out twice a step. */
    --room: 100svh - 160px * (1 - var(--live));
    --height: min(max(var(--fitted), var(--zoomed)), var(--room));
  }

  /* A tall field that scrolls can still use the width. */
  .layout {
    min-width: min(100% - 2 * var(--padding), var(--cols) * 24px + 12px);
  }

  .field {
    --spare: min(100cqw - var(--cols) * 24px, 100cqh - var(--rows) * 24px);
    --bar: clamp(0px, (-0.1px - var(--spare)) * 999 * var(--live), 44px);
    --rim: clamp(0px, max(var(--spare) / 2, var(--spare) * -999), 6px);
    --if-tiny: clamp(0px, (5px - min(100cqw / var(--cols), 100cqh / var(--rows))) * 999, 24px);
    --least: 24px;
    position: relative;
  }

  /* Without controls there is no zoom: cells keep their 24 px, and the field scrolls. */
  .bare .field {
    --bar: 0px;
  }

  /* A phone starts with the whole field, unless its cells would be too small to make out. */
  @container stage (width < 400px) {
    .field {
      --least: var(--if-tiny);
    }
  }

  @media (pointer: coarse) {
    .field {
      --least: var(--if-tiny);
    }
  }

  /* Cells fill the stage or take the zoom. A replay has none, and scrolls only below 10 px. */
  [part='board'] {
    --across: (100cqw - 2 * var(--rim) - 0.05px) / max(var(--cols), 7);
    --down: (100cqh - 2 * var(--rim) - 0.05px - var(--bar)) / var(--rows);
    --zoom: clamp(24px - var(--bar) * 999, var(--least), max(24px, var(--bar) * 999));
    --size: max(
      min(var(--across), var(--down)),
      var(--zoom) * var(--live),
      10px * (1 - var(--live))
    );
    position: relative;
    display: grid;
    min-width: min(100cqw, var(--cols) * 24px);
    max-width: 100cqw;
    min-height: min(100cqh - var(--bar), var(--rows) * 24px);
    max-height: calc(100cqh - var(--bar));
    border: var(--rim) solid transparent;
    border-radius: var(--inner-radius);
    background: var(--board);
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--quiet) transparent;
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
    width: calc(var(--size) * var(--cols));
    height: calc(var(--size) * var(--rows));
    margin: var(--slack, auto);
  }

  .cells {
    font-size: calc(var(--size) * 0.56);
    font-weight: 800;
    line-height: 1.66;
    text-align: center;
    transform-origin: 0 0;
  }

  [role='row'] {
    display: flex;
    height: calc(100% / var(--rows));
    contain: strict;
  }

  /* Such rows take no clicks until they have been painted once, so only far ones are skipped. */
  [role='row']:nth-child(n + 26) {
    content-visibility: auto;
  }

  .guide {
    height: var(--bar);
    container-type: size;
  }

  /* A shadow falls from each edge that has more behind it. */
  .edges {
    position: absolute;
    inset: var(--rim) var(--rim) calc(var(--rim) + var(--bar));
    box-shadow:
      inset calc(min(var(--left) * 99, 1) * 20px) 0 12px -16px #000,
      inset calc(min(var(--right) * 99, 1) * -20px) 0 12px -16px #000,
      inset 0 calc(min(var(--top) * 99, 1) * 20px) 12px -16px #000,
      inset 0 calc(min(var(--bottom) * 99, 1) * -20px) 12px -16px #000;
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
    font-size: 13px;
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
    width: clamp(20px, 24px / var(--ratio), 64px);
    height: 24px;
    border-radius: 4px;
    background: var(--board);
    forced-color-adjust: none;
  }

  .map::before {
    content: '';
    position: absolute;
    inset: calc(var(--top) * 100%) calc(var(--right) * 100%) calc(var(--bottom) * 100%)
      calc(var(--left) * 100%);
    border: 2px solid var(--accent);
    border-radius: inherit;
    background: var(--paper);
  }

  [part~='flag-mode-button'] {
    padding-inline: 10px 12px;
    gap: 3px;
    white-space: nowrap;
  }

  [part~='flag-mode-button'][aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }

  [part~='flag-mode-button'][aria-pressed='true'] .icon {
    fill: currentColor;
  }

  @container frame (width < 290px) or ((height < 400px) and (width > 420px)) {
    [part~='flag-mode-button'] {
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

    .has-message [part='message'] {
      position: absolute;
      z-index: 1;
      inset: -8px 0 auto;
      display: grid;
      align-items: center;
      max-width: 520px;
      min-height: 58px;
      margin: 0;
      padding: 0 8px;
      border-radius: var(--inner-radius);
      font-size: clamp(11px, 3.6cqw, 14px);
      line-height: 1.2;
      color: var(--paper);
      background: var(--ink);
      text-align: center;
      pointer-events: none;
      animation: rise 0.15s;
    }

    .has-message .header:focus-within ~ .foot [part='message'] {
      opacity: 0;
    }
  }
`;
