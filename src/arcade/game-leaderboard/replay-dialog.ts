import { html, nothing } from 'lit';
import { CLOSE } from '../../element/view/icons.js';
import { renderButton } from '../../element/view/pieces.js';
import type { KitSettings } from '../../element/types/settings.js';
import type { Wording } from '../../element/types/words.js';
import { renderNestedReplay } from '../game-replay/nested.js';

export interface Showing {
  name: string;
  replay?: string;
  failed?: boolean;
}

const close = ({ target }: Event): void => (target as Element).closest('dialog')!.close();

/** The second click of a double one on a row lands on the backdrop, and must not close it. */
function closeFromBackdrop(event: MouseEvent): void {
  if (event.target === event.currentTarget && event.detail < 2) close(event);
}

/** The dialog in which an entry's replay plays. */
export function renderReplayDialog(
  showing: Showing | undefined,
  { text }: Wording,
  { theme, words }: KitSettings,
  closed: () => void,
): unknown {
  if (!showing) return nothing;
  const { name, replay, failed } = showing;
  return html`<dialog
    part="dialog"
    aria-label=${text('list-watch', { name })}
    @click=${closeFromBackdrop}
    @close=${closed}
  >
    <div class="heading">
      <bdi part="dialog-title" translate="no" .textContent=${name}></bdi>
      ${renderButton({ name: 'close', label: text('close'), icon: CLOSE, click: close })}
    </div>
    ${
      replay
        ? renderNestedReplay(replay, theme, words)
        : html`<p
            class="aside"
            role="status"
            .textContent=${failed ? text('list-no-replay') : text('rank-connecting')}
          ></p>`
    }
  </dialog>`;
}
