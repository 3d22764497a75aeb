import { css } from 'lit';

/** The themes, and the look of what every element has: text, buttons, fields, figures and errors. */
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
    border-radius: var(--tile-arcade-radius, 9px);
    /* "only" keeps a browser that darkens pages by itself off the boards. */
    color-scheme: only light;
  }

  .kit[dir='rtl'] {
    direction: rtl;
  }

  /* These may be in another language than what is around them. */
  [part='error'],
  .kit[dir='rtl'] [part='message'] {
    unicode-bidi: plaintext;
  }

  .kit:lang(ko) {
    word-break: keep-all;
  }

  .kit {
    --ta-paper: var(--tile-arcade-background, #faf8ef);
    --ta-ink: var(--tile-arcade-text, #453c33);
    --ta-accent: var(--tile-arcade-accent, #b4491f);
    --ta-board: var(--tile-arcade-board, #bbada0);
    --ta-cell: var(--tile-arcade-cell, #cdc1b4);
    --ta-gold: color-mix(in srgb, #b87a00 55%, var(--ta-ink));
    --ta-quiet: color-mix(in srgb, var(--ta-ink) 78%, var(--ta-paper));
    --ta-tint: color-mix(
      in srgb,
      var(--ta-ink) 4%,
      color-mix(in srgb, #a8865a 5%, var(--ta-paper))
    );
    --ta-line: color-mix(in srgb, var(--ta-ink) 12%, var(--ta-paper));
    --ta-on-accent: #fff;
    --ta-edge: transparent;
    --ta-radius: var(--tile-arcade-radius, 9px);
    --ta-inner-radius: calc(var(--ta-radius) * 4 / 3);
    --ta-small-radius: calc(var(--ta-radius) * 2 / 3);
    --ta-button: 44px;
    color: var(--ta-ink);
    background: var(--ta-paper);
    border-radius: calc(var(--ta-radius) * 2);
    box-shadow: inset 0 0 0 1px var(--ta-line);
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  .dark {
    --ta-paper: var(--tile-arcade-background, #201d1b);
    --ta-ink: var(--tile-arcade-text, #f3eee6);
    --ta-accent: var(--tile-arcade-accent, #f59563);
    --ta-board: var(--tile-arcade-board, #3a342f);
    --ta-cell: var(--tile-arcade-cell, #4a433c);
    --ta-gold: color-mix(in srgb, #ffc933 75%, var(--ta-ink));
    --ta-quiet: color-mix(in srgb, var(--ta-ink) 70%, var(--ta-paper));
    --ta-on-accent: #000;
    color-scheme: only dark;
  }

  .contrast {
    --ta-paper: var(--tile-arcade-background, #fff);
    --ta-ink: var(--tile-arcade-text, #000);
    --ta-accent: var(--tile-arcade-accent, #0037c1);
    --ta-board: var(--tile-arcade-board, #000);
    --ta-cell: var(--tile-arcade-cell, #3a3a3a);
    --ta-gold: var(--ta-accent);
    --ta-quiet: var(--ta-ink);
    --ta-line: var(--ta-ink);
    --ta-edge: var(--ta-ink);
    box-shadow: inset 0 0 0 2px;
  }

  /* Black on a light accent and white on a dark one, whichever the page sets. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    .kit {
      --ta-on-accent: lch(from var(--ta-accent) calc((49.4 - l) * 1e6) 0 0);
    }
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
  select,
  input {
    min-width: var(--ta-button);
    min-height: var(--ta-button);
    margin: 0;
    padding: 0 14px;
    border: 1px solid var(--ta-edge);
    border-radius: var(--ta-inner-radius);
    font: inherit;
    font-weight: 700;
    color: inherit;
    background: var(--ta-tint);
    cursor: pointer;
    touch-action: manipulation;
  }

  /* An iPhone zooms in on a field with smaller text. */
  input:not([type]),
  input[type='text'] {
    font-size: 16px;
    cursor: text;
    -webkit-user-select: text;
    user-select: text;
  }

  [aria-invalid] {
    border-color: var(--ta-accent);
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    line-height: 1.1;
  }

  button[title] {
    padding: 0;
  }

  .primary {
    color: var(--ta-on-accent);
    background: var(--ta-accent);
  }

  button:active {
    scale: 0.96;
  }

  [aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }

  :focus-visible {
    outline: 2px solid var(--ta-accent);
    outline-offset: 2px;
  }

  /* It holds the focus only to pass keys on. */
  [tabindex='-1']:focus-visible {
    outline: none;
  }

  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .stat {
    text-align: end;
    white-space: nowrap;
  }

  .stat small {
    display: block;
    font-size: 11px;
    line-height: 16px;
    font-weight: 500;
    color: var(--ta-quiet);
  }

  .stat b {
    display: block;
    height: 1.2em;
    margin-inline-start: auto;
    contain: size layout;
    font-size: 22px;
    line-height: 1.2;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  /* A minus sign stays before its number. */
  [dir='rtl'] .stat b {
    unicode-bidi: plaintext;
    text-align: left;
  }

  .stat.strong b {
    font-weight: 800;
  }

  .stat.quiet,
  .stat.minor {
    color: var(--ta-quiet);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }

  .sharing {
    display: grid;
    min-width: 0;
  }

  [part='share-text'] {
    max-height: 12em;
    margin: 0;
    overflow: auto;
    padding: 10px;
    border-radius: var(--ta-small-radius);
    background: var(--ta-tint);
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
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

  @media (prefers-reduced-motion) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
