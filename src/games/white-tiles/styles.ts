import { css } from '../../kit.js';

/** The same in every theme: the game's one rule is about colours, and has to stay true. */
const boardStyles = css`
  :host {
    max-width: 400px;
  }

  /* Held sideways, it needs the width for its controls. */
  @media (height < 400px) {
    :host {
      max-width: 540px;
    }
  }

  [part='frame'] {
    --ta-ratio: 1.3;
  }

  .stage {
    --ta-white: var(--tile-arcade-tile-white, #fff);
    --ta-black: var(--tile-arcade-tile-black, #000);
    --ta-hold: var(--tile-arcade-tile-hold, var(--ta-black));
    --ta-pressed: var(--tile-arcade-tile-pressed, #00f);
    --ta-rule: #e2e2e6;
    --ta-pink: #ff3080;
  }

  .contrast .stage {
    --ta-rule: #767676;
    --ta-pink: #c4004f;
  }

  .stage > * {
    grid-area: 1 / 1;
  }

  [part='board'] {
    position: relative;
    width: min(100cqw, 110cqh);
    height: 100cqh;
    overflow: hidden;
    container-type: size;
    contain: strict;
    border-radius: var(--ta-inner-radius);
    background: var(--ta-white);
    box-shadow: 0 0 0 1px var(--ta-line);
  }

  .playing [part='board'] {
    touch-action: none;
    cursor: pointer;
  }

  .start {
    touch-action: manipulation;
    cursor: pointer;
  }

  .strip,
  .tiles,
  .ripples,
  [part='progress'] {
    position: absolute;
    inset: 0;
  }

  .strip,
  [part='progress'] {
    will-change: transform;
  }

  .playing .steps {
    transition: transform 0.11s ease-out;
  }

  .over .strip {
    transition: transform 0.3s;
  }

  .tiles {
    top: 75%;
    display: flex;
  }

  [part='progress'] {
    height: 5px;
    background: var(--ta-pink);
    transform-origin: 0;
  }

  [part='progress'],
  [part='score'],
  .ripples,
  .keys {
    pointer-events: none;
  }

  [part='score'] {
    z-index: 1;
    align-self: start;
    margin-top: 4cqh;
    font-size: clamp(28px, 11cqh, 72px);
    color: var(--ta-pink);
    text-align: center;
    forced-color-adjust: none;
    will-change: scale;
  }

  /* The white edge keeps it clear of any tile that passes behind. */
  .stat[part='score'] b {
    font-weight: 800;
    text-shadow:
      1.5px 1.5px #fff,
      -1.5px 1.5px #fff,
      1.5px -1.5px #fff,
      -1.5px -1.5px #fff,
      0 2px #fff,
      0 -2px #fff,
      2px 0 #fff,
      -2px 0 #fff;
  }

  .stat[part='score'] small,
  [part='key'] {
    padding: 2px 6px;
    border-radius: var(--ta-small-radius);
    font: inherit;
    font-size: 12px;
    font-weight: 600;
    color: #55505c;
    background: #fff;
  }

  .stat[part='score'] small {
    font-size: max(12px, 0.2em);
    color: color-mix(in srgb, currentColor 70%, #000);
  }

  .plain small {
    position: absolute;
    opacity: 0;
  }

  .keys {
    position: absolute;
    inset: auto 0 6px;
    display: grid;
    grid-template-columns: repeat(4, 25%);
    justify-items: center;
  }

  .over .keys,
  [part='key']:empty {
    visibility: hidden;
  }

  [part='ripple'] {
    position: absolute;
    inset: -16cqmin auto auto -16cqmin;
    width: 32cqmin;
    height: 32cqmin;
    border: 3px solid #9aa4ff;
    border-radius: var(--ta-round);
    background: #9aa4ff55;
    opacity: 0;
    will-change: opacity, scale;
  }
`;

