import { css } from 'lit';

export const headerStyles = css`
  .head {
    grid-area: header;
    display: flow-root;
    min-width: 0;
  }

  ::slotted([slot='header']) {
    margin-bottom: 10px;
  }

  [part='header'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    min-height: calc(var(--ta-header) - 10px);
    margin-bottom: 10px;
    padding: 0 2px;
  }

  [part='explanation'] {
    z-index: 2;
    grid-area: header;
    display: grid;
    align-items: center;
    margin: -8px 0 4px;
    padding: 3px 8px;
    border-radius: var(--ta-inner-radius);
    font-size: clamp(11em / 14, 3.6cqw, 1em);
    line-height: 1.2;
    color: var(--ta-ground, var(--ta-paper));
    background: var(--ta-ink);
    text-align: center;
    cursor: pointer;
    animation: rise 0.15s;
  }

  .heading {
    flex: 1 min-content;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 10px;
  }

  /* It has a line to itself, unless the figures have moved down and left the heading a whole row. */
  [part='title'] {
    flex: 1 clamp(0px, (100cqw - 2 * var(--ta-padding) - 5px - 100%) * 999, 100%);
    position: relative;
    z-index: 1;
    font-size: clamp(15em / 14, 5.4cqw, 22em / 14);
    line-height: max(24px, 1.09em);
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }

  .menus {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    font-size: calc(13em / 14);
    line-height: calc(20 / 13);
    font-weight: 600;
    color: var(--ta-quiet);
    white-space: nowrap;
  }

  .choice {
    position: relative;
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .choice::before {
    content: attr(data-label);
    visibility: hidden;
  }

  .choice::after {
    content: '';
    border: 4px solid transparent;
    border-top: 5px solid;
    border-bottom: 0;
    forced-color-adjust: none;
  }

  /* It reaches beyond its line, which makes it large enough for a finger. */
  .choice select {
    position: absolute;
    inset: -14px auto auto;
    inset-inline-start: -4px;
    width: calc(100% + 8px);
    min-width: 44px;
    height: calc(100% + 24px);
    padding: 14px 0 10px;
    padding-inline: 4px 14px;
    border: 0;
    border-radius: var(--ta-small-radius);
    font: inherit;
    color: inherit;
    background: none;
    appearance: none;
    outline-offset: 0;
  }

  option {
    color: var(--ta-ink);
    background: var(--ta-paper);
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 clamp(8px, 3.6cqw, 18px);
    margin-inline-start: auto;
  }

  .gain {
    position: relative;
    margin-inline-end: calc(clamp(8px, 3.6cqw, 18px) * -1);
    pointer-events: none;
  }

  /* It is painted last, or all that follows it would need layers of their own while it rises. */
  .points {
    position: absolute;
    z-index: 1;
    top: 6px;
    right: 4px;
    width: 80px;
    height: 1.43em;
    contain: strict;
    font-weight: 700;
    color: var(--ta-accent);
    text-align: end;
    opacity: 0;
    will-change: transform, opacity;
  }

  [dir='rtl'] .points {
    inset: 6px auto auto 4px;
    text-align: start;
  }

  .stat.new small {
    font-weight: 700;
    color: inherit;
  }

  .stat.new {
    color: var(--ta-gold);
    animation: pop 0.5s 0.3s;
  }

  @keyframes pop {
    40% {
      scale: 1.2;
    }
  }

  /* The second row is there from the start, so that a growing score does not move the board. */
  @container frame (width <= 420px) {
    .crowded .heading {
      display: contents;
    }

    .crowded [part='title'] {
      flex-basis: 100%;
    }

    .crowded .menus {
      flex: 1 min-content;
    }
  }

  @container frame (width < 400px) {
    .stat.minor {
      display: none;
    }
  }

  @container frame (width < 330px) {
    .figures .stat {
      font-size: clamp(15em / 14, 6.2cqw, 20em / 14);
    }
  }
`;
