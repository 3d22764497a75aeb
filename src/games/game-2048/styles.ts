import { css } from 'lit';

export const styles = css`
  /* The frame's padding is also where a thumb can scroll the page during a game. */
  [part='frame'] {
    --padding: 16px;
    --extra: 170px;
  }

  [part='board'] {
    /* A gap is 12% of a tile. WebKit takes a translation's per cent of a size in whole pixels. */
    --tile: round(down, 100cqmin / (var(--size) * 1.12 + 0.12), 1px);
    --gap: calc(var(--tile) * 0.12);
    --rim: calc((100cqmin - var(--tile) * (var(--size) * 1.12 - 0.12)) / 2);
    --corner: min(var(--radius) * 0.75, var(--tile) / 2);
    position: relative;
    padding: var(--rim) var(--rim) calc(var(--rim) - var(--gap));
    border-radius: var(--radius);
    background: var(--board);
    touch-action: pan-y pinch-zoom;
  }

  [role='row'] {
    display: flex;
    gap: var(--gap);
    padding-bottom: var(--gap);
  }

  [part='cell'],
  .layer {
    width: var(--tile);
    height: var(--tile);
    border-radius: var(--corner);
  }

  [part='cell'] {
    background-color: var(--cell);
  }

  /* It lies over the first cell, and each tile is moved from there. */
  .layer {
    margin-bottom: calc(var(--tile) * -1);
    font-size: var(--tile);
    contain: size layout;
  }

  [part~='tile'] {
    height: 100%;
    margin-bottom: -100%;
    align-content: center;
    overflow-wrap: anywhere;
    border-radius: inherit;
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    color: #fff;
    background-color: var(--colour);
    contain: strict;
  }

  [part~='tile-2'],
  [part~='tile-4'] {
    color: #645b52;
  }

  /* On a dark board the two palest tiles would outshine all the rest. */
  .dark [part~='tile-2'],
  .dark [part~='tile-4'] {
    --pale-2: #655b51;
    --pale-4: #7a6849;
    color: #fff;
  }

  .dark [part~='tile']:not([part~='tile-2'], [part~='tile-4'], [part~='tile-super']),
  .contrast [part~='tile']:not([part~='tile-super']) {
    color: #222;
  }

  .contrast [part~='tile'] {
    box-shadow: inset 0 0 0 2px #fff;
  }

  [part='hint'] {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    align-items: center;
    justify-content: end;
    border-right: 5px solid var(--accent);
    border-radius: var(--radius);
    pointer-events: none;
  }

  [part='hint'] .icon {
    width: 40px;
    height: 40px;
    padding: 7px;
    margin-right: -14px;
    border-radius: 50%;
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--paper);
    stroke-width: 3;
    animation: nudge 0.4s;
  }

  .down {
    rotate: 90deg;
  }

  .left {
    rotate: 180deg;
  }

  .up {
    rotate: 270deg;
  }

  @keyframes nudge {
    from {
      translate: -60px;
      opacity: 0;
    }
  }
`;
