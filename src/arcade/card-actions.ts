import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { share } from '../element/share.js';
import { CLOSE, PLAY, SHARE } from '../element/view/icons.js';
import { renderButton } from '../element/view/pieces.js';
import type { Wording } from '../element/wording.js';
import type { Words } from '../element/words.js';
import './game-replay/register.js';

/** The Share and Replay buttons of a result, and what they open. */
export class CardActions {
  readonly #host: ReactiveElement;
  #news?: Awaited<ReturnType<typeof share>>;
  #showsReplay = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  reset(): void {
    this.#news = undefined;
    this.#showsReplay = false;
  }

  renderShareButton(label: string, text: () => string): TemplateResult {
    const click = async (): Promise<void> => {
      this.#news = await share(text());
      this.#host.requestUpdate();
    };
    return renderButton({
      name: 'share',
      label,
      icon: SHARE,
      showsLabel: true,
      primary: true,
      click,
    });
  }

  renderReplayButton(label: string): TemplateResult {
    const expanded = this.#showsReplay;
    const click = (): void => {
      this.#showsReplay = !expanded;
      this.#host.requestUpdate();
    };
    const icon = expanded ? CLOSE : PLAY;
    return renderButton({ name: 'replay', label, icon, showsLabel: true, expanded, click });
  }

  /** Says what came of sharing. A text that could not be copied is shown, to be copied by hand. */
  renderNews(wording: Wording, text: () => string): TemplateResult {
    const news = this.#news ? wording.text(this.#news) : '';
    return html`<p class="news" role="status" .textContent=${news}></p>
      ${this.#news === 'not-copied' ? html`<pre part="share-text" dir="ltr" .textContent=${text()}></pre>` : nothing}`;
  }

  renderReplay(replay: string | null | undefined, look: string, words: Words | null): unknown {
    if (!this.#showsReplay || !replay) return nothing;
    return html`<game-replay
      part="replay"
      autoplay
      theme=${look}
      .words=${words}
      .replay=${replay}
    ></game-replay>`;
  }
}
