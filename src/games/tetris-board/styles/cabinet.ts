import { css } from '../../../kit.js';

/** The well and what stands round it. `--ta-unit` is a cell with its gap. */
export const cabinetStyles = css`
  .cabinet {
    --ta-board: var(--tile-arcade-board, #26232e);
    --ta-cell: var(--tile-arcade-cell, #17151d);
    --ta-quiet: color-mix(in srgb, currentColor 78%, transparent);
    --ta-unit: min(100cqw / 14.8, 100cqh / 21.5);
    --ta-rows: 20;
    --ta-side: minmax(0, calc(var(--ta-unit) * 4.5));
    display: grid;
    grid-template:
      'hold board next' minmax(0, 1fr)
      'pace board next' auto
      'level board next' auto
      'lines board next' auto / var(--ta-side) auto var(--ta-side);
    justify-content: center;
    width: min(100cqw, 110cqh);
    padding: calc(var(--ta-unit) * 1.2) 0 calc(var(--ta-unit) * 0.3);
    overflow: clip;
    border-radius: var(--ta-inner-radius);
    font-size: clamp(14px, var(--ta-unit), 28px);
    color: #fff;
    background: var(--ta-board);
    text-align: center;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  /* Black on a light cabinet, if the page makes it one. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    .cabinet {
      color: lch(from var(--ta-board) calc((49.4 - l) * 1e6) 0 0);
    }
  }

  .contrast .cabinet {
    --ta-board: var(--tile-arcade-board, #3a3a3a);
    --ta-cell: var(--tile-arcade-cell, #000);
    --ta-quiet: currentColor;
  }

  .classic {
    --ta-unit: min(100cqw / 15.4, 100cqh / 15.6);
    --ta-rows: 15;
    padding-top: calc(var(--ta-unit) * 0.3);
  }

  /* A rule for a status that ended in a part or in * would restyle every cell when that changes. */
  .playing .cabinet {
    touch-action: none;
  }

  .board {
    grid-area: board;
    position: relative;
    width: calc(var(--ta-unit) * 10);
    height: calc(var(--ta-unit) * var(--ta-rows));
    contain: size layout;
    border-radius: min(3px, var(--ta-round));
    background: var(--ta-board);
    box-shadow: 0 0 0 1px #8884;
    transform-origin: bottom;
    transition: scale 0.25s;
    will-change: translate;
  }

  .board:focus-visible {
    outline: 2px solid var(--tile-arcade-accent, #8f8aa3);
    outline-offset: 0;
  }

  .veiled .board {
    background: var(--ta-cell);
  }

  /* It steps back to show all three rows above it. */
  .overflows {
    scale: 0.91;
  }

  /* Their own touch-action keeps the cabinet's from reaching, and so restyling, all that they hold. */
  .well,
  .pieces,
  .effects {
    touch-action: none;
    pointer-events: none;
  }

  .well {
    position: absolute;
    inset: auto 0 0;
  }

  /* As a stacking context, a row that has not changed is not painted again. */
  .line {
    isolation: isolate;
    display: flex;
    gap: 1px;
    height: var(--ta-unit);
    padding: 0.5px;
    contain: size;
  }

  .line > * {
    flex: 1;
  }

  [part='hold'] {
    grid-area: hold;
    align-self: start;
  }

  [part='next'] {
    grid-area: next;
  }

  [part='pace'] {
    grid-area: pace;
  }

  [part='level'] {
    grid-area: level;
  }

  [part^='lines'] {
    grid-area: lines;
  }

  .cabinet small {
    display: block;
    overflow: hidden;
    font-size: max(9px, 0.53em);
    line-height: 1.2;
    font-weight: 500;
    color: var(--ta-quiet);
    text-overflow: ellipsis;
    white-space: normal;
  }

  .cabinet .stat {
    font-size: inherit;
    margin: calc(var(--ta-unit) * 0.3) 0;
    text-align: center;
  }

  .cabinet .stat b {
    margin-top: 2px;
    font-weight: 700;
  }

  .pieces,
  .piece {
    height: calc(var(--ta-unit) * 2.4);
    contain: strict;
  }

  .modern .piece {
    height: calc(var(--ta-unit) * 2);
  }

  .modern [part='next'] .pieces {
    height: calc(var(--ta-unit) * 10);
  }

  .piece {
    --ta-block: calc(var(--ta-unit) * 0.54 - 1px);
    display: grid;
    grid-auto-rows: var(--ta-block);
    grid-auto-columns: var(--ta-block);
    gap: 1px;
    place-content: center;
  }

  .spent .piece {
    opacity: 0.45;
  }

  .veiled .pieces {
    visibility: hidden;
  }

  /* The classic well is squat, so upright it grows by having the rest above it. */
  @container stage (aspect-ratio < 0.9) {
    .classic {
      --ta-unit: min(100cqw / 10.8, 100cqh / 17.9);
      --ta-side: calc(var(--ta-unit) * 2.5);
      grid-template:
        'level next lines' calc(var(--ta-unit) * 2.5)
        'board board board' auto / var(--ta-side) auto var(--ta-side);
      align-items: center;
      padding: 0 0 calc(var(--ta-unit) * 0.4);
    }

    .classic .box {
      display: grid;
      grid-template-columns: minmax(0, auto) var(--ta-side);
      place-content: center;
      align-items: center;
    }

    .classic .stat {
      margin: 0;
    }
  }
`;
