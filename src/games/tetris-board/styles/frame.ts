import { css, sideways } from '../../../kit.js';

/** How the frame makes room for a tall well. */
export const frameStyles = css`
  [part='frame'] {
    --ta-ratio: 1.38;
  }

  [part='frame'].bare {
    --ta-ratio: 1.2;
  }

  /* Under a pad, a narrow footer has no need of the room that it keeps for the result. */
  .footer {
    min-height: max(58px, var(--ta-footer) - var(--ta-pad) / 4);
  }

  @container frame (width < 300px) {
    [part='message'] {
      padding-block: 4px;
    }
  }

  /* Seven buttons leave little room between the groups, so colour tells them apart too. */
  .thumb:last-child {
    --ta-tint: color-mix(in srgb, var(--ta-accent) 16%, var(--ta-paper));
    --ta-wash: color-mix(in srgb, var(--ta-accent) 16%, transparent);
  }

  @media (height < 480px) {
    :host {
      max-width: 760px;
    }
  }

  ${sideways('(height < 540px) and (width > 420px)')}

  /* With room on both sides of the well, each thumb has its half of the pad in its own corner. */
  @container frame (height < 540px) and (width >= 600px) {
    :not(.bare) > .layout {
      grid-template: 'header stage foot' minmax(0, 1fr) / 176px minmax(0, 1fr) 188px;
      max-width: calc(100cqh + 388px);
    }

    [part='header'] {
      display: flex;
      align-content: start;
    }

    .figures {
      flex-wrap: wrap;
    }

    .controls {
      flex-direction: column-reverse;
    }

    .footer {
      grid-template-rows: auto minmax(0, 1fr);
    }

    [part='toolbar'] {
      order: -1;
      gap: 4px;
    }

    [part='more'] {
      top: calc(100% + 6px);
      bottom: auto;
    }

    .thumb {
      flex-wrap: wrap;
    }

    .thumb:first-child {
      position: absolute;
      grid-area: header;
      inset: auto 0 0;
    }

    .thumb button {
      flex-basis: 40%;
      height: 56px;
    }

    [part~='down-button'] {
      order: 1;
    }
  }
`;
