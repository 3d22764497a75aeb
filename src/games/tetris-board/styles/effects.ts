import { css } from '../../../kit.js';

/** At rest the lights can't be seen, so without their animations they never show. */
export const effectStyles = css`
  .effects,
  [part='warning'] {
    position: absolute;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }

  /* A light that comes or goes lays out this box alone, as long as neither is positioned. */
  .lights {
    height: 100%;
    contain: strict;
  }

  /* It glows round the well, and leaves the blocks their colours. */
  [part='warning'] {
    z-index: -1;
    border-radius: inherit;
    box-shadow:
      0 0 0 2px #ff4d4d,
      0 0 var(--ta-unit) #f22b;
    opacity: 0;
    transition: opacity 0.3s;
  }

  .on[part='warning'] {
    opacity: 1;
  }

  .trail,
  .lock {
    opacity: 0;
    transform-origin: 0 0;
    will-change: transform, opacity;
  }

  .trail {
    width: 10%;
    height: calc(100% / var(--ta-rows));
    margin-bottom: -10%;
    background: linear-gradient(transparent, var(--ta-colour));
  }

  .lock {
    --ta-block: linear-gradient(#fff 0 0);
    width: 40%;
    aspect-ratio: 1;
    margin-bottom: -40%;
    background-image: var(--ta-block), var(--ta-block), var(--ta-block), var(--ta-block);
    background-size: 25% 25%;
    background-repeat: no-repeat;
  }

  [part='flash'] {
    height: var(--ta-unit);
    margin-bottom: calc(var(--ta-unit) * -1);
    background: linear-gradient(90deg, #fff3, #fff 45%);
    box-shadow: inset 0 -1px #0003;
    transform-origin: right;
    translate: 0 calc(var(--ta-row) * 100%);
    scale: 0;
    animation: sweep 0.22s ease-in;
  }

  [part='callout'] {
    position: absolute;
    inset: 28% 0 auto;
    color: #fff;
    font-size: calc(var(--ta-unit) * 0.95);
    font-weight: 800;
    text-shadow:
      0 0 2px #000,
      0 1px 4px #000,
      0 0 0.7em #b44dff;
    white-space: pre-line;
    animation: callout 1.2s forwards;
  }

  [part='callout']::after {
    content: attr(data-points);
    display: block;
    font-size: 0.8em;
    color: #ffd75e;
  }

  @keyframes sweep {
    from {
      scale: 1;
    }

    to {
      scale: 0 1;
    }
  }

  @keyframes callout {
    from {
      scale: 0.7;
    }

    10%,
    75% {
      scale: 1;
      opacity: 1;
    }

    to {
      opacity: 0;
      translate: 0 -0.6em;
    }
  }
`;
