import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Picture } from '../../element/types/picture.js';
import type { Wording } from '../../element/types/words.js';
import { CHECK, CHEVRONS, CLOSE, icon, SHARE } from '../../element/view/icons.js';
import { renderPicture } from '../../element/view/picture.js';
import { renderButton, renderText } from '../../element/view/pieces.js';
import { isDaily, isDone, nextAfter, type Card } from './card.js';

export interface HubView {
  readonly cards: readonly Card[];
  readonly wording: Wording;
  readonly look: string;
  /** Today, in words. */
  readonly date: string;
  /** What came of sharing, and the other ways to get the text. */
  readonly shareNews: unknown;
  open(card: Card, click: MouseEvent): void;
  close(click: MouseEvent): void;
  share(): void;
}

const ACTIONS = { new: 'hub-play', playing: 'hub-continue', done: 'hub-see' };

/** For a game that has none, and one whose script is on its way. */
const plainPicture = (name: string): Picture => ({ rows: [[...name][0] ?? '.'] });

function progressOf({ cards, wording }: HubView): string {
  const total = cards.filter(isDaily).length;
  return total ? wording.text('hub-progress', { done: cards.filter(isDone).length, total }) : '';
}

/** A link to the puzzle's own page, or else a button that opens it here. */
function renderOpener(view: HubView, card: Card, name: string, label: string): TemplateResult {
  const href = card.puzzle.daily?.href;
  const primary = isDone(card) ? '' : 'primary';
  const part = `button ${name}-button ${primary}`.trim();
  const said = name === 'open' ? `${label}: ${card.name}` : nothing;
  const describer = name === 'open' ? `facts-${view.cards.indexOf(card)}` : nothing;
  if (href) {
    return html`<a
      part=${part}
      class="opener ${primary}"
      href=${href}
      aria-label=${said}
      aria-describedby=${describer}
      >${renderText(label)}</a
    >`;
  }
  return html`<button
    type="button"
    part=${part}
    class="opener ${primary}"
    aria-label=${said}
    aria-describedby=${describer}
    @click=${(click: MouseEvent) => view.open(card, click)}
  >
    ${renderText(label)}
  </button>`;
}

function renderCard(view: HubView, card: Card, index: number): TemplateResult {
  const { state, name, standing, record, isLost } = card;
  const part = ['card', state, isLost && 'lost'].filter(Boolean).join(' ');
  return html`<li part=${part} aria-busy=${state ? nothing : 'true'}>
    ${renderPicture(card.picture ?? plainPicture(name))}
    ${
      state
        ? html`<div class="about">
            <h3 part="card-title">
              ${renderText(name)}${isDone(card) ? icon(isLost ? CLOSE : CHECK) : nothing}
            </h3>
            <div id="facts-${index}">
              <p part="verdict" .textContent=${standing}></p>
              <p part=${isDaily(card) ? 'streak' : 'best'} .textContent=${record}></p>
            </div>
            ${renderOpener(view, card, 'open', view.wording.text(ACTIONS[state]))}
          </div>`
        : nothing
    }
  </li>`;
}

function renderShareButton(view: HubView, isCompact: boolean): TemplateResult {
  const dailies = view.cards.filter(isDaily);
  return renderButton({
    name: 'share',
    label: view.wording.text('hub-share'),
    icon: SHARE,
    showsLabel: true,
    primary: !isCompact || dailies.every(isDone),
    click: view.share,
  });
}

const renderFrame = ({ look, wording }: HubView, part: string, content: unknown): TemplateResult =>
  html`<div
    part="frame ${part}"
    class="kit ${look}"
    lang=${wording.language}
    dir=${wording.direction}
  >
    ${content}
  </div>`;

export function renderFront(view: HubView): TemplateResult {
  const { cards, wording } = view;
  const isLoading = cards.some(({ state }) => !state);
  const dailies = cards.filter(isDaily);
  const done = cards.filter(isDone).length;
  const hasDay = isLoading || dailies.length > 0;
  const message = isLoading || !hasDay ? [] : [view.date, progressOf(view)];
  return renderFrame(
    view,
    'front',
    html`<div part="header">
        <h2 part="title" .textContent=${wording.text(hasDay ? 'hub' : 'hub-games')}></h2>
        <p part="date" .textContent=${message[0] ?? ''}></p>
        <div part="progress">
          <span class="steps" aria-hidden="true">
            ${isLoading ? nothing : dailies.map((_, index) => html`<i part=${index < done ? 'step filled' : 'step'}></i>`)}
          </span>
          <span part="message" role="status" .textContent=${message[1] ?? ''}></span>
        </div>
        ${done ? renderShareButton(view, true) : nothing}
      </div>
      ${view.shareNews}
      <ul part="cards" role="list">
        ${repeat(
          cards,
          ({ puzzle }) => puzzle.child,
          (card, index) => renderCard(view, card, index),
        )}
      </ul>`,
  );
}

/** The way back, above the open puzzle. */
export function renderBar(view: HubView): TemplateResult {
  const back = renderButton({
    name: 'back',
    label: view.wording.text('hub-back'),
    icon: CHEVRONS[view.wording.direction === 'rtl' ? 'right' : 'left'],
    showsLabel: true,
    click: view.close,
  });
  return renderFrame(
    view,
    'bar',
    html`${back}<span part="message" .textContent=${progressOf(view)}></span>`,
  );
}

/** What is left to do, below an open puzzle that has a result. */
export function renderNext(view: HubView, open: Card): TemplateResult {
  const { text } = view.wording;
  const next = nextAfter(open, view.cards);
  return renderFrame(
    view,
    'next',
    next
      ? html`${renderPicture(next.picture ?? plainPicture(next.name))}
        ${renderOpener(view, next, 'next', text('hub-next', { game: next.name }))}`
      : html`<p .textContent=${text('hub-all-done')}></p>
          ${renderShareButton(view, false)}${view.shareNews}`,
  );
}
