import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { GameElement } from '../../element/game-element.js';
import type { Screen } from '../../element/screen.js';
import { CLOSE } from '../../element/view/icons.js';
import { renderButton } from '../../element/view/pieces.js';
import type { Wording } from '../../element/wording.js';
import type { CardActions } from '../card-actions.js';
import { figureOf, type Finish } from '../finish.js';
import type { GameRace } from './element.js';
import type { Rival } from './rival.js';

export interface RaceView {
  race: GameRace;
  game: GameElement;
  wording: Wording;
  look: string;
  actions: CardActions;
  rival?: Rival;
  screen?: Screen;
  /** The rival's replay. */
  replay?: string;
  /** Absent if the page, and not a link, has set the rival. */
  leave?: () => void;
}

const figureFor = (finish: Finish, { game, wording }: RaceView): string =>
  figureOf(finish, game.ranking === 'time', wording).value;

function renderLane(name: string, score: number, most: number, wording: Wording): TemplateResult {
  const width = `${(100 * score) / most}%`;
  return html`<span .textContent=${wording.text(`race-${name}`)}></span>
    <span part="progress" class="track"><i class=${name} style=${styleMap({ width })}></i></span>
    <b part="${name}-score" translate="no" .textContent=${wording.figure(score)}></b>`;
}

function messageOf(view: RaceView, rival: Rival): string {
  const { race, wording } = view;
  if (race.outcome) return wording.text(`race-${race.outcome}`);
  return wording.text('race-beat', { figure: figureFor(rival.finish, view) });
}

export function renderRival(view: RaceView, rival: Rival): TemplateResult {
  const { game, wording, screen, leave } = view;
  const { text } = wording;
  const most = Math.max(1, game.score, rival.finish.score, rival.session.score);
  return html`<div
    part="frame header"
    class="kit card ${view.look}"
    lang=${wording.language}
    dir=${wording.direction}
    role="group"
    aria-label=${text('race')}
  >
    <div class="line top">
      <div class="heading">
        <div part="title" .textContent=${text('race')}></div>
        <p part="message" role="status" .textContent=${messageOf(view, rival)}></p>
      </div>
      ${leave && renderButton({ name: 'leave', label: text('race-leave'), icon: CLOSE, click: leave })}
    </div>
    <div class="lanes">
      ${renderLane('you', game.score, most, wording)}
      ${renderLane('rival', rival.session.score, most, wording)}
    </div>
    ${screen && html`<div part="rival" class=${game.status === 'paused' ? 'veiled' : ''} inert>${screen.element}</div>`}
    ${rival.opening ? html`<p class="note opening" .textContent=${text('race-opening')}></p>` : nothing}
  </div>`;
}

export function renderResult(view: RaceView): TemplateResult {
  const { race, game, rival, wording, actions } = view;
  const { text } = wording;
  const { link, outcome } = race;
  const figure = figureFor(game, view);
  const invitation = (): string =>
    `${text('race-invitation', { game: game.displayName, figure })}\n${link}`;
  const comparison =
    rival &&
    `${text('race-you')} ${figure} · ${text('race-rival')} ${figureFor(rival.finish, view)}`;
  const notes = [comparison ?? (link && text('race-explained')), !link && text('race-too-long')];
  const title = outcome ? `race-${outcome}` : 'race-offer';
  return html`<div
      part="frame result"
      class="kit card ${view.look}"
      lang=${wording.language}
      dir=${wording.direction}
    >
      ${outcome || link ? html`<h3 part="verdict" .textContent=${text(title)}></h3>` : nothing}
      ${notes.filter(Boolean).map((note) => html`<p class="note" .textContent=${note}></p>`)}
      <div class="buttons" ?hidden=${!link && !rival}>
        ${link ? actions.renderShareButton(text('race-challenge'), invitation) : nothing}
        ${rival && actions.renderReplayButton(text('race-watch'))}
      </div>
      ${actions.renderNews(wording, invitation)}
    </div>
    ${actions.renderReplay(rival && view.replay, view.look, race.words)}`;
}
