import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
    contain-intrinsic-inline-size: 420px;
    min-width: 240px;
  }

  /* The list stands beside the game where there is room left by the game at its full width. */
  .layout {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: inherit;
    gap: 12px;
  }

  ::slotted(:not([slot])) {
    flex: 1 1 100%;
  }

  [part='frame'] {
    flex: 1 1 280px;
    min-width: 0;
    max-width: 480px;
    padding: var(--tile-arcade-padding, 14px);
  }

  [part='header'],
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: var(--ta-button);
    padding-inline-start: 2px;
  }

  [part='title'],
  [part='dialog-title'] {
    font-size: calc(19em / 14);
    font-weight: 700;
  }

  small,
  .aside {
    font-size: calc(13em / 14);
    font-weight: 600;
    color: var(--ta-quiet);
  }

  [part='undone'] {
    display: flex;
    color: var(--ta-quiet);
  }

  [part='undone'] .icon {
    width: 16px;
    height: 16px;
  }

  [part~='name-button'] {
    max-width: 50%;
    padding-inline: 10px 12px;
  }

  [part~='name-button'] .icon {
    width: 18px;
  }

  [part~='name-button'] span,
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    line-height: 1.5;
    unicode-bidi: plaintext;
  }

  [part='contest'],
  [name='sign-in'] {
    display: block;
    margin-top: 8px;
    padding: 0 2px;
    font-weight: 700;
  }

  [part='status'] p {
    display: flex;
    align-items: baseline;
    gap: 8px;
    margin-top: 8px;
    padding: 0 2px;
    font-weight: 600;
    color: var(--ta-quiet);
  }

  [part='status'] p::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 9px;
    height: 9px;
    border: 2px solid;
    border-radius: var(--ta-round);
  }

  [part='status'] .good::before {
    border: 5px solid var(--tile-arcade-success, #3f9168);
  }

  [part='status'] .warning {
    color: var(--ta-accent);
  }

  [part='status'] .won {
    color: var(--ta-gold);
    font-weight: 800;
    animation: arrive 300ms ease-out;
  }

  [part='status'] .won::before {
    background: currentColor;
  }

  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
    margin: 10px 0 0;
    padding: 12px 12px 6px;
    border: 1px solid var(--ta-edge);
    border-radius: var(--ta-inner-radius);
    background: var(--ta-wash);
    scroll-margin: 12px;
    animation: arrive 200ms ease-out;
  }

  form > :is(label, span, p, div) {
    grid-column: 1 / -1;
  }

  form > :is(label, span) {
    font-weight: 700;
  }

  [part='name-input'] {
    width: 100%;
    font-weight: 600;
    background: var(--ta-paper);
  }

  [part='name-input']:not([aria-invalid]) {
    border-color: var(--ta-quiet);
  }

  #name-fault {
    font-size: calc(13em / 14);
    color: var(--ta-accent);
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: 12px;
  }

  .choices > :first-child:not(:last-child) {
    margin-inline-end: auto;
  }

  [part~='cancel-button'],
  [part~='remove-button'] {
    padding: 0 6px;
    border: 0;
    font-weight: 600;
    color: var(--ta-quiet);
  }

  [part='periods'] {
    display: flex;
    margin: 12px 0 6px;
    border-radius: var(--ta-inner-radius);
    background: var(--ta-wash);
  }

  [part='periods'] button {
    flex: 1;
    padding: 0 4px;
    border: 3px solid transparent;
    color: var(--ta-quiet);
    background: none;
    background-clip: padding-box;
  }

  [part='periods'] [aria-pressed='true'] {
    color: var(--ta-ground, var(--ta-paper));
    background-color: var(--ta-ink);
  }

  [part='list'] {
    min-height: calc(3 * var(--ta-button));
    transition: opacity 150ms;
  }

  /* The delay keeps a quick answer from flickering. */
  [aria-busy='true'] {
    opacity: 0.75;
    transition-delay: 300ms;
  }

  [part='message'] {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    min-height: inherit;
    text-align: center;
    font-weight: 600;
  }

  [part='message'] > span {
    color: var(--ta-quiet);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-size: calc(15em / 14);
    font-variant-numeric: tabular-nums;
  }

  thead th {
    position: relative;
    padding: 0;
  }

  tbody td,
  tbody th {
    height: var(--ta-button);
    padding: 0 6px;
    white-space: nowrap;
  }

  /* This column takes what the others leave, however long a name is. */
  tbody th {
    width: 100%;
    max-width: 0;
    font-weight: 600;
  }

  tbody th div {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }

  [part='rank'] b {
    display: grid;
    place-items: center;
    min-width: 26px;
    height: 26px;
    border-radius: var(--ta-small-radius);
    font-size: calc(13em / 15);
    color: var(--ta-quiet);
  }

  [part='rank'] :is(.place-1, .place-2, .place-3) {
    border: 1px solid var(--ta-edge);
    color: #2b2118;
    background: #edc22e;
    box-shadow: inset 0 -2px #0002;
  }

  [part='rank'] b.place-2 {
    background: #cfd2d6;
  }

  [part='rank'] b.place-3 {
    background: #f2b179;
  }

  [part='result'] {
    text-align: end;
    font-size: calc(16em / 15);
    font-weight: 800;
  }

  tbody small {
    font-size: calc(13em / 15);
  }

  tbody .watch {
    padding-block: 0;
    padding-inline: 4px 0;
  }

  [part~='replay-button'] {
    display: flex;
    border: 0;
    color: var(--ta-quiet);
    background: none;
  }

  [part~='replay-button'] .icon {
    width: 18px;
  }

  [part~='own'] {
    background: color-mix(in srgb, var(--ta-accent) 11%, transparent);
    --ta-quiet: currentColor;
  }

  [part~='own'] > :first-child {
    border-start-start-radius: var(--ta-inner-radius);
    border-end-start-radius: var(--ta-inner-radius);
  }

  [part~='own'] > :last-child {
    border-start-end-radius: var(--ta-inner-radius);
    border-end-end-radius: var(--ta-inner-radius);
  }

  [part~='more-button'] {
    width: 100%;
    margin-top: 6px;
  }

  .aside {
    padding-top: 8px;
    text-align: center;
  }

  dialog {
    width: 440px;
    max-width: calc(100vw - 16px);
    max-height: calc(100svh - 16px);
    padding: 0;
    border: var(--tile-arcade-border, 1px solid var(--ta-line));
    border-radius: calc(var(--ta-radius) * 2);
    color: inherit;
    background: var(--ta-ground, var(--ta-paper));
    -webkit-user-select: none;
    user-select: none;
  }

  dialog::backdrop {
    background: #0009;
  }

  dialog .heading {
    padding: 8px;
    padding-inline-start: 16px;
  }

  dialog .aside {
    padding: 60px 12px 80px;
  }

  game-replay {
    max-width: none;
    max-height: calc(100svh - 80px);
  }

  game-replay::part(frame) {
    padding-top: 0;
    border: 0;
    box-shadow: none;
  }

  @media (forced-colors: active) {
    [part='periods'] [aria-pressed='true'] {
      text-decoration: underline;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 4px;
    }
  }
`;
