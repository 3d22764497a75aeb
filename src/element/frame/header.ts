import { html, nothing, type TemplateResult } from 'lit';
import { durationOf } from '../play/clock.js';
import { OwnWords } from '../view/own-words.js';
import { formatTime, renderStat } from '../view/pieces.js';
import { renderMenus } from './menus.js';
import type { Frame } from './frame-state.js';

/** A narrow header has room for this many figures, and leaves out the `minor` ones. */
const MOST_FIGURES = 3;

interface Figure {
  name: string;
  label?: string;
  value(): string | number;
  /** `strong` for the figure that ranks the game. */
  kind?: string;
}

function limitsOf({ game, attempt, scene }: Frame): Figure[] {
  const { session } = attempt;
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

function scoreOf({ attempt, scene }: Frame): Figure {
  const { session } = attempt;
  const goal = session.options.scoreGoal;
  return {
    name: 'score',
    label: goal ? scene.wording.text('score-of', { goal }) : undefined,
    value: () => session.score,
    kind: !session.isRace ? 'strong' : goal ? '' : 'minor',
  };
}

function bestOf({ game, attempt, scene, result }: Frame): Figure {
  const { variant } = attempt;
  const isNew = attempt.isNewBest && (!!result || scene.status === 'over');
  return {
    name: 'best',
    label: isNew ? scene.wording.text('new-best') : undefined,
    value() {
      const { best } = attempt;
      if (game.describeResult)
        return best ? new OwnWords(game, scene.wording).describe(best)! : '–';
      if (variant && !variant.byTime) return best?.score ?? 0;
      return best ? formatTime(best.time, true) : '–';
    },
    kind: isNew ? 'new' : 'quiet',
  };
}

export function renderHeader(frame: Frame): TemplateResult {
  const { game, scene } = frame;
  const { isRace } = scene.session;
  const { text, figure } = scene.wording;
  const score = game.scoreOnBoard ? [] : [scoreOf(frame)];
  const others: Figure[] = [...(game.stats?.(scene.session) ?? []), ...limitsOf(frame)];
  const figures = isRace ? [...score, ...others] : [...others, ...score];
  const best = bestOf(frame);
  if (figures.filter(({ kind }) => kind !== 'minor').length >= MOST_FIGURES) best.kind += ' minor';

  const render = ({ name, label = text(name), value, kind }: Figure): unknown => [
    name === 'score' && !isRace
      ? html`<span class="gain" aria-hidden="true"
          ><span part="points" class="points" dir="ltr" translate="no"></span
        ></span>`
      : nothing,
    renderStat(name, label, () => figure(value()), kind),
  ];
  const isCrowded = others.length > 0 && (game.menus?.length ?? 0) > 1;
  return html`<div part="header" class="header ${isCrowded ? 'crowded' : ''}">
    <div class="heading">
      <div part="title" .textContent=${text('name')}></div>
      ${renderMenus(frame)}
    </div>
    <div class="figures">${[...figures, best].map(render)}</div>
  </div>`;
}
