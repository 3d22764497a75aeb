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
    --paper: var(--tile-arcade-background, #faf8ef);
    --ink: var(--tile-arcade-text, #453c33);
    --accent: var(--tile-arcade-accent, #b4491f);
    --board: var(--tile-arcade-board, #bbada0);
    --cell: var(--tile-arcade-cell, #cdc1b4);
    --gold: color-mix(in srgb, #b87a00 55%, var(--ink));
    --quiet: color-mix(in srgb, var(--ink) 78%, var(--paper));
    --tint: color-mix(in srgb, var(--ink) 4%, color-mix(in srgb, #a8865a 5%, var(--paper)));
    --line: color-mix(in srgb, var(--ink) 12%, var(--paper));
    --on-accent: #fff;
    --edge: transparent;
    --radius: var(--tile-arcade-radius, 9px);
    --inner-radius: calc(var(--radius) * 4 / 3);
    --small-radius: calc(var(--radius) * 2 / 3);
    --button: 44px;
    color: var(--ink);
    background: var(--paper);
    border-radius: calc(var(--radius) * 2);
    box-shadow: inset 0 0 0 1px var(--line);
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  .dark {
    --paper: var(--tile-arcade-background, #201d1b);
    --ink: var(--tile-arcade-text, #f3eee6);
    --accent: var(--tile-arcade-accent, #f59563);
    --board: var(--tile-arcade-board, #3a342f);
    --cell: var(--tile-arcade-cell, #4a433c);
    --gold: color-mix(in srgb, #ffc933 75%, var(--ink));
    --quiet: color-mix(in srgb, var(--ink) 70%, var(--paper));
    --on-accent: #000;
    color-scheme: only dark;
  }

  .contrast {
    --paper: var(--tile-arcade-background, #fff);
    --ink: var(--tile-arcade-text, #000);
    --accent: var(--tile-arcade-accent, #0037c1);
    --board: var(--tile-arcade-board, #000);
    --cell: var(--tile-arcade-cell, #3a3a3a);
    --gold: var(--accent);
    --quiet: var(--ink);
    --line: var(--ink);
    --edge: var(--ink);
    box-shadow: inset 0 0 0 2px;
  }

  /* Black on a light accent and white on a dark one, whichever the page sets. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    .kit {
      --on-accent: lch(from var(--accent) calc((49.4 - l) * 1e6) 0 0);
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
    min-width: var(--button);
    min-height: var(--button);
    margin: 0;
    padding: 0 14px;
    border: 1px solid var(--edge);
    border-radius: var(--inner-radius);
    font: inherit;
    font-weight: 700;
    color: inherit;
    background: var(--tint);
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
    border-color: var(--accent);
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
    color: var(--quiet);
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
    color: var(--quiet);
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
    border-radius: var(--small-radius);
    background: var(--tint);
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
