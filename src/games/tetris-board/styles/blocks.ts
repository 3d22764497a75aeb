import { css } from '../../../kit.js';

export const blockStyles = css`
  .dark,
  .contrast {
    --ta-blue: #57f;
  }

  [part='cell'],
  [part~='ghost'] {
    background-color: var(--ta-cell);
  }

  [part~='ghost'] {
    border-radius: min(var(--ta-unit) * 0.13, var(--ta-round));
    box-shadow:
      inset 0 0 0 1.5px color-mix(in srgb, var(--ta-colour) 65%, #999),
      inset 0 0 0 99px color-mix(in srgb, var(--ta-colour) 16%, transparent);
  }

  /* The pale rim keeps pure blue apart from the dark well. */
  [part~='tile'] {
    border-radius: min(var(--ta-unit) * 0.13, var(--ta-round));
    background-color: var(--ta-colour);
    background-image: linear-gradient(#fff6, #fff0 40%, #0000 60%, #0004);
    box-shadow: inset 0 0 0 1px var(--ta-rim, #fff4);
  }

  /* In a well that the page has made light, a dark rim does the same for the white piece. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    .cabinet {
      --ta-rim: lch(
        from var(--tile-arcade-cell) calc((49.4 - l) * 1e6) 0 0 / clamp(0.27, l - 49.4, 0.8)
      );
    }
  }

  /* Each piece has a mark of its own, so that colour is not all that tells them apart. */
  .contrast [part~='tile']:not([part~='blocked']) {
    --ta-bar: #0000 39%, #000 0 61%, #0000 0;
    background-image: var(--ta-mark, none);
  }

  .contrast [part~='tile-i'] {
    --ta-mark: linear-gradient(var(--ta-bar));
  }

  .contrast [part~='tile-j'] {
    --ta-mark: linear-gradient(90deg, var(--ta-bar));
  }

  .contrast [part~='tile-t'] {
    --ta-mark: linear-gradient(var(--ta-bar)), linear-gradient(90deg, var(--ta-bar));
  }

  .contrast [part~='tile-s'] {
    --ta-mark: linear-gradient(135deg, var(--ta-bar));
  }

  .contrast [part~='tile-z'] {
    --ta-mark: linear-gradient(45deg, var(--ta-bar));
  }

  .contrast [part~='tile-o'] {
    --ta-mark: radial-gradient(#0000 22%, #000 26% 46%, #0000 50%);
  }

  .contrast [part~='tile-l'] {
    --ta-mark: radial-gradient(#000 25%, #0000 30%);
  }

  .contrast [part~='active'] {
    box-shadow:
      inset 0 0 0 1.5px #fff,
      inset 0 0 0 3px #000;
  }

  [part~='blocked'] {
    --ta-stroke: #0000 43%, #000 0 57%, #0000 0;
    background-image:
      linear-gradient(45deg, var(--ta-stroke)), linear-gradient(-45deg, var(--ta-stroke));
    box-shadow: inset 0 0 0 2px #fff;
  }

  /* A piece's tiles, its ghost and its trail share a colour. */
  [part*='-i'],
  .of-i {
    --ta-colour: var(--tile-arcade-tile-i, #0ff);
  }

  [part*='-j'],
  .of-j {
    --ta-colour: var(--tile-arcade-tile-j, var(--ta-blue, #00f));
  }

  [part*='-l'],
  .of-l {
    --ta-colour: var(--tile-arcade-tile-l, #fff);
  }

  [part*='-o'],
  .of-o {
    --ta-colour: var(--tile-arcade-tile-o, #ff0);
  }

  [part*='-s'],
  .of-s {
    --ta-colour: var(--tile-arcade-tile-s, #0f0);
  }

  [part*='-t'],
  .of-t {
    --ta-colour: var(--tile-arcade-tile-t, #f0f);
  }

  [part*='-z'],
  .of-z {
    --ta-colour: var(--tile-arcade-tile-z, #f00);
  }

  [part*='-filled'] {
    --ta-colour: var(--tile-arcade-tile-filled, #cdc1b4);
  }
`;
