import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Block, Entry } from './api.js';
import type { Desk } from './desk.js';
import { counted, dateAndTime, resultOf } from './words.js';

function renderEntry(desk: Desk, entry: Entry) {
  const { id, rank, name, sub, board, at, undone } = entry;
  const button = (label: string, click: () => unknown) =>
    html`<button aria-describedby="name-${id}" @click=${click}>${label}</button>`;
  return html`<li>
    ${rank ? html`<span class="rank">${rank}</span>` : nothing}
    <div class="who">
      <bdi class="name" id="name-${id}" translate="no">${name}</bdi>
      <p class="quiet">
        ${desk.choice.name ? `${board} · ` : ''}${sub ? html`User <bdi>${sub}</bdi>` : 'Guest'} ·
        ${dateAndTime(at)}${undone ? ' · With undo' : ''}
      </p>
    </div>
    <b class="result">${resultOf(entry, desk.boardNamed(board))}</b>
    <div class="actions">
      ${button('Watch', () => desk.watch(entry))} ${button('Remove', () => desk.remove(entry))}
      ${button('Block', () => desk.block(entry))}
    </div>
  </li>`;
}

function renderBlock(desk: Desk, block: Block) {
  const { player, name, at } = block;
  return html`<li>
    <div class="who">
      <bdi class="name" id="name-${player}" translate="no">${name || 'No name'}</bdi>
      <p class="quiet">Blocked on ${dateAndTime(at)}</p>
    </div>
    <button aria-describedby="name-${player}" @click=${() => desk.unblock(block)}>Unblock</button>
  </li>`;
}

function emptyText({ choice: { name, view } }: Desk): string {
  if (name) return 'No entry has that name.';
  return view === 'blocked' ? 'Nobody is blocked.' : 'There are no entries here.';
}

export function renderRows(desk: Desk): unknown {
  const { rows, notice } = desk;
  if (!rows && notice?.isFault) {
    return html`<p class="empty"><button @click=${() => desk.choose({})}>Try again</button></p>`;
  }
  if (!rows) return html`<p class="empty">Loading…</p>`;
  const { entries, blocks, total, hasMore } = rows;
  if (!entries.length && !blocks.length) return html`<p class="empty">${emptyText(desk)}</p>`;
  return html`
    ${total ? html`<p class="quiet">${counted(total, 'player')}, each with their best entry</p>` : nothing}
    <ul>
      ${repeat(
        entries,
        ({ id }) => id,
        (entry) => renderEntry(desk, entry),
      )}
      ${blocks.map((block) => renderBlock(desk, block))}
    </ul>
    ${hasMore ? html`<button class="more" @click=${() => desk.showMore()}>Show more</button>` : nothing}
  `;
}
