import { html, type TemplateResult } from 'lit';

/** An icon is one stroked path in a box of 24 × 24. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const RESTART = 'M19.5 13a7.5 7.5 0 1 1-2.2-6.3L20 9.5m0-5v5h-5';
export const HINT = 'M9.5 17.5c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4';
export const HELP = 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3.1c-1.1.6-1.7 1.3-1.7 2.9M12 18.5v.01';
export const PAUSE = 'M9 6v12m6-12v12';
export const PLAY = 'M8 5.5v13L18.5 12z';
export const SOUND_ON = 'M3 9.5v5h3l5 4v-13l-5 4zm12-.5a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12';
export const SOUND_OFF = 'M3 9.5v5h3l5 4v-13l-5 4zm12.5 0 5 5m0-5-5 5';
export const UNDO = 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4';
export const MORE = 'M5 11.5a.5.5 0 1 0 .01 0m7 0a.5.5 0 1 0 .01 0m7 0a.5.5 0 1 0 .01 0';
export const SETTINGS = 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0';
export const FULLSCREEN = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const SHARE = 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6';
export const FINISH = 'M6 21V4m0 1h12l-3 4 3 4H6';
export const CHECK = 'm5 13 4.5 4.5L19 7';
export const CLOSE = 'm6 6 12 12m0-12L6 18';
export const CHEVRONS = {
  left: 'm14 6-6 6 6 6',
  right: 'm10 6 6 6-6 6',
  up: 'm6 14 6-6 6 6',
  down: 'm6 10 6 6 6-6',
};
