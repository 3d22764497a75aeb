import { html, nothing, type TemplateResult } from 'lit';
import { offers } from '../base/game-settings.js';
import type { Tool } from '../types/input.js';
import { CLOSE, RESTART } from '../view/icons.js';
import { outcomeOf } from '../view/outcome.js';
import { renderText } from '../view/pieces.js';
import { button, present, shareTool } from './buttons.js';
import type { Frame } from './frame-state.js';

function buttonsOf(frame: Frame): Tool[] {
  const { scene, commands, tools } = frame;
  const { once } = commands;
  const isOver = frame.result === 'over';
  return present<Tool>(
    ...(isOver ? tools.filter((tool) => tool.inResult && !tool.disabled) : []),
    shareTool(frame),
    offers(scene.settings, 'restart') && {
      name: 'retry',
      click: once(commands.restart),
      ...(isOver ? { primary: true } : { icon: RESTART }),
    },
    frame.hasOpenWin && { name: 'finish', click: once(commands.finish) },
    {
      ...(isOver ? { name: 'close', icon: CLOSE } : { name: 'continue', primary: true }),
      click: once(commands.playOn),
    },
  );
}

/** Takes the footer's place when a game is won or over, and never covers the board. */
export function renderResult(frame: Frame): TemplateResult {
  const { game, attempt, scene, message } = frame;
  const { text } = scene.wording;
  const outcome = outcomeOf(game, attempt.session, scene.wording);
  // A score that was kept before the game stopped counting is still the best.
  const unranked = attempt.isNewBest ? undefined : attempt.unranked;
  const figures = outcome.figures.map(
    (figure) => html`<span part="result" .textContent=${figure}></span>`,
  );
  return html`<div
    part="dialog"
    class="result takes-focus ${frame.hasOpenWin ? 'stacked' : ''}"
    role="dialog"
    tabindex="-1"
    aria-label=${outcome.verdict}
    aria-describedby="summary"
  >
    <slot name="result"
      ><div id="summary">
        <b part="dialog-title" .textContent=${outcome.cause}></b>
        <p part="note">${message ? renderText(text(...message)) : figures}</p>
        ${unranked && html`<p part="note" .textContent=${text(`unranked-${unranked}`)}></p>`}
      </div>
      <div class="buttons">${buttonsOf(frame).map((tool) => button(frame, tool))}</div> </slot
    ><slot name="gameover"></slot>
  </div>`;
}

/** A burst of confetti for a win or a new best. */
export function renderCelebration({ game, attempt, scene, result, isFreshResult }: Frame): unknown {
  if (!result || !isFreshResult) return nothing;
  if (!attempt.isNewBest && !outcomeOf(game, attempt.session, scene.wording).isWin) return nothing;
  return html`<div part="confetti" class="overlay confetti" aria-hidden="true">
    <i></i><i></i><i></i>
  </div>`;
}
