import { html, nothing, type TemplateResult } from 'lit';
import { renderLayout } from '../view/layout.js';
import type { Source } from '../view/live-texts.js';
import { renderCover } from './cover.js';
import { renderFooter } from './footer.js';
import type { Frame } from './frame-state.js';
import { renderHeader } from './header.js';
import { renderPad } from './pad.js';
import { renderPanel } from './panels.js';
import { renderResult } from './result.js';

const renderHead = (frame: Frame): TemplateResult =>
  html`<div class="head"><slot name="header">${renderHeader(frame)}</slot></div>`;

const renderBarePad = (frame: Frame): TemplateResult =>
  html`<div class="foot">${renderPad(frame)}</div>`;

/** The result lies over hidden controls, which keep their room so that the board stays as it is. */
const renderFoot = (frame: Frame): TemplateResult =>
  html`<div class="foot">
    ${frame.result ? renderResult(frame) : nothing}
    <div class="controls">${renderPad(frame)}${renderFooter(frame)}</div>
  </div>`;

const renderExplanation = ({ explanation, commands }: Frame): unknown =>
  explanation
    ? html`<p
        part="explanation"
        .textContent=${explanation}
        @click=${commands.once(commands.dismiss)}
      ></p>`
    : nothing;

/** All of a live game, around its `board`. The `announcement` is for screen readers. */
export function renderFrame(frame: Frame, board: unknown, announcement: Source): TemplateResult {
  const { scene } = frame;
  const { controls, pad } = scene.settings;
  const hasBarePad = !controls && frame.pad && frame.isPadAskedFor;
  return renderLayout({
    classes: [
      frame.look,
      scene.status,
      frame.hidesBoard && 'veiled',
      frame.game.needsPad && 'keypad',
      frame.result && 'has-result',
      frame.message && !frame.panel && 'has-message',
      controls ? frame.pad && `pad-${pad}` : 'bare',
      hasBarePad && 'pad-on',
      frame.fills('toolbar') && 'own-toolbar',
      frame.fills('result') && 'own-result',
    ],
    wording: scene.wording,
    header: controls ? renderHead(frame) : nothing,
    padRows: frame.game.needsPad ? frame.pad?.length : 1,
    board,
    below: [
      renderCover(frame),
      controls ? [renderExplanation(frame), renderFoot(frame)] : nothing,
      hasBarePad ? renderBarePad(frame) : nothing,
    ],
    above: html`${renderPanel(frame)}
      <p class="unseen live" role="status" .source=${announcement}></p>`,
  });
}
