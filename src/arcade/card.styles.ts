import { css } from 'lit';

/** The cards that `<game-daily>` and `<game-race>` put above and below their game. */
export const cardStyles = css`
  :host {
    display: block;
    min-width: 240px;
  }

  .card,
  [part='error'],
  game-replay {
    max-width: calc(var(--ta-game-width) * 1px);
  }

  .card {
    padding: var(--tile-arcade-padding, 12px 16px);
  }

  [part~='header'] {
    margin-bottom: 8px;
  }

  [part~='result'],
  game-replay,
  ::slotted(game-stats) {
    margin-top: 8px;
  }

  [part~='result'] {
    padding: var(--tile-arcade-padding, 14px 16px 16px);
  }

  [part='title'],
  h3 {
    margin: 0;
    font-size: calc(17em / 14);
    font-weight: 700;
  }

  [part='message'],
  .note,
  .news {
    font-size: calc(13em / 14);
    font-weight: 500;
    color: var(--ta-quiet);
  }

  .card > :is(.note, .news) {
    font-size: calc(13em / 16);
  }

  .card > h3 {
    font-size: calc(17em / 16);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  .heading {
    flex: 1;
    min-width: 0;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 14px;
  }

  .buttons[hidden] {
    display: none;
  }

  .buttons button {
    flex: auto;
  }

  .news:not(:empty),
  .sharing {
    margin: 10px 0 0;
  }
`;
