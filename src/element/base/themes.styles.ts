import { css } from 'lit';

/**
 * Each colour is the page's, or else one that suits the page's background, or else the theme's.
 * The quiet ones follow `currentColor`, so that they also suit a part that the page has restyled.
 */
export const themeStyles = css`
  .kit {
    --ta-theme-paper: #faf8ef;
    --ta-paper: var(--tile-arcade-background, var(--ta-theme-paper));
    --ta-ink: var(--tile-arcade-text, var(--ta-suited-ink, #453c33));
    --ta-accent: var(--tile-arcade-accent, var(--ta-suited-accent, #b4491f));
    --ta-board: var(--tile-arcade-board, #bbada0);
    --ta-cell: var(--tile-arcade-cell, #cdc1b4);
    --ta-gold: var(
      --tile-arcade-gold,
      var(--ta-suited-accent, color-mix(in srgb, #b87a00 55%, var(--ta-ink)))
    );
    --ta-quiet: color-mix(in srgb, currentColor 78%, var(--ta-backing, transparent));
    --ta-warmth: var(--tile-arcade-background, #a8865a);
    --ta-tint: color-mix(
      in srgb,
      var(--ta-ink) 4%,
      color-mix(in srgb, var(--ta-warmth) 5%, var(--ta-paper))
    );
    --ta-wash: color-mix(
      in srgb,
      currentColor 4%,
      color-mix(in srgb, var(--ta-warmth) 5%, transparent)
    );
    --ta-line: color-mix(in srgb, var(--ta-ink) 12%, var(--ta-paper));
    --ta-hairline: inset 0 0 0 1px var(--ta-line);
    --ta-on-accent: #fff;
    --ta-edge: transparent;
  }

  .dark {
    --ta-theme-paper: #201d1b;
    --ta-ink: var(--tile-arcade-text, var(--ta-suited-ink, #f3eee6));
    --ta-accent: var(--tile-arcade-accent, var(--ta-suited-accent, #f59563));
    --ta-board: var(--tile-arcade-board, #3a342f);
    --ta-cell: var(--tile-arcade-cell, #4a433c);
    --ta-gold: var(
      --tile-arcade-gold,
      var(--ta-suited-accent, color-mix(in srgb, #ffc933 75%, var(--ta-ink)))
    );
    --ta-quiet: color-mix(in srgb, currentColor 70%, var(--ta-backing, transparent));
    --ta-on-accent: #000;
  }

  .contrast {
    --ta-theme-paper: #fff;
    --ta-ink: var(--tile-arcade-text, var(--ta-suited-ink, #000));
    --ta-accent: var(--tile-arcade-accent, var(--ta-suited-ink, #0037c1));
    --ta-board: var(--tile-arcade-board, #000);
    --ta-cell: var(--tile-arcade-cell, #3a3a3a);
    --ta-gold: var(--tile-arcade-gold, var(--ta-accent));
    --ta-quiet: currentColor;
    --ta-line: var(--ta-ink);
    --ta-hairline: inset 0 0 0 2px;
    --ta-edge: var(--ta-ink);
  }

  /* Below a lightness of 49.4, white reads better than black. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    .kit {
      --ta-on-accent: lch(from var(--ta-accent) calc((49.4 - l) * 1e6) 0 0);
      /* These four have no value unless the page sets a background. A clear one counts as the theme's. */
      --ta-ground: rgb(
        from color-mix(in srgb, var(--tile-arcade-background) 99%, var(--ta-theme-paper)) r g b / 1
      );
      --ta-suited-ink: lch(from var(--ta-ground) calc((49.4 - l) * 1e6) 0 0);
      --ta-suited-accent: lch(
        from var(--ta-ground) calc(l + clamp(-56, (49.4 - l) * 1e6, 62))
          clamp(0, max(l - 60, 38 - l) * 3, 58) 50
      );
      /* A middling background leaves no contrast to spare, so quiet text does not fade on it. */
      --ta-backing: lch(
        from var(--ta-ground) calc((49.4 - l) * 1e6) 0 0 / calc((l - 28) * (72 - l))
      );
    }
  }
`;
