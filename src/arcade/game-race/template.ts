import { html, nothing, type TemplateResult } from 'lit';
import type { Look } from '../../element/base/appearance.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { GameElement } from '../../element/game-element.js';
import type { RecordedBoard } from '../../element/view/recorded-board.js';
import { CLOSE } from '../../element/view/icons.js';
import { renderButton } from '../../element/view/pieces.js';
import type { Wording } from '../../element/types/words.js';
import type { Attempt } from '../../element/play/attempt.js';
import { helpIn } from '../../element/view/share-text.js';
import type { OwnWords } from '../../element/view/own-words.js';
import type { Session } from '../../engine/session.js';
import type { CardActions } from '../card-actions.js';
import { figureOf, type Finish } from '../finish.js';
import type { GameRace } from './element.js';
import type { Rival } from './rival.js';

export interface RaceView {
  race: GameRace;
  game: GameElement;
  attempt: Attempt;
  isDaily: boolean;
  wording: Wording;
  own?: OwnWords;
  look: Look;
  actions: CardActions;
  rival?: Rival;
  board?: RecordedBoard;
  /** The rival's replay. */
  replay?: string;
  /** Absent if the page, and not a link, has set the rival. */
  leave?: () => void;
}

/** Where time ranks, a bare score would read as one, so a game that was not won says so. */
function figureFor(finish: Finish, { game, wording, own }: RaceView): string {
  const byTime = game.ranking === 'time';
  const { value } = figureOf(finish, byTime, wording, own);
  const isBare = value === wording.figure(finish.score);
  return byTime && isBare ? wording.text('race-not-won', { score: value }) : value;
}

/** `You 312 (With undo)`. */
function sideOf(name: string, session: Session, view: RaceView): string {
  const help = helpIn(session, view.wording).map((text) => `(${text})`);
  return [view.wording.text(`race-${name}`), figureFor(session, view), ...help].join(' ');
}

function renderLane(name: string, score: number, most: number, wording: Wording): TemplateResult {
  const width = `${(100 * score) / most}%`;
  return html`<span .textContent=${wording.text(`race-${name}`)}></span>
    <span part="progress" class="track"
      ><i part="fill" class=${name} style=${styleMap({ width })}></i
    ></span>
    <b part="${name}-score" translate="no" .textContent=${wording.figure(score)}></b>`;
}

function messageOf(view: RaceView, rival: Rival): string {
  const { race, wording } = view;
  if (race.practice) return wording.text('race-practice');
  if (race.outcome) return wording.text(`race-${race.outcome}`);
  return wording.text('race-beat', { figure: figureFor(rival.finish, view) });
}

export function renderRival(view: RaceView, rival: Rival): TemplateResult {
  const { game, wording, board, leave } = view;
  const { text } = wording;
  const isVeiled = game.status === 'paused' || (game.status === 'ready' && rival.startsCovered);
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
    ${board && html`<div part="rival" class=${isVeiled ? 'veiled' : ''} inert>${board.element}</div>`}
    ${rival.opening ? html`<p part="note" class="note opening" .textContent=${text('race-opening')}></p>` : nothing}
  </div>`;
}

export function renderResult(view: RaceView): TemplateResult {
  const { race, attempt, rival, wording, actions } = view;
  const { text } = wording;
  const { link, practice } = race;
  const { session } = attempt;
  const comparison =
    rival && `${sideOf('you', session, view)} · ${sideOf('rival', rival.finish, view)}`;
  const notes = [
    comparison ?? (link && text('race-explained')),
    rival && !practice && session.hinted && text('race-hinted'),
    !link && text('race-too-long'),
  ];
  const title = rival ? messageOf(view, rival) : link && text('race-offer');
  const shareName = view.isDaily ? 'challenge' : 'share';
  return html`<div
      part="frame result"
      class="kit card ${view.look}"
      lang=${wording.language}
      dir=${wording.direction}
    >
      ${title ? html`<h3 part="verdict" .textContent=${title}></h3>` : nothing}
      ${notes.filter(Boolean).map((note) => html`<p part="note" class="note" .textContent=${note}></p>`)}
      <div class="buttons" ?hidden=${!link && !rival}>
        ${link ? actions.renderShareButton(shareName, text('race-challenge'), () => race.share()) : nothing}
        ${rival && actions.renderReplayButton(text('race-watch'))}
      </div>
      ${actions.renderNews(wording)}
    </div>
    ${actions.renderReplay(rival && view.replay, view.look, race.words)}`;
}
