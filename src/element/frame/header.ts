import { html, nothing, type TemplateResult } from 'lit';
import type { Cabinet } from '../cabinet.js';
import { durationOf } from '../timing.js';
import { formatTime, renderStat } from '../view/pieces.js';
import { renderMenus } from './menus.js';

/** A narrow header has room for this many figures, and leaves out the `minor` ones. */
const MOST_FIGURES = 3;

interface Figure {
  name: string;
  label?: string;
  value(): string | number;
  /** `strong` for the figure that ranks the game. */
  kind?: string;
}

function limitsOf({ game, runner, scene }: Cabinet): Figure[] {
  const { session } = runner;
  const { isRace } = session;
  const { moveLimit } = session.options;
  const duration = durationOf(game, session);
  const figures: Figure[] = [];
  if (moveLimit) figures.push({ name: 'moves-left', value: () => moveLimit - session.moves });
  const kind = isRace ? 'strong' : '';
  if (duration < Infinity && !(isRace && session.won)) {
    const value = (): string => formatTime(Math.ceil((duration - session.time) / 1000) * 1000);
    figures.push({ name: 'time', label: scene.wording.text('time-left'), value, kind });
  } else if (isRace) {
    figures.push({ name: 'time', value: () => formatTime(session.time, session.won), kind });
  }
  return figures;
}

function scoreOf({ runner, scene }: Cabinet): Figure {
  const { session } = runner;
  const goal = session.options.scoreGoal;
  return {
    name: 'score',
    label: goal ? scene.wording.text('score-of', { goal }) : undefined,
    value: () => session.score,
    kind: !session.isRace ? 'strong' : goal ? '' : 'minor',
  };
}

function bestOf({ runner, scene, dialogs, backlog }: Cabinet): Figure {
  const { match, unranked } = runner;
  const { isRace } = match.session;
  // A render looks in storage, where another tab may have raised it. An action need not.
  match.readBest();
  const isNew = match.isNewBest && (!!dialogs.result || runner.status === 'over');
  return {
    name: 'best',
    label: isNew ? scene.wording.text('new-best') : undefined,
    value() {
      const best = match.bests.latest;
      if (unranked === 'board' || (isRace && !best)) return '–';
      if (isRace) return formatTime(best!.time, true);
      const isDue = backlog.isWaiting && !match.unranked;
      return Math.max(best?.score ?? 0, isDue ? match.session.score : 0);
    },
    kind: isNew ? 'new' : 'quiet',
  };
}

export function renderHeader(cabinet: Cabinet): TemplateResult {
  const { game, scene, runner } = cabinet;
  const { isRace } = runner.session;
  const { text, figure } = scene.wording;
  const score = game.scoreOnBoard ? [] : [scoreOf(cabinet)];
  const others: Figure[] = [...(game.stats?.(scene.session) ?? []), ...limitsOf(cabinet)];
  const figures = isRace ? [...score, ...others] : [...others, ...score];
  const best = bestOf(cabinet);
  if (figures.filter(({ kind }) => kind !== 'minor').length >= MOST_FIGURES) best.kind += ' minor';

  const render = ({ name, label = text(name), value, kind }: Figure): unknown => [
    name === 'score' && !isRace
      ? html`<span class="gain" aria-hidden="true"
          ><span class="points" dir="ltr" translate="no"></span
        ></span>`
      : nothing,
    renderStat(name, label, () => figure(value()), kind),
  ];
  return html`<div part="header" class="header">
    <div class="heading">
      <div part="title" .textContent=${text('name')}></div>
      ${renderMenus(cabinet)}
    </div>
    <div class="figures">${[...figures, best].map(render)}</div>
  </div>`;
}
