import { css } from 'lit';

/** How to play. */
export const helpStyles = css`
  .modal.reading {
    grid-template-rows: auto minmax(0, 1fr) auto;
    width: min(100%, 380px);
    text-align: start;
  }

  [part='toolbar'] > [part~='help-button'] {
    color: var(--ta-accent);
    box-shadow: inset 0 0 0 2px;
  }

  [part='help'] {
    overflow: auto;
    line-height: 1.35;
  }

  slot[name='help'] {
    display: block;
    -webkit-user-select: text;
    user-select: text;
  }

  [part='help'] :is(ol, dl) {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  [part='help-step'] {
    display: flex;
    align-items: center;
    gap: 12px;
  }

  [part='help'] [part='picture'] {
    width: clamp(64px, min(22cqw, 17cqh), 88px);
    aspect-ratio: 1;
  }

  [part='help'] dl {
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 4px;
  }

  [part='help'] dl > :is(dt, dd):nth-child(-n + 2) {
    margin-top: 10px;
  }

  [part='help'] kbd {
    display: block;
    min-width: 32px;
    padding: 3px 8px;
    border-radius: var(--ta-small-radius);
    font: inherit;
    font-weight: 700;
    text-align: center;
    background: var(--ta-wash);
  }

  @container frame (width < 350px) {
    .modal.reading {
      gap: 8px;
      padding: 12px;
    }

    [part='help'] {
      font-size: 0.93em;
      line-height: 1.25;
    }

    [part='help'] ol {
      gap: 8px;
    }
  }
`;
