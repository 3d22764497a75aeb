import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { offers } from '../game-settings.js';
import type { Tool } from '../input/input.js';
import { CLOSE, RESTART, SHARE } from '../view/icons.js';
import { renderText } from '../view/pieces.js';
import { button, once } from './buttons.js';

function buttonsOf(cabinet: Cabinet): Tool[] {
  const { scene, dialogs, commands, input } = cabinet;
  const isOver = dialogs.result === 'over';
  const playOn = once(cabinet, commands.playOn);
  const tools = (isOver && input.tools?.().filter((tool) => tool.inResult && !tool.disabled)) || [];
  if (offers(scene.settings, 'share')) {
    tools.push({ name: 'share', icon: SHARE, click: once(cabinet, commands.share) });
  }
  if (offers(scene.settings, 'restart')) {
    const look = isOver ? { primary: true } : { icon: RESTART };
    tools.push({ name: 'retry', click: once(cabinet, commands.restart), ...look });
  }
  const last = isOver ? { name: 'close', icon: CLOSE } : { name: 'continue', primary: true };
  return [...tools, { ...last, click: playOn }];
}

/** Takes the footer's place when a game is won or over, and never covers the board. */
export function renderResult(cabinet: Cabinet): TemplateResult {
  const { outcome, announcer, runner, scene } = cabinet;
  const { text } = scene.wording;
  const { message } = announcer;
  // A score that was kept before the game stopped counting is still the best.
  const unranked = runner.match.isNewBest ? undefined : runner.unranked;
  const figures = outcome.figures.map(
    (figure) => html`<span part="result" .textContent=${figure}></span>`,
  );
  return html`<div
    part="dialog"
    class="result takes-focus"
    role="dialog"
    tabindex="-1"
    aria-label=${outcome.verdict}
    aria-describedby="summary"
  >
    <div id="summary">
      <b part="dialog-title" .textContent=${outcome.cause}></b>
      <p>${message ? renderText(text(...message)) : figures}</p>
      ${unranked && html`<p .textContent=${text(`unranked-${unranked}`)}></p>`}
    </div>
    <div class="buttons">${buttonsOf(cabinet).map((tool) => button(cabinet, tool))}</div>
    <slot name="gameover"></slot>
  </div>`;
}

/** A burst of confetti for a win or a new best. */
export function renderCelebration({ dialogs, isFreshResult, runner, outcome }: Cabinet): unknown {
  if (!dialogs.result || !isFreshResult || !(outcome.isWin || runner.match.isNewBest)) {
    return nothing;
  }
  return html`<div class="overlay confetti" aria-hidden="true"><i></i><i></i><i></i></div>`;
}
