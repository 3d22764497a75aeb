import { html, type TemplateResult } from 'lit';
import { outcomeOf } from '../../element/view/outcome.js';
import type { WatchedReplay } from '../../element/view/watched-replay.js';
import type { RecordedBoard } from '../../element/view/recorded-board.js';
import { PAUSE, PLAY } from '../../element/view/icons.js';
import { formatTime, renderButton, renderStat } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import type { GameReplay } from './element.js';

const SLIDER_STEPS = 200;

interface PlayerView extends WatchedReplay {
  board: RecordedBoard;
  wording: Wording;
  look: string;
  nextSpeed(): void;
  /** Playback waits until this pointer lifts. */
  hold(down: PointerEvent): void;
}

function endingOf({ game, timeline, board, wording }: PlayerView): string {
  if (timeline.position < timeline.length) return '';
  if (!timeline.session.over) return wording.text('unfinished');
  const { cause, figures } = outcomeOf(game.definition, timeline.session, board.wording);
  return [cause, ...figures].join(' · ');
}

export function renderPlayer(player: GameReplay, view: PlayerView): TemplateResult {
  const { timeline, board, wording } = view;
  const { text, figure } = wording;
  const { paused, speed } = player;
  const { isRace, won } = timeline.session;
  const time = formatTime(timeline.session.time, isRace && won);
  const name = paused ? 'play' : 'pause';
  const seek = ({ target }: { target: HTMLInputElement }): void => {
    player.progress = target.valueAsNumber / SLIDER_STEPS;
  };
  const toggleBySpace = (event: KeyboardEvent): void => {
    if (event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) player[player.paused ? 'play' : 'pause']();
  };
  const stats = view.game.definition.replayStats?.(timeline.session) ?? [];
  return html`<div
    part="frame"
    class="kit ${view.look}"
    role="group"
    lang=${wording.language}
    dir=${wording.direction}
    aria-label=${text('replay')}
  >
    <slot name="header"
      ><div part="header">
        <div class="heading">
          <div part="name" .textContent=${board.wording.text('name')}></div>
          <div part="title" .textContent=${text('replay')}></div>
        </div>
        <div class="figures">
          ${renderStat('score', text('score'), () => figure(player.score), isRace ? 'quiet' : 'strong')}
          ${stats.map((stat) => renderStat(stat.name, board.wording.text(stat.name), () => figure(stat.value()), 'quiet'))}
          ${renderStat('time', text('time'), () => time, isRace ? 'strong' : 'quiet')}
        </div>
      </div></slot
    >
    ${board.element}
    <p part="message" role="status" .textContent=${endingOf(view)}></p>
    <slot name="toolbar"
      ><div part="toolbar">
        ${renderButton({
          name,
          label: text(name),
          icon: paused ? PLAY : PAUSE,
          primary: true,
          click: () => player[name](),
        })}
        <input
          part="slider"
          type="range"
          max=${SLIDER_STEPS}
          aria-label=${text('position')}
          aria-valuetext=${time}
          .value=${`${Math.round(player.progress * SLIDER_STEPS)}`}
          @input=${seek}
          @pointerdown=${view.hold}
          @keydown=${toggleBySpace}
        />
        <button
          part="button speed-button"
          aria-label="${text('speed')} ${figure(speed)}×"
          .textContent=${`${figure(speed)}×`}
          @click=${view.nextSpeed}
        ></button></div
    ></slot>
  </div>`;
}
