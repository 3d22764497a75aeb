import { html, type ReactiveElement, type TemplateResult } from 'lit';
import type { Wording } from '../element/types/words.js';
import { GLANCE } from '../element/view/announcer.js';
import { Sharing, type ShareNews } from '../element/view/sharing.js';

/** Shares a text for an element around a game, and tells the player what came of it. */
export class ShareNotice {
  readonly #host: ReactiveElement;
  readonly #sharing: Sharing;
  #news?: ShareNews;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#sharing = new Sharing(host, (news) => this.#tell(news));
  }

  clear(): void {
    this.#sharing.clear();
    if (this.#news) this.#tell();
  }

  /** It does nothing without a text. `sender` sends the `share` event. */
  async share(sender: Element, tag: string, text?: string): Promise<void> {
    if (text) await this.#sharing.share(sender, tag, text);
  }

  /** The news, and the text in another way if that is on offer. */
  render(wording: Wording): TemplateResult {
    const news = this.#news ? wording.text(this.#news) : '';
    return html`${this.#sharing.render(wording)}
      <p class="news" role="status" .textContent=${news}></p>`;
  }

  #tell(news?: ShareNews): void {
    this.#news = news;
    this.#host.requestUpdate();
    clearTimeout(this.#timer);
    if (news === 'copied') this.#timer = setTimeout(() => this.#tell(), GLANCE);
  }
}
