import { css } from 'lit';

export const styles = css`
  :host {
    max-width: calc(var(--ta-inner-width) * 1px);
  }

  /* Its height is the same whatever it says, so the board never moves under a finger. */
  [part~='header'] {
    min-height: max(68px, 4.25em);
    padding-block: var(--tile-arcade-padding, 0);
    display: flex;
    container-type: inline-size;
  }

  .state {
    font-weight: 700;
    color: var(--ta-accent);
  }

  .state {
    display: inline-block;
  }

  [part='date'] {
    white-space: nowrap;
  }

  [part~='header'] > button {
    flex: none;
  }

  /* The calendar's button needs the room of one figure. */
  @container (width < 380px) {
    .beside-archive[part='best-streak'] {
      display: none;
    }
  }

  [part~='today-button'] .icon {
    display: none;
  }

  @container (width < 300px) {
    [part~='today-button'] .icon {
      display: block;
      margin-inline: -4px;
    }

    [dir='rtl'] [part~='today-button'] .icon {
      scale: -1 1;
    }

    [part~='today-button'] .icon + span {
      display: none;
    }
  }

  [part='week'] {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 6px;
    margin: 12px 0 0;
    padding: 0;
    list-style: none;
  }

  ol > li {
    position: relative;
    display: grid;
    place-items: center;
    height: 36px;
    border: 1px dashed var(--ta-line);
    border-radius: var(--ta-small-radius);
    font-size: calc(13em / 14);
    font-weight: 600;
    color: var(--ta-quiet);
  }

  .note {
    margin-top: 10px;
  }

  [part='verdict'] {
    font-size: calc(22em / 14);
    font-weight: 800;
    line-height: 1.2;
  }

  h3 {
    font-size: calc(11em / 14);
    font-weight: 500;
    line-height: calc(16 / 11);
    color: var(--ta-quiet);
  }
`;
