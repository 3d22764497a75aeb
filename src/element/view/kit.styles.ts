import { css } from 'lit';

/** The themes, and the look of what every element has: text, buttons, figures and errors. */
export const kitStyles = css`
  :host([hidden]) {
    display: none !important;
  }

  /* Nothing that the page lets its children inherit gets in, but for whether they show. */
  .kit,
  [part='error'] {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    display: block;
    direction: ltr;
    box-sizing: border-box;
    font: 14px/1.25 var(--tile-arcade-font, system-ui, sans-serif);
    border-radius: var(--tile-arcade-radius, 8px);
  }

  .kit {
    --paper: var(--tile-arcade-background, #faf8ef);
    --ink: var(--tile-arcade-text, #4b4239);
    --accent: var(--tile-arcade-accent, #b04a17);
    --board: var(--tile-arcade-board, #bbada0);
    --cell: var(--tile-arcade-cell, #cdc1b4);
    --radius: var(--tile-arcade-radius, 8px);
    --tint: color-mix(in srgb, var(--ink) 9%, var(--paper));
    /* Black on a light accent, white on a dark one. */
    --on-accent: lch(from var(--accent) calc((49.4 - l) * 999) 0 0);
    --edge: transparent;
    --button: 38px;
    color: var(--ink);
    background: var(--paper);
    border-radius: calc(var(--radius) * 2);
    box-shadow: inset 0 0 0 1px var(--tint);
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  .dark {
    --paper: var(--tile-arcade-background, #211e1b);
    --ink: var(--tile-arcade-text, #f0e9df);
    --accent: var(--tile-arcade-accent, #f5a96b);
    --board: var(--tile-arcade-board, #332e29);
    --cell: var(--tile-arcade-cell, #443d36);
    color-scheme: dark;
  }

  .contrast {
    --paper: var(--tile-arcade-background, #fff);
    --ink: var(--tile-arcade-text, #000);
    --accent: var(--tile-arcade-accent, #0037c1);
    --board: var(--tile-arcade-board, #000);
    --cell: var(--tile-arcade-cell, #3a3a3a);
    --edge: var(--ink);
    box-shadow: inset 0 0 0 2px;
  }

  .kit * {
    box-sizing: border-box;
  }

  p {
    margin: 0;
  }

  [part='error'] {
    margin-bottom: 8px;
    padding: 8px 12px;
    color: #7a1410;
    background: #fdeceb;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  button,
  select {
    min-width: var(--button);
    min-height: var(--button);
    margin: 0;
    padding: 0 12px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    font: inherit;
    font-weight: 700;
    color: inherit;
    background: var(--tint);
    cursor: pointer;
    touch-action: manipulation;
  }

  button {
    display: inline-grid;
    place-items: center;
  }

  button[title] {
    padding: 0;
  }

  .primary {
    color: var(--on-accent);
    background: var(--accent);
  }

  button:active {
    scale: 0.96;
  }

  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  .icon {
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .stat {
    align-content: center;
    min-width: 56px;
    height: 44px;
    padding: 0 8px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--tint);
    text-align: center;
    white-space: nowrap;
  }

  .stat small {
    display: block;
    font-size: 11px;
  }

  .stat b {
    display: block;
    height: 1lh;
    margin: auto;
    contain: size layout;
    font-size: 17px;
    font-variant-numeric: tabular-nums;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }

  .unseen {
    position: absolute;
    inset: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: pre;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 99px #8882;
    }
  }

  @media (any-pointer: coarse) {
    .kit {
      --button: 44px;
    }
  }

  @media (prefers-reduced-motion) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
