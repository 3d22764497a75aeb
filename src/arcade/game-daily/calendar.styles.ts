import { css } from 'lit';

/** The calendar, and the days that it shares with the week. Each outcome has a shape of its own. */
export const calendarStyles = css`
  [part~='calendar'] {
    margin-bottom: 8px;
    padding: var(--tile-arcade-padding, 12px);
  }

  [part='month'] {
    flex: 1;
    min-width: 0;
    padding: 0 4px;
    font-size: calc(16em / 14);
    text-align: center;
    text-align-last: center;
    background: var(--ta-paper);
  }

  table {
    width: 100%;
    margin-top: 6px;
    border-spacing: 0;
    table-layout: fixed;
    font: inherit;
    font-size: calc(14em / 16);
    color: inherit;
  }

  th,
  [part='legend'] {
    font-size: calc(12em / 14);
    font-weight: 500;
    color: var(--ta-quiet);
  }

  th,
  td {
    padding: 2px;
  }

  td > [part~='day'],
  .closed {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: start;
    gap: 2px;
    width: 100%;
    min-width: 0;
    min-height: var(--ta-button);
    padding: 5px 0 0;
    border: 2px solid transparent;
    border-radius: var(--ta-radius);
    line-height: 1.1;
  }

  .closed {
    color: var(--ta-quiet);
  }

  td > [part~='today'] {
    color: var(--ta-on-accent);
    background: var(--ta-accent);
  }

  td > [part~='selected'] {
    outline: 2px solid var(--ta-accent);
  }

  td > [part~='day']:focus-visible {
    outline: 3px solid var(--ta-ink);
    outline-offset: 0;
  }

  :is(td, ol) > :is([part~='won'], [part~='done'], [part~='lost']) {
    border: 2px solid var(--ta-day);
    color: var(--ta-on-day);
    background: var(--ta-day);
  }

  [part~='won'] {
    --ta-day: var(--tile-arcade-gold, #edcf72);
    --ta-on-day: #3b2c00;
  }

  [part~='done'] {
    --ta-day: var(--tile-arcade-success, #83af9b);
    --ta-on-day: #10261c;
  }

  [part~='lost'] {
    --ta-day: color-mix(in srgb, var(--ta-ink) 80%, var(--ta-paper));
    --ta-on-day: var(--ta-paper);
  }

  /* White on a colour that the page has made dark. */
  @supports (color: lch(from red calc((49.4 - l) * 1e6) 0 0)) {
    [part~='day'] {
      --ta-on-day: lch(from var(--ta-day) calc((49.4 - l) * 1e6) 0 0);
    }
  }

  .contrast [part~='day'] {
    --ta-day: var(--ta-ink);
    --ta-on-day: var(--ta-paper);
  }

  :is(td, ol) > [part~='day'][part~='late'] {
    border: 2px dashed color-mix(in srgb, var(--ta-day) 70%, var(--ta-ink));
    color: var(--ta-ink);
    background: none;
  }

  :is([part~='day'], [part='legend']) .icon {
    width: 1.1em;
    height: 1.1em;
    stroke-width: 3;
  }

  [part~='won'] .icon,
  [part='legend'] > :first-child .icon {
    fill: currentColor;
  }

  [part='legend'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 14px;
    font-size: calc(12em / 16);
    margin-top: 8px;
  }

  [part='legend'] > span {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  [part='legend'] i {
    width: 1.1em;
    height: 1.1em;
    border: 1.5px dashed;
    border-radius: calc(var(--ta-radius) / 3);
  }
`;
