import { css, html, tune, type Scene, type View } from 'tile-arcade/kit';
import type { Snake, SnakeOptions } from './rules.js';

/** The frame gives the board a square stage, and the theme's colours as custom properties. */
export const styles = css`
  [part='board'] {
    --ta-step: calc(97cqmin / var(--ta-size));
    display: grid;
    grid-template: repeat(var(--ta-size), var(--ta-step)) / repeat(var(--ta-size), var(--ta-step));
    border: 1.5cqmin solid var(--ta-board);
    border-radius: var(--ta-inner-radius);
    background: repeating-conic-gradient(var(--ta-tint) 0 25%, var(--ta-paper) 0 50%) 0 0 /
      calc(2 * var(--ta-step)) calc(2 * var(--ta-step));
    touch-action: pan-y;
  }

  [part~='tile'] {
    margin: 4%;
    border-radius: min(0.28 * var(--ta-step), var(--ta-round));
    background: color-mix(in srgb, #2fa56b 80%, var(--ta-ink));
  }

  [part~='head'] {
    background: color-mix(in srgb, #2fa56b 45%, var(--ta-ink));
  }

  [part~='food'] {
    border-radius: var(--ta-round);
    background: var(--ta-accent);
  }
`;

/** The same view draws a live game, a replay and a rival. */
export const view = (scene: Scene<SnakeOptions, Snake>): View<Snake> => ({
  render() {
    const { options, state } = scene.session;
    const { size } = options;
    const tile = (name: string, cell: number): unknown => {
      const place = `grid-area: ${Math.floor(cell / size) + 1} / ${(cell % size) + 1}`;
      return html`<div part="tile ${name}" .style=${place}></div>`;
    };
    const label = scene.wording.text('instructions');
    return html`<div
      part="board"
      role="application"
      tabindex="0"
      aria-label=${label}
      .style=${`--ta-size: ${size}`}
    >
      ${state.food === null ? '' : tile('food', state.food)}
      ${state.body.map((cell, index) => tile(index ? 'body' : 'head', cell))}
    </div>`;
  },

  changed({ before }) {
    const { score } = scene.session;
    if (before && score > before.score) return { said: `${score}`, tones: tune([660, 990], 0.05) };
  },
});
