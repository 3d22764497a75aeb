import { css } from 'lit';
import { themeStyles } from './themes.styles.js';

/** The look of what every element has: text, buttons, fields, figures and errors. */
const commonStyles = css`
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
    font: var(--tile-arcade-font-size, medium) / 1.25 var(--tile-arcade-font, system-ui, sans-serif);
    border-radius: var(--tile-arcade-radius, 9px);
    /* "only" keeps a browser that darkens pages by itself off the boards. */
    color-scheme: only light;
  }

  .kit.dark {
    color-scheme: only dark;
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
    --ta-radius: var(--tile-arcade-radius, 9px);
    --ta-inner-radius: calc(var(--ta-radius) * 4 / 3);
    --ta-small-radius: calc(var(--ta-radius) * 2 / 3);
    --ta-round: calc(var(--ta-radius) * 99);
    --ta-button: 44px;
    border: var(--tile-arcade-border, 0);
    border-radius: calc(var(--ta-radius) * 2);
    color: var(--ta-ink);
    background: var(--ta-paper);
    /* The hairline takes no room. A border is no valid shadow, so the page's own removes it. */
    box-shadow: var(--tile-arcade-shadow, var(--tile-arcade-border, var(--ta-hairline)));
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }

  /* Only a keyword gives the reader's own size. Text is 14 px where that is 16, and all sizes follow. */
  .kit > * {
    font-size: calc(14em / 16);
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
    font-size: small;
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
    background: var(--ta-wash);
    cursor: pointer;
    touch-action: manipulation;
  }

  /* An iPhone zooms in on a field with smaller text. */
  input:not([type]),
  input[type='text'] {
    font-size: max(16px, 1em);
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
    font-size: calc(22em / 14);
    text-align: end;
    white-space: nowrap;
  }

  .stat small {
    display: block;
    font-size: max(11px, 0.5em);
    line-height: calc(16 / 11);
    font-weight: 500;
    color: var(--ta-quiet);
  }

  .stat b {
    display: block;
    line-height: 1.2;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .stat b::before {
    content: attr(data-shape);
    display: block;
    height: 0;
    visibility: hidden;
  }

  .stat .live {
    display: block;
    height: 1.2em;
    contain: size layout;
  }

  /* A minus sign stays before its number. */
  [dir='rtl'] .stat .live {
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

  .stat:is(.quiet, .minor) small {
    color: inherit;
  }

  .kit > .stat {
    font-size: calc(22em / 16);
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
    background: var(--ta-wash);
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

export const kitStyles = [themeStyles, commonStyles];
