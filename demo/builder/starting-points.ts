import { html, nothing, type TemplateResult } from 'lit';
import { newHubValues } from '../../integrations/form.js';
import type { Texts } from '../../integrations/settings.js';
import { dateIn, LOCAL } from '../../src/engine/calendar.js';
import { FRUIT } from './pictures.js';

export interface StartingPoint {
  name: string;
  title: string;
  note: string;
  game: string;
  values(): Texts;
}

const STARTING_POINTS: StartingPoint[] = [
  {
    name: 'hub',
    title: 'Games page',
    note: 'Four daily puzzles, with streaks',
    game: 'game-hub',
    values: newHubValues,
  },
  {
    name: 'daily',
    title: 'Daily mines',
    note: 'A new field each day, from today',
    game: 'mine-field',
    values: () => ({ daily: 'on', 'daily-start': dateIn(LOCAL, Date.now()), stats: 'on' }),
  },
  {
    name: 'contest',
    title: 'Two-minute contest',
    note: 'Falling blocks, with a link to beat',
    game: 'tetris-board',
    values: () => ({ mode: 'modern', 'time-limit': '2m', race: 'on' }),
  },
  {
    name: 'pictures',
    title: 'Picture 2048',
    note: 'Swap the fruit for your own',
    game: 'game-2048',
    values: () => ({ images: FRUIT.join('\n') }),
  },
];

interface Actions {
  start(point: StartingPoint): void;
  clear(): void;
  /** Skips the form. */
  finish(): void;
  /** There is one until the visitor changes something. */
  undo?: () => void;
}

export const renderStartingPoints = ({ start, clear, finish, undo }: Actions): TemplateResult =>
  html`<div class="starts" role="group" aria-label="Starting points">
      ${STARTING_POINTS.map(
        (point) =>
          html`<button id="start-${point.name}" class="start" @click=${() => start(point)}>
            <img src="pictures/start-${point.name}.svg" alt="" width="48" height="48" />
            <b>${point.title}</b> <span>${point.note}</span>
          </button>`,
      )}
    </div>
    <p class="resets">
      <button id="clear" class="link" @click=${clear}>Clear all settings</button>
      ${undo ? html`<button id="undo" class="link" @click=${undo}>Bring my settings back</button>` : nothing}
      <button id="to-snippet" class="link" @click=${finish}>Go to the snippet</button>
    </p>`;
