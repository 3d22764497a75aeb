import { css } from '../../kit.js';

export const styles = css`
  [part='board'] {
    /* A gap is 12% of a tile. */
    --ta-exact-tile: calc(100cqmin / (var(--ta-size) * 1.12 + 0.12));
    --ta-tile: var(--ta-exact-tile);
    --ta-gap: calc(var(--ta-tile) * 0.12);
    --ta-rim: calc((100cqmin - var(--ta-tile) * (var(--ta-size) * 1.12 - 0.12)) / 2);
    --ta-corner: min(var(--ta-small-radius), var(--ta-tile) / 2);
    position: relative;
    padding: var(--ta-rim) var(--ta-rim) calc(var(--ta-rim) - var(--ta-gap));
    border-radius: var(--ta-inner-radius);
    background: var(--ta-board);
    touch-action: pan-y pinch-zoom;
  }

  /* WebKit takes a translation's per cent of a size in whole pixels. */
  @supports (width: round(down, 1px, 1px)) {
    [part='board'] {
      --ta-tile: round(down, var(--ta-exact-tile), 1px);
    }
  }

  [role='row'] {
    display: flex;
    gap: var(--ta-gap);
    padding-bottom: var(--ta-gap);
  }

  [part='cell'],
  .layer {
    width: var(--ta-tile);
    height: var(--ta-tile);
    border-radius: var(--ta-corner);
  }

  [part='cell'] {
    background-color: var(--ta-cell);
  }

  /* It lies over the first cell, and each tile is moved from there. */
  .layer {
    margin-bottom: calc(var(--ta-tile) * -1);
    font-size: var(--ta-tile);
    contain: size layout;
  }

  [part~='tile'] {
    height: 100%;
    margin-bottom: -100%;
    display: grid;
    place-items: center;
    overflow-wrap: anywhere;
    border-radius: inherit;
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
    color: #fff;
    background: var(--ta-colour) center / cover;
    box-shadow:
      inset 0 1px #fff5,
      inset 0 -3px #0001;
    contain: strict;
  }

  [part~='tile-2'],
  [part~='tile-4'] {
    color: #645b52;
  }

  /* On a dark board the two palest tiles would outshine all the rest. */
  .dark [part~='tile-2'],
  .dark [part~='tile-4'] {
    --ta-pale-2: #655b51;
    --ta-pale-4: #7a6849;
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
    border-right: 5px solid var(--ta-accent);
    border-radius: var(--ta-inner-radius);
    pointer-events: none;
  }

  [part='hint'] .icon {
    width: 40px;
    height: 40px;
    padding: 7px;
    margin-right: -14px;
    border-radius: var(--ta-round);
    color: var(--ta-on-accent);
    background: var(--ta-accent);
    box-shadow: 0 0 0 2px var(--ta-paper);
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
