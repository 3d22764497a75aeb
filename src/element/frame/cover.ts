import { html, nothing, type TemplateResult } from 'lit';
import { CLOSE } from '../view/icons.js';
import { renderText } from '../view/pieces.js';
import { button } from './buttons.js';
import { noticeOf } from './dialogs.js';
import type { Frame } from './frame-state.js';
import { renderCelebration } from './result.js';

/** Covers a board that waits for its player. A click anywhere on it goes on. */
function renderCurtain(frame: Frame, name: string, goOn: () => void, title = ''): unknown {
  // The button's click reaches the curtain.
  const control = button(frame, { name, primary: true, click() {} });
  return html`<div class="overlay curtain" @click=${frame.commands.once(goOn)}>
    <div part="curtain" class=${title ? 'panel' : ''}>
      ${title && renderText(title)}${frame.scene.settings.controls ? control : nothing}
    </div>
  </div>`;
}

const renderNotice = (part: 'countdown' | 'notice', text: string): TemplateResult =>
  html`<div class="overlay passive" aria-hidden="true">
    <b part=${part} class="panel" .textContent=${text}></b>
  </div>`;

function renderShareOffer(frame: Frame): TemplateResult {
  const { scene, commands } = frame;
  const label = scene.wording.text('close');
  const click = commands.once(commands.closeShareOffer);
  return html`<div class="overlay offer">
    <div part="offer" class="panel">
      ${frame.shareOffer}${button(frame, { name: 'dismiss', label, icon: CLOSE, click })}
    </div>
  </div>`;
}

/** What lies over the board alone. */
export function renderCover(frame: Frame): unknown {
  const { scene, commands, notice, panel } = frame;
  if (notice) return renderNotice('notice', noticeOf(notice, scene.wording));
  if (panel && panel.kind !== 'more') return nothing;
  if (frame.shareOffer) return renderShareOffer(frame);
  if (frame.count) return renderNotice('countdown', `${frame.count}`);
  if (frame.coverText) return renderCurtain(frame, 'start', commands.playOn, frame.coverText);
  if (frame.awaitsPlayer && scene.status === 'ready') {
    const title = scene.settings.controls ? '' : scene.wording.text('start');
    return renderCurtain(frame, 'start', commands.playOn, title);
  }
  if (frame.awaitsPlayer) {
    return renderCurtain(frame, 'resume', commands.playOn, scene.wording.text('paused'));
  }
  if (scene.status !== 'ready') return renderCelebration(frame);
  return frame.hasStart && scene.settings.controls
    ? renderCurtain(frame, 'start', commands.start)
    : nothing;
}
