import { css } from 'lit';

export const styles = css`
  :host {
    container-type: inline-size;
    contain-intrinsic-inline-size: 420px;
    max-width: calc((var(--ta-inner-width) + var(--ta-beside) * 288) * 1px);
  }

  .course {
    display: grid;
    grid-template: 'header' 'game' / minmax(0, 1fr);
  }

  ::slotted([slot='header']) {
    grid-area: header;
  }

  slot:not([name]) {
    display: block;
    grid-area: game;
    min-width: 0;
  }

  [part~='header'] {
    grid-area: header;
    display: grid;
    grid-template: 'heading board' 'lanes board' / minmax(0, 1fr) auto;
    align-content: center;
    padding-block: var(--tile-arcade-padding, 4px 12px);
  }

  .top {
    grid-area: heading;
    gap: 4px;
    min-height: var(--ta-button);
  }

  .top .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 8px;
  }

  [part~='leave-button'] {
    margin-inline-end: -10px;
    border: 0;
    color: var(--ta-quiet);
    background: none;
  }

  .lanes {
    grid-area: lanes;
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 3px 8px;
    font-size: calc(13em / 16);
    font-weight: 600;
  }

  .opening {
    grid-column: 1;
    margin-top: 4px;
  }

  .lanes b {
    min-width: 5.5ch;
    text-align: end;
    font-variant-numeric: tabular-nums;
  }

  .track {
    height: 10px;
    overflow: hidden;
    border: 1px solid var(--ta-edge);
    border-radius: var(--ta-round);
    background: color-mix(in srgb, var(--ta-ink) 10%, var(--ta-paper));
  }

  .track i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--ta-quiet);
    forced-color-adjust: none;
    transition: width 0.2s;
  }

  .track .you {
    background: var(--ta-accent);
  }

  /* A board lays itself out no smaller than 240 px, so on a phone it is a picture of one that size. */
  [part='rival'] {
    grid-area: board;
    align-self: end;
    width: 72px;
    height: 72px;
    margin-inline-start: 12px;
    direction: ltr;
  }

  /* Its own direction, which is the board's, decides where its margins start. */
  [dir='rtl'] [part='rival'] {
    margin-inline: 0 12px;
  }

  [exportparts] {
    width: 240px;
    height: 240px;
    transform: scale(0.3);
    transform-origin: 0 0;
  }

  /* The rival has the same board, so it must not show while the player's own is hidden. */
  .veiled {
    visibility: hidden;
  }

  /* The game leaves room for the rival on a phone's screen. */
  @container (width < 660px) {
    .beside ::slotted(:not(game-daily, game-leaderboard, [slot])) {
      max-height: calc(100svh - 104px);
    }
  }

  @container (width >= 660px) {
    .beside {
      grid-template: 'game header' / minmax(0, 1fr) 280px;
      align-items: start;
      gap: 8px;
    }

    .beside [part~='header'] {
      grid-template: 'heading' 'lanes' 'board' / minmax(0, 1fr);
      margin: 0;
      padding-bottom: var(--tile-arcade-padding, 16px);
    }

    .beside [part='rival'],
    .beside [exportparts] {
      width: auto;
      height: auto;
      transform: none;
    }

    .beside [part='rival'] {
      margin: 12px 0 0;
    }
  }
`;
