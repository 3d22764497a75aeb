import { css } from 'lit';

/** Below the board: the touch pad and the footer, or in their place the result. */
export const footStyles = css`
  .foot {
    grid-area: foot;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .foot > * {
    grid-area: 1 / 1;
  }

  .own-toolbar .controls {
    align-self: start;
  }

  .has-result .controls {
    visibility: hidden;
  }

  .footer,
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 8px;
  }

  .footer {
    min-height: var(--ta-footer);
    padding-top: 10px;
  }

  [part='message'],
  .result p {
    font-size: calc(12em / 14);
    font-weight: 500;
    color: var(--ta-quiet);
    white-space: pre-line;
  }

  @supports (text-wrap: balance) {
    [part='message'] {
      text-wrap: balance;
    }
  }

  /* A long text spreads into the gaps around the footer before it takes room from the board. */
  [part='message'] {
    margin-block: -11px;
    padding-inline: 2px;
  }

  /* So does a result, which leaves the board as it was in play unless it has over three lines. */
  #summary {
    display: flex;
    flex-direction: column;
    justify-content: center;
    margin-block: -8px -10px;
    padding-inline: 2px;
  }

  [part='toolbar'],
  .buttons {
    position: relative;
    display: flex;
    gap: 6px;
  }

  [part='more'] {
    position: absolute;
    z-index: 3;
    bottom: calc(100% + 6px);
    inset-inline-end: 0;
    gap: 0;
    width: max-content;
    min-width: 180px;
    max-height: calc(100cqh - 80px);
    padding: 6px;
    overflow: auto;
  }

  [part='more'][hidden] {
    display: none;
  }

  [part='more'] button {
    justify-content: start;
    gap: 10px;
    border: 0;
    background: none;
    white-space: nowrap;
    outline-offset: -2px;
  }

  :where([part='toolbar'], .thumb, .result .buttons) > [aria-pressed='true'] {
    color: var(--ta-paper);
    background: var(--ta-ink);
  }

  [part='more'] [aria-pressed='true'] {
    color: var(--ta-accent);
  }

  [part='pad'] {
    display: none;
    flex-wrap: wrap;
    gap: 6px clamp(8px, 100cqw - 370px, 40px);
    padding-top: 10px;
    direction: ltr;
  }

  .pad-on [part='pad'] {
    display: flex;
  }

  @media (any-pointer: coarse) {
    .pad-auto [part='pad'] {
      display: flex;
    }
  }

  .thumb {
    display: flex;
    flex: var(--ta-keys);
    gap: clamp(3px, 100cqw - 364px, 6px);
  }

  .thumb button {
    flex: 1;
    width: 40px;
    min-width: 40px;
  }

  /* Each group of a game that needs its pad is a row, as on a keyboard. */
  .keypad .thumb {
    flex-basis: 100%;
    min-width: 0;
  }

  .keypad .thumb button {
    flex-basis: auto;
    width: auto;
    min-width: 0;
    padding: 0;
  }

  /* Between a keypad and the toolbar, a hint's sentence gets the whole width. */
  :where(.keypad) .footer {
    grid-template: 1fr auto / minmax(0, 1fr);
    padding-top: 0;
    text-align: center;
  }

  :where(.keypad) [part='message'] {
    margin-block: 0;
  }

  .keypad [part='toolbar'] > button {
    flex: 1;
  }

  .playing .thumb {
    touch-action: none;
  }

  .result {
    grid-template-columns: minmax(min-content, 1fr) auto;
    align-content: center;
    margin-top: 10px;
    border-radius: var(--ta-inner-radius);
    animation: settle 0.25s;
  }

  /* Two buttons with words leave no room beside them. */
  .stacked {
    grid-template-columns: minmax(0, 1fr);
    row-gap: 4px;
    margin-top: 4px;
    text-align: center;
  }

  .stacked #summary {
    margin-block: 0;
  }

  .stacked button:not([title]) {
    flex: auto;
    padding: 0 8px;
  }

  [part='dialog-title'] {
    display: block;
    font-size: calc(19em / 14);
    line-height: 1.1;
    font-weight: 700;
  }

  .result p {
    line-height: calc(13 / 12);
  }

  .result p:first-of-type {
    margin-top: 1px;
  }

  [part='result']:not(:first-child)::before {
    content: ' · ';
  }

  /* What a page adds takes its room from the board, so that the element keeps its height. */
  [name='gameover'] {
    grid-column: 1 / -1;
    display: block;
    max-height: calc(40cqh + 24px);
    /* What reaches out of its line, as a link's padding or a focus ring does, is not clipped. */
    margin: -12px -4px;
    padding: 12px 4px;
    overflow: auto;
  }

  .result ::slotted(*) {
    -webkit-user-select: text;
    user-select: text;
  }

  /* That padding must not take the clicks of the page's own result. */
  ::slotted([slot='result']) {
    z-index: 1;
  }

  ::slotted([slot='gameover']) {
    margin-top: 8px;
  }

  ::slotted(a[slot='gameover']) {
    display: inline-block;
  }

  /* What the page puts in place of the kit's own has the whole width, and the height that it needs. */
  .own-toolbar .foot .footer,
  .own-result .foot .result {
    grid-template: none / minmax(0, 1fr);
    align-content: start;
    min-height: 0;
    text-align: start;
  }

  .own-toolbar .foot .footer {
    padding-top: 0;
  }

  /* It keeps its height whatever it says, so the page's buttons stay under the finger. */
  .own-toolbar .foot [part='message'] {
    display: grid;
    place-content: center;
    height: 3.75em;
    margin-block: 0;
    text-align: center;
  }

  /* It does not fade in, as a page's test looks for its own content at once. */
  @keyframes settle {
    from {
      translate: 0 8px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 8px;
    }
  }

  @container frame (350px <= width < 400px) {
    .result:not(.stacked) .buttons {
      flex-wrap: wrap;
      justify-content: end;
    }

    .result:not(.stacked) button:not([title]) {
      padding: 0 8px;
    }

    .result [part='dialog-title'] {
      font-size: calc(17em / 14);
    }
  }

  /* The result hides nothing that matters, and Escape still closes it. */
  @container frame (width < 400px) {
    .result [part~='close-button'] {
      display: none;
    }
  }

  @container frame (width < max(350px, 21.875em)) {
    .footer,
    .result {
      grid-template-columns: minmax(0, 1fr);
      text-align: center;
    }

    [part='message'],
    #summary {
      margin-block: 0;
    }

    .footer {
      grid-template-rows: 1fr auto;
      padding-top: 0;
    }

    .result {
      grid-template-rows: 1fr auto;
      margin-block: 2px -5px;
    }

    #summary {
      margin-bottom: 3px;
    }

    .result [part='dialog-title'] {
      font-size: calc(17em / 14);
    }

    [part='toolbar'] > button,
    .result .primary {
      flex: 1;
    }
  }

  /* The page's background is unknown, so these bring their own. */
  .bare .thumb button {
    background-color: var(--ta-tint);
  }
`;
