import { css } from 'lit';

/** What lies over the board or the whole frame. */
export const overlayStyles = css`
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

  .panel {
    display: grid;
    gap: 12px;
    padding: 16px;
    border: var(--tile-arcade-border, 1px solid var(--ta-line));
    border-radius: calc(var(--ta-radius) * 1.75);
    color: var(--ta-ink);
    background: var(--ta-ground, var(--ta-paper));
    box-shadow: 0 8px 28px #0004;
  }

  .curtain .panel {
    margin-inline: 12px;
  }

  .overlay .panel {
    text-align: center;
  }

  [part='curtain'] > span {
    font-size: calc(20em / 14);
    font-weight: 700;
  }

  [part='curtain'] button {
    min-width: 120px;
    font-size: calc(16em / 14);
  }

  [part='countdown'] {
    padding: 4px 22px;
    font-size: calc(36em / 14);
    opacity: 0.85;
  }

  .offer {
    place-content: end center;
    padding: 8px;
  }

  .offer .panel {
    display: flex;
    align-items: start;
    gap: 6px;
    padding: 6px;
    text-align: start;
    pointer-events: auto;
  }

  .backdrop {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 12px;
    border-radius: inherit;
  }

  .dim {
    background: #17151d99;
    animation: fade 0.15s;
  }

  .modal {
    width: min(100%, 290px);
    max-height: 100%;
    text-align: center;
    animation: rise 0.15s;
  }

  .modal .buttons {
    flex-wrap: wrap;
  }

  /* Of three answers, the first has a row of its own. */
  .modal .buttons > :first-child:nth-last-child(3) {
    flex-basis: 100%;
  }

  .modal .buttons > * {
    flex: 1;
    padding: 0 8px;
  }

  .form {
    grid-template-rows: auto minmax(0, 1fr) auto auto;
    gap: 6px;
    width: min(100%, 340px);
    text-align: start;
  }

  .form p {
    min-height: 16px;
    font-size: calc(13em / 14);
    font-weight: 600;
    color: var(--ta-accent);
  }

  @container frame (height < 400px) {
    .backdrop {
      padding: 6px;
    }

    .form {
      gap: 3px;
      width: min(100%, 420px);
      padding-block: 8px;
    }

    .form p {
      min-height: 0;
    }
  }

  .rows {
    margin: 0 -6px;
    padding: 4px 6px;
    border-block: 1px solid var(--ta-line);
    overflow: auto;
  }

  @supports (scrollbar-color: red red) {
    .rows {
      scrollbar-color: var(--ta-quiet) transparent;
    }
  }

  .rows > * {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: 48px;
  }

  .rows > small {
    min-height: 28px;
    font-size: calc(12em / 14);
    font-weight: 600;
    color: var(--ta-quiet);
  }

  .rows :is(button, input, select) {
    flex: none;
  }

  .rows :is(button, select, [inputmode]) {
    min-width: 112px;
    max-width: 60%;
    padding: 0 8px;
    text-align: center;
  }

  .rows [inputmode] {
    width: 112px;
  }

  [data-steered] {
    outline: 2px solid var(--ta-accent);
    outline-offset: -2px;
  }

  .rows .awaited {
    box-shadow: inset 0 0 0 2px var(--ta-accent);
  }

  [role='switch'] {
    width: 44px;
    min-height: 26px;
    padding: 4px;
    border: 0;
    border-radius: var(--ta-round);
    background: var(--ta-quiet);
    appearance: none;
    forced-color-adjust: none;
    transition: background 0.15s;
  }

  [role='switch']::before {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: inherit;
    background: var(--ta-ground, var(--ta-theme-paper));
    transition: translate 0.15s;
  }

  [role='switch']:checked {
    background: var(--ta-accent);
  }

  [role='switch']:checked::before {
    translate: 18px;
  }

  [dir='rtl'] [role='switch'] {
    scale: -1 1;
  }

  .confetti {
    container-type: size;
    overflow: hidden;
  }

  /* Each is a ring of eight shadows, as an element for every scrap would cost frames. */
  .confetti i {
    grid-area: 1 / 1;
    width: 11px;
    height: 17px;
    border-radius: min(2px, var(--ta-round));
    box-shadow:
      44cqmin 3cqmin var(--tile-arcade-confetti, #ef3939),
      27cqmin 29cqmin var(--tile-arcade-confetti, #efc839),
      -4cqmin 46cqmin var(--tile-arcade-confetti, #39efa9),
      -27cqmin 25cqmin var(--tile-arcade-confetti, #3988ef),
      -45cqmin -5cqmin var(--tile-arcade-confetti, #d339ef),
      -25cqmin -31cqmin var(--tile-arcade-confetti, #ef8539),
      5cqmin -42cqmin var(--tile-arcade-confetti, #5fef39),
      32cqmin -26cqmin var(--tile-arcade-confetti, #7939ef);
    opacity: 0;
    animation: burst 1.1s cubic-bezier(0.1, 0.7, 0.3, 1);
  }

  .confetti :nth-child(2) {
    rotate: 110deg;
    scale: 0.78;
  }

  .confetti :nth-child(3) {
    rotate: 235deg;
    scale: -0.58 0.58;
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: scale(0) rotate(-50deg);
    }
    70% {
      opacity: 1;
    }
  }

  @keyframes fade {
    from {
      opacity: 0;
    }
  }
`;
