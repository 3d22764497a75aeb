import { css } from 'lit';

/** reserve.css repeats the sizes of the header and of the cards. */
export const styles = css`
  :host {
    display: block;
    min-width: 240px;
    --ta-game-width: 480;
  }

  .kit {
    padding: var(--tile-arcade-padding, 14px);
    --ta-done: var(--tile-arcade-success, color-mix(in srgb, #1f9d68 60%, var(--ta-ink)));
  }

  .contrast {
    --ta-done: var(--ta-ink);
  }

  [part~='front'] {
    max-width: 880px;
    container-type: inline-size;
  }

  [part='header'] {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    column-gap: 12px;
    min-height: 5.8em;
    padding: 2px 2px 10px;
  }

  [part='header'] > * {
    grid-column: 1;
  }

  [part='header'] > [part~='share-button'] {
    grid-area: 1 / 2 / 4;
    align-self: center;
  }

  [part='title'] {
    margin: 0;
    font-size: 1.57em;
    line-height: 1.3;
  }

  [part='date'],
  [part='progress'] {
    min-height: 1.45em;
    line-height: 1.45;
  }

  [part='date'],
  [part='message'],
  [part='streak'],
  [part='best'],
  .news {
    color: var(--ta-quiet);
  }

  [part='progress'],
  .steps {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .steps {
    flex: 0 1 auto;
    min-width: 0;
    gap: 3px;
  }

  [part='message'] {
    flex: none;
  }

  [part~='step'] {
    flex: 0 1 auto;
    width: 26px;
    height: 7px;
    border-radius: var(--ta-round);
    background: var(--ta-line);
  }

  .contrast [part='step'] {
    border: 1px solid;
    background: none;
  }

  [part~='filled'] {
    background: var(--ta-done);
  }

  [part='cards'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr));
    gap: 10px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  [part~='card'] {
    position: relative;
    display: flex;
    gap: 14px;
    min-height: 10em;
    padding: 11px;
    border: 1px solid var(--ta-line);
    border-radius: var(--ta-inner-radius);
    background: color-mix(in srgb, var(--tile-arcade-background, #fff) 55%, var(--ta-paper));
  }

  .dark [part~='card'] {
    background: color-mix(in srgb, var(--ta-ink) 5%, var(--ta-paper));
  }

  [part~='card'] [part='picture'] {
    align-self: center;
    width: min(8.25em, 33%);
    aspect-ratio: 1;
  }

  .about {
    flex: 1;
    min-width: 0;
    display: flex;
    flex-direction: column;
    overflow-wrap: anywhere;
  }

  [part='card-title'] {
    display: flex;
    align-items: center;
    gap: 4px;
    margin: 0;
    font-size: 1.21em;
    line-height: 1.4;
  }

  [part='card-title'] .icon {
    width: 1.1em;
    height: 1.1em;
    color: var(--ta-done);
    stroke-width: 3.5;
  }

  [part~='lost'] [part='card-title'] .icon {
    color: var(--ta-quiet);
  }

  [part='verdict'] {
    line-height: 1.45;
  }

  [part='streak'],
  [part='best'] {
    margin-bottom: 6px;
    font-size: 0.93em;
  }

  .opener {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: var(--ta-button);
    padding: 0 10px;
    border: 1px solid var(--ta-edge);
    border-radius: var(--ta-inner-radius);
    font-weight: 700;
    text-align: center;
    text-decoration: none;
  }

  .opener:not(.primary) {
    color: inherit;
    background: color-mix(in srgb, currentColor 4%, var(--ta-wash));
  }

  [part~='card'] .opener {
    margin-top: auto;
    /* A transform would shrink the button's reach to itself, in the middle of a click. */
    scale: none;
  }

  /* The whole card is the button. */
  [part~='card'] .opener::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  [part~='bar'],
  [part~='next'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 12px;
    max-width: calc(var(--ta-game-width) * 1px);
  }

  [part~='bar'] {
    margin-bottom: 8px;
    padding: var(--tile-arcade-padding, 2px);
    padding-inline-end: var(--tile-arcade-padding, 16px);
  }

  [part~='back-button'] {
    gap: 2px;
    padding-inline-start: 6px;
    border-color: transparent;
    border-radius: calc(var(--ta-radius) * 1.8);
    background: none;
  }

  [part~='next'] {
    margin-top: 8px;
  }

  [part~='next'] [part='picture'] {
    width: var(--ta-button);
    height: var(--ta-button);
  }

  [part~='next'] .opener,
  [part~='next'] > p:first-child {
    flex: 1;
    font-weight: 700;
  }

  [part~='next'] .sharing,
  [part~='next'] .news {
    width: 100%;
  }

  [part~='next'] :is(.sharing, .news:not(:empty)) {
    margin-top: 10px;
  }

  [part~='front'] :is(.sharing, .news:not(:empty)) {
    margin-bottom: 10px;
  }

  @container (width < 32em) {
    [part='header'] > [part~='share-button'] {
      padding: 0;
    }

    [part='header'] > [part~='share-button'] span {
      display: none;
    }
  }
`;
