import { css, unsafeCSS, type CSSResult } from 'lit';

/** Stands the controls beside the board, in a frame that meets a container query. */
export const sideways = (query: string): CSSResult => css`
  @container frame ${unsafeCSS(query)} {
    :not(.bare) > .layout {
      grid-template: 'stage header' auto 'stage foot' minmax(0, 1fr) / minmax(0, 1fr) 194px;
      column-gap: 12px;
      max-width: calc(max(100cqh / var(--ta-ratio), 100cqh) + 206px);
    }

    [part='header'] {
      gap: 2px;
      margin-bottom: 0;
    }

    .heading {
      flex-basis: 100%;
    }

    .figures {
      flex: 1;
      justify-content: space-between;
      gap: 4px;
    }

    .gain,
    .stat.minor {
      display: none;
    }

    .figures .stat {
      font-size: calc(19em / 14);
      text-align: start;
    }

    .foot {
      grid-template-rows: minmax(0, 1fr);
    }

    .controls {
      display: flex;
      flex-direction: column;
    }

    .keypad .controls .thumb {
      flex-wrap: wrap;
    }

    .keypad .controls .thumb button {
      flex-direction: column;
      gap: 0;
      min-width: 34px;
    }

    .footer,
    .result {
      flex: 1;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      min-height: 0;
      margin: 0;
      padding: 0;
    }

    [part='message'],
    #summary {
      max-height: 100%;
      margin-block: 0;
      overflow: auto;
    }

    .result .buttons {
      flex-wrap: wrap;
    }

    .result .primary {
      flex: 1 100%;
      order: 1;
    }

    @container frame (height < 340px) {
      .result .primary {
        flex-basis: auto;
        padding: 0 8px;
      }
    }

    .foot :is([part='toolbar'], .buttons) > button {
      flex-grow: 1;
    }
  }
`;

/** A phone held sideways, or a low box. */
export const sidewaysStyles = sideways('(height < 400px) and (width > 390px)');
