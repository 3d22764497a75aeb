import { css } from '../../../kit.js';

/** Each cell has a `--ta-face`, and what is drawn on it takes a colour from that. */
export const cellStyles = css`
  .cells {
    --ta-covered: var(--tile-arcade-tile-covered, #83af9b);
    --ta-plain-open: #f6f0e6;
    --ta-lightness: 38;
    color: #1d2b25;
  }

  .dark .cells {
    --ta-covered: var(--tile-arcade-tile-covered, #4f7d6a);
    --ta-plain-open: #292522;
    --ta-lightness: 75;
    color: #fff;
  }

  .contrast .cells {
    --ta-covered: var(--tile-arcade-tile-covered, #35634f);
    --ta-plain-open: #fff;
    --ta-lightness: 32;
    color: #fff;
  }

  [part~='cell'] {
    --ta-face: var(--ta-covered);
    flex: 1;
    min-width: 0;
    border: 0.1em solid transparent;
    /* No border is under a pixel wide, so on all four sides it would leave nothing of a tiny cell. */
    border-top-width: min(0.1em, max(0px, 1em - 3px) * 999);
    border-left-width: min(0.1em, max(0px, 1em - 3px) * 999);
    border-radius: min(var(--ta-radius) * 0.8, 0.4em);
    background: var(--ta-face) padding-box;
    box-shadow:
      inset 0 0.07em #fff3,
      inset 0 -0.14em #00000029;
  }

  [part~='open'],
  .pressed[part='cell covered'] {
    --ta-face: var(--tile-arcade-tile-open, var(--tile-arcade-cell, var(--ta-plain-open)));
    --ta-hue: 0;
    color: lch(var(--ta-lightness) 50 var(--ta-hue));
    box-shadow: none;
    text-shadow:
      0 0 2px var(--ta-plain-open),
      0 0 2px var(--ta-plain-open);
  }

  [part~='count-1'] {
    --ta-hue: 275;
  }

  [part~='count-2'] {
    --ta-hue: 140;
  }

  [part~='count-3'] {
    --ta-hue: 35;
  }

  [part~='count-4'] {
    --ta-hue: 315;
  }

  [part~='count-5'] {
    --ta-hue: 70;
  }

  [part~='count-6'] {
    --ta-hue: 205;
  }

  [part~='flag'] {
    --ta-face: var(--tile-arcade-tile-flag, var(--ta-covered));
  }

  [part~='mine'] {
    --ta-face: var(--tile-arcade-tile-mine, var(--ta-covered));
  }

  [part~='wrong-flag'] {
    --ta-face: var(--tile-arcade-tile-covered, #f2b179);
    color: #1d2b25;
  }

  [part~='exploded'] {
    --ta-face: var(--tile-arcade-tile-exploded, #ea4a24);
    color: #fff;
  }

  /* A number keeps its hue, far enough in lightness to be read, and is greyer on a middling face. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    [part~='open'] {
      color: lch(
        from var(--ta-face) calc(l + clamp(-56, (49.4 - l) * 1e6, 60))
          calc(max(l - 58, 40 - l, 0) * 1.6) var(--ta-hue)
      );
      text-shadow: none;
    }

    [part~='flag'],
    [part~='question'],
    [part~='wrong-flag'] {
      color: lch(from var(--ta-face) calc(l + clamp(-56, (49.4 - l) * 1e6, 70)) 0 0);
    }

    /* A mine is black wherever that can be seen, and the one that was hit white. */
    [part~='mine'],
    [part~='deduced'] {
      color: lch(from var(--ta-face) calc(l + clamp(-56, (42 - l) * 1e6, 70)) 0 0);
    }

    [part~='exploded'] {
      color: lch(from var(--ta-face) calc((60 - l) * 1e6) 0 0);
    }
  }

  [part~='hint'],
  [part~='safe'],
  [part~='start'] {
    --ta-face: var(--ta-accent);
    color: var(--ta-on-accent);
  }

  /* Shapes cost less than elements. A hint that is a guess has a question mark for its text. */
  [part~='mine']::before,
  [part~='deduced']::before,
  [part~='start']::before,
  [part~='hint']:empty::before,
  [part~='safe']:empty::before,
  [part~='flag']::before,
  [part~='flag']::after,
  [part~='wrong-flag']::before,
  [part~='wrong-flag']::after {
    content: '';
    float: left;
    width: 100%;
    height: 100%;
    margin-right: -100%;
    background: currentColor;
  }

  :is([part~='start'], [part~='hint'], [part~='safe'])::before {
    clip-path: polygon(20% 52%, 29% 43%, 43% 57%, 72% 25%, 81% 34%, 43% 75%);
  }

  :is([part~='mine'], [part~='deduced'])::before {
    clip-path: polygon(
      50% 14%,
      58% 28%,
      75% 23%,
      70% 40%,
      84% 48%,
      70% 56%,
      75% 73%,
      58% 68%,
      50% 82%,
      42% 68%,
      25% 73%,
      30% 56%,
      16% 48%,
      30% 40%,
      25% 23%,
      42% 28%
    );
  }

  [part~='deduced']:not([part~='flag'], [part~='mine'])::before {
    opacity: 0.55;
  }

  /* The pole and the cloth's hem, and then the cloth. */
  [part~='flag']::before,
  [part~='wrong-flag']:not([part~='safe'])::before {
    clip-path: polygon(28% 14%, 84% 38%, 37% 59%, 37% 80%, 28% 80%);
  }

  [part~='flag']::after {
    background: #f4502e;
    clip-path: polygon(34% 22%, 72% 38%, 34% 55%);
  }

  /* Thousands of clipped shapes would slow every frame, so a vast field has plainer ones. */
  .vast [part='cell mine']::before {
    background: radial-gradient(closest-side, currentColor 54%, #0000 62%);
    clip-path: none;
  }

  .vast [part='cell covered flag']::before {
    background:
      linear-gradient(currentColor 0 0) 30% 45% / 10% 66% no-repeat,
      conic-gradient(from 244deg at 100% 50%, #d93a17 50deg, #0000 54deg) 70% 28% / 48% 46%
        no-repeat;
    clip-path: none;
  }

  .vast [part='cell covered flag']::after {
    content: none;
  }

  /* A wrong flag is crossed out. */
  [part~='wrong-flag']::before,
  [part~='flag'][part~='hint']::before {
    opacity: 0.4;
  }

  [part~='wrong-flag']::after,
  [part~='flag'][part~='hint']::after {
    background: currentColor;
    clip-path: polygon(
      46% 0,
      54% 0,
      54% 46%,
      100% 46%,
      100% 54%,
      54% 54%,
      54% 100%,
      46% 100%,
      46% 54%,
      0 54%,
      0 46%,
      46% 46%
    );
    rotate: 45deg;
  }

  /* The tick takes the place of a wrong flag. */
  [part='cell wrong-flag safe']::before {
    opacity: 1;
  }

  [part='cell wrong-flag safe']::after {
    content: none;
  }

  [part~='proof'] {
    box-shadow: inset 0 0 0 0.14em var(--ta-accent);
  }

  [part~='support'] {
    outline: 2px dotted var(--ta-accent);
    outline-offset: -0.22em;
  }

  /* Ending in a part, this would restyle every cell whenever the focus moves. */
  :is(:focus-visible, .keyed:focus) .cursor {
    outline: 2px solid #000;
    outline-offset: -2px;
    box-shadow: inset 0 0 0 3px #fff;
  }

  @media (hover: hover) {
    [part~='covered']:hover {
      filter: brightness(1.08);
    }
  }

  .moving[part~='open'] {
    animation: open 0.16s backwards;
  }

  .moving[part~='flag']::before,
  .moving[part~='flag']::after {
    animation: plant 0.22s backwards;
    animation-delay: inherit;
  }

  .moving[part~='mine']::before {
    animation: appear 0.25s backwards;
    animation-delay: inherit;
  }

  .moving[part~='exploded'],
  [part~='hint'] {
    animation: flash 0.45s;
  }

  @keyframes open {
    from {
      color: transparent;
      box-shadow: inset 0 0 0 0.9em var(--ta-covered);
    }
  }

  @keyframes plant {
    from {
      opacity: 0;
      transform: translate(-15%, -35%) rotate(-30deg);
    }

    70% {
      transform: rotate(8deg);
    }
  }

  @keyframes appear {
    from {
      scale: 0;
    }

    60% {
      scale: 1.3;
    }
  }

  @keyframes flash {
    30% {
      filter: brightness(1.6);
    }
  }
`;
