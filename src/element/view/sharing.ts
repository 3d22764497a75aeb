import { html, type ReactiveElement } from 'lit';
import { kitEvent } from '../play/game-events.js';
import type { Wording } from '../types/words.js';
import { renderButton } from './pieces.js';

export type ShareNews = 'copied' | 'not-copied';

/** Gets a text to the player: by the system's share sheet, or else the clipboard, or else on screen. */
export class Sharing {
  readonly #host: ReactiveElement;
  readonly #tell: (news: ShareNews) => void;
  /** What is offered besides, as a sheet may have no way to copy, and copying may be refused. */
  #offer?: { text: string; by: 'button' | 'hand' };

  constructor(host: ReactiveElement, tell: (news: ShareNews) => void) {
    this.#host = host;
    this.#tell = tell;
  }

  get hasOffer(): boolean {
    return !!this.#offer;
  }

  /** The page can cancel the `share` event of `game`, to share in its own way. */
  async share(game: Element & { gameId?: string }, tag: string, text: string): Promise<void> {
    if (!game.dispatchEvent(kitEvent('share', { game: tag, id: game.gameId ?? '', text }, true)))
      return;
    try {
      const sheet = navigator.share({ text });
      this.#setOffer({ text, by: 'button' });
      await sheet;
    } catch (error) {
      // Any other error means that there is no sheet here, as on most desktops and in iframes.
      if ((error as Error).name === 'AbortError') return;
      this.clear();
      await this.#copy(text);
    }
  }

  clear(): void {
    if (this.#offer) this.#setOffer(undefined);
  }

  /** There is no markup unless something is on offer. */
  render({ text: words }: Wording): unknown {
    if (!this.#offer) return;
    const { text, by } = this.#offer;
    return html`<div class="sharing">
      ${
        by === 'button'
          ? renderButton({ name: 'copy', label: words('copy'), click: () => this.#copy(text) })
          : html`<pre part="share-text" dir="auto" tabindex="0" .textContent=${text}></pre>`
      }
    </div>`;
  }

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#tell('copied');
    } catch {
      this.#setOffer({ text, by: 'hand' });
      this.#tell('not-copied');
    }
  }

  #setOffer(offer: { text: string; by: 'button' | 'hand' } | undefined): void {
    this.#offer = offer;
    this.#host.requestUpdate();
  }
}