const tileStyles = css`
  [part~='tile'] {
    position: relative;
    display: grid;
    place-content: center;
    width: 25%;
    border: 1px solid transparent;
    border-radius: calc(var(--ta-radius) * 7 / 9);
    font-size: clamp(13px, 5.5cqmin, 26px);
    font-weight: 700;
    color: #fff;
    background-color: var(--ta-colour);
    background-clip: padding-box;
  }

  /* A press on a rounded corner is still on the tile. */
  [part~='tile']::after {
    content: '';
    position: absolute;
    inset: -1px;
  }

  .white {
    --ta-colour: var(--ta-white);
    border-radius: 0;
    border-left-color: var(--ta-rule);
    border-top-color: #8881;
  }

  .white:first-child {
    border-left-color: transparent;
  }

  .finish::after {
    background: repeating-conic-gradient(
        var(--tile-arcade-tile-finish, var(--ta-pink)) 0 25%,
        #fff0 0 50%
      )
      bottom left / 25% 6.25cqw repeat-x;
  }

  .black {
    --ta-colour: var(--ta-black);
  }

  .start {
    --ta-colour: var(--tile-arcade-tile-start, var(--ta-black));
  }

  .hold {
    --ta-colour: var(--ta-hold);
  }

  .pressed {
    --ta-colour: var(--ta-pressed);
  }

  .done {
    --ta-colour: var(--tile-arcade-tile-done, #e4e6ff);
  }

  .wrong {
    --ta-colour: var(--tile-arcade-tile-wrong, #f00);
    animation: blink 0.45s 3;
  }

  :is(.black, .start, .hold, .pressed):not(.goes-on) {
    background-image: linear-gradient(#ffffff2e, #fff0 60%);
  }

  .goes-on {
    border-top: 0;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
  }

  /* The margin closes the seam to the row below. */
  .tail {
    margin-bottom: -1px;
    border-bottom: 0;
    border-bottom-left-radius: 0;
    border-bottom-right-radius: 0;
  }

  /* What is still to be earned of a held tile stays dark, and draws back. */
  .pressed.unearned::before {
    content: '';
    position: absolute;
    inset: -0.5px;
    border-radius: inherit;
    background-color: var(--ta-hold);
    background-image: inherit;
    transform-origin: top;
    scale: 1 calc(1 - var(--ta-fill, 0));
    will-change: scale;
  }

  /* A string from a ring, with a bead for each point that the tile can still earn. */
  :is(.black.goes-on, .pressed.goes-on, .hold, .pressed.tail)::after {
    --ta-mark: radial-gradient(
      circle,
      var(--ta-colour) 2.8cqmin,
      #fff 3cqmin 3.7cqmin,
      #fff0 3.9cqmin
    );
    --ta-string: top / 2px 50%;
    background:
      var(--ta-mark),
      linear-gradient(#fff9 0 0) var(--ta-string) no-repeat;
  }

  .tiles .tail::after {
    --ta-mark: none;
    --ta-string: bottom / 2px 50%;
  }

  .tiles .tail.goes-on::after {
    inset-block: 0 1px;
    --ta-string: top / 2px 100%;
  }

  .tiles .unearned::after {
    --ta-mark: radial-gradient(circle, #fff 1.3cqmin, #fff0 1.5cqmin);
  }

  .contrast :is(.pressed:not(.tail, .goes-on), .done)::after {
    background: radial-gradient(
      circle,
      var(--ta-pressed) 2.8cqmin,
      #fff 3cqmin 4.8cqmin,
      #fff0 5cqmin
    );
  }

  .wrong::after {
    --ta-stroke: #fff0 45%, #fff 0 55%, #fff0 0;
    background:
      linear-gradient(45deg, var(--ta-stroke)) center / 8cqmin 8cqmin no-repeat,
      linear-gradient(-45deg, var(--ta-stroke)) center / 8cqmin 8cqmin no-repeat;
  }

  @keyframes blink {
    50% {
      opacity: 0.35;
    }
  }
`;

export const styles = [boardStyles, tileStyles];
